// The questions of a vote, with their tallies.

/** @import { Child } from "../dom.js" */
/** @import { Question, ScreenState } from "../types.js" */
import { act, app } from "../app.js";
import { h } from "../dom.js";
import { keepHeight, SteadyList } from "../finger.js";
import { answer, claim, examples, isRaised, ruledOn } from "../motions.js";
import { linkButton } from "../parts.js";
import { say } from "../text.js";
import { paged } from "./paged.js";

const ORDER = ["challenge", "rescue", "joining", "parting", "phrases", "doubt", "checklist"];
const HOLD_MS = 8000;

/** @type {SteadyList<Question>} */
const shown = new SteadyList();
let heldUntil = 0;

/** A finger does not hover. */
function hold() {
  heldUntil = Date.now() + HOLD_MS;
  setTimeout(app.draw, HOLD_MS + 1);
}

/**
 * @param {ScreenState} state
 * @param {Question} question
 */
function tally({ company, is_host }, { id, suggestion }) {
  const counts = company.tallies[id];
  /** @type {(yes: boolean, label: string) => Child} */
  function side(yes, label) {
    const count = counts ? counts[yes ? 0 : 1] : 0;
    const vars = { part: counts ? count / (counts[0] + counts[1]) : 0 };
    const content = [
      label,
      " ",
      counts ? h("b", {}, count) : suggestion === yes && h("small", {}, say("by-default")),
    ];
    const onclick = () => act("settle", { question: id, yes });
    return is_host
      ? h("button.side", { type: "button", title: say("settle"), vars, onclick }, content)
      : h("span.side", { vars }, content);
  }
  return h("div.row", {}, side(true, say("yes")), side(false, say("no")));
}

/** @param {Question} question */
function settled(question) {
  const ruled = ruledOn(question);
  const undo = ruled && linkButton(say("undo"), () => act("annul", { ruling: ruled.id }));
  return h("div.row", {}, h("b.grow", {}, answer(question)), app.state.is_host && undo);
}

/**
 * @param {ScreenState} state
 * @param {Question & {isGone: boolean}} question
 * @param {(question: Question) => unknown} startPointing
 */
function card(state, question, startPointing) {
  const { id, origin, isGone } = question;
  const props = {
    key: id,
    "data-origin": origin,
    "data-gone": isGone,
    "aria-label": question.text,
    drawn: keepHeight,
  };
  const foot = isGone ? settled(question) : tally(state, question);
  if (origin === "checklist") return h("section.card.question", props, h("h2", {}, claim(question)), foot);
  const links = [
    linkButton(say("withdraw"), () => act("withdraw", { question: id })),
    state.picture && origin === "challenge" && linkButton(say("point"), () => startPointing(question)),
  ];
  const names = (origin === "phrases" ? examples(question) : question.writers).join(" / ");
  return h(
    "section.card.question",
    props,
    h("h2", {}, question.text),
    h("p.faint", {}, names, ". ", question.why, " ", state.is_host && isRaised(question) && links),
    foot,
  );
}

/**
 * The cards close up, with what the table has raised on top, only once the host's pointer has left them.
 * @param {ScreenState} state
 * @param {(question: Question) => unknown} startPointing
 */
export function questions(state, startPointing) {
  const isHeld = Date.now() < heldUntil || document.querySelector("aside:hover");
  if (!state.is_host || !isHeld) shown.closeUp();
  const having = (/** @type {string} */ origin) =>
    state.questions.filter((question) => question.origin === origin);
  const cards = shown.of(/** @type {Question[]} */ ([]).concat(...ORDER.map(having)));
  function onTurn() {
    if (!cards.some(({ isGone }) => isGone)) return false;
    shown.closeUp();
    app.draw();
    /** @type {Element} */ (document.querySelector(".questions")).scrollTop = 0;
    return true;
  }
  const content = [
    cards.length === 0 && h("p.faint", {}, say("no-question")),
    cards.map((question) => card(state, question, startPointing)),
  ];
  return paged("div.questions", { "aria-label": say("the-vote"), onclick: hold }, content, {
    turns: !state.is_host,
    onTurn,
  });
}
