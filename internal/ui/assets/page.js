// Sends what the player does to the game, and shows what comes back.
(() => {
  /**
   * ui.Response
   * @typedef {object} Answer
   * @property {unknown} at
   * @property {string} html
   * @property {Record<string, string>} root
   * @property {string} [news]
   * @property {boolean} [unasked] whether the host brought it, and not the player
   * @property {ChartBase} [base]
   * @property {ChartMarks} [marks]
   * @property {{name: string, text: string}} [download]
   * @property {object} [afterwards] a request for what this screen was too hasty to show
   * @property {string} [address] the fragment that brings a reload back to this screen
   * @property {Record<string, string>} [fill] new values for fields
   * @property {string} [focus] the field to type in next
   */

  const byID = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const app = byID("app");
  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...app.querySelectorAll(selector)]);
  const visible = (/** @type {Element} */ element) => element.getClientRects().length > 0;

  /** @type {unknown} */
  let at;
  /** @type {ChartBase | undefined} */
  let base;
  /** @type {Promise<void>} */
  let queue = Promise.resolve();
  let waiting = 0;
  /** How far the scene was read, for coming back from a panel. */
  let bookmark = { leaf: "", top: 0 };
  /** @type {Element | undefined} */
  let lastClicked;
  /** The last digit, and the mode in which the run of presses that it belongs to began. */
  let drumming = { digit: "", time: 0, mode: "" };
  /** Presses of a digit that are closer than this many milliseconds are one run. */
  const DRUMBEAT = 300;
  /** Milliseconds between one look at the fight and the next, in the players' window. */
  const GLANCE = 400;
  let redrawing = false;

  /**
   * Things are done in turn, each on the screen that the last one left.
   * @param {() => unknown} work
   */
  function inTurn(work) {
    waiting++;
    app.setAttribute("aria-busy", "true");
    queue = queue
      .then(work)
      .then(
        () => "",
        (error) => (error instanceof Error ? error.message : String(error)),
      )
      .then((fault) => {
        byID("fault").textContent = fault;
        if (--waiting === 0) app.removeAttribute("aria-busy");
      });
  }

  const inputs = () => /** @type {HTMLInputElement[]} */ (all("[name]"));
  const textOf = (/** @type {HTMLInputElement} */ f) => (f.type === "checkbox" && !f.checked ? "" : f.value);

  /** @param {object} request */
  async function send(request) {
    const fields = Object.fromEntries(inputs().map((f) => [f.name, textOf(f)]));
    const shown = all("[data-kept]").map((part) => part.dataset.kept);
    const asked = JSON.stringify({ ...request, at, fields, shown, charted: Boolean(base) });
    show(JSON.parse(await window.conquestSend(asked)));
  }

  /** @param {HTMLElement | undefined} control */
  const requestOf = (control) => JSON.parse(control?.dataset.send ?? "null");

  /** @param {Answer} answer */
  function show(answer) {
    const focused = document.activeElement;
    const [reading] = all("[data-leaf]");
    const leaf = reading?.dataset.leaf ?? "";
    if (!reading || reading.querySelector(".scene")) bookmark = { leaf, top: reading?.scrollTop ?? 0 };
    const known = all("[data-focus=first]");
    const template = document.createElement("template");
    template.innerHTML = answer.html;
    const kept = new Map(all("[data-kept]").map((part) => [part.dataset.kept, part]));
    morphChildren(app, template.content);
    for (const holder of all("[data-kept]:empty")) holder.replaceWith(kept.get(holder.dataset.kept) ?? holder);
    // Even a write of the same value would have the map painted afresh.
    const root = document.documentElement.dataset;
    for (const [name, value] of Object.entries(answer.root)) if (root[name] !== value) root[name] = value;
    at = answer.at;
    base ??= answer.base;

    const chart = app.querySelector("conquest-chart");
    if (chart) {
      chart.base ??= base;
      if (JSON.stringify(chart.marks) !== JSON.stringify(answer.marks)) chart.marks = answer.marks;
    }
    keepPlace(leaf, Boolean(answer.news) && !answer.unasked);
    if (!answer.unasked || !focused?.isConnected) keepFocus(focused, known);
    for (const field of inputs()) {
      if (answer.fill?.[field.name] !== undefined) field.value = answer.fill[field.name];
      if (field.name === answer.focus) enter(field);
    }
    keepAddress(answer.address ?? "");
    if (answer.news)
      byID("news").replaceChildren(Object.assign(document.createElement("p"), { textContent: answer.news }));
    if (answer.download) download(answer.download);
    if (answer.afterwards) sendAfterPaint(answer.afterwards);
  }

  /** @param {object} request dropped if the screen has moved on by then */
  function sendAfterPaint(request) {
    const shown = at;
    requestAnimationFrame(() => setTimeout(() => waiting === 0 && at === shown && inTurn(() => send(request))));
  }

  /**
   * @param {string} before the leaf that was being read
   * @param {boolean} hasNews
   */
  function keepPlace(before, hasNews) {
    const [scroller] = all("[data-leaf]");
    if (!scroller) return;
    const turned = scroller.dataset.leaf !== before;
    const returned = turned && scroller.dataset.leaf === bookmark.leaf;
    if (turned) scroller.scrollTop = returned ? bookmark.top : 0;
    if (hasNews) all(".footing")[0]?.scrollTo(0, 0);
    const [sight] = all("[data-sight]");
    if (hasNews || (turned && !returned))
      sight?.scrollIntoView({ block: sight.dataset.sight === "end" ? "end" : "nearest" });
  }

  /**
   * @param {Element | null} focused what had the focus before the screen changed
   * @param {Element[]} known the controls that claim the focus as they appear, and were already there
   */
  function keepFocus(focused, known) {
    // A game in a frame must not take the keyboard from the page around it.
    if (window !== top && !document.hasFocus()) return;
    const stays = focused instanceof HTMLElement && app.contains(focused) && visible(focused) ? [focused] : [];
    const arrivals = all("[data-focus=first]").filter((element) => !known.includes(element));
    const [target] = [...arrivals, ...stays, ...all("[data-focus]"), ...all("button")].filter(visible);
    if (target !== document.activeElement) target?.focus({ preventScroll: true });
  }

  /** @param {HTMLElement} field */
  function enter(field) {
    field.closest("details")?.setAttribute("open", "");
    field.focus();
    if (field instanceof HTMLInputElement) field.select();
  }

  const leave = () => all("[data-focus]").find(visible)?.focus({ preventScroll: true });

  /** @param {string} fragment */
  function keepAddress(fragment) {
    try {
      if (location.hash !== fragment) history.replaceState(null, "", location.href.split("#")[0] + fragment);
    } catch {
      // A sandboxed frame has no address of its own, and a reload there goes to the title.
    }
  }

  /** @param {{name: string, text: string}} file */
  function download(file) {
    const href = URL.createObjectURL(new Blob([file.text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /**
   * A file over the limit is cut just past it, which is enough for the game to refuse it.
   * @param {HTMLInputElement} input
   * @param {File} file
   * @returns {Promise<string>}
   */
  const base64Of = (input, file) =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
      reader.onerror = () => reject(new Error("That file could not be read, so nothing was changed."));
      reader.readAsDataURL(file.slice(0, Number(input.dataset.most) + 1));
    });

  app.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const scroller = target.closest(".cue")?.closest("[data-leaf]");
    scroller?.scrollBy(0, scroller.clientHeight * 0.8);
    const link = target.closest("a[data-window]");
    if (link instanceof HTMLAnchorElement && window.open(link.href, link.target, "popup,width=900,height=700"))
      event.preventDefault();
    const control = target.closest("button[data-send]");
    // The second half of a double click must not take whatever the first has put under the pointer.
    if (event.detail > 1 && !(control === lastClicked && control?.hasAttribute("data-repeats"))) return;
    lastClicked = control ?? undefined;
    if (!(control instanceof HTMLElement)) return;
    // A second click on something that the first has taken away is dropped.
    inTurn(() => control.isConnected && requestOf(control) && send(requestOf(control)));
  });

  app.addEventListener("change", ({ target }) => {
    const file = target instanceof HTMLInputElement && target.files?.[0];
    if (!file) return;
    inTurn(async () => {
      const request = { ...requestOf(target), file: await base64Of(target, file) };
      target.value = "";
      await send(request);
    });
  });

  // What depends on a field is redrawn as it is typed in. Keys that outrun the screen share one request.
  app.addEventListener("input", ({ target }) => {
    const live = target instanceof Element && target.closest("[data-live]");
    if (!(live instanceof HTMLElement) || redrawing) return;
    redrawing = true;
    inTurn(() => {
      redrawing = false;
      return send(JSON.parse(live.dataset.live ?? ""));
    });
  });

  app.addEventListener("chart-pick", ({ detail }) => inTurn(() => send({ op: "pick", cell: detail })));

  app.addEventListener("host-request", ({ detail }) => inTurn(() => send(detail)));

  document.addEventListener("keydown", (event) => {
    const { key } = event;
    const target = event.target instanceof Element ? event.target : app;
    if (event.defaultPrevented || event.altKey) return;
    if (key === "Escape" && document.querySelector("[popover]:popover-open")) return;
    const typing = target.matches("textarea, select, input[type=text]");
    const form = target.closest("[data-form]");
    if (typing && form && key === "Escape") return leave();
    if (typing && (key !== "Enter" || event.isComposing || target.matches("textarea"))) return;
    if (event.shiftKey && key.startsWith("Arrow")) return;
    const held = event.ctrlKey || event.metaKey ? `Control+${event.shiftKey ? "Shift+" : ""}` : "";
    const name = held + (key.length === 1 ? key.toLowerCase() : key);
    const submit = () => all("[data-submit]").find((control) => control.closest("[data-form]") === form);
    const find = () => (typing ? submit() : keyed(name));
    const found = find();
    if (typing && form?.matches("[data-once]")) leave();
    if (!found) return;
    event.preventDefault();
    // The focus moves at once, so that the next key lands where it was meant to.
    if (found.matches("input[type=text]")) return enter(found);
    // A held key walks, but never runs ahead of the screen or picks an action that has not been read.
    if (event.repeat && (waiting > 0 || /\d/.test(name))) return;
    inTurn(() => find() && !overruns(name, event.timeStamp) && press(find()));
  });

  /** @param {string} name */
  function keyed(name) {
    const controls = all("[data-keys]").filter((control) => control.dataset.keys?.split(" ").includes(name));
    return controls.find(visible) ?? controls.at(0);
  }

  /** @param {HTMLElement | undefined} control */
  const press = (control) => (control?.matches("button[data-send]") ? send(requestOf(control)) : control?.click());

  /**
   * A digit that is drummed through a fight stops where the fight does, short of the choices that follow.
   * @param {string} digit
   * @param {number} time
   */
  function overruns(digit, time) {
    const now = all("[data-mode]")[0]?.dataset.mode ?? "";
    const inRun = /^\d$/.test(digit) && digit === drumming.digit && time - drumming.time < DRUMBEAT;
    drumming = { digit, time, mode: inRun ? drumming.mode : now };
    return drumming.mode === "battle" && now !== "battle";
  }

  // A host whose world has changed asks for the screen again, with a new map.
  document.addEventListener("conquest-redraw", () =>
    inTurn(() => {
      base = undefined;
      app.querySelector("conquest-chart")?.remove();
      return send({ op: "title" });
    }),
  );

  const start = { op: ["#battle", "#players"].includes(location.hash) ? location.hash.slice(1) : "title" };
  inTurn(() => send(start));
  // Asking works in any browser and from a file, where one window may not be able to tell another.
  if (start.op === "players") setInterval(() => waiting || inTurn(() => send(start)), GLANCE);
})();
