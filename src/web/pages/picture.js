// The round's picture, and what is ringed on it.

/** @import { Question, Spot } from "./types.js" */
import { app } from "./app.js";
import { h } from "./dom.js";
import { placeLabels } from "./labels.js";
import { say } from "./text.js";

/** In thousandths of the picture. Of marks that are closer, each goes round the last. */
const NEAR = 30;
const BUILT_IN_RATIO = 1.5;

/** The width of the last picture, over its height. */
export let ratio = BUILT_IN_RATIO;

/**
 * Where the referee knows a challenged word to be.
 * @param {Question} question
 * @returns {Spot[]}
 */
export function knownSpots({ words, pictured }) {
  return pictured.map((at) => [words[0], at]);
}

/**
 * @param {string} source
 * @param {Spot[]} spots
 * @param {(x: number, y: number) => unknown} [point] Takes a tap, from 0 to 1 across and down.
 */
export function picture(source, spots, point) {
  /** @param {{target: HTMLImageElement}} event */
  function onload({ target }) {
    // A built-in picture is an SVG with no size, and a browser may give it none.
    ratio = target.naturalWidth / target.naturalHeight || BUILT_IN_RATIO;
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
    return [h("div.stem", props), h("div.spot", props), h("div.label", props, label)];
  });
  const image = h("img", { src: source, alt: say("picture"), draggable: "false", onload, onclick });
  const props = { key: source, vars: { ratio }, "data-pointing": Boolean(point), drawn: placeLabels };
  return h("div.picture", props, image, marks);
}
