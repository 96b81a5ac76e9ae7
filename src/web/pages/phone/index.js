// A player's phone.

/** @import { State } from "../types.js" */
import { joining, lobby } from "./join.js";
import { offerLateList } from "./late.js";
import { follow } from "./list.js";
import { results } from "./results.js";
import { voting } from "./voting.js";
import { writing } from "./writing.js";

const PAGES = { lobby, countdown: writing, writing, voting, results, over: results };

/** @param {State} state */
export function phone(state) {
  const { seat, player } = state;
  if (!seat || !player) return joining(state);
  const seated = { ...state, seat, player };
  follow(seated);
  offerLateList();
  return PAGES[state.phase](seated);
}
