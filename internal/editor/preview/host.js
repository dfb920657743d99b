// Carries the game's requests to the editor's server, and has the game drawn again when the world changes.
(() => {
  const bar = /** @type {HTMLElement} */ (document.getElementById("bar"));
  /** What the bar's controls have asked for since the last request. @type {string[]} */
  const orders = [];
  /** The version of the folder that is on show, or "" while a request is under way. */
  let shown = "";

  window.conquestSend = async (request) => {
    const query = new URLSearchParams(location.search);
    for (const order of orders.splice(0)) query.append("do", order);
    shown = "";
    try {
      const response = await fetch(`/preview/play?${query}`, { method: "POST", body: request }).catch((cause) => {
        throw new Error("The builder is not answering. Start conquest edit again to go on.", { cause });
      });
      if (!response.ok) throw new Error(await response.text());
      const reply = await response.json();
      morphChildren(bar, Object.assign(document.createElement("template"), { innerHTML: reply.bar }).content);
      shown = reply.version;
      return JSON.stringify(reply.game);
    } finally {
      shown ||= "unknown";
    }
  };

  /** @param {string} [order] */
  function redraw(order) {
    if (order) orders.push(order);
    document.dispatchEvent(new Event("conquest-redraw"));
  }

  bar.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.do) redraw(target.dataset.do);
  });
  bar.addEventListener("change", ({ target }) => target instanceof HTMLSelectElement && redraw(target.value));
  // The game's own keys, such as the arrows, must not act while a control of the bar has them.
  bar.addEventListener("keydown", (event) => event.target instanceof HTMLSelectElement && event.stopPropagation());

  (async () => {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, 300));
      if (document.hidden) continue;
      const version = await fetch("/version").then(
        (response) => response.json(),
        () => shown,
      );
      if (shown && version !== shown) redraw();
    }
  })();
})();
