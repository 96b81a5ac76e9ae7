// Lays out the labels of a picture's rings.

/** A label is tried at so many distances from its ring, in so many directions each. */
const STEPS = 24;
const DIRECTIONS = 16;

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** @type {(part: HTMLElement) => Box} */
const boxOf = (part) => ({
  x: part.offsetLeft,
  y: part.offsetTop,
  width: part.offsetWidth,
  height: part.offsetHeight,
});

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * The nearest place around a ring that is free, above it if it can be.
 * @param {Box} label
 * @param {Box} ring
 * @param {Box[]} taken
 * @param {HTMLElement} picture
 * @returns {Box}
 */
function freePlace({ width, height }, ring, taken, picture) {
  /** @type {(attempt: number) => Box} */
  function place(attempt) {
    const gap = 2 + (Math.floor(attempt / DIRECTIONS) * height) / 2;
    const angle = (2 * Math.PI * attempt) / DIRECTIONS;
    // Round a rectangle, and not a circle, so that no corner cuts into the ring.
    const [across, down] = [Math.sin(angle), -Math.cos(angle)].map((part) => clamp(part * Math.SQRT2, -1, 1));
    const x = ring.x + (ring.width - width) / 2 + across * ((ring.width + width) / 2 + gap);
    const y = ring.y + (ring.height - height) / 2 + down * ((ring.height + height) / 2 + gap);
    return {
      x: clamp(x, 0, picture.clientWidth - width),
      y: clamp(y, 0, picture.clientHeight - height),
      width,
      height,
    };
  }
  for (let attempt = 0; attempt < STEPS * DIRECTIONS; attempt++) {
    const tried = place(attempt);
    if (!taken.some((other) => overlap(tried, other))) return tried;
  }
  return place(0);
}

/**
 * Draws a line from the edge of a ring to the nearest point of its label.
 * @param {HTMLElement} stem
 * @param {Box} ring
 * @param {Box} label
 */
function tie(stem, ring, label) {
  const radius = ring.width / 2;
  const x = ring.x + radius;
  const y = ring.y + radius;
  const across = clamp(x, label.x + 4, label.x + label.width - 4) - x;
  const down = clamp(y, label.y + 4, label.y + label.height - 4) - y;
  Object.assign(stem.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${Math.max(0, Math.hypot(across, down) - radius)}px`,
    transform: `rotate(${Math.atan2(down, across)}rad) translateX(${radius}px)`,
  });
}

/**
 * Puts each label where it hides no ring and no other label.
 * @param {HTMLElement} picture
 */
export function placeLabels(picture) {
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => Array.from(picture.querySelectorAll(selector));
  const stems = all(".stem");
  const taken = all(".spot").map(boxOf);
  for (const [at, label] of all(".label").entries()) {
    const place = freePlace(boxOf(label), taken[at], taken, picture);
    taken.push(place);
    Object.assign(label.style, { left: `${place.x}px`, top: `${place.y}px` });
    tie(stems[at], taken[at], place);
  }
}
