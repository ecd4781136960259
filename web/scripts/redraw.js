// Changes a drawn tree into the next one. A step alters few of its nodes, and
// those that are kept need not be styled, laid out or painted again.

/** @param {Element} shape */
const pathOf = (shape) => shape.getAttribute("data-path");

/**
 * @param {Element} shown
 * @param {Element} wanted
 * @param {string} name
 */
function copyAttribute(shown, wanted, name) {
  const value = wanted.getAttribute(name);
  if (value === null) shown.removeAttribute(name);
  else if (value !== shown.getAttribute(name)) shown.setAttribute(name, value);
}

/**
 * Makes one SVG like another, which is used up. The style of the first stays.
 * @param {Element} shown
 * @param {Element} wanted
 */
export function redraw(shown, wanted) {
  for (const name of [...shown.getAttributeNames(), ...wanted.getAttributeNames()]) {
    if (name !== "style") copyAttribute(shown, wanted, name);
  }
  const nodes = new Map([...shown.children].map((shape) => [pathOf(shape), shape]));
  const shapes = [...wanted.children].map((shape) => {
    const old = pathOf(shape) === null ? undefined : nodes.get(pathOf(shape));
    if (old) copyAttribute(old, shape, "transform");
    return old?.isEqualNode(shape) ? old : shape;
  });
  const kept = new Set(shapes);
  for (const shape of [...shown.children]) if (!kept.has(shape)) shape.remove();
  let next = shown.firstElementChild;
  for (const shape of shapes) {
    if (shape === next) next = shape.nextElementSibling;
    else shown.insertBefore(shape, next);
  }
}
