// The words of a list as the phone shows them. One that is taken out keeps its place.

/** @import { Mark, SavedList } from "../types.js" */

/** @typedef {{text: string, state: "kept" | "removed" | "edited", mark?: Mark | null}} Item */

/** Up to a comma, but for one in brackets or in a number. The server knows the rarer separators. */
const ENTRY = /^(?:\([^)]*\)?|\d,(?! )|[^,;，；、])*/;
/** An entry has 200 characters at the most (`LONGEST_ENTRY`), so a longer one goes on in the next. */
const FITTING = /^.{1,200}(?=\s|$)|^.{0,200}/su;

/** @type {(text: string) => Item} */
export const item = (text) => ({ text, state: "kept" });

/** @param {Item[]} items */
export function wordsOf(items) {
  return items.filter(({ state }) => state === "kept").map(({ text }) => text);
}

/**
 * Takes the finished words out of what is in the field. They go last, or in the place of the word that was
 * being edited.
 * @param {Item[]} items
 * @param {string} typed
 * @returns {[items: Item[], draft: string]}
 */
export function take(items, typed, isFinished = false) {
  const words = [];
  let draft = typed.replace(/^\s+/, "");
  while (draft !== "") {
    const [entry] = draft.match(ENTRY) || [""];
    const [word] = entry.match(FITTING) || [""];
    if (word === draft && !isFinished) break;
    if (word.trim() !== "") words.push(item(word.trim()));
    draft = draft.slice(word.length).replace(/^[,;，；、\s]+/, "");
  }
  const at = items.findIndex(({ state }) => state === "edited");
  if (at < 0) return [[...items, ...words], draft];
  if (words.length === 0) return [draft === "" ? put(items, at, "removed") : items, draft];
  return [[...items.slice(0, at), ...words, ...items.slice(at + 1)], draft];
}

/** @type {(items: Item[], at: number, state: Item["state"]) => Item[]} */
export const put = (items, at, state) => items.map((old, other) => (other === at ? { ...old, state } : old));

/**
 * Puts in the place of an item the words that its mark finds in it.
 * @type {(items: Item[], at: number) => Item[]}
 */
export function split(items, at) {
  const { mark } = items[at];
  return mark && mark.parts
    ? [...items.slice(0, at), ...mark.parts.map(item), ...items.slice(at + 1)]
    : items;
}

/**
 * The items as the server reads them: each with its mark, and one that it reads as several as those.
 * @param {Item[]} items
 * @param {SavedList} list
 */
export function marked(items, { words, marks }) {
  // The server drops what is invisible, and the list may have changed since it was sent.
  const bare = (/** @type {string} */ text) => text.normalize().replace(/[^\p{L}\p{N}]/gu, "");
  const saved = words.map(bare);
  let next = 0;
  let read = items.map((old) => {
    const at = old.state === "kept" ? saved.indexOf(bare(old.text), next) : -1;
    next = Math.max(next, at + 1);
    return at < 0 ? old : { ...old, mark: marks[at] };
  });
  for (let at = read.length - 1; at >= 0; at--) {
    const { mark, state } = read[at];
    if (state === "kept" && mark && mark.kind === "several") read = split(read, at);
  }
  return read;
}
