// Keeps a finger from doing what it did not mean.

import { app } from "./app.js";

const DOUBLE_TAP_MS = 600;
const FINGER_PX = 30;

/** @type {{control: Element, x: number, y: number, time: number} | null} */
let last = null;

/**
 * The second tap of a double tap does nothing, whatever has come under the finger meanwhile.
 * @param {MouseEvent} event
 */
export function ignoreSecondTaps(event) {
  const { clientX: x, clientY: y, timeStamp: time } = event;
  // A key's click has no place.
  if (x === 0 && y === 0) return;
  const control = /** @type {Element} */ (event.target).closest("a, .alert, button:not([data-repeats])");
  const isSoon = last && time - last.time < DOUBLE_TAP_MS;
  if (last && isSoon && (control === last.control || Math.hypot(x - last.x, y - last.y) < FINGER_PX)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = control && { control, x, y, time };
  }
}

/**
 * A list in which nothing moves during a step: what is new goes last, and what has gone keeps its place.
 * @template {{id: string}} Item
 */
export class SteadyList {
  constructor() {
    this.step = -1;
    /** How many items the step began with. */
    this.firstCount = 0;
    /** @type {Map<string, Item>} */
    this.seen = new Map();
  }

  /** @param {Item[]} items */
  of(items) {
    if (this.step !== app.state.step) {
      this.closeUp();
      this.step = app.state.step;
      this.firstCount = items.length;
    }
    for (const item of items) this.seen.set(item.id, item);
    const there = new Set(items);
    return [...this.seen.values()].map((item) => ({ ...item, isGone: !there.has(item) }));
  }

  closeUp() {
    this.seen.clear();
  }
}

/**
 * A card that loses a line must not pull up those below it.
 * @param {HTMLElement} card
 */
export function keepHeight(card) {
  if (!card.style.minHeight) card.style.minHeight = `${card.offsetHeight}px`;
}

/**
 * A tap that would otherwise put the keyboard away.
 * @param {Event} event
 */
export function keepFocus(event) {
  event.preventDefault();
}
