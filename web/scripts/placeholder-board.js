// The board that the link names, drawn before Go starts. It knows no rules. Its
// markup and sizes are the app's (the board screen and package figure), as a test checks.
import { element } from "./dom.js";
import { takeInput } from "./placeholder-input.js";

const MOST_CELLS = 64;
const MARK_SHAPES = { O: "m0-26a26 26 0 1 0 0 52a26 26 0 1 0 0-52z", X: "m-23-23 46 46m0-46-46 46" };

/**
 * The rows of a link in its plain form. Any other form is left for Go to read.
 * @param {URLSearchParams} link
 * @returns {string[] | undefined}
 */
export function linkedRows(link) {
  const size = /^(\d\d?)x(\d\d?)$/.exec(link.get("size") || "3x3");
  if (!size) return undefined;
  const rows = link.get("board")?.split("/") ?? Array(Number(size[1])).fill(".".repeat(Number(size[2])));
  const isRectangle = rows.length > 1 && rows.every((row) => /^[XO.]+$/.test(row) && row.length === rows[0].length);
  return isRectangle && rows.join("").length <= MOST_CELLS ? rows : undefined;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** @param {string[]} rows */
function drawFigure(rows) {
  const height = rows.length, width = rows[0].length;
  const [side, leastCell] = document.documentElement.classList.contains("embed") ? [352, 25] : [432, 44];
  const cellPixels = Math.max(leastCell, Math.floor(side / Math.max(height, width, 3)));
  const figure = svgElement("svg", {
    class: "figure",
    "aria-hidden": "true",
    viewBox: `0 0 ${width * 100} ${height * 100}`,
    width: width * cellPixels,
    height: height * cellPixels,
  });
  let grid = "";
  for (let col = 1; col < width; col++) grid += `M${col * 100} 4V${height * 100 - 4}`;
  for (let row = 1; row < height; row++) grid += `M4 ${row * 100}H${width * 100 - 4}`;
  figure.append(svgElement("path", { class: "grid", d: grid }));
  [...rows.join("")].forEach((mark, cell) => {
    if (mark !== "O" && mark !== "X") return;
    const centre = `M${(cell % width) * 100 + 50} ${Math.floor(cell / width) * 100 + 50}`;
    figure.append(svgElement("path", { class: `mark of-${mark.toLowerCase()}`, d: centre + MARK_SHAPES[mark] }));
  });
  return figure;
}

/**
 * @param {number} cell
 * @param {string} mark
 * @param {string} place
 */
function drawCell(cell, mark, place) {
  const label = `${place}, ${mark === "." ? "empty" : mark}`;
  const hooks = { "data-testid": `cell-${cell}`, "data-mark": mark };
  return element("button", { type: "button", class: "cell", ...hooks, "aria-label": label });
}

/** @param {string[]} rows */
export function drawBoard(rows) {
  const width = rows[0].length;
  const cellRows = rows.map((marks, row) => {
    const cells = [...marks].map((mark, col) => drawCell(row * width + col, mark, `row ${row + 1}, column ${col + 1}`));
    return element("div", {}, ...cells);
  });
  const grid = element("div", { class: "cells", role: "group", "aria-label": "Board" }, ...cellRows);
  takeInput(grid, width);
  const surface = element("div", { class: "surface" }, drawFigure(rows), grid);
  const shape = (width > 10 ? " wide" : "") + (rows.length > 9 ? " tall" : "");
  return element("div", { class: `board${shape}` }, surface);
}
