// The round's words, revealed one after another.

/** @import { Child } from "../dom.js" */
/** @import { ScreenState, WallWord } from "../types.js" */
import { h } from "../dom.js";
import { confirmRescue, counts, isRaised, openWord, spellings, writers } from "../motions.js";
import { sign } from "../parts.js";
import { say } from "../text.js";
import { paged } from "./paged.js";

/** The whole reveal takes no longer, however many words there are. */
const REVEAL_SECONDS = 5;
/** With more words, a row counting as two, they are set smaller and closer. */
const FEW = 50;

/**
 * @param {ScreenState} state
 * @param {WallWord} word
 * @param {number} delay In seconds.
 * @param {string} [note]
 */
function chip({ is_host, questions }, word, delay, note) {
  const isAsked = questions.some((question) => isRaised(question) && question.words.includes(word.text));
  const onclick = () => (counts(word) ? openWord(word) : confirmRescue(word.text, word.by[0]));
  const props = { key: word.text, "data-status": word.status, "data-asked": isAsked, vars: { delay } };
  const content = [isAsked && sign("?"), h("span", {}, spellings(word)), note && h("small", {}, note)];
  if (is_host && (counts(word) || word.may_rescue))
    return h("button.chip", { ...props, type: "button", onclick }, content);
  return h("span.chip", props, content);
}

/**
 * The shared words come first. Then each player's own come in turn, so the longest list ends the show.
 * @param {ScreenState} state
 */
export function wall(state) {
  const shared = state.wall.filter(({ status }) => status === "shared").sort((a, b) => b.count - a.count);
  const others = state.wall.filter((word) => !counts(word));
  /** @type {Map<string, WallWord[]>} */
  const unique = new Map();
  for (const word of state.wall.filter(({ status }) => status === "unique")) {
    unique.set(word.by[0], [...(unique.get(word.by[0]) || []), word]);
  }
  const longest = Math.max(1, ...[...unique.values()].map((words) => words.length));
  const turn = Math.min(0.8, (REVEAL_SECONDS - 1) / longest);
  const rows = [...unique].map(([name, words], row) =>
    h(
      "div.hand",
      { key: name },
      h("h3", {}, name),
      h(
        "div.chips",
        {},
        words.map((word, at) => chip(state, word, 1 + turn * (at + row / unique.size))),
      ),
    ),
  );
  /** @type {(title: string, content: Child[]) => Child} */
  const part = (title, content) =>
    content.length > 0 && h("section", { key: title }, h("h2", {}, title), content);
  /** @type {(words: WallWord[], note: (word: WallWord) => string) => Child[]} */
  const strip = (words, note) =>
    words.length > 0
      ? [
          h(
            "div.chips",
            {},
            words.map((word, at) => chip(state, word, at / words.length, note(word))),
          ),
        ]
      : [];
  const props = { "data-many": state.wall.length + 2 * unique.size > FEW, "aria-label": say("all-words") };
  return paged("div.wall", props, [
    state.wall.length === 0 && state.problems.length === 0 && h("p.headline", {}, say("no-words")),
    part(say("unique"), rows),
    part(
      say("shared"),
      strip(shared, ({ count }) => `×${count}`),
    ),
    part(say("void"), strip(others, writers)),
  ]);
}
