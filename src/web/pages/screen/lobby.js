// The code, the players and the settings.

/** @import { ScreenState } from "../types.js" */
import { act } from "../app.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { button, mainButton } from "../parts.js";
import { say } from "../text.js";
import { languageChoice, picturesChoice } from "./choices.js";
import { helpDialog, invitation, settingsDialog } from "./dialogs.js";
import { guestList, present } from "./guests.js";

/** @param {ScreenState} state */
export function startButton({ company }) {
  const round = company.round_to_play;
  const label = company.resumes_a_round ? say("resume-vote", { round }) : say("start-round", { round });
  return mainButton(label, () => act("next"), present(company).length > 0);
}

/** @param {ScreenState} state */
export function lobby(state) {
  const { company, settings } = state;
  const count = present(company).filter(({ way }) => way !== "expected").length;
  const terms = [
    say("game-length", { count: settings.rounds, seconds: settings.seconds }),
    settings.without && say("letters-out", { letters: settings.without }),
    state.host_decides ? say("host-decides") : say("phones-decide"),
    settings.teams.length > 0 && settings.options.is_by_mean && say("ranked-by-mean"),
    settings.folder && say("kept-in", { folder: settings.folder }),
  ];
  const body = h(
    "main.lobby",
    {},
    invitation(company),
    h(
      "section.card",
      {},
      h("h2", { role: "status" }, count > 0 ? say("player-count", { count }) : say("nobody")),
      guestList(state),
      h("p.faint", {}, terms.filter(Boolean).join(" ")),
      state.is_host && h("div.row.menus", {}, languageChoice(state), picturesChoice(state)),
      state.warnings.map((warning) => h("p.news", {}, warning)),
    ),
  );
  const controls = [
    button(say("settings"), () => openDialog(settingsDialog)),
    button(say("help"), () => openDialog(helpDialog)),
    startButton(state),
  ];
  return { body, controls };
}
