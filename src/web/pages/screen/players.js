// The list of players, and what the host can do about each. It stays open under the dialogs that it opens.

/** @import { Company, Guest } from "../types.js" */
import { act, app, complain } from "../app.js";
import { actAndClose, closeDialog, confirmAction, dialog, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { SteadyList } from "../finger.js";
import { Refusal } from "../link.js";
import { button, field, form, suggestions } from "../parts.js";
import { say } from "../text.js";
import { condition, sorted } from "./guests.js";
import { openSheet } from "./sheets.js";

/** The status of a rename onto another player's name, until the host has agreed to join the two. */
const WOULD_JOIN = 428;

/** @type {SteadyList<Guest & {id: string}>} */
const listed = new SteadyList();

const company = () => /** @type {Company} */ (app.state.company);

/**
 * @param {string} player
 * @param {string} name
 * @param {unknown} error Why the one could not be renamed to the other.
 */
function offerToJoin(player, name, error) {
  if (!(error instanceof Refusal && error.status === WOULD_JOIN)) return complain(error);
  const wording = {
    title: say("join-title", { old: player, name }),
    text: say("join-text", { name }),
    yes: say("join-players"),
  };
  closeDialog();
  confirmAction(wording, "rename", { player, name, may_join: true });
}

/** @param {Guest} guest */
function changeDialog({ name: player, team }) {
  /** @param {Record<string, string>} values */
  async function save(values) {
    if (values.team !== (team || "") && !(await act("team", { player, team: values.team }))) return;
    const { name } = values;
    if (
      name === player ||
      (await act("rename", { player, name }, (error) => offerToJoin(player, name, error)))
    )
      closeDialog();
  }
  return dialog(
    player,
    form(
      save,
      field(say("name"), "name", { value: player, required: true }),
      field(say("team"), "team", { value: team, list: "teams" }),
      suggestions("teams", app.state.settings.teams),
      h("button.main", {}, say("confirm")),
    ),
  );
}

/**
 * After a round, somebody who goes home keeps their points, and somebody who spoilt it does not.
 * @param {string} player
 */
function confirmRemoval(player) {
  const { phase, round } = app.state;
  const title = say("remove-title", { name: player });
  if (phase !== "results" && phase !== "over") {
    const text = phase === "lobby" ? say("remove-between") : say("remove-text");
    return confirmAction({ title, text, yes: say("remove") }, "remove", { player });
  }
  /** @param {boolean} keeps_sheet */
  const remove = (keeps_sheet) => actAndClose("remove", { player, keeps_sheet });
  const buttons = () => [
    button(say("remove-keeping"), () => remove(true)),
    button(say("remove-with-sheet", { round }), () => remove(false)),
  ];
  openDialog(() => dialog(title, h("p", {}, say("remove-between")), h("div.stack", {}, buttons())));
}

/** @param {Guest & {isGone: boolean}} guest */
function line(guest) {
  const { name: player, way } = guest;
  const { open_rounds, teamless } = company();
  const notes = [teamless.includes(player) ? say("no-team") : guest.team, condition(guest)[1]]
    .filter(Boolean)
    .join(" · ");
  const round = open_rounds.includes(app.state.round) ? app.state.round : open_rounds.slice(-1)[0];
  return h(
    "li",
    { key: player, "data-gone": guest.isGone },
    h("span", {}, player, h("small", {}, notes)),
    button(say("free"), () => act("free", { player }), { disabled: way !== "phone" }),
    round !== undefined && button(say("sheets"), () => openSheet(player, round)),
    button(say("change"), () => openDialog(() => changeDialog(guest), { outlastsStep: true })),
    button(say("remove"), () => confirmRemoval(player), { disabled: way === "away" }),
  );
}

/** No line moves under the pointer as players come and go. */
function playersDialog() {
  if (!document.querySelector(".players:hover")) listed.closeUp();
  /** @param {Record<string, string>} values */
  async function add({ player }) {
    if (await act("paper", { round: app.state.round, player, text: "" }))
      /** @type {HTMLInputElement} */ (document.querySelector("input[name=player]")).value = "";
  }
  return dialog(
    say("players"),
    form(
      add,
      h("div.row", {}, field(say("add-on-paper"), "player", { required: true }), h("button", {}, say("add"))),
    ),
    h(
      "ul.lines.players",
      { onmouseleave: () => app.draw() },
      listed.of(sorted(company().guests).map((guest) => ({ ...guest, id: guest.name }))).map(line),
    ),
  );
}

export function openPlayers() {
  openDialog(playersDialog, { outlastsStep: true });
}
