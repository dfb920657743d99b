// Keeps the page in step with the world's folder. A page's own script may cancel "editor:changed" on the document
// to refresh in its own way, and hears "editor:shown" after each morph.

const editor = {
  root: /** @type {HTMLElement} */ (document.getElementById("editor")),
  /** Counts what has been asked for, so that a late answer is dropped. */
  asked: 0,
  saying: 0,
  away: false,

  /** Shows a short message for a while, and tells screen readers. @param {string} text */
  say(text) {
    const said = /** @type {HTMLElement} */ (document.getElementById("said"));
    said.textContent = text;
    clearTimeout(editor.saying);
    editor.saying = setTimeout(() => !editor.away && said.replaceChildren(), 3000 + text.length * 50);
  },

  /** Morphs the page into a whole page from the server. @param {string} html */
  show(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const model = page.getElementById("editor");
    if (!model) return editor.say(page.body.textContent ?? "");
    editor.asked++;
    document.title = page.title;
    editor.root.dataset.version = model.dataset.version;
    morphChildren(editor.root, model);
    document.dispatchEvent(new Event("editor:shown"));
  },

  /** Draws the page again from the address in the bar. */
  async refresh() {
    const turn = ++editor.asked;
    const html = await (await fetch(location.href)).text();
    if (turn === editor.asked) editor.show(html);
  },

  /** Posts fields and shows the page that answers. @param {string} url @param {FormData | URLSearchParams} body */
  async post(url, body) {
    editor.show(await (await fetch(url, { method: "POST", body })).text());
  },

  /** Catches up with the folder, if it has changed. */
  async look() {
    const version = await (await fetch("/version")).json();
    if (version === editor.root.dataset.version) return;
    if (document.dispatchEvent(new Event("editor:changed", { cancelable: true }))) await editor.refresh();
  },

  /** @param {boolean} away */
  setAway(away) {
    if (away === editor.away) return;
    editor.away = away;
    editor.say(away ? "The builder is not answering. Start conquest edit again to go on." : "The builder is back.");
    // A new server counts its versions from the start.
    editor.root.dataset.version = "";
  },
};

(async () => {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    if (document.hidden) continue;
    await editor.look().then(
      () => editor.setAway(false),
      () => editor.setAway(true),
    );
  }
})();

document.addEventListener("click", async (event) => {
  if (!(event.target instanceof Element) || event.target.id !== "undo" || event.detail > 1) return;
  editor.say(await (await fetch("/undo", { method: "POST" })).json());
  await editor.look();
});

// A form marked data-filter redraws the page as it is filled in.
for (const type of ["input", "submit"]) {
  document.addEventListener(type, (event) => {
    const form = event.target instanceof Element && event.target.closest("form[data-filter]");
    if (!(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    history.replaceState(null, "", `?${query}`);
    editor.refresh();
  });
}

// On a phone the navigation is one long row.
document.querySelector("#nav .routes")?.scrollTo({
  left: (document.querySelector("#nav [aria-current]")?.getBoundingClientRect().left ?? 0) - 120,
});
