// A list that missed the bell is offered to the host, who can take it in place of the one that was scored.

/** @import { SeatedState } from "../types.js" */
import { app } from "../app.js";
import { h } from "../dom.js";
import { Refusal, request } from "../link.js";
import { closeButton } from "../parts.js";
import { say } from "../text.js";
import { copy, setLate } from "./list.js";

/** These will not change, however often the list is offered. */
const FINAL_REFUSALS = [409, 413, 422];

let isOffering = false;

export async function offerLateList() {
  const { late } = copy;
  if (!late || late.isRefused || isOffering || app.lost) return;
  isOffering = true;
  try {
    const { step, words } = late;
    await request("POST", "act", { step, action: "offer-late-list", written_at: step, words });
    setLate(null);
  } catch (error) {
    if (error instanceof Refusal && FINAL_REFUSALS.includes(error.status)) {
      setLate(late.unsent.length > 0 ? { ...late, isRefused: true } : null);
      app.draw();
    }
  }
  isOffering = false;
}

/** @param {SeatedState} state */
export function lateNotices({ late_lists }) {
  const { late } = copy;
  function dismiss() {
    setLate(null);
    app.draw();
  }
  return [
    late_lists.map(({ text, is_declined }) =>
      h("p.news", {}, text, " ", is_declined ? say("late-declined") : say("late-offered")),
    ),
    late &&
      late.isRefused &&
      h(
        "div.alert.row",
        {},
        h("p.grow", {}, say("too-late", { round: late.round, words: late.unsent.join(", ") })),
        closeButton(dismiss),
      ),
  ];
}
