// What stands above and below a phone's pages.

/** @import { Child } from "../dom.js" */
/** @import { SeatedState } from "../types.js" */
import { act, app } from "../app.js";
import { h } from "../dom.js";
import { gem, linkButton, mainButton, roundTitle, sign } from "../parts.js";
import { say } from "../text.js";

/**
 * @param {SeatedState} state
 * @param {string} title
 * @param {Child} [beside]
 */
export function heading(state, title, beside) {
  const line = `${roundTitle(state)} · ${state.player}`;
  const mount = (/** @type {HTMLElement} */ element) => element.focus();
  const text = h("div.grow", {}, h("h1", { tabindex: -1, mount }, title), h("small", {}, line));
  return h("header", {}, state.letter && gem(state), text, beside);
}

/** @param {SeatedState} state */
export function wrongName({ seat }) {
  const giveBack = async () => (await act("give-name-back")) && app.reconnect();
  return seat.may_give_name_back && linkButton(say("wrong-name"), giveBack);
}

/**
 * For someone who has not come through the lobby.
 * @param {SeatedState} state
 */
export function welcome(state) {
  const greeting = h(
    "div.row",
    {},
    h("b.grow", {}, say("welcome", { name: state.player })),
    wrongName(state),
  );
  return state.seat.is_newcomer && h("section.card.welcome", {}, greeting, h("p", {}, say("how-to-play")));
}

/** @param {SeatedState} state */
export function awaitedNews({ awaited }) {
  return awaited ? say("waiting-for", { names: awaited }) : say("waiting");
}

/**
 * @param {SeatedState} state
 * @param {string} label
 * @param {Child} [reminder]
 */
export function readyBar(state, label, reminder) {
  const content = state.seat.is_ready
    ? [
        h("p.grow", { role: "status" }, sign("✓"), awaitedNews(state)),
        linkButton(say("not-ready"), () => act("not-ready")),
      ]
    : [reminder, mainButton(label, () => act("ready"))];
  return h("footer", {}, content);
}
