// The count-in and the glass. No word is shown.

/** @import { ScreenState } from "../types.js" */
import { act, timeLeft } from "../app.js";
import { confirmAction } from "../dialog.js";
import { h } from "../dom.js";
import { button, clock, gem, glassNews, mainButton, sand } from "../parts.js";
import { say } from "../text.js";
import { guestList } from "./guests.js";
import { paperButton } from "./sheets.js";
import { stage } from "./stage.js";

/** @param {ScreenState} state */
function hourglass(state) {
  const isRunning = state.phase === "writing" && !state.is_paused && timeLeft() > 0;
  // The bulbs are cones, so the sand's height goes as a root of its amount.
  const props = { "aria-hidden": true, vars: { level: Math.sqrt(sand(state)) }, "data-running": isRunning };
  return h("div.hourglass", props, h("div.top"), h("div.bottom"));
}

/** @param {ScreenState} state */
function controls(state) {
  const isWriting = state.phase === "writing";
  const isRunning = isWriting && timeLeft() > 0;
  const redraw = { title: say("redraw-title"), text: say("redraw-text"), yes: say("redraw") };
  const off = { disabled: !isRunning };
  return [
    isWriting && paperButton(state),
    state.is_paused
      ? button(say("unpause"), () => act("unpause"))
      : button(say("pause"), () => act("pause"), off),
    button(say("turn-again"), () => act("turn-again"), off),
    button(say("redraw"), () => confirmAction(redraw, "redraw"), off),
    // A list that the disk refused holds the game at the bell, and the host may go on without it.
    mainButton(say("stop-now"), () => act("next"), isRunning || (isWriting && state.problems.length > 0)),
  ];
}

/** @param {ScreenState} state */
export function writing(state) {
  const phones = state.company.guests.filter(({ way }) => way === "phone");
  const done = phones.filter(({ is_ready }) => is_ready).length;
  const count = done > 0 && h("span.faint", {}, say("done-count", { done, of: phones.length }));
  const body = h(
    "main.writing",
    { "data-picture": state.picture !== null, "data-paused": state.is_paused },
    state.picture && stage(state.picture),
    h(
      "div.glass",
      {},
      h("div", { "aria-live": "assertive" }, gem(state)),
      h("div.time", {}, hourglass(state), clock(state)),
    ),
    h("p.headline", { role: "status" }, glassNews(state) || count),
    guestList(state),
  );
  return { body, controls: controls(state) };
}
