// What the host should see to, each with its remedy. They stand last, so that none moves anything.

/** @import { Child } from "../dom.js" */
/** @import { ScreenState } from "../types.js" */
import { act, app } from "../app.js";
import { h } from "../dom.js";
import { button, byName, closeButton, someOf } from "../parts.js";
import { say } from "../text.js";
import { openPlayers } from "./players.js";

const MOST_NAMES = 5;

/** @type {Set<string>} */
const dismissed = new Set();
/** The late list that is shown stays until it is answered, whichever others come. */
let lateText = "";

/**
 * @param {string} text
 * @param {Child} remedies
 */
function notice(text, remedies) {
  return h("div.news.row", { key: text }, h("p.grow", {}, text), remedies);
}

/**
 * The host may have their reasons, and can put it away until it changes.
 * @param {string} text
 * @param {Child} remedies
 */
function advice(text, remedies) {
  function dismiss() {
    dismissed.add(text);
    app.draw();
  }
  return !dismissed.has(text) && notice(text, [remedies, closeButton(dismiss)]);
}

/** @param {ScreenState} state */
function teams({ company: { teamless, unequal_teams, mean_would_help } }) {
  const names = someOf([...teamless].sort(byName).slice(0, MOST_NAMES), teamless.length);
  return [
    teamless.length > 0 &&
      advice(say("teamless", { names }), [
        button(say("fill-teams", { count: teamless.length }), () => act("fill-teams")),
        button(say("choose-teams"), openPlayers),
      ]),
    unequal_teams &&
      advice(say("unequal-teams", { smallest: unequal_teams[0], largest: unequal_teams[1] }), [
        mean_would_help && button(say("rank-by-mean"), () => act("rank-by-mean")),
        button(say("choose-teams"), openPlayers),
      ]),
  ];
}

/** @param {ScreenState} state */
function lateList({ late_lists }) {
  if (late_lists.length === 0) return null;
  const { player, round, text } = late_lists.find(({ text }) => text === lateText) || late_lists[0];
  lateText = text;
  return notice(text, [
    late_lists.length > 1 && h("span.faint", {}, say("more-lists", { count: late_lists.length - 1 })),
    button(say("take-list"), () => act("answer-late-list", { player, round, yes: true })),
    button(say("decline-list"), () => act("answer-late-list", { player, round, yes: false })),
  ]);
}

/**
 * Only a problem takes room from the picture while people write, and no remedy changes who has won.
 * @param {ScreenState} state
 */
export function notices(state) {
  const isWriting = state.phase === "countdown" || state.phase === "writing";
  return h(
    "div.notices",
    { role: "alert" },
    state.problems.map((problem) => h("p.alert", {}, problem)),
    !isWriting && [lateList(state), state.phase !== "over" && teams(state)],
  );
}
