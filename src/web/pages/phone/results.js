// The player's own words with their points, what nobody found, and the standings.

/** @import { SeatedState } from "../types.js" */
import { h } from "../dom.js";
import { decisions, pageLinks, rankings } from "../parts.js";
import { say } from "../text.js";
import { heading, readyBar, welcome } from "./frame.js";
import { teamChoice } from "./join.js";
import { lateNotices } from "./late.js";
import { zoomable } from "./zoom.js";

/** @param {SeatedState} state */
function ownWords({ seat }) {
  const lines = seat.scored.map(({ text, status, points, why, meant }) =>
    h(
      "li",
      { key: text, "data-status": status },
      h("span", {}, text, h("small", {}, why, meant && ` · ${say("meant", { word: meant })}`)),
      h("b.points", {}, points > 0 ? `+${points}` : "0"),
    ),
  );
  const list = lines.length > 0 ? h("ul.lines", {}, lines) : h("p.faint", {}, say("no-own-words"));
  return h("section.card", { key: "words" }, h("h2", {}, say("your-words")), list);
}

/** @param {SeatedState} state */
function missed({ finds, picture }) {
  if (!finds) return null;
  const names = finds.missed.map(([name]) => name).join(", ");
  return h(
    "section.card.finds",
    { key: "finds" },
    h("h2", {}, finds.text),
    names && [h("p", {}, names), picture && zoomable(picture, finds.missed)],
  );
}

/** @param {SeatedState} state */
export function results(state) {
  const { outcome, phase, player, seat } = state;
  const points = new Map(outcome ? outcome.players : []).get(player) || 0;
  const isOver = phase === "over";
  const standings =
    outcome &&
    h(
      "section.card",
      { key: "standings" },
      h("h2", {}, outcome.title),
      outcome.is_provisional && h("p.faint", {}, say("provisional")),
      rankings(state),
    );
  return h(
    "main.results",
    {},
    heading(state, say("points", { count: points })),
    welcome(state),
    lateNotices(state),
    isOver && outcome && h("p.winner", {}, outcome.leaders),
    isOver
      ? [standings, h("div.stack", { key: "page" }, pageLinks()), ownWords(state), missed(state)]
      : [ownWords(state), missed(state), standings],
    decisions(state),
    !isOver &&
      seat.may_choose_team &&
      state.settings.teams.length > 0 &&
      h("div.card", {}, teamChoice(state)),
    !isOver && !state.host_decides && readyBar(state, say("ready-for-next")),
  );
}
