// Taking a seat, and waiting for the first round.

/** @import { SeatedState, State } from "../types.js" */
import { app, complain } from "../app.js";
import { actAndClose, dialog, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { SteadyList } from "../finger.js";
import { request } from "../link.js";
import { button, byName, field, form, logo } from "../parts.js";
import { say } from "../text.js";
import { readyBar, wrongName } from "./frame.js";
import { unsent } from "./list.js";

/** @type {SteadyList<{id: string}>} */
const freeNames = new SteadyList();
let isJoining = false;

/** @param {Record<string, string>} values */
async function join(values) {
  if (isJoining) return;
  isJoining = true;
  try {
    await request("POST", "join", values);
    app.notice = "";
    freeNames.closeUp();
    app.reconnect();
  } catch (error) {
    complain(error);
  }
  isJoining = false;
}

/** @param {State} state */
export function joining({ company }) {
  const { guests = [], is_locked = false } = company || {};
  const ways = is_locked ? ["freed"] : ["freed", "expected", "paper"];
  const free = guests.filter(({ way }) => ways.includes(way)).map(({ name }) => name);
  const names = freeNames.of(free.sort(byName).map((id) => ({ id })));
  const nameForm = form(
    join,
    field(say("your-name"), "name", {
      required: true,
      autocapitalize: "words",
      enterkeyhint: "go",
    }),
    h("button.main", {}, say("join")),
  );
  return h(
    "main.centred",
    { key: "join" },
    h("h1", {}, logo()),
    unsent().length > 0 && h("p.alert", {}, say("unsent", { words: unsent().join(", ") })),
    is_locked ? h("p.card", {}, say("locked")) : h("div.card", {}, nameForm),
    names.length > 0 &&
      h(
        "section",
        {},
        h("h2", {}, say("pick-name")),
        h(
          "div.chips",
          {},
          names.map(({ id, isGone }) => button(id, () => join({ name: id }), { disabled: isGone })),
        ),
      ),
    h("a", { href: "#watch" }, say("watch")),
  );
}

function teamDialog() {
  const teams = app.state.settings.teams;
  /** @param {string} team */
  const choose = (team) => actAndClose("team", { team });
  return dialog(
    say("your-team"),
    h(
      "div.chips",
      {},
      teams.map((team) => button(team, () => choose(team))),
      app.state.seat && app.state.seat.team && button(say("no-team"), () => choose("")),
    ),
    form(
      ({ team }) => choose(team),
      field(say("new-team"), "team", { required: true }),
      h("button.main", {}, say("confirm")),
    ),
  );
}

/** @param {SeatedState} state */
export function teamChoice({ seat }) {
  const open = () => openDialog(teamDialog);
  return [
    seat.team !== null && h("p", {}, say("in-team", { team: seat.team })),
    seat.may_choose_team && button(seat.team === null ? say("choose-team") : say("change-team"), open),
  ];
}

/** @param {SeatedState} state */
export function lobby(state) {
  const { rounds, seconds } = state.settings;
  return h(
    "main.centred",
    { key: "lobby" },
    logo(),
    h(
      "section.card",
      {},
      h("h1", {}, say("welcome", { name: state.player })),
      h("p", { role: "status" }, state.host_decides ? say("host-starts") : say("starting-soon")),
      teamChoice(state),
      wrongName(state),
    ),
    h("p.faint", {}, say("how-to-play")),
    h("p.faint", {}, say("game-length", { count: rounds, seconds })),
    !state.host_decides && readyBar(state, say("ready-to-start")),
  );
}
