// The vote: the words or the picture, and beside them what is asked and what is decided.

/** @import { Question, ScreenState, Spot } from "../types.js" */
import { act, app } from "../app.js";
import { actAndClose, closeDialog, dialog, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { isRaised } from "../motions.js";
import { button, decisions, gem, mainButton } from "../parts.js";
import { knownSpots } from "../picture.js";
import { say } from "../text.js";
import { whoDecides } from "./dialogs.js";
import { withoutSheet } from "./guests.js";
import { paged } from "./paged.js";
import { questions } from "./questions.js";
import { paperButton } from "./sheets.js";
import { stage } from "./stage.js";
import { wall } from "./wall.js";

/** The id of the challenge that the host's clicks on the picture are for. */
let pointingAt = "";

/** @type {(yes: boolean, question?: Question) => unknown} */
function showPicture(yes, question) {
  pointingAt = question ? question.id : "";
  return act("show-picture", { yes });
}

/**
 * The picture comes back while a word is challenged, with where its writers point. It takes the place of
 * the words if the host shows it.
 * @param {ScreenState} state
 */
function evidence(state) {
  const challenges = state.questions.filter(({ origin }) => origin === "challenge");
  const isShown = state.company.shows_picture;
  if (!state.picture || !(isShown || challenges.length > 0)) return h("div.words", {}, wall(state));
  /** @type {Spot[]} */
  const spots = [];
  for (const challenge of challenges) {
    spots.push(...knownSpots(challenge));
    for (const [name, at] of challenge.spots) spots.push([`${challenge.words[0]} (${name})`, at]);
  }
  const pointed = isShown && challenges.find(({ id }) => id === pointingAt);
  /** @type {(x: number, y: number) => unknown} */
  const point = (x, y) => act("point", { question: pointingAt, x, y });
  return h(
    "div.words",
    { "data-picture": isShown ? "alone" : "above" },
    stage(state.picture, spots, pointed ? point : undefined),
    pointed && h("p.news", {}, say("click-on", { word: pointed.words[0] })),
    !isShown && wall(state),
  );
}

function endDialog() {
  const { questions, company } = app.state;
  /** @param {Question} question */
  function line({ id, text }) {
    const [yes, no] = (company && company.tallies[id]) || [0, 0];
    const ballots = yes + no > 0 ? `${say("yes")} ${yes} · ${say("no")} ${no}` : say("end-unvoted");
    return h("li", { key: id }, h("span", {}, text, h("small", {}, ballots)));
  }
  return dialog(
    say("end-title"),
    h("p", {}, say("end-text")),
    h("ul.lines", {}, questions.filter(isRaised).map(line)),
    h(
      "div.row",
      {},
      button(say("back-to-vote"), () => closeDialog()),
      mainButton(say("end-vote"), () => actAndClose("next")),
    ),
  );
}

/** What the table has raised is not left to its ballots unannounced. */
function endVote() {
  return app.state.questions.some(isRaised) ? openDialog(endDialog) : act("next");
}

/** @param {ScreenState} state */
export function voting(state) {
  const { company, is_host, host_decides } = state;
  const count = company.guests.filter((guest) => guest.is_awaited).length;
  const waiting = state.awaited
    ? say("waiting-for", { names: state.awaited })
    : say("waiting-count", { count });
  const lacking = withoutSheet(company);
  const remarks = [
    lacking.length > 0 && h("p.news", {}, say("without-sheet", { names: lacking.join(", ") })),
    state.warnings.map((warning) => h("p.news", {}, warning)),
    decisions(state, (ruling) => is_host && button(say("undo"), () => act("annul", { ruling }))),
  ];
  const body = h(
    "main.voting",
    {},
    evidence(state),
    h(
      "aside",
      { onmouseleave: () => app.draw() },
      h(
        "div.row",
        {},
        gem(state),
        h("p.grow", { role: "status" }, host_decides ? say("host-decides") : count > 0 && waiting),
      ),
      questions(state, (question) => showPicture(true, question)),
      paged("div.decided", { "aria-label": say("decisions") }, remarks),
    ),
  );
  const { shows_picture } = company;
  const controls = [
    paperButton(state),
    state.picture &&
      button(shows_picture ? say("show-words") : say("show-picture"), () => showPicture(!shows_picture)),
    whoDecides(state),
    mainButton(say("end-vote"), endVote),
  ];
  return { body, controls };
}
