// Who is there, and what the host can do about it.

/** @import { Guest, ScreenState } from "../types.js" */
import { act, app } from "../app.js";
import { closeDialog, confirmAction, dialog, openDialog, openDialogForStep } from "../dialog.js";
import { h } from "../dom.js";
import { button, field, form, sign, suggestions } from "../parts.js";
import { say } from "../text.js";
import { openSheet } from "./sheets.js";

/** With more, the names are set smaller. */
const FEW = 12;

/**
 * @param {Guest} guest
 * @returns {[glyph: string, text: string]}
 */
function condition({ way, is_ready, is_awake, has_sheet }) {
  if (way === "paper") return [has_sheet ? "✓" : "✎", say("on-paper")];
  if (way === "freed") return ["○", say("seat-freed")];
  if (is_ready) return ["✓", say("is-ready")];
  return is_awake ? ["", ""] : ["☾", say("asleep")];
}

/** @param {ScreenState} state */
export function guestChips({ company: { guests, unseated }, phase }) {
  const chips = guests.map((guest) => {
    const [glyph, text] = condition(guest);
    const notes = [phase === "lobby" && guest.team, text].filter(Boolean).join(" · ");
    const props = {
      key: guest.name,
      "data-ready": glyph === "✓",
      "data-away": glyph === "☾" || glyph === "○",
    };
    return h("li.chip", props, glyph && sign(glyph), guest.name, notes && h("small", {}, notes));
  });
  const expected = unseated.map((name) =>
    h("li.chip", { key: name, "data-away": true }, name, h("small", {}, say("not-joined"))),
  );
  const props = {
    tabindex: 0,
    "aria-label": say("players"),
    "data-many": guests.length + unseated.length > FEW,
  };
  return h("ul.chips.guests", props, chips, expected);
}

function allNames() {
  const { guests = [], unseated = [], away = [] } = app.state?.company ?? {};
  return [...guests.map(({ name }) => name), ...unseated, ...away];
}

/** @type {(a: string, b: string) => boolean} */
const isSameName = (a, b) => a.localeCompare(b, "en", { sensitivity: "base", ignorePunctuation: true }) === 0;

/**
 * @param {string} player
 * @param {string} team
 */
function changeDialog(player, team) {
  /** @param {Record<string, string>} values */
  async function save(values) {
    if (values.team !== team && !(await act("team", { player, team: values.team }))) return;
    const other = allNames().find((name) => name !== player && isSameName(name, values.name));
    if (other) {
      const wording = {
        title: say("join-title", { old: player, name: other }),
        text: say("join-text", { name: other }),
        yes: say("join-players"),
      };
      confirmAction(wording, "rename", { player, name: other });
    } else if (values.name === player || (await act("rename", { player, name: values.name }))) {
      openDialog(playersDialog);
    }
  }
  return dialog(
    player,
    form(
      save,
      field(say("name"), "name", { value: player, required: true }),
      field(say("team"), "team", { value: team, list: "teams" }),
      suggestions("teams", app.state?.settings.teams ?? []),
      h("button.main", {}, say("confirm")),
    ),
  );
}

/**
 * After a round, somebody who goes home keeps their points, and somebody who spoilt it does not.
 * @param {string} player
 */
function confirmRemoval(player) {
  const { phase, round = 0, step } = app.state ?? {};
  const title = say("remove-title", { name: player });
  if (phase !== "results" && phase !== "over") {
    const text = phase === "lobby" ? say("remove-between") : say("remove-text");
    return confirmAction({ title, text, yes: say("remove") }, "remove", { player });
  }
  /** @param {boolean} keeps_sheet */
  const remove = async (keeps_sheet) => (await act("remove", { player, keeps_sheet, step })) && closeDialog();
  const buttons = () => [
    button(say("remove-keeping"), () => remove(true)),
    button(say("remove-with-sheet", { round }), () => remove(false)),
  ];
  openDialogForStep(() => dialog(title, h("p", {}, say("remove-between")), h("div.stack", {}, buttons())));
}

/**
 * @param {string} player
 * @param {string} note
 * @param {Guest} [guest] None for a player of the game who has no seat.
 */
function line(player, note, guest) {
  const { open_rounds = [], away = [] } = app.state?.company ?? {};
  const team = guest?.team ?? "";
  const notes = [team, note].filter(Boolean).join(" · ");
  const round = open_rounds.includes(app.state?.round ?? 0) ? app.state?.round : open_rounds.slice(-1)[0];
  return h(
    "li",
    { key: player },
    h("span", {}, player, notes && h("small", {}, notes)),
    guest?.way === "phone" && button(say("free"), () => act("free", { player })),
    round !== undefined && button(say("sheets"), () => openSheet(player, round)),
    button(say("change"), () => openDialog(() => changeDialog(player, team))),
    !away.includes(player) && button(say("remove"), () => confirmRemoval(player)),
  );
}

export function playersDialog() {
  const { company, round } = app.state ?? {};
  if (!company) return null;
  const { guests, unseated, away, is_locked } = company;
  /** @param {Record<string, string>} values */
  async function add({ player }) {
    if (await act("paper", { round, player, text: "" })) document.querySelector("form")?.reset();
  }
  return dialog(
    say("players"),
    form(
      add,
      h("div.row", {}, field(say("add-on-paper"), "player", { required: true }), h("button", {}, say("add"))),
    ),
    h(
      "ul.lines",
      {},
      guests.map((guest) => line(guest.name, condition(guest)[1], guest)),
      unseated.map((name) => line(name, say("not-joined"))),
      away.map((name) => line(name, say("away"))),
    ),
    h(
      "button.tick",
      {
        type: "button",
        role: "checkbox",
        "aria-checked": is_locked,
        onclick: () => act("lock", { yes: !is_locked }),
      },
      sign(is_locked ? "✓" : ""),
      say("lock"),
    ),
  );
}
