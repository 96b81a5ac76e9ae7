// The picture on the big screen, as large as its place allows.

/** @import { Spot } from "../types.js" */
import { h } from "../dom.js";
import { picture, ratio } from "../picture.js";

/** @param {HTMLElement} stage */
function fit(stage) {
  stage.style.setProperty("--width", `${Math.min(stage.clientWidth, stage.clientHeight * ratio)}px`);
}

/**
 * @param {string} source
 * @param {Spot[]} spots
 * @param {(x: number, y: number) => unknown} [point]
 */
export function stage(source, spots = [], point) {
  return h("div.stage", { drawn: fit }, picture(source, spots, point));
}
