// The picture on a phone, to be enlarged and moved about.

/** @import { Spot } from "../types.js" */
import { app } from "../app.js";
import { h } from "../dom.js";
import { keepFocus } from "../finger.js";
import { picture } from "../picture.js";
import { say } from "../text.js";

const MOST_ZOOM = 6;

let zoom = 1;

/**
 * Enlarges the picture around the middle of what is in view, or at first around a mark.
 * @param {Element} pane
 * @param {number} change
 * @param {Spot} [spot]
 */
function enlarge(pane, change, spot) {
  const mark = zoom === 1 && spot && spot[1];
  const x = mark ? mark.x / 1000 : (pane.scrollLeft + pane.clientWidth / 2) / pane.scrollWidth;
  const y = mark ? mark.y / 1000 : (pane.scrollTop + pane.clientHeight / 2) / pane.scrollHeight;
  zoom = Math.min(MOST_ZOOM, Math.max(1, zoom + change));
  app.draw();
  pane.scrollTo(x * pane.scrollWidth - pane.clientWidth / 2, y * pane.scrollHeight - pane.clientHeight / 2);
}

/** Wherever the picture appears, it is whole at first. */
function mount(/** @type {HTMLElement} */ element) {
  zoom = 1;
  element.style.setProperty("--zoom", "1");
}

/**
 * @param {string} source
 * @param {Spot[]} spots
 * @param {(x: number, y: number) => unknown} [point]
 */
export function zoomable(source, spots = [], point) {
  /** @type {(glyph: string, label: string, change: number) => import("../dom.js").Part} */
  function control(glyph, label, change) {
    const onclick = () => enlarge(/** @type {Element} */ (document.querySelector(".pane")), change, spots[0]);
    const props = {
      type: "button",
      "aria-label": label,
      "data-repeats": true,
      onmousedown: keepFocus,
      onclick,
    };
    return h("button", props, glyph);
  }
  const pane = { tabindex: 0, role: "group", "aria-label": say("picture"), onmousedown: keepFocus };
  return h(
    "div.zoomable",
    { key: source, vars: { zoom }, mount },
    h("div.pane", pane, picture(source, spots, point)),
    h("div.zoom", {}, control("−", say("zoom-out"), -1), control("+", say("zoom-in"), 1)),
  );
}
