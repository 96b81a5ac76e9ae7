// The round's points, the totals and what nobody found; at the end, the winner.

/** @import { ScreenState } from "../types.js" */
import { act } from "../app.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { button, decisions, mainButton, pageLinks, rankings } from "../parts.js";
import { say } from "../text.js";
import { settingsDialog } from "./dialogs.js";
import { startButton } from "./lobby.js";
import { paged } from "./paged.js";
import { paperButton } from "./sheets.js";
import { stage } from "./stage.js";

const SHARDS = 36;
/** With more lines, they are set smaller. */
const FEW = 4;
const LINES_A_TABLE = 12;
const MOST_TABLES = 4;
/** In characters. Only a tie among many makes a longer headline. */
const LONG = 70;

function confetti() {
  // The golden ratio spreads them evenly, and the same at each drawing.
  const shards = Array.from({ length: SHARDS }, (_, at) =>
    h("i", { vars: { at, across: (at * 0.618) % 1 } }),
  );
  return h("div.confetti", { "aria-hidden": true }, shards);
}

/** @param {ScreenState} state */
function missed({ finds, picture }) {
  return finds && picture && h("section.finds", {}, h("h2", {}, finds.text), stage(picture, finds.missed));
}

/** @param {ScreenState} state */
export function results(state) {
  const { outcome, awaited, host_decides } = state;
  const isOver = state.phase === "over";
  const ringed = missed(state);
  const shown = state.company.shows_picture && ringed;
  const room = shown ? 1 : MOST_TABLES - Math.min(1, state.teams.length);
  const tables = Math.min(room, Math.ceil(state.standings.length / LINES_A_TABLE));
  const hasRoom = !shown && state.teams.length === 0 && tables <= MOST_TABLES / 2;
  const body = h(
    "main.results",
    { "data-many": state.standings.length > FEW, "data-crowd": tables > 1, "data-picture": Boolean(shown) },
    isOver && outcome && !outcome.is_provisional && confetti(),
    outcome &&
      h(
        isOver ? "p.winner" : "p.headline",
        { role: "status", "data-long": outcome.leaders.length > LONG },
        outcome.leaders,
      ),
    outcome && outcome.is_provisional && h("p.news", {}, say("provisional")),
    h(
      "div.boards",
      {},
      shown,
      paged(
        "div.tables",
        { "aria-label": outcome && outcome.title },
        rankings(state, tables).map((table) => table && h("section.card.table", {}, table)),
      ),
      hasRoom &&
        state.rulings.length > 0 &&
        paged("div.decided", { "aria-label": say("decisions") }, decisions(state)),
    ),
    !isOver && !host_decides && awaited && h("p.faint", {}, say("waiting-for", { names: awaited })),
  );
  const controls = [
    button(say("settings"), () => openDialog(settingsDialog)),
    paperButton(state),
    button(say("back-to-vote"), () => act("reopen")),
    ringed &&
      button(shown ? say("hide-picture") : say("show-picture"), () => act("show-picture", { yes: !shown })),
    isOver && pageLinks(),
    isOver ? mainButton(say("play-again"), () => act("again")) : startButton(state),
  ];
  return { body, controls };
}
