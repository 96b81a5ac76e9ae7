// The big screen. On the host's own address it has controls; on a television, none.

/** @import { ScreenState } from "../types.js" */
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { button, logo, roundTitle } from "../parts.js";
import { say } from "../text.js";
import { codeDialog } from "./dialogs.js";
import { lobby } from "./lobby.js";
import { notices } from "./notices.js";
import { openPlayers } from "./players.js";
import { results } from "./results.js";
import { followGlass, soundButton } from "./sound.js";
import { voting } from "./voting.js";
import { writing } from "./writing.js";

const PAGES = { lobby, countdown: writing, writing, voting, results, over: results };

/** A wake lock needs a secure context, which only the host's address is. A hidden page loses it. */
function stayAwake() {
  if (navigator.wakeLock && !document.hidden) navigator.wakeLock.request("screen").catch(() => {});
}

stayAwake();
document.addEventListener("visibilitychange", stayAwake);
// Safari gives it only after a click.
addEventListener("click", stayAwake, { once: true });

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
    body,
    state.is_host && notices(state),
    state.is_host && h("footer", {}, button(say("players"), openPlayers), controls),
  ];
}
