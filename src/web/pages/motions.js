// What a tap on a word can put to the table, from a phone or the big screen.

/** @import { Choice, Choices, Question, WallWord } from "./types.js" */
import { app, complain } from "./app.js";
import { actAndClose, confirmAction, dialog, openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { request } from "./link.js";
import { button, someOf } from "./parts.js";
import { say } from "./text.js";

/** So many of the words that one may be the same as come before the alphabetical list. */
const LIKELIEST = 4;

/** @param {{status: string}} word */
export function counts({ status }) {
  return status === "unique" || status === "shared";
}

/**
 * Whether somebody at the table raised it, and not the referee.
 * @param {Question} question
 */
export function isRaised({ origin }) {
  return !["phrases", "checklist", "doubt"].includes(origin);
}

/**
 * The examples on the card for the rule on phrases.
 * @param {Question} question
 */
export function examples({ words }) {
  return words.map((word, at) => `${word} = ${words[at + 1]}`).filter((_, at) => at % 2 === 0);
}

/**
 * A line of the checklist, in few words.
 * @param {Question} question
 */
export function claim({ kind, words }) {
  return kind === "same" ? words.join(" = ") : say("counts", { word: words[0] });
}

/**
 * The ruling that has answered a question, if one has.
 * @param {Question} question
 */
export function ruledOn({ rulings }) {
  const id = rulings.find((id) => app.state.rulings.some((ruling) => ruling.id === id));
  return id === undefined ? null : { id, yes: id === rulings[0] };
}

/**
 * What became of a question that is no longer open.
 * @param {Question} question
 */
export function answer(question) {
  const ruled = ruledOn(question);
  return ruled ? (ruled.yes ? say("settled-yes") : say("settled-no")) : say("closed");
}

/** @param {WallWord} word */
export function spellings({ text, spellings = [] }) {
  return [text, ...spellings].join(", ");
}

/** @param {WallWord} word */
export function writers({ by, count }) {
  return someOf(by, count);
}

/**
 * The choices are asked for at each tap, so that only those that can succeed are shown.
 * @param {WallWord} word
 */
export async function openWord(word) {
  const step = app.state.step;
  /** @type {Choices | undefined} */
  const choices = await request("POST", "choices", { word: word.text, writer: word.by[0] }).catch(complain);
  if (choices && step === app.state.step) openDialog(() => wordDialog(word, choices));
}

/**
 * @param {string} label
 * @param {"challenge" | "same" | "different"} action
 * @param {Choice} choice
 */
function raiseButton(label, action, { words, player }) {
  return button(label, () => actAndClose(action, { word: words[0], words, player }, app.dialogs[0]));
}

/**
 * @param {WallWord} word
 * @param {Choices} choices
 */
function wordDialog(word, { challenges, partings, joinings }) {
  const join = () => openDialog(() => joiningDialog(word, joinings));
  const buttons = [
    ...challenges.map((choice) => {
      const [named] = choice.words;
      const label = named === word.text ? say("not-there") : say("entry-not-there", { word: named });
      return raiseButton(label, "challenge", choice);
    }),
    ...partings.map((choice) => {
      const [first, second] = choice.words;
      const label = partings.length === 1 ? say("not-same") : say("pair-not-same", { first, second });
      return raiseButton(label, "different", choice);
    }),
    ...(joinings.length > 0 ? [button(say("same-as"), join)] : []),
  ];
  const differsByNotes = partings.length === 1 && !word.spellings;
  return dialog(
    differsByNotes ? partings[0].words.join(", ") : spellings(word),
    h("p", {}, say("written-by", { names: writers(word) }), " ", buttons.length === 0 && say("no-choice")),
    h("div.stack", {}, buttons),
  );
}

/**
 * @param {WallWord} word
 * @param {Choice[]} joinings The likeliest first.
 */
function joiningDialog({ text }, joinings) {
  /** @param {Choice} choice */
  const other = ({ words }) => (text === words[1] ? words[0] : words[1]);
  /** @type {(title: string, choices: Choice[]) => import("./dom.js").Child} */
  const part = (title, choices) =>
    choices.length > 0 && [
      h("h3", {}, title),
      h(
        "div.chips",
        {},
        choices.map((choice) => raiseButton(other(choice), "same", choice)),
      ),
    ];
  const rest = joinings.slice(LIKELIEST).sort((a, b) => other(a).localeCompare(other(b)));
  return dialog(
    say("same-title", { word: text }),
    part(say("likeliest"), joinings.slice(0, LIKELIEST)),
    part(say("other-words"), rest),
  );
}

/**
 * @param {string} word
 * @param {string} [player] Only the host names one.
 */
export function confirmRescue(word, player) {
  const wording = { title: say("rescue-title", { word }), text: say("rescue-text"), yes: say("rescue") };
  confirmAction(wording, "rescue", { word, player });
}
