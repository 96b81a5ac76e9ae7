// The player's list. The phone keeps a copy, which its tabs share, and sends all of it at each change.

/** @import { Mark, SavedList, SeatedState } from "../types.js" */
import { app, timeLeft } from "../app.js";
import { Refusal, request } from "../link.js";

const STORAGE_KEY = `kaleidos ${location.pathname}`;
/** A word that is being typed is sent so often. */
const TYPING_MS = 600;
const RETRY_MS = 1000;

/**
 * @typedef {object} Copy
 * @property {number} step That of the writing that it is for.
 * @property {number} round
 * @property {number} seat
 * @property {string} player
 * @property {string[]} words
 * @property {string} draft What is in the field, which counts as a last word.
 * @property {number} revision
 * @property {number} saved The last revision that is known to be on the server's disk.
 * @property {string[]} sent The words of that revision.
 * @property {{round: number, words: string[]} | null} missed What was still unsent when its round ended.
 */

/** @type {Copy} */
export let copy = stored() ?? {
  step: -1,
  round: 0,
  seat: 0,
  player: "",
  words: [],
  draft: "",
  revision: 0,
  saved: 0,
  sent: [],
  missed: null,
};
/** Why the server will not take the list. */
export let refusal = "";
/** @type {Omit<SavedList, "revision">} */
let marked = { words: [], marks: [] };
/** @type {Promise<void> | null} */
let sending = null;
let timer = 0;

/** @returns {Copy | null} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null");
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

/** The list with what is in the field added to it. The letter alone is not yet half a word. */
export function whole() {
  const draft = copy.draft.trim();
  return draft.length > 1 ? [...copy.words, draft] : copy.words;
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
  const { phase, step, round, seat, player, words, marks, revision } = state;
  catchUp();
  noteMissed(state);
  // A tab that has just come back into view has yet to hear where the game is.
  if (phase !== "writing" || step < copy.step || seat.id < copy.seat) return;
  const isNewSeat = seat.id !== copy.seat;
  if (copy.step !== step || isNewSeat || (revision ?? 0) > copy.revision) {
    const isBack = copy.step === step && isNewSeat && copy.player === player;
    const kept = isBack ? whole().filter((word) => !words.includes(word)) : [];
    const saved = revision ?? 0;
    copy = {
      step,
      round,
      seat: seat.id,
      player,
      words: [...words, ...kept],
      draft: "",
      revision: saved + kept.length,
      saved,
      sent: words,
      missed: copy.missed,
    };
    refusal = "";
    store();
  }
  if (revision === copy.revision) marked = { words, marks };
  if (!isSaved() && !sending && !timer) sendLater(0);
}

/**
 * @param {number} at
 * @returns {Mark | null}
 */
export function markAt(at) {
  return marked.words[at] === copy.words[at] ? marked.marks[at] : null;
}

/**
 * Keeps the words that never reached the server, until the host has added them or the player says not to.
 * @param {SeatedState} state
 */
function noteMissed({ phase, step, round, words, revision }) {
  const isScored = phase !== "countdown" && phase !== "writing";
  if (step > copy.step && !isSaved()) {
    // In the same round, either the letter was put back or only the reply was lost.
    const isMoot = round === copy.round && (!isScored || (revision ?? 0) >= copy.revision);
    const missed = isMoot || unsent().length === 0 ? copy.missed : { round: copy.round, words: unsent() };
    copy = { ...copy, missed, saved: copy.revision };
    store();
  }
  if (copy.missed?.round === round && copy.missed.words.every((word) => words.includes(word))) forgetMissed();
}

export function forgetMissed() {
  copy = { ...copy, missed: null };
  store();
}

/**
 * @param {string[]} words
 * @param {string} draft
 */
export function write(words, draft) {
  const isTyping = draft !== "" && words === copy.words && timeLeft() > 2 * TYPING_MS;
  // Going by the clock, no two tabs give one revision to different lists.
  copy = { ...copy, words, draft, revision: Math.max(copy.revision + 1, Date.now()) };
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
  sending = sending ?? sendAll().finally(() => (sending = null));
  return sending;
}

/** At the end there is no time to wait for a request that the network may have lost. */
export function overtake() {
  if (sending && !isSaved()) send().catch(() => {});
}

async function sendAll() {
  try {
    while (!isSaved() && copy.step === app.state?.step) await send();
    refusal = "";
  } catch (error) {
    refusal = error instanceof Refusal ? error.message : "";
    sendLater(RETRY_MS);
  }
  app.draw();
}

async function send() {
  const { step, round, revision } = copy;
  const words = whole();
  /** @type {SavedList} */
  const list = await request("PUT", "sheet", { step, round, revision, words });
  catchUp();
  if (copy.step !== step || copy.saved > revision) return;
  const saved = list.revision ?? 0;
  // The sheet may have words from the host, or from a device that had the seat before.
  const isOurs = saved === revision;
  const others = list.words.slice(isOurs ? words.length : 0).filter((word) => !whole().includes(word));
  if (isOurs) marked = { words: [...words, ...others], marks: list.marks };
  copy = { ...copy, saved, sent: list.words, words: [...copy.words, ...others] };
  if (!isOurs || others.length > 0) copy.revision = Math.max(copy.revision, saved) + 1;
  store();
}

document.addEventListener("visibilitychange", () => document.hidden && flush());
