// Turns a figure's SVG file into a PNG. The browser draws SVG only from an address, and a strict content security
// policy forbids blob: and data: ones, so the file's few kinds of element are painted on the canvas one by one.

const PIXELS_PER_PIXEL = 2;
/** Safari on a phone refuses a canvas of more pixels, and other browsers a longer side. */
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;

/** @type {Record<string, CanvasTextAlign>} */
const ALIGNMENTS = { start: "left", middle: "center", end: "right" };

/**
 * @param {Element} element
 * @param {string} name
 * @returns {number[]} the numbers in an attribute
 */
function numbers(element, name) {
  return (element.getAttribute(name)?.match(/-?[\d.]+/g) ?? []).map(Number);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} path
 */
function paintPath(pen, path) {
  const outline = new Path2D(path.getAttribute("d") ?? "");
  const stroke = path.getAttribute("stroke");
  if (path.hasAttribute("fill")) pen.fill(outline);
  if (!stroke) return;
  pen.strokeStyle = stroke;
  pen.lineWidth = numbers(path, "stroke-width")[0];
  pen.setLineDash(numbers(path, "stroke-dasharray"));
  pen.stroke(outline);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} text
 */
function paintText(pen, text) {
  const family = text.ownerDocument.documentElement.getAttribute("font-family");
  pen.font = `${text.getAttribute("font-weight") ?? ""} ${text.getAttribute("font-size")}px ${family}`;
  pen.textAlign = ALIGNMENTS[text.getAttribute("text-anchor") ?? "start"];
  pen.fillText(text.textContent ?? "", numbers(text, "x")[0], numbers(text, "y")[0]);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} element
 */
function paint(pen, element) {
  const [x = 0, y = 0, scale = 1] = numbers(element, "transform");
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  pen.globalAlpha *= numbers(element, "opacity")[0] ?? 1;
  pen.fillStyle = element.getAttribute("fill") ?? "";
  if (element.localName === "path") paintPath(pen, element);
  if (element.localName === "text") paintText(pen, element);
  for (const child of element.children) paint(pen, child);
  pen.restore();
}

/**
 * @param {string} file SVG as package figure writes it
 * @returns {Promise<Blob>}
 */
export async function toPNG(file) {
  const svg = new DOMParser().parseFromString(file, "image/svg+xml").documentElement;
  const [left, top, width, height] = numbers(svg, "viewBox");
  const wanted = (PIXELS_PER_PIXEL * numbers(svg, "width")[0]) / width;
  const scale = Math.min(wanted, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = width * scale;
  canvas.height = height * scale;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser has no canvas");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.transform(scale, 0, 0, scale, -left * scale, -top * scale);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  paint(pen, svg);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("the picture is too large");
  return png;
}
