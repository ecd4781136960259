/**
 * Makes an element. Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Resolves as soon as the parser reaches an element, before it is painted.
 * @param {string} id
 * @returns {Promise<HTMLElement>}
 */
export function whenParsed(id) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      const found = document.getElementById(id);
      if (!found) return;
      observer.disconnect();
      resolve(found);
    }
    observer.observe(document, { childList: true, subtree: true });
    look();
  });
}

/**
 * Resolves once a script or stylesheet has loaded, or failed to.
 * @param {HTMLElement} resource
 */
export function whenLoaded(resource) {
  return new Promise((done) => {
    for (const end of ["load", "error"]) resource.addEventListener(end, done);
  });
}
