// The round's picture, and where players have pointed at it.

/** @import { Spot } from "./types.js" */
import { app } from "./app.js";
import { h } from "./dom.js";
import { say } from "./text.js";

/** In thousandths of the picture. Of marks that are closer, each goes round the last. */
const NEAR = 30;
const MOST_LABEL_ROWS = 12;

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** The width of the last picture, over its height. */
export let ratio = 1.5;

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * Puts each label in the nearest place above or below its ring that hides no ring and no other label.
 * @param {HTMLElement} picture
 */
function placeLabels(picture) {
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => Array.from(picture.querySelectorAll(selector));
  /** @type {(part: HTMLElement) => Box} */
  const box = (part) => ({
    x: part.offsetLeft,
    y: part.offsetTop,
    width: part.offsetWidth,
    height: part.offsetHeight,
  });
  const taken = all(".spot").map(box);
  for (const [at, label] of all(".label").entries()) {
    const ring = taken[at];
    const { width, height } = box(label);
    const x = Math.max(0, Math.min(picture.clientWidth - width, ring.x + (ring.width - width) / 2));
    const places = [];
    for (let row = 0; row < MOST_LABEL_ROWS; row++) {
      const gap = 4 + row * (height + 2);
      places.push(
        { x, y: ring.y - gap - height, width, height },
        { x, y: ring.y + ring.height + gap, width, height },
      );
    }
    const inside = places.filter(({ y }) => y >= 0 && y + height <= picture.clientHeight);
    const place = inside.find((place) => !taken.some((other) => overlap(place, other))) || places[0];
    taken.push(place);
    Object.assign(label.style, { left: `${place.x}px`, top: `${place.y}px` });
  }
}

/**
 * @param {string} source
 * @param {Spot[]} spots
 * @param {(x: number, y: number) => unknown} [point] Takes a tap, from 0 to 1 across and down.
 */
export function picture(source, spots, point) {
  /** @param {{target: HTMLImageElement}} event */
  function onload({ target }) {
    ratio = target.naturalWidth / target.naturalHeight;
    app.draw();
  }
  /** @param {MouseEvent} event */
  function onclick(event) {
    const box = /** @type {Element} */ (event.target).getBoundingClientRect();
    if (point) point((event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height);
  }
  const marks = spots.map(([label, { x, y }], at) => {
    const within = spots
      .slice(0, at)
      .filter(([, other]) => Math.hypot(other.x - x, other.y - y) < NEAR).length;
    const props = { key: `${label} ${x} ${y}`, vars: { x, y, within, hue: 345 + 137 * at } };
    return [h("div.spot", props), h("div.label", props, label)];
  });
  const image = h("img", { src: source, alt: say("picture"), draggable: "false", onload, onclick });
  const props = { key: source, vars: { ratio }, "data-pointing": Boolean(point), drawn: placeLabels };
  return h("div.picture", props, image, marks);
}
