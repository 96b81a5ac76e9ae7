// Pieces that phones and screens both use.

/** @import { Child, Props } from "./dom.js" */
/** @import { State } from "./types.js" */
import { app, timeLeft } from "./app.js";
import { h } from "./dom.js";
import { say } from "./text.js";

export const LAST_SECONDS_MS = 10000;
const FIGURES = { maximumFractionDigits: 2, useGrouping: false };

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Props} props
 */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", key: label, onclick, ...props }, label);
}

/**
 * The button that moves the game on.
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function mainButton(label, onclick, isAllowed = true) {
  return h("button.main", { type: "button", disabled: app.isSettling || !isAllowed, onclick }, label);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function linkButton(label, onclick) {
  return h("button.link", { type: "button", key: label, onclick }, label);
}

/** A sign that repeats what its neighbour says in words. */
export function sign(/** @type {string} */ glyph) {
  return h("span.sign", { "aria-hidden": true }, glyph);
}

/**
 * @param {Child} label
 * @param {boolean} isTicked
 * @param {() => unknown} onclick
 * @param {Props} props
 */
export function tick(label, isTicked, onclick, props = {}) {
  const box = { type: "button", role: "checkbox", "aria-checked": isTicked, onclick, ...props };
  return h("button.tick", box, sign(isTicked ? "✓" : ""), h("span", {}, label));
}

/** @param {() => unknown} onclick */
export function closeButton(onclick) {
  return h("button.close", { type: "button", "aria-label": say("close"), onclick }, "✕");
}

/** @type {(a: string, b: string) => number} */
export const byName = new Intl.Collator(document.documentElement.lang, { numeric: true }).compare;

/**
 * @param {string[]} names The first of `count`.
 * @param {number} count
 */
export function someOf(names, count) {
  return names.join(", ") + (count > names.length ? ` +${count - names.length}` : "");
}

export function logo() {
  return h("div.logo", {}, h("img", { src: "icon.svg", alt: "" }), "kaleidos");
}

/** @param {State} state */
export function roundTitle({ round, settings }) {
  return say("round", { round, of: Math.max(round, settings.rounds) });
}

/**
 * The letter or, during the count-in, the seconds until it is shown.
 * @param {State} state
 */
export function gem({ letter }) {
  const text = letter || String(Math.max(1, Math.ceil(timeLeft() / 1000)));
  const label = letter ? say("letter", { letter }) : text;
  return h("div.gem", { role: "img", "aria-label": label }, h("span", { key: text }, text));
}

/** @param {State} state */
export function clock(state) {
  const left = state.phase === "writing" ? timeLeft() : 1000 * state.settings.seconds;
  const seconds = Math.ceil(left / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return h(
    "div.clock",
    { role: "timer", "aria-label": say("time-left"), "data-ending": left <= LAST_SECONDS_MS },
    text,
  );
}

/**
 * How much of the sand is still at the top, from 0 to 1.
 * @param {State} state
 */
export function sand(state) {
  return state.phase === "writing" ? Math.min(1, timeLeft() / (1000 * state.settings.seconds)) : 1;
}

/**
 * What the glass is doing, unless it is simply running.
 * @param {State} state
 */
export function glassNews(state) {
  if (state.phase === "countdown") return say("get-ready");
  if (state.is_paused) return say("paused");
  return timeLeft() === 0 ? say("time-up") : "";
}

/**
 * @param {string} label
 * @param {string} name
 * @param {Props} props
 */
export function field(label, name, props = {}) {
  return h(
    "label.field",
    {},
    label,
    h("input", { name, autocomplete: "off", spellcheck: "false", ...props }),
  );
}

/**
 * A form that is never sent by the browser itself.
 * @param {(values: Record<string, string>) => unknown} submit
 * @param {...Child} children
 */
export function form(submit, ...children) {
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const data = new FormData(/** @type {HTMLFormElement} */ (event.target));
    submit(Object.assign({}, ...[...data].map(([name, value]) => ({ [name]: value }))));
  }
  return h("form", { onsubmit }, children);
}

/**
 * @param {string} id
 * @param {string[]} values
 */
export function suggestions(id, values) {
  return h(
    "datalist",
    { id },
    values.map((value) => h("option", { value })),
  );
}

/** The game's page, to look at and to keep. */
export function pageLinks() {
  const href = "results.html";
  return [
    h("a.button", { href, target: "_blank" }, say("see-page")),
    h("a.button", { href, download: "kaleidos.html" }, say("save-page")),
  ];
}

/**
 * @param {string} heading
 * @param {{rank: number, name: string, total: number, points?: number | null}[]} lines
 * @param {string | null} own
 * @param {number} most The total that fills a bar.
 */
function ranking(heading, lines, own, most, totalHeading = say("total")) {
  const head = [say("rank"), heading, say("this-round"), totalHeading].map((text) =>
    h("th", { scope: "col" }, text),
  );
  const rows = lines.map(({ rank, name, total, points }, at) =>
    h(
      "tr",
      { key: name, "aria-current": name === own, vars: { part: total / most, turn: Math.min(at, 12) } },
      h("td", {}, h("span.rank", { "data-first": rank === 1 }, rank)),
      h("th", { scope: "row" }, name, name === own && h("small", {}, say("you")), h("div.bar")),
      h(
        "td.gain",
        {},
        typeof points === "number"
          ? `+${points}`
          : h("span", { role: "img", "aria-label": say("no-sheet"), title: say("no-sheet") }, "–"),
      ),
      h("td.total", {}, total.toLocaleString(document.documentElement.lang, FIGURES)),
    ),
  );
  return h("table.ranking", { key: heading }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}

/**
 * The teams, if there are any, then the players, who may be shared among several tables.
 * @param {State} state
 */
export function rankings({ standings, teams, outcome, player, seat, settings }, tables = 1) {
  const teamPoints = new Map(outcome ? outcome.teams : []);
  const points = new Map(outcome ? outcome.players : []);
  const teamLines = teams.map(({ rank, team, total, mean }) => ({
    rank,
    name: team,
    total: settings.is_by_mean ? mean : total,
    points: teamPoints.get(team),
  }));
  const teamHeading = settings.is_by_mean ? say("mean") : say("total");
  const lines = standings.map((line) => ({ ...line, name: line.player, points: points.get(line.player) }));
  const length = Math.ceil(lines.length / tables);
  const parts = Array.from({ length: tables }, (_, at) => lines.slice(at * length, (at + 1) * length));
  return [
    teams.length > 0 &&
      ranking(say("team"), teamLines, seat && seat.team, teamLines[0].total || 1, teamHeading),
    ...parts.map((part) => part.length > 0 && ranking(say("player"), part, player, lines[0].total || 1)),
  ];
}

/**
 * What the vote decided.
 * @param {State} state
 * @param {(id: string) => Child} beside
 */
export function decisions({ rulings }, beside = () => null) {
  const lines = rulings.map(({ id, text, is_suggested }) =>
    h(
      "li",
      { key: id },
      h("span", {}, text, is_suggested && h("small", {}, say("as-suggested"))),
      beside(id),
    ),
  );
  return lines.length > 0 && h("section.card", {}, h("h2", {}, say("decisions")), h("ul.lines", {}, lines));
}
