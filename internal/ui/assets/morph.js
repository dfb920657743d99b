// Changes the page in place to match new markup, so that focus, scroll and the map outlive a turn.

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/**
 * @param {Element} element
 * @param {Element} model
 */
function morphAttributes(element, model) {
  for (const name of new Set([...element.getAttributeNames(), ...model.getAttributeNames()])) {
    const value = model.getAttribute(name);
    // Whether a fold is open is the player's to say.
    if (name === "open" || value === element.getAttribute(name)) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
    if (name === "value" && element instanceof HTMLInputElement) element.value = value ?? "";
  }
}

/**
 * @param {Node} node
 * @param {Node} model
 */
function morphNode(node, model) {
  if (node.nodeName === "CONQUEST-CHART" || node.isEqualNode(model)) return;
  if (node instanceof Element && model instanceof Element && !(node instanceof SVGElement)) {
    // An empty holder stands for a part that the page has already.
    if (model.matches("[data-kept]:empty") && node.getAttribute("data-kept") === model.getAttribute("data-kept"))
      return;
    morphAttributes(node, model);
    morphChildren(node, model);
  } else {
    node.parentNode?.replaceChild(model, node);
  }
}

/**
 * Children are matched by data-key, and those that have none, in order.
 * @param {Node} parent
 * @param {Node} model
 */
function morphChildren(parent, model) {
  const spare = [...parent.childNodes];
  const pairs = [...model.childNodes].map((wanted) => {
    const at = spare.findIndex((node) => node.nodeName === wanted.nodeName && keyOf(node) === keyOf(wanted));
    return { wanted, kept: at < 0 ? undefined : spare.splice(at, 1)[0] };
  });
  for (const node of spare) node.remove();
  pairs.forEach(({ wanted, kept }, index) => {
    const node = kept ?? wanted;
    const there = parent.childNodes[index] ?? null;
    if (node !== there) parent.insertBefore(node, there);
    if (kept) morphNode(kept, wanted);
  });
}
