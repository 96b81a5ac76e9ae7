// Who is there.

/** @import { Company, Guest, ScreenState } from "../types.js" */
import { h } from "../dom.js";
import { byName, sign } from "../parts.js";
import { say } from "../text.js";
import { paged } from "./paged.js";

/** With more, the names are set smaller. */
const FEW = 12;

/**
 * @param {Guest} guest
 * @returns {[glyph: string, text: string]}
 */
export function condition({ way, is_ready, is_awake, has_sheet }) {
  if (way === "paper") return [has_sheet ? "✓" : "✎", say("on-paper")];
  if (way === "freed") return ["○", say("seat-freed")];
  if (way === "expected") return ["○", say("not-joined")];
  if (way === "away") return ["○", say("away")];
  if (is_ready) return ["✓", say("is-ready")];
  return is_awake ? ["", ""] : ["☾", say("asleep")];
}

/** @param {Guest[]} guests */
export function sorted(guests) {
  return [...guests].sort((a, b) => byName(a.name, b.name));
}

/** @param {Company} company */
export function present({ guests }) {
  return sorted(guests.filter(({ way }) => way !== "away"));
}

/**
 * Those whose sheet only the host can hand in, and has not.
 * @param {Company} company
 */
export function withoutSheet(company) {
  const lacks = (/** @type {Guest} */ { way, has_sheet }) =>
    way === "expected" || (way === "paper" && !has_sheet);
  return present(company)
    .filter(lacks)
    .map(({ name }) => name);
}

/**
 * In a crowd, the sign alone says how a player is.
 * @param {Guest[]} guests
 * @param {boolean} isCrowd
 */
function chips(guests, isCrowd) {
  const items = guests.map((guest) => {
    const [glyph, text] = condition(guest);
    const props = {
      key: guest.name,
      title: text,
      "data-ready": glyph === "✓",
      "data-away": glyph === "☾" || glyph === "○",
    };
    return h("li.chip", props, glyph && sign(glyph), guest.name, text && !isCrowd && h("small", {}, text));
  });
  return h("ul.chips", {}, items);
}

/**
 * The lobby has them team by team.
 * @param {ScreenState} state
 */
export function guestList({ company, phase, settings }) {
  const guests = present(company);
  const isCrowd = guests.length > FEW;
  /** @param {string | null} team */
  function row(team) {
    const members = guests.filter((guest) => guest.team === team);
    const title = h("h3", {}, team === null ? say("no-team") : team);
    return members.length > 0 && h("div.team", { key: team }, title, chips(members, isCrowd));
  }
  const teams = [...[...settings.teams].sort(byName), null];
  const content = phase === "lobby" && settings.teams.length > 0 ? teams.map(row) : chips(guests, isCrowd);
  return paged("div.guests", { "aria-label": say("players"), "data-many": isCrowd }, content);
}
