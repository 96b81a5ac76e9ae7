// The vote: what is asked, then everyone's words.

/** @import { Question, SeatedState, WallWord } from "../types.js" */
import { act, app } from "../app.js";
import { closeDialog, dialog, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { keepHeight, SteadyList } from "../finger.js";
import {
  answer,
  claim,
  confirmRescue,
  counts,
  examples,
  isRaised,
  openWord,
  ruledOn,
  spellings,
  writers,
} from "../motions.js";
import { button, linkButton, mainButton, sign, tick } from "../parts.js";
import { knownSpots } from "../picture.js";
import { say } from "../text.js";
import { heading, readyBar, welcome } from "./frame.js";
import { lateNotices } from "./late.js";
import { zoomable } from "./zoom.js";

/** @typedef {Question & {isGone: boolean}} Shown */

/** @type {SteadyList<Question>} */
const shown = new SteadyList();

/**
 * The picture, with where the word's writers have pointed.
 * @param {Question} opened
 */
function pointingDialog(opened) {
  const { picture, questions, player } = app.state;
  const open = questions.find(({ id }) => id === opened.id);
  const question = open || opened;
  const { id, words, pointers } = question;
  const spots = [...knownSpots(question), ...question.spots];
  const mayPoint = open && pointers.includes(player || "");
  /** @type {(x: number, y: number) => unknown} */
  const point = (x, y) => act("point", { question: id, x, y });
  return dialog(
    mayPoint ? say("point-title", { word: words[0] }) : words[0],
    mayPoint && h("p", {}, say("point-text")),
    picture && zoomable(picture, spots, mayPoint ? point : undefined),
    mainButton(say("back-to-vote"), () => closeDialog()),
  );
}

/** @param {Question} question */
function authors(question) {
  const lines =
    question.origin === "phrases"
      ? examples(question).map((pair) => h("li", {}, h("b", {}, pair)))
      : question.words.map((word, at) => h("li", {}, h("b", {}, word), " ", question.writers[at]));
  return h("ul.authors", {}, lines);
}

/**
 * @param {SeatedState} state
 * @param {Shown} question
 */
function card({ seat, player, picture, host_decides }, question) {
  const { id, origin, isGone } = question;
  const ballot = seat.ballots[id];
  /** @type {(yes: boolean, label: string) => import("../dom.js").Part} */
  const choice = (yes, label) =>
    h(
      "button.choice",
      { type: "button", "aria-pressed": ballot === yes, onclick: () => act("vote", { question: id, yes }) },
      ballot === yes && sign("✓"),
      label,
    );
  const mayPoint = question.pointers.includes(player);
  const isOwn = seat.withdrawable.includes(id);
  const showPicture = () => openDialog(() => pointingDialog(question));
  const controls = [
    !host_decides && h("div.row", {}, choice(true, say("yes")), choice(false, say("no"))),
    picture &&
      origin === "challenge" &&
      button(mayPoint ? say("point") : say("see-where"), showPicture, {
        disabled: !mayPoint && question.spots.length + question.pictured.length === 0,
      }),
    isOwn && linkButton(say("withdraw"), () => act("withdraw", { question: id })),
  ];
  const mount = (/** @type {Element} */ element) => isOwn && element.scrollIntoView({ block: "center" });
  return h(
    "section.card.question",
    {
      key: id,
      id,
      "data-origin": origin,
      "data-gone": isGone,
      "aria-label": question.text,
      mount,
      drawn: keepHeight,
    },
    h("h2", {}, question.text),
    authors(question),
    h(
      "p.faint",
      {},
      question.why,
      !isRaised(question) && [" ", question.suggestion ? say("suggested-yes") : say("suggested-no")],
    ),
    isGone ? h("p", {}, answer(question)) : controls,
  );
}

/**
 * @param {SeatedState} state
 * @param {Shown[]} questions
 */
function checklist({ seat }, questions) {
  const lines = questions.map((question) => {
    const { id, isGone } = question;
    const ruled = ruledOn(question);
    const ballot = ruled ? ruled.yes : seat.ballots[id];
    const isTicked = ballot === undefined ? question.suggestion : ballot;
    const label = [claim(question), h("small", {}, question.why)];
    return tick(label, isTicked, () => act("vote", { question: id, yes: !isTicked }), {
      key: id,
      disabled: isGone,
    });
  });
  return h(
    "section.card",
    { key: "checklist" },
    h("h2", {}, say("checklist")),
    h("p.faint", {}, say("checklist-text")),
    lines,
  );
}

/**
 * Lines of the checklist that follow each other share a card.
 * @param {SeatedState} state
 * @param {Shown[]} questions
 */
function cards(state, questions) {
  /** @type {Shown[][]} */
  const groups = [];
  for (const [at, question] of questions.entries()) {
    const isInList = at > 0 && [questions[at - 1], question].every(({ origin }) => origin === "checklist");
    if (isInList) groups[groups.length - 1].push(question);
    else groups.push([question]);
  }
  return groups.map((group) =>
    group[0].origin === "checklist" ? checklist(state, group) : card(state, group[0]),
  );
}

/**
 * Leads to what may be out of view: a question to answer, or else a challenge on the player's own word.
 * @param {SeatedState} state
 * @param {Shown[]} questions
 */
function reminder({ seat, player, host_decides }, questions) {
  const open = questions.filter(({ isGone, origin }) => !isGone && origin !== "checklist");
  const unanswered = open.filter(({ id }) => !host_decides && !(id in seat.ballots));
  const first = unanswered[0] || open.find(({ pointers }) => pointers.includes(player));
  if (!first) return null;
  const show = () =>
    /** @type {Element} */ (document.getElementById(first.id)).scrollIntoView({ block: "center" });
  const count = unanswered.length;
  return linkButton(
    count > 0 ? say("unanswered", { count }) : say("challenged", { word: first.words[0] }),
    show,
  );
}

/**
 * @param {string} title
 * @param {WallWord[]} words
 */
function wall(title, words) {
  const chips = words.map((word) =>
    h(
      "button.chip",
      { type: "button", key: word.text, "data-status": word.status, onclick: () => openWord(word) },
      spellings(word),
      h("small", {}, writers(word)),
    ),
  );
  return words.length > 0 && [h("h3", {}, title), h("div.chips", {}, chips)];
}

/** @param {SeatedState} state */
function withoutPoints({ seat }) {
  const lines = seat.scored
    .filter((word) => word.points === 0 && !counts(word))
    .map(({ text, why, may_rescue }) =>
      h(
        "li",
        { key: text },
        h("span", {}, text, h("small", {}, why)),
        may_rescue && button(say("rescue"), () => confirmRescue(text)),
      ),
    );
  return (
    lines.length > 0 &&
    h("section.card", { key: "void" }, h("h2", {}, say("your-void")), h("ul.lines", {}, lines))
  );
}

/** @param {SeatedState} state */
export function voting(state) {
  const { questions, host_decides, picture } = state;
  const referee = host_decides ? [] : questions.filter((question) => !isRaised(question));
  const lines = referee.filter(({ origin }) => origin === "checklist");
  const doubts = referee.filter(({ origin }) => origin !== "checklist");
  const listed = shown.of([...questions.filter(isRaised), ...doubts, ...lines]);
  /** @param {Shown[]} part */
  const asked = (part) => part.filter((question) => isRaised(question) || !host_decides);
  const link = reminder(state, asked(listed));
  /** @param {string} status */
  const having = (status) => state.wall.filter((word) => word.status === status);
  const seePicture = () => picture && openDialog(() => dialog(say("picture"), zoomable(picture)));
  return h(
    "main.voting",
    {},
    heading(state, say("the-vote"), picture && button(say("picture"), seePicture)),
    welcome(state),
    host_decides && h("p.news", {}, say("host-decides")),
    h("div.stack", {}, cards(state, asked(listed.slice(0, shown.firstCount)))),
    lateNotices(state),
    h(
      "section.card",
      { key: "wall", drawn: keepHeight },
      h("h2", {}, say("all-words")),
      h("p.faint", {}, state.wall.length > 0 ? say("tap-to-challenge") : say("no-words")),
      wall(say("unique"), having("unique")),
      wall(say("shared"), having("shared")),
    ),
    // What is asked later would push the words from under a finger, so it stands below them.
    h("div.stack", { "aria-live": "polite" }, cards(state, asked(listed.slice(shown.firstCount)))),
    withoutPoints(state),
    host_decides
      ? link && h("footer", {}, h("div.reminder", {}, link))
      : readyBar(state, say("ready"), h("div.reminder", {}, link)),
  );
}
