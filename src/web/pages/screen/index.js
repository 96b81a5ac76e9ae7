// The big screen. On the host's own address it has controls; on a television, none.

/** @import { ScreenState } from "../types.js" */
import { app } from "../app.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { button, logo, roundTitle } from "../parts.js";
import { say } from "../text.js";
import { codeDialog } from "./dialogs.js";
import { playersDialog } from "./guests.js";
import { lobby } from "./lobby.js";
import { results } from "./results.js";
import { followGlass, soundButton } from "./sound.js";
import { voting } from "./voting.js";
import { writing } from "./writing.js";

const PAGES = { lobby, countdown: writing, writing, voting, results, over: results };

const TURN_MS = 8000;

/** Nobody can scroll a television, so what does not fit on it is shown in turns. */
function turnPages() {
  for (const pane of document.querySelectorAll(".wall, .tables, .guests, aside")) {
    const isAtEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
    pane.scrollTo({ top: isAtEnd ? 0 : pane.scrollTop + 0.8 * pane.clientHeight, behavior: "smooth" });
  }
}

setInterval(() => app.state?.is_host || turnPages(), TURN_MS);

/** @param {ScreenState} state */
export function screen(state) {
  followGlass(state);
  const { body, controls } = PAGES[state.phase](state);
  const isLobby = state.phase === "lobby";
  const address = h(
    "button.link",
    { type: "button", title: say("show-code"), onclick: () => openDialog(codeDialog) },
    state.company.address,
  );
  return [
    h(
      "header",
      {},
      logo(),
      h("h1.grow", {}, !isLobby && roundTitle(state)),
      !isLobby && address,
      soundButton(),
    ),
    h(
      "div.problems",
      { role: "alert" },
      state.problems.map((problem) => h("p.alert", {}, problem)),
    ),
    body,
    state.is_host &&
      h(
        "footer",
        {},
        button(say("players"), () => openDialog(playersDialog)),
        controls,
      ),
  ];
}
