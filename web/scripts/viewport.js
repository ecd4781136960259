// <tree-viewport> pans and zooms a drawn tree, and keeps its current node in view. It is an
// ordinary scrolling box, so touch, the wheel and scroll bars work as they do anywhere.
//
// It holds two SVGs of one height: the headings, and the nodes. The second has
//   data-focus   "left top right bottom x y": the area to show, and the point in it that matters most
//   data-moment  a text that changes when that area should be brought into view
//   data-steady  if the tree keeps its size from step to step, and so may be enlarged to fit
//   data-stage   "width height": if the tree changes shape, the part of it that the zoom should fit
//   data-zoom    if the tree has one zoom, whatever the size of the box
import { redraw } from "./redraw.js";

const LEAST_ZOOM = 0.1;
const MOST_ZOOM = 4;
/** The width of box for which the tree's labels are sized. */
const DESIGN_WIDTH = 1240;
const MOST_ENLARGED = 2.4;
const DRAG_THRESHOLD = 4;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {DOMRect} box */
const middle = (box) => box.left + box.width / 2;

/**
 * How far to scroll along one axis to show a span, or if it is too long, its point.
 * @param {number[]} wanted the start, the end and the point
 * @param {number} start where the view starts
 * @param {number} end
 */
function distance([from, to, point], start, end) {
  if (from >= start && to <= end) return 0;
  return (to - from <= end - start ? (from + to) / 2 : point) - (start + end) / 2;
}

class TreeViewport extends HTMLElement {
  /** @type {number | "whole" | "automatic"} */
  #wanted = "automatic";
  #zoom = 1;
  #moment = "";
  /** @type {{path: string, x: number, y: number} | undefined} the node being folded or unfolded, and its place */
  #anchor;
  #dragged = false;
  /** Kept, since measuring the box would lay each new tree out once before it has its size. */
  #box = { width: 0, height: 0 };
  #resizes = new ResizeObserver(() => this.#measure());

  constructor() {
    super();
    this.addEventListener("pointerdown", this.#drag);
    this.addEventListener("wheel", this.#wheel, { passive: false });
    this.addEventListener("click", this.#click, true);
    this.addEventListener("keydown", (event) => {
      if (!(event.target instanceof SVGElement) || !["Enter", " "].includes(event.key)) return;
      event.preventDefault();
      event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    });
  }

  connectedCallback() {
    this.#resizes.observe(this, { box: "border-box" });
    this.#measure();
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {string} markup the two SVGs, as package figure writes them */
  draw(markup) {
    const template = document.createElement("template");
    template.innerHTML = markup;
    const shown = this.#pictures;
    [...template.content.children].forEach((wanted, i) => (shown[i] ? redraw(shown[i], wanted) : this.append(wanted)));
    // The rest of the page is still being drawn.
    queueMicrotask(() => this.#show(false));
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.#wanted = clamp(this.#zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    this.#show(true);
  }

  /** Shows the whole tree however small, or if it already does, goes back to a readable size. */
  fit() {
    this.#wanted = this.#wanted === "whole" ? "automatic" : "whole";
    this.#show(true);
  }

  #measure() {
    // Scroll bars come and go with the zoom, so the box is measured with them, less its border and rounding.
    this.#box = { width: this.offsetWidth - 4, height: this.offsetHeight - 3 };
    this.#show(true);
  }

  get #pictures() {
    return [...this.querySelectorAll("svg")];
  }

  /** @param {boolean} follow whether to go to the current node even if the step is the same */
  #show(follow) {
    const [headings, nodes] = this.#pictures;
    if (!nodes) return;
    this.#resize(headings, nodes);
    const moment = nodes.dataset.moment ?? "";
    if (this.#anchor && moment === this.#moment) this.#holdAnchor(this.#anchor);
    else if (follow || moment !== this.#moment) this.#follow(nodes);
    this.#moment = moment;
    this.#anchor = undefined;
  }

  /**
   * @param {SVGSVGElement} headings
   * @param {SVGSVGElement} nodes
   */
  #resize(headings, nodes) {
    const { width, height } = nodes.viewBox.baseVal;
    /** @param {number[]} size */
    const fitting = ([across, down]) =>
      Math.min(this.#box.width / (across + headings.viewBox.baseVal.width), this.#box.height / down);
    const { stage, steady, zoom } = nodes.dataset;
    const room = this.#box.width / DESIGN_WIDTH;
    const largest = Math.max(1, room) * (stage || steady ? MOST_ENLARGED : 1);
    // A stage is the same at every step, so the zoom is too.
    const fitted = fitting(stage?.split(" ").map(Number) ?? [width, height]);
    if (typeof this.#wanted === "number") this.#zoom = this.#wanted;
    else if (zoom) this.#zoom = Number(zoom);
    else if (this.#wanted === "whole") this.#zoom = Math.min(fitting([width, height]), largest);
    else if (fitted >= Math.max(0.5, 0.58 * room)) this.#zoom = Math.min(fitted, largest);
    else this.#zoom = Math.max(0.75, 0.9 * room);
    for (const picture of [headings, nodes]) {
      picture.style.width = `${Math.round(picture.viewBox.baseVal.width * this.#zoom)}px`;
      picture.style.height = `${height * this.#zoom}px`;
    }
  }

  /** @param {SVGSVGElement} nodes */
  #follow(nodes) {
    const origin = nodes.getBoundingClientRect();
    const focus = (nodes.dataset.focus ?? "").split(" ");
    const [left, top, right, bottom, x, y] = focus.map((units) => Number(units) * this.#zoom);
    this.#reveal(
      [left, right, x].map((offset) => origin.left + offset),
      [top, bottom, y].map((offset) => origin.top + offset),
    );
  }

  /**
   * @param {number[]} across the start, end and point of what to show, in the window's coordinates
   * @param {number[]} down
   */
  #reveal(across, down) {
    const box = this.getBoundingClientRect();
    const left = this.#pictures[0].getBoundingClientRect().right;
    this.scrollBy(
      distance(across, left, box.left + this.clientWidth),
      distance(down, box.top, box.top + this.clientHeight),
    );
  }

  /** @param {{path: string, x: number, y: number}} anchor */
  #holdAnchor({ path, x, y }) {
    const node = this.querySelector(`[data-path="${path}"]`);
    if (!(node instanceof SVGElement)) return;
    node.focus({ preventScroll: true });
    const moved = node.getBoundingClientRect();
    this.scrollBy(moved.left - x, moved.top - y);
    const subtree = [node, ...this.querySelectorAll(`[data-path^="${path}-"]`)];
    const boxes = subtree.map((each) => each.getBoundingClientRect());
    const { top, bottom } = boxes[0];
    this.#reveal(
      [Math.min(...boxes.map((box) => box.left)), Math.max(...boxes.map((box) => box.right)), middle(boxes[0])],
      [top, Math.max(...boxes.map((box) => box.bottom)), bottom],
    );
  }

  /** @param {MouseEvent} event */
  #click(event) {
    // The click that ends a drag is not meant for the node under the pointer.
    if (this.#dragged) event.stopPropagation();
    const node = event.target instanceof Element && !this.#dragged ? event.target.closest("[aria-expanded]") : null;
    if (!node) return;
    const { left, top } = node.getBoundingClientRect();
    this.#anchor = { path: node.getAttribute("data-path") ?? "", x: left, y: top };
  }

  /** @param {PointerEvent} down */
  #drag(down) {
    const onScrollBar = down.target === this && (down.offsetX >= this.clientWidth || down.offsetY >= this.clientHeight);
    if (down.pointerType !== "mouse" || down.button !== 0 || onScrollBar) return;
    const { scrollLeft, scrollTop } = this;
    const dragging = new AbortController();
    /** @param {PointerEvent} move */
    const pan = (move) => {
      const [dx, dy] = [move.clientX - down.clientX, move.clientY - down.clientY];
      this.#dragged ||= Math.hypot(dx, dy) > DRAG_THRESHOLD;
      if (this.#dragged) this.scrollTo(scrollLeft - dx, scrollTop - dy);
    };
    const release = () => {
      dragging.abort();
      setTimeout(() => (this.#dragged = false));
    };
    addEventListener("pointermove", pan, { signal: dragging.signal });
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, release, { signal: dragging.signal });
  }

  /**
   * Zooms about the pointer. A pinch on a touchpad arrives as the wheel with Ctrl.
   * @param {WheelEvent} event
   */
  #wheel(event) {
    const [headings, nodes] = this.#pictures;
    if (!nodes || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const before = nodes.getBoundingClientRect();
    this.#wanted = clamp(this.#zoom * Math.exp(clamp(-event.deltaY, -25, 25) / 100), LEAST_ZOOM, MOST_ZOOM);
    this.#resize(headings, nodes);
    const after = nodes.getBoundingClientRect();
    // A narrow tree is centred in a wider picture, so only the height and the middle are its own.
    const growth = after.height / before.height;
    this.scrollBy(
      middle(after) + (event.clientX - middle(before)) * growth - event.clientX,
      after.top + (event.clientY - before.top) * growth - event.clientY,
    );
  }
}

customElements.define("tree-viewport", TreeViewport);
