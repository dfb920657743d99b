// Asks for a report whenever the file, the choice or the world changes.
(() => {
  const form = /** @type {HTMLFormElement} */ (document.getElementById("import"));
  const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("file"));
  let queue = Promise.resolve();
  let waiting = 0;

  /** @param {HTMLElement | null} [button] */
  async function post(button) {
    const file = input.files?.[0];
    if (!file) return;
    const body = new FormData(form, button?.isConnected ? button : null);
    // A file over the limit is cut just past it, which is enough to have it refused.
    body.set("file", file.slice(0, Number(input.dataset.most) + 1), file.name);
    editor.say(`Reading ${file.name}…`);
    await editor.post("/import", body);
    editor.say("");
    const done = document.getElementById("imported");
    if (done) input.value = "";
    done?.focus();
  }

  /** @param {HTMLElement | null} [button] */
  function send(button) {
    waiting++;
    queue = queue
      .then(() => post(button))
      .catch(() => editor.say("The file could not be sent. If it has changed, choose it again."))
      .then(() => void waiting--);
  }

  form.addEventListener("change", () => send());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.submitter);
  });
  document.addEventListener("editor:changed", (event) => {
    if (!input.files?.length) return;
    event.preventDefault();
    if (waiting === 0) send();
  });
})();
