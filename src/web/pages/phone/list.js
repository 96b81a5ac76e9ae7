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
 * @property {string[]} words
 * @property {string} draft What is in the field, which counts as a last word.
 * @property {number} revision
 * @property {number} saved The last revision that is known to be on the server's disk.
 */

/** @type {Copy} */
export let copy = stored() ?? { step: -1, round: 0, words: [], draft: "", revision: 0, saved: 0 };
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

function store() {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(copy));
  } catch {
    // A private window may refuse. The copy then lasts as long as the page.
  }
}

addEventListener("storage", (event) => {
  if (event.key !== STORAGE_KEY) return;
  copy = stored() ?? copy;
  app.draw();
});

function whole() {
  return [...copy.words, copy.draft.trim()].filter((word) => word !== "");
}

export function isSaved() {
  return copy.saved >= copy.revision;
}

/**
 * Takes up the server's list if it is the newer, and sends ours if it is not.
 * @param {SeatedState} state
 */
export function follow({ phase, step, round, words, marks, revision }) {
  if (phase !== "writing") return;
  if (copy.step !== step || (revision ?? 0) > copy.revision) {
    copy = { step, round, words, draft: "", revision: revision ?? 0, saved: revision ?? 0 };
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
 * The words of this round that never reached the server.
 * @param {SeatedState} state
 */
export function lateWords({ step, round, words, revision }) {
  const isLate = copy.round === round && step - copy.step <= 2 && copy.revision > (revision ?? 0);
  return isLate ? whole().filter((word) => !words.includes(word)) : [];
}

/**
 * @param {string[]} words
 * @param {string} draft
 */
export function write(words, draft) {
  const isTyping = words === copy.words && timeLeft() > 2 * TYPING_MS;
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
  if (copy.step !== step) return;
  const saved = list.revision ?? 0;
  // The sheet may have words from the host, or from a device that had the seat before.
  const isOurs = saved === revision;
  const others = isOurs
    ? list.words.slice(words.length)
    : list.words.filter((word) => !whole().includes(word));
  if (isOurs) marked = { words: [...words, ...others], marks: list.marks };
  copy = { ...copy, saved, words: [...copy.words, ...others] };
  if (!isOurs || others.length > 0) copy.revision = Math.max(copy.revision, saved) + 1;
  store();
}

document.addEventListener("visibilitychange", () => document.hidden && flush());
