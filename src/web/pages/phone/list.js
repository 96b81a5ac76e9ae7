// The player's list. The phone keeps a copy, which its tabs share, and sends all of it at each change.

/** @import { SavedList, SeatedState } from "../types.js" */
/** @import { Item } from "./items.js" */
import { app, timeLeft } from "../app.js";
import { Refusal, request } from "../link.js";
import { item, marked, wordsOf } from "./items.js";

const STORAGE_KEY = `kaleidos list ${location.pathname}`;
/** A word that is being typed is sent so often. */
const TYPING_MS = 600;
const RETRY_MS = 1000;

/**
 * @typedef {object} Copy
 * @property {number} step That of the writing that it is for.
 * @property {number} round
 * @property {number} seat
 * @property {string} player
 * @property {Item[]} items
 * @property {string} draft What is in the field. The server adds it to the list at the bell.
 * @property {number} revision
 * @property {number} saved The last revision that is known to be on the server's disk.
 * @property {string[]} sent The words of that revision.
 * @property {LateList | null} late
 */

/**
 * A list that was not saved when its round ended.
 * @typedef {{step: number, round: number, words: string[], unsent: string[], isRefused?: boolean}} LateList
 */

/** @type {Copy} */
export let copy = stored() || {
  step: -1,
  round: 0,
  seat: 0,
  player: "",
  items: [],
  draft: "",
  revision: 0,
  saved: 0,
  sent: [],
  late: null,
};
/** Why the server will not take the list. */
export let refusal = "";
/** @type {Promise<void> | null} */
let sending = null;
let timer = 0;

/** @returns {Copy | null} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) || "null");
  } catch {
    return null;
  }
}

/** Takes up another tab's copy, if that is the newer. */
function catchUp() {
  const other = stored();
  if (other && (other.step - copy.step || other.revision - copy.revision || other.saved - copy.saved) > 0)
    copy = other;
}

function store() {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(copy));
  } catch {
    // A private window may refuse. The copy then lasts as long as the page.
  }
}

addEventListener("storage", (event) => {
  if (event.key !== STORAGE_KEY) return;
  catchUp();
  app.draw();
});

/** What is in the field, if `hand_in_drafts` would count it at the bell. */
export function halfWord() {
  const draft = copy.draft.trim();
  return draft.length > 1 ? draft : "";
}

function whole() {
  return [...wordsOf(copy.items), halfWord()].filter(Boolean);
}

/** The words that the server is not known to have. */
export function unsent() {
  return isSaved() ? [] : whole().filter((word) => !copy.sent.includes(word));
}

export function isSaved() {
  return copy.saved >= copy.revision;
}

/**
 * Takes up the server's list if it is the newer, and sends ours if it is not.
 * @param {SeatedState} state
 */
export function follow(state) {
  const { phase, step, round, seat, player, words } = state;
  catchUp();
  if (step > copy.step && !isSaved()) keepLate(state);
  // A tab that has just come back into view has yet to hear where the game is.
  if (phase !== "writing" || step < copy.step || seat.id < copy.seat) return;
  const isNewSeat = seat.id !== copy.seat;
  const saved = state.revision || 0;
  if (copy.step !== step || isNewSeat || saved > copy.revision) {
    const isBack = copy.step === step && isNewSeat && copy.player === player;
    // A phone that gets its own seat back knows best, but for the words that it has never seen.
    const own = isBack ? copy.items : [];
    const seen = isBack ? [...copy.sent, ...own.map(({ text }) => text)] : [];
    const items = marked([...own, ...words.filter((word) => !seen.includes(word)).map(item)], state);
    const draft = isBack ? copy.draft : state.draft;
    const revision = isBack || items.length > words.length ? saved + 1 : saved;
    copy = {
      step,
      round,
      seat: seat.id,
      player,
      items,
      draft,
      revision,
      saved,
      sent: words,
      late: copy.late,
    };
    refusal = "";
    store();
  }
  if (!isSaved() && !sending && !timer) sendLater(0);
}

/** @param {SeatedState} state */
function keepLate({ phase, round, seat, player }) {
  const isPutBack = round === copy.round && (phase === "countdown" || phase === "writing");
  const isOurs = seat.id === copy.seat || player === copy.player;
  const late = { step: copy.step, round: copy.round, words: whole(), unsent: unsent() };
  copy = { ...copy, saved: copy.revision };
  setLate(isOurs && !isPutBack ? late : copy.late);
}

/** @param {LateList | null} late */
export function setLate(late) {
  copy = { ...copy, late };
  store();
}

/**
 * @param {Item[]} items
 * @param {string} draft
 */
export function write(items, draft) {
  const isTyping = draft !== "" && items.length === copy.items.length && timeLeft() > 2 * TYPING_MS;
  // Going by the clock, no two tabs give one revision to different lists.
  copy = { ...copy, items, draft, revision: Math.max(copy.revision + 1, Date.now()) };
  store();
  if (!isTyping) flush();
  else if (!timer) sendLater(TYPING_MS);
  app.draw();
}

/** @param {number} delay */
function sendLater(delay) {
  clearTimeout(timer);
  timer = setTimeout(flush, delay);
}

/** Sends one list at a time until the latest is saved, or the server cannot be had. */
export function flush() {
  clearTimeout(timer);
  timer = 0;
  sending = sending || sendAll().finally(() => (sending = null));
  return sending;
}

/** At the end there is no time to wait for a request that the network may have lost. */
export function overtake() {
  if (sending && !isSaved()) send().catch(() => {});
}

async function sendAll() {
  try {
    while (!isSaved() && copy.step === app.state.step) await send();
    refusal = "";
  } catch (error) {
    refusal = error instanceof Refusal ? error.message : "";
    sendLater(RETRY_MS);
  }
  app.draw();
}

async function send() {
  const { step, round, revision, draft } = copy;
  const words = wordsOf(copy.items);
  /** @type {SavedList} */
  const list = await request("PUT", "sheet", { step, round, revision, words, draft });
  catchUp();
  if (copy.step !== step || copy.saved > revision) return;
  const saved = list.revision || 0;
  // The sheet may have words from the host, or from a device that had the seat before.
  const isOurs = saved === revision;
  const others = list.words
    .slice(isOurs ? words.length : 0)
    .filter((word) => !wordsOf(copy.items).includes(word));
  const items = marked([...copy.items, ...others.map(item)], list);
  const isChanged = !isOurs || items.length > copy.items.length;
  copy = { ...copy, saved, sent: list.words, items };
  if (isChanged) copy.revision = Math.max(copy.revision, saved) + 1;
  store();
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  overtake();
  flush();
});
