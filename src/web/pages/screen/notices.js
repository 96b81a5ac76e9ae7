// What the host should see to, each with its remedy. They stand last, so that none moves anything.

/** @import { Child } from "../dom.js" */
/** @import { ScreenState } from "../types.js" */
import { act, app } from "../app.js";
import { h } from "../dom.js";
import { button, byName, closeButton } from "../parts.js";
import { say } from "../text.js";
import { openPlayers } from "./players.js";

const MOST_NAMES = 5;

/** @type {Set<string>} */
const dismissed = new Set();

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
function teams({ company: { teamless, unequal_teams } }) {
  const more = teamless.length - MOST_NAMES;
  const names = [...teamless].sort(byName).slice(0, MOST_NAMES).join(", ") + (more > 0 ? ` +${more}` : "");
  return [
    teamless.length > 0 &&
      advice(say("teamless", { names }), [
        button(say("fill-teams", { count: teamless.length }), () => act("fill-teams")),
        button(say("choose-teams"), openPlayers),
      ]),
    unequal_teams &&
      advice(
        say("unequal-teams", { smallest: unequal_teams[0], largest: unequal_teams[1] }),
        button(say("rank-by-mean"), () => act("rank-by-mean")),
      ),
  ];
}

/**
 * Only a problem takes room from the picture while people write.
 * @param {ScreenState} state
 */
export function notices(state) {
  const isWriting = state.phase === "countdown" || state.phase === "writing";
  const late = state.late_lists.map(({ player, round, text }) =>
    notice(text, [
      button(say("take-list"), () => act("answer-late-list", { player, round, yes: true })),
      button(say("decline-list"), () => act("answer-late-list", { player, round, yes: false })),
    ]),
  );
  return h(
    "div.notices",
    { role: "alert" },
    state.problems.map((problem) => h("p.alert", {}, problem)),
    !isWriting && [late, teams(state)],
  );
}
