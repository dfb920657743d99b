// Carries a record's form to the server and back. The server decides everything; this keeps what is being typed.

const record = {
  /** Counts keystrokes, to tell whether an answer is still of what the form holds. */
  typed: 0,
  pause: 0,
  waiting: 0,
  /** The key under which this tab has stored unsaved work. */
  kept: "",
  queue: Promise.resolve(),
  /** Controls typed in since the request that is under way. @type {Set<HTMLInputElement>} */
  touched: new Set(),

  form: () => /** @type {HTMLFormElement | null} */ (document.querySelector("form#record")),

  /** @param {HTMLFormElement} form */
  fields: (form) => new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)])),

  /** Stores unsaved work in the browser, or forgets it. @param {boolean} dirty */
  keep(dirty) {
    const form = record.form();
    try {
      if (record.kept) localStorage.removeItem(record.kept);
      record.kept = dirty && form ? `draft ${form.dataset.keep}` : "";
      if (form && record.kept) localStorage.setItem(record.kept, String(record.fields(form)));
      window.onbeforeunload = null;
    } catch {
      window.onbeforeunload = dirty ? (event) => event.preventDefault() : null;
    }
  },

  /** Sends actions one at a time. @param {string} action @param {URLSearchParams} [stored] */
  send(action, stored) {
    clearTimeout(record.pause);
    record.waiting++;
    record.form()?.setAttribute("aria-busy", "true");
    record.queue = record.queue
      .then(() => record.exchange(action, stored))
      .catch(() => editor.say("The builder is not answering, so nothing was saved. Your changes are kept here."))
      .finally(() => {
        record.form()?.setAttribute("aria-busy", String(--record.waiting > 0));
      });
  },

  /** @param {string} action @param {URLSearchParams} [stored] @returns {Promise<void>} */
  async exchange(action, stored) {
    const form = record.form();
    if (!form) return;
    const [typed, body] = [record.typed, stored ?? record.fields(form)];
    body.set("_do", action);
    record.touched.clear();
    const response = await fetch(form.getAttribute("action") ?? "", { method: "POST", body });
    const html = await response.text();
    if (!response.ok) return editor.say(html);
    const isFinal = /^(save|keep|merge|rename|delete|restore)$/.test(action);
    // What writes nothing can be asked again, with the latest typing.
    if (typed !== record.typed && !isFinal) return action === "sync" ? undefined : record.exchange(action);

    const late = [...record.touched].map(({ id, value, checked }) => ({ id, value, checked }));
    editor.show(html);
    record.resetControls();
    for (const { id, ...state } of late) Object.assign(document.getElementById(id) ?? {}, state);
    record.keep(late.length > 0 || record.form()?.dataset.dirty === "true");
    const address = response.headers.get("Editor-Address");
    if (address !== location.pathname + location.search) history.replaceState(null, "", address);
    const said = decodeURIComponent(response.headers.get("Editor-Said") ?? "");
    if (said || action !== "sync") editor.say(said);
    if (action !== "sync") record.moveFocus(isFinal);
  },

  /** A control that has been used no longer follows its markup unasked. */
  resetControls() {
    for (const control of record.form()?.elements ?? []) {
      if (control instanceof HTMLSelectElement) {
        control.selectedIndex = [...control.options].findIndex((option) => option.defaultSelected);
      } else if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) {
        if (control.value !== control.defaultValue) control.value = control.defaultValue;
        if (control instanceof HTMLInputElement) control.checked = control.defaultChecked;
      }
    }
  },

  /** Opens the folds around an element, and puts the focus on it or in it. @param {Element} element */
  reveal(element) {
    for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
      fold.open = true;
    }
    element.querySelector(":scope > details")?.setAttribute("open", "");
    const controls = "input:not([type=hidden]), select, textarea";
    const target = element.matches(`${controls}, [tabindex]`)
      ? element
      : (element.querySelector(controls) ?? element.querySelector(".add, summary"));
    if (target instanceof HTMLElement) target.focus();
  },

  /** @param {boolean} wrote */
  moveFocus(wrote) {
    for (const fault of document.querySelectorAll("#record .fault")) record.reveal(fault);
    const next = document.querySelector(wrote ? "#conflict, #refusal, #recounts" : "#record [data-focus]");
    if (next) record.reveal(next);
    document.querySelector(".menu")?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) document.getElementById("main")?.focus();
  },
};

document.addEventListener("input", (event) => {
  const control = /** @type {HTMLInputElement} */ (event.target);
  if (!control.closest("#record")) return;
  record.typed++;
  record.touched.add(control);
  record.keep(true);
  clearTimeout(record.pause);
  record.pause = setTimeout(() => record.send("sync"), 350);
});

// A browser offers only the ids that match what a field holds, so the first key should replace it.
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement && target.list && target.closest("#record")) target.select();
});

document.addEventListener("submit", (event) => {
  if (event.target !== record.form()) return;
  event.preventDefault();
  record.send(document.activeElement?.getAttribute("data-enter") ?? "save");
});

document.addEventListener("click", (event) => {
  const control = event.target instanceof Element && event.target.closest("#record :is([data-do], a[href^='#'])");
  if (!control) return;
  event.preventDefault();
  const action = control.getAttribute("data-do");
  const linked = document.getElementById(control.getAttribute("href")?.slice(1) ?? "");
  // The second click of a double click would remove whatever took the first one's place.
  if (action && (event.detail < 2 || !action.startsWith("remove"))) record.send(action);
  if (linked) record.reveal(linked);
});

// Folding every step that holds no other leaves a scene's outline.
document.addEventListener("click", (event) => {
  const scene = event.target instanceof Element && event.target.matches(".outline") && event.target.closest(".group");
  const leaves = scene ? [...scene.querySelectorAll("[data-kind] > details:not(:has([data-kind]))")] : [];
  const fold = leaves.some((leaf) => leaf.hasAttribute("open"));
  for (const leaf of leaves) leaf.toggleAttribute("open", !fold);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "s" && (event.ctrlKey || event.metaKey) && record.form()) {
    event.preventDefault();
    record.send("save");
  }
  const opener = event.key === "Escape" && document.querySelector("#record [aria-expanded=true]");
  if (opener instanceof HTMLElement) {
    opener.focus();
    opener.click();
  }
});

document.addEventListener("editor:changed", (event) => {
  if (!record.form()) return;
  event.preventDefault();
  if (record.waiting === 0) record.send("sync");
});

try {
  const key = `draft ${record.form()?.dataset.keep}`;
  const stored = localStorage.getItem(key);
  if (stored) {
    record.kept = key;
    record.send("restore", new URLSearchParams(stored));
  }
} catch {
  // With no storage, leaving is guarded by a question instead.
}
const firstField = document.querySelector("#record[data-new] .field");
if (firstField) record.reveal(firstField);
