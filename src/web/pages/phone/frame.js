// What stands above and below the vote and the results.

/** @import { Child } from "../dom.js" */
/** @import { SeatedState } from "../types.js" */
import { act, app } from "../app.js";
import { h } from "../dom.js";
import { gem, mainButton, roundTitle, sign } from "../parts.js";
import { say } from "../text.js";
import { copy, forgetMissed } from "./list.js";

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

export function lateNotice() {
  if (!copy.missed) return null;
  function dismiss() {
    forgetMissed();
    app.draw();
  }
  const text = say("too-late", { round: copy.missed.round, words: copy.missed.words.join(", ") });
  return h(
    "div.alert.row",
    {},
    h("p.grow", {}, text),
    h("button.close", { type: "button", "aria-label": say("close"), onclick: dismiss }, "✕"),
  );
}

function showFirstQuestion() {
  document.querySelector(".question[data-open]")?.scrollIntoView({ block: "center" });
}

/**
 * @param {SeatedState} state
 * @param {string} label
 * @param {number} open How many questions the player has not answered. They may be out of view.
 */
export function readyBar({ seat, awaited }, label, open = 0) {
  if (seat.is_ready) {
    const waiting = awaited ? say("waiting-for", { names: awaited }) : say("waiting");
    const undo = h("button.link", { type: "button", onclick: () => act("not-ready") }, say("not-ready"));
    return h("footer", {}, h("p.grow", { role: "status" }, sign("✓"), waiting), undo);
  }
  const reminder = h(
    "button.link",
    { type: "button", onclick: showFirstQuestion },
    say("unanswered", { count: open }),
  );
  return h(
    "footer",
    {},
    open > 0 && reminder,
    mainButton(label, () => act("ready")),
  );
}
