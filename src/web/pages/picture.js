// The round's picture, and where players have pointed at it.

/** @import { Props } from "./dom.js" */
/** @import { Spot } from "./types.js" */
import { app } from "./app.js";
import { h } from "./dom.js";
import { say } from "./text.js";

const MOST_ZOOM = 6;

/** The picture last shown, its width over its height, and how far it is enlarged. */
let shown = { source: "", ratio: 1.5, zoom: 1 };

/**
 * @param {string} source
 * @param {Spot[]} spots
 * @param {Props} props
 */
export function picture(source, spots = [], props = {}) {
  if (shown.source !== source) shown = { source, ratio: shown.ratio, zoom: 1 };
  /** @param {{target: HTMLImageElement}} event */
  function onload({ target }) {
    shown.ratio = target.naturalWidth / target.naturalHeight;
    app.draw();
  }
  const marks = spots.map(([label, { x, y }]) =>
    h("div.spot", { key: `${label} ${x} ${y}`, vars: { x, y }, "data-high": y < 150 }, h("span", {}, label)),
  );
  const image = h("img", { src: source, alt: say("picture"), draggable: "false", onload, ...props });
  return h("div.picture", { key: source, vars: { ratio: shown.ratio } }, image, marks);
}

/**
 * Enlarges the picture around the middle of what is in view.
 * @param {Event} event
 * @param {number} change
 */
function zoom(event, change) {
  const pane = /** @type {Element} */ (event.target).closest(".zoomable")?.querySelector(".pane");
  if (!pane) return;
  const x = (pane.scrollLeft + pane.clientWidth / 2) / pane.scrollWidth;
  const y = (pane.scrollTop + pane.clientHeight / 2) / pane.scrollHeight;
  shown.zoom = Math.min(MOST_ZOOM, Math.max(1, shown.zoom + change));
  app.draw();
  pane.scrollTo(x * pane.scrollWidth - pane.clientWidth / 2, y * pane.scrollHeight - pane.clientHeight / 2);
}

/**
 * The same for a phone, to be enlarged and moved about.
 * @param {string} source
 * @param {Spot[]} spots
 * @param {(x: number, y: number) => void} [point] Takes a tap, from 0 to 1 across and down.
 */
export function zoomable(source, spots = [], point) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    const box = /** @type {Element} */ (event.target).getBoundingClientRect();
    point?.((event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height);
  }
  /** @type {(glyph: string, label: string, change: number) => import("./dom.js").Part} */
  const control = (glyph, label, change) =>
    h(
      "button",
      {
        type: "button",
        "aria-label": label,
        onmousedown: keepFocus,
        onclick: (/** @type {Event} */ event) => zoom(event, change),
      },
      glyph,
    );
  const image = picture(source, spots, { onclick });
  return h(
    "div.zoomable",
    { vars: { zoom: shown.zoom } },
    h(
      "div.pane",
      { tabindex: 0, role: "group", "aria-label": say("picture"), onmousedown: keepFocus },
      image,
    ),
    h("div.zoom", {}, control("−", say("zoom-out"), -1), control("+", say("zoom-in"), 1)),
  );
}

/**
 * A tap that would otherwise put the keyboard away.
 * @param {Event} event
 */
export function keepFocus(event) {
  event.preventDefault();
}
