// Carries the page's requests to the local server.
(() => {
  /** @param {string} request */
  async function post(request) {
    let response;
    let text;
    try {
      response = await fetch("/api/play", {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: request,
      });
      text = await response.text();
    } catch (cause) {
      throw new Error("The game's server is not answering. Run conquest again to go on from your last save.", {
        cause,
      });
    }
    if (!response.ok) throw new Error(text.trim());
    return text;
  }

  // Requests in flight together could overtake one another, so each waits for the last.
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  window.conquestSend = (request) => {
    const answer = last.then(() => post(request));
    last = answer.catch(() => {});
    return answer;
  };
})();
