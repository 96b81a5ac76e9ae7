// Who is in the room, and what the host can do about it.

/** @import { Guest, ScreenState } from "../types.js" */
import { act, app } from "../app.js";
import { h } from "../dom.js";
import { button, confirmAction, dialog, field, form, openDialog, sign, suggestions } from "../parts.js";
import { say } from "../text.js";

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

/**
 * @param {string} player
 * @param {string} team
 */
function changeDialog(player, team) {
  /** @param {Record<string, string>} values */
  async function save(values) {
    const isDone =
      (values.team === team || (await act("team", { player, team: values.team }))) &&
      (values.name === player || (await act("rename", { player, name: values.name })));
    if (isDone) openDialog(playersDialog);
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
 * @param {string} player
 * @param {Guest} [guest] None for a player of the game who has not joined.
 */
function line(player, guest) {
  const team = guest?.team ?? "";
  const notes = [team, guest ? condition(guest)[1] : say("not-joined")].filter(Boolean).join(" · ");
  const wording = {
    title: say("remove-title", { name: player }),
    text: say("remove-text"),
    yes: say("remove"),
  };
  return h(
    "li",
    { key: player },
    h("span", {}, player, notes && h("small", {}, notes)),
    guest?.way === "phone" && button(say("free"), () => act("free", { player })),
    button(say("change"), () => openDialog(() => changeDialog(player, team))),
    button(say("remove"), () => confirmAction(wording, "remove", { player })),
  );
}

export function playersDialog() {
  const { company, round } = app.state ?? {};
  if (!company) return null;
  const { guests, unseated, is_locked } = company;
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
      guests.map((guest) => line(guest.name, guest)),
      unseated.map((name) => line(name)),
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
