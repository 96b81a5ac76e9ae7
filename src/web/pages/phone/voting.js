// The vote: what is asked, then everyone's words.

/** @import { Question, SeatedState, WallWord } from "../types.js" */
import { act, app } from "../app.js";
import { closeDialog, dialog, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { confirmRescue, examples, isRaised, openWord, spellings, writers } from "../motions.js";
import { button, mainButton, sign } from "../parts.js";
import { zoomable } from "../picture.js";
import { say } from "../text.js";
import { heading, lateNotice, readyBar } from "./frame.js";

/**
 * The picture, with where the word's writers have pointed.
 * @param {string} id
 */
function pointingDialog(id) {
  const { picture, questions, player } = app.state ?? {};
  const question = questions?.find((question) => question.id === id);
  if (!question || !picture) return null;
  const mayPoint = question.pointers.includes(player ?? "");
  /** @type {(x: number, y: number) => unknown} */
  const point = (x, y) => mayPoint && act("point", { question: id, x, y });
  const word = question.words[0];
  return dialog(
    mayPoint ? say("point-title", { word }) : word,
    mayPoint && h("p", {}, say("point-text")),
    zoomable(picture, question.spots, point),
    mainButton(say("back-to-vote"), closeDialog),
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
 * @param {Question} question
 */
function card({ seat, player, picture, host_decides }, question) {
  const { id, origin } = question;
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
  const showPicture = () => openDialog(() => pointingDialog(id));
  return h(
    "section.card.question",
    { key: id, "data-origin": origin, "data-open": !(id in seat.ballots), "aria-label": question.text },
    h("h2", {}, question.text),
    authors(question),
    h(
      "p.faint",
      {},
      question.why,
      !isRaised(question) && [" ", question.suggestion ? say("suggested-yes") : say("suggested-no")],
    ),
    !host_decides && h("div.row", {}, choice(true, say("yes")), choice(false, say("no"))),
    picture &&
      (mayPoint || question.spots.length > 0) &&
      button(mayPoint ? say("point") : say("see-where"), showPicture),
    seat.withdrawable.includes(id) &&
      h("button.link", { type: "button", onclick: () => act("withdraw", { question: id }) }, say("withdraw")),
  );
}

/**
 * @param {SeatedState} state
 * @param {Question[]} questions
 */
function checklist({ seat }, questions) {
  const lines = questions.map(({ id, kind, words, suggestion, why }) => {
    const isTicked = seat.ballots[id] ?? suggestion;
    const onclick = () => act("vote", { question: id, yes: !isTicked });
    const text = kind === "same" ? words.join(" = ") : say("counts", { word: words[0] });
    return h(
      "button.tick",
      { key: id, type: "button", role: "checkbox", "aria-checked": isTicked, onclick },
      sign(isTicked ? "✓" : ""),
      h("span", {}, text, h("small", {}, why)),
    );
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
    .filter((word) => word.points === 0 && word.status !== "unique" && word.status !== "shared")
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
  const lines = questions.filter(({ origin }) => origin === "checklist");
  const doubts = questions.filter(({ origin }) => origin === "phrases" || origin === "doubt");
  const raised = questions.filter(isRaised);
  /** @param {string} status */
  const having = (status) => state.wall.filter((word) => word.status === status);
  const seePicture = () =>
    openDialog(() => app.state?.picture && dialog(say("picture"), zoomable(app.state.picture)));
  return h(
    "main.voting",
    {},
    heading(state, say("the-vote"), picture && button(say("picture"), seePicture)),
    lateNotice(),
    host_decides && h("p.news", {}, say("host-decides")),
    h(
      "div.stack",
      { "aria-live": "polite" },
      [...raised, ...(host_decides ? [] : doubts)].map((question) => card(state, question)),
    ),
    !host_decides && lines.length > 0 && checklist(state, lines),
    h(
      "section.card",
      { key: "wall" },
      h("h2", {}, say("all-words")),
      h("p.faint", {}, state.wall.length > 0 ? say("tap-to-challenge") : say("no-words")),
      wall(say("unique"), having("unique")),
      wall(say("shared"), having("shared")),
    ),
    withoutPoints(state),
    !host_decides &&
      readyBar(
        state,
        say("ready"),
        [...raised, ...doubts].filter(({ id }) => !(id in state.seat.ballots)).length,
      ),
  );
}
