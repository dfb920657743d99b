// The keys and clicks that a realm adds. These listeners hear an event before the game's own do.
(() => {
  const stalled = () => document.getElementById("link")?.hasAttribute("data-stalled");

  /** @param {HTMLElement} button @param {HTMLElement} source */
  async function copy(button, source) {
    let outcome = "Copied";
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
    } catch {
      getSelection()?.selectAllChildren(source);
      outcome = "Selected: copy it by hand";
    }
    // The next screen puts the label back.
    button.textContent = outcome;
    document.getElementById("news")?.replaceChildren(outcome);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const button = /** @type {Element} */ (event.target).closest("button");
    const source = document.getElementById(button?.dataset.copy ?? "");
    if (button && source) copy(button, source);
    if (button?.dataset.send && stalled()) event.stopPropagation();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target } = event;
    if (stalled()) event.stopPropagation();
    if (!(target instanceof HTMLInputElement) || !target.dataset.enter || event.isComposing) return;
    const find = (/** @type {string} */ selector) =>
      /** @type {HTMLElement | null} */ (document.querySelector(selector));
    if (key === "Enter") {
      event.preventDefault();
      if (!event.repeat) find(`button[data-key="${target.dataset.enter}"]`)?.click();
    } else if (key === "Escape") {
      // Out of the field, the game's keys work again.
      (find("[data-focus][tabindex]") ?? find("button"))?.focus({ preventScroll: true });
    }
  }

  document.addEventListener("click", onClick, true);
  document.addEventListener("keydown", onKey, true);
})();
