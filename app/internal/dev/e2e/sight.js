// What a person can see, for the browser tests. It is evaluated in the page or frame under test.
({
  /** @param {Element} element */
  isVisible(element) {
    // These have no box of their own.
    if (element.matches("option, optgroup")) return this.isVisible(element.parentElement);
    if (getComputedStyle(element).display === "contents") {
      return [...element.children].some((child) => this.isVisible(child));
    }
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    const { width, height } = element.getBoundingClientRect();
    // A straight line in a drawing has a box with no area.
    const hasSize = element instanceof SVGElement ? width + height > 0 : width * height > 0;
    return hasSize && !this.isClippedAway(element);
  },

  /** @param {Element | null} element */
  isClippedAway(element) {
    if (!element) return false;
    return getComputedStyle(element).clipPath === "inset(50%)" || this.isClippedAway(element.parentElement);
  },

  /** @param {string} selector */
  all(selector) {
    return [...document.querySelectorAll(selector)].filter((element) => this.isVisible(element));
  },

  /** @param {string} selector */
  first(selector) {
    return [...document.querySelectorAll(selector)].find((element) => this.isVisible(element));
  },

  /** @param {string} selector */
  require(selector) {
    const found = this.first(selector);
    if (found) return found;
    throw new Error(document.querySelector(selector) ? `${selector} is hidden` : `nothing matches ${selector}`);
  },

  /** @param {Element | undefined} element */
  text(element) {
    if (!element) return "";
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    let text = "";
    while (walker.nextNode()) {
      if (this.isVisible(walker.currentNode.parentElement)) text += walker.currentNode.data;
    }
    return text.trim();
  },

  /**
   * Throws unless a box, which is part of an element, lies inside the window and
   * whatever scrolls around the element, and has nothing on top of its middle.
   * @param {Element} element
   * @param {{left: number, top: number, right: number, bottom: number}} box
   */
  requireInView(element, box) {
    const describe = ({ left, top, right, bottom }) => `x ${left | 0}..${right | 0}, y ${top | 0}..${bottom | 0}`;
    const requireInside = (name, limit) => {
      const across = Math.max(limit.left - box.left, box.right - limit.right);
      const down = Math.max(limit.top - box.top, box.bottom - limit.bottom);
      const overhang = Math.max(across, down);
      if (overhang > 1) throw new Error(`it is at ${describe(box)}, and ${name} shows ${describe(limit)}`);
    };
    requireInside("the window", { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
    for (let outer = element.parentElement; outer && outer !== document.body; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflow === "visible") continue;
      requireInside(`the ${outer.localName} around it`, outer.getBoundingClientRect());
    }
    const top = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    const cover = this.floatingAround(top);
    if (cover && !cover.contains(element)) throw new Error(`it is under ${cover.localName}.${cover.className}`);
  },

  /**
   * Whether a click on hit is one on target.
   * @param {Element | null} hit
   * @param {Element} target
   */
  reaches(hit, target) {
    return target.contains(hit) || hit?.closest("label")?.control === target;
  },

  /**
   * Keeps the next click from the page if it misses. window.endAim then says whether it did.
   * @param {(hit: Element) => boolean} isOnTarget
   */
  aim(isOnTarget) {
    window.endAim?.();
    const aiming = new AbortController();
    let missed = false;
    /** @param {Event} event */
    const check = (event) => {
      missed ||= !isOnTarget(event.target);
      if (event.type === "click") aiming.abort();
      if (!missed) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    for (const type of ["pointerdown", "mousedown", "click"]) {
      addEventListener(type, check, { capture: true, signal: aiming.signal });
    }
    window.endAim = () => {
      aiming.abort();
      return missed;
    };
  },

  /** @param {Element | null} element */
  floatingAround(element) {
    if (!element || ["fixed", "sticky"].includes(getComputedStyle(element).position)) return element;
    return this.floatingAround(element.parentElement);
  },
});
