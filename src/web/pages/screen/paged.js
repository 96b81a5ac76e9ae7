// Nobody scrolls a projector, so a pane that overflows turns its own pages, and shows that it does.

/** @import { Child, Props } from "../dom.js" */
import { app } from "../app.js";
import { h } from "../dom.js";
import { say } from "../text.js";

const TURN_MS = 8000;
/** After a key, a move of the mouse or a new pane, no page turns for so long. */
const HOLD_MS = 5000;
/** What a page does not cut in two. */
const LINES = "tr, li, .chip, .question";

/**
 * @typedef {object} Pane
 * @property {HTMLElement} element
 * @property {number[]} tops Where each page starts.
 * @property {number} page
 * @property {number} unseen How many open questions are not wholly in view.
 * @property {boolean} turns
 */

/** @type {Map<string, Pane>} */
const panes = new Map();
let heldUntil = 0;

function hold() {
  heldUntil = Date.now() + HOLD_MS;
}

/**
 * @param {HTMLElement} element
 * @param {string} selector
 */
function lines(element, selector) {
  const origin = element.getBoundingClientRect().top - element.scrollTop;
  const boxes = [...element.querySelectorAll(selector)].map((line) => line.getBoundingClientRect());
  return boxes.map(({ top, bottom }) => ({ top: top - origin, bottom: bottom - origin }));
}

/**
 * Each page starts with the first line that the last one cut.
 * @param {HTMLElement} element
 */
function pageTops(element) {
  const height = element.clientHeight;
  const last = element.scrollHeight - height;
  const tops = [0];
  if (last <= 1 || height === 0) return tops;
  const all = lines(element, LINES);
  for (let top = 0; top < last; tops.push(top)) {
    const cut = all.filter((line) => line.top > top + 1 && line.bottom > top + height + 1);
    top = cut.reduce((first, line) => Math.min(first, Math.floor(line.top)), Math.min(last, top + height));
  }
  return tops;
}

/**
 * @param {string} name
 * @param {HTMLElement} element
 * @param {boolean} turns
 */
function measure(name, element, turns) {
  const { scrollTop, clientHeight } = element;
  const tops = pageTops(element);
  const page = tops.filter((top) => top <= scrollTop + 1).length;
  const isUnseen = (/** @type {{top: number, bottom: number}} */ { top, bottom }) =>
    top < scrollTop - 1 || bottom > scrollTop + clientHeight + 1;
  const unseen = tops.length > 1 ? lines(element, ".question:not([data-gone])").filter(isUnseen).length : 0;
  const old = panes.get(name);
  panes.set(name, { element, tops, page, unseen, turns });
  if (!old || old.page !== page || old.tops.length !== tops.length || old.unseen !== unseen)
    setTimeout(app.draw);
}

/** @param {Pane} pane */
function turn({ element, tops, page }) {
  element.scrollTop = tops[page % tops.length];
}

/**
 * @param {string} selector That of the pane, which also tells it from the others.
 * @param {Props} props
 * @param {Child} content
 * @param {{turns?: boolean, onTurn?: () => boolean}} options `onTurn` gives true if it has turned the page itself.
 */
export function paged(selector, props, content, { turns = true, onTurn = () => false } = {}) {
  const drawn = (/** @type {HTMLElement} */ element) => measure(selector, element, turns);
  const onscroll = (/** @type {{target: HTMLElement}} */ { target }) => drawn(target);
  const onclick = () => onTurn() || turn(/** @type {Pane} */ (panes.get(selector)));
  const { tops = [], page = 1, unseen = 0 } = panes.get(selector) || {};
  const label = unseen > 0 ? say("unseen", { count: unseen }) : say("page", { page, of: tops.length });
  return h(
    "div.paged",
    { key: selector },
    h(selector, { tabindex: 0, role: "group", ...props, mount: hold, drawn, onscroll }, content),
    tops.length > 1 && h("button.turn", { type: "button", onclick }, label),
  );
}

for (const name of ["mousemove", "touchstart", "wheel", "keydown"]) {
  addEventListener(name, hold, { passive: true });
}

setInterval(() => {
  if (Date.now() < heldUntil) return;
  for (const pane of panes.values()) if (pane.turns) turn(pane);
}, TURN_MS);
