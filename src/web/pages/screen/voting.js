// The words, revealed one after another, and the vote as it goes.

/** @import { Child } from "../dom.js" */
/** @import { Question, ScreenState, Spot, WallWord } from "../types.js" */
import { act, app } from "../app.js";
import { closeDialog, dialog, openDialogForStep } from "../dialog.js";
import { h } from "../dom.js";
import { confirmRescue, examples, isRaised, openWord, spellings, writers } from "../motions.js";
import { button, decisions, gem, mainButton, sign } from "../parts.js";
import { picture } from "../picture.js";
import { say } from "../text.js";
import { whoDecides } from "./dialogs.js";
import { paperButton } from "./sheets.js";

/** The whole reveal takes no longer, however many words there are. */
const REVEAL_SECONDS = 5;
/** With more words, a row counting as two, they are set smaller and closer. */
const FEW = 50;

/**
 * @param {ScreenState} state
 * @param {WallWord} word
 * @param {number} delay In seconds.
 * @param {string} [note]
 */
function chip({ is_host, questions }, word, delay, note) {
  const counts = word.status === "unique" || word.status === "shared";
  const isAsked = questions.some((question) => isRaised(question) && question.words.includes(word.text));
  const onclick = () => (counts ? openWord(word) : confirmRescue(word.text, word.by[0]));
  const props = { key: word.text, "data-status": word.status, "data-asked": isAsked, vars: { delay } };
  const content = [isAsked && sign("?"), h("span", {}, spellings(word)), note && h("small", {}, note)];
  if (is_host && (counts || word.may_rescue))
    return h("button.chip", { ...props, type: "button", onclick }, content);
  return h("span.chip", props, content);
}

/**
 * The shared words come first. Then each player's own come in turn, so the longest list ends the show.
 * @param {ScreenState} state
 */
function wall(state) {
  const shared = state.wall.filter(({ status }) => status === "shared").sort((a, b) => b.count - a.count);
  const others = state.wall.filter(({ status }) => status !== "shared" && status !== "unique");
  /** @type {Map<string, WallWord[]>} */
  const unique = new Map();
  for (const word of state.wall.filter(({ status }) => status === "unique")) {
    unique.set(word.by[0], [...(unique.get(word.by[0]) ?? []), word]);
  }
  const longest = Math.max(1, ...[...unique.values()].map((words) => words.length));
  const turn = Math.min(0.8, (REVEAL_SECONDS - 1) / longest);
  const rows = [...unique].map(([name, words], row) =>
    h(
      "div.hand",
      { key: name },
      h("h3", {}, name),
      h(
        "div.chips",
        {},
        words.map((word, at) => chip(state, word, 1 + turn * (at + row / unique.size))),
      ),
    ),
  );
  /** @type {(title: string, content: Child[]) => Child} */
  const part = (title, content) =>
    content.length > 0 && h("section", { key: title }, h("h2", {}, title), content);
  /** @type {(words: WallWord[], note: (word: WallWord) => string) => Child[]} */
  const strip = (words, note) =>
    words.length > 0
      ? [
          h(
            "div.chips",
            {},
            words.map((word, at) => chip(state, word, at / words.length, note(word))),
          ),
        ]
      : [];
  return h(
    "div.wall",
    {
      "data-many": state.wall.length + 2 * unique.size > FEW,
      tabindex: 0,
      role: "group",
      "aria-label": say("all-words"),
    },
    state.wall.length === 0 && state.problems.length === 0 && h("p.headline", {}, say("no-words")),
    part(say("unique"), rows),
    part(
      say("shared"),
      strip(shared, ({ count }) => `×${count}`),
    ),
    part(say("void"), strip(others, writers)),
  );
}

/**
 * @param {ScreenState} state
 * @param {Question} question
 */
function tally({ company, is_host }, { id, suggestion }) {
  const counts = company.tallies[id];
  /** @type {(yes: boolean, label: string) => Child} */
  function side(yes, label) {
    const count = counts?.[yes ? 0 : 1];
    const vars = { part: counts ? (count ?? 0) / (counts[0] + counts[1]) : 0 };
    const content = [
      label,
      " ",
      counts ? h("b", {}, count) : suggestion === yes && h("small", {}, say("by-default")),
    ];
    const onclick = () => act("settle", { question: id, yes });
    return is_host
      ? h("button.side", { type: "button", title: say("settle"), vars, onclick }, content)
      : h("span.side", { vars }, content);
  }
  return h("div.row", {}, side(true, say("yes")), side(false, say("no")));
}

/**
 * @param {ScreenState} state
 * @param {Question} question
 */
function card(state, question) {
  const { id, origin, kind, words } = question;
  const props = { key: id, "data-origin": origin, "aria-label": question.text };
  if (origin === "checklist") {
    const text = kind === "same" ? words.join(" = ") : say("counts", { word: words[0] });
    return h("section.card.question", props, h("h2", {}, text), tally(state, question));
  }
  const dismiss = h(
    "button.link",
    { type: "button", onclick: () => act("withdraw", { question: id }) },
    say("withdraw"),
  );
  return h(
    "section.card.question",
    props,
    h("h2", {}, question.text),
    h(
      "p.faint",
      {},
      (origin === "phrases" ? examples(question) : question.writers).join(" / "),
      ". ",
      question.why,
      " ",
      state.is_host && isRaised(question) && dismiss,
    ),
    tally(state, question),
  );
}

/**
 * The picture comes back while a word is challenged, with where its writers point.
 * @param {ScreenState} state
 */
function evidence({ questions, picture: source }) {
  const challenges = questions.filter(({ origin }) => origin === "challenge");
  /** @type {Spot[]} */
  const spots = challenges.flatMap(({ words, spots }) =>
    spots.map(([name, at]) => /** @type {Spot} */ ([`${words[0]} (${name})`, at])),
  );
  return source !== null && challenges.length > 0 && h("div.stage", {}, picture(source, spots));
}

/** What the table has raised is not left to its ballots unannounced. */
function endVote() {
  const step = app.state?.step;
  const end = async () => (await act("next", { step })) && closeDialog();
  if (!app.state?.questions.some(isRaised)) return end();
  /** @param {Question} question */
  function line({ id, text }) {
    const [yes, no] = app.state?.company?.tallies[id] ?? [0, 0];
    const ballots = yes + no > 0 ? `${say("yes")} ${yes} · ${say("no")} ${no}` : say("end-unvoted");
    return h("li", { key: id }, h("span", {}, text, h("small", {}, ballots)));
  }
  const content = () => [
    h("p", {}, say("end-text")),
    h("ul.lines", {}, app.state?.questions.filter(isRaised).map(line)),
    h("div.row", {}, button(say("back-to-vote"), closeDialog), mainButton(say("end-vote"), end)),
  ];
  return openDialogForStep(() => dialog(say("end-title"), content()));
}

/** @param {ScreenState} state */
export function voting(state) {
  const { questions, company, is_host, host_decides } = state;
  const order = ["challenge", "rescue", "joining", "parting", "phrases", "doubt", "checklist"];
  const cards = order.flatMap((origin) => questions.filter((question) => question.origin === origin));
  const count = company.guests.filter((guest) => guest.is_awaited).length;
  const waiting = state.awaited
    ? say("waiting-for", { names: state.awaited })
    : say("waiting-count", { count });
  const withoutSheet = [
    ...company.guests.filter(({ way, has_sheet }) => way === "paper" && !has_sheet).map(({ name }) => name),
    ...company.unseated,
  ];
  const body = h(
    "main.voting",
    {},
    h("div.words", {}, evidence(state), wall(state)),
    h(
      "aside",
      { tabindex: 0, "aria-label": say("the-vote") },
      h(
        "div.row",
        {},
        gem(state),
        h("p.grow", { role: "status" }, host_decides ? say("host-decides") : count > 0 && waiting),
      ),
      withoutSheet.length > 0 && h("p.news", {}, say("without-sheet", { names: withoutSheet.join(", ") })),
      cards.length === 0 && h("p.faint", {}, say("no-question")),
      cards.map((question) => card(state, question)),
      state.warnings.map((warning) => h("p.news.warning", {}, warning)),
      decisions(state, (ruling) => is_host && button(say("undo"), () => act("annul", { ruling }))),
    ),
  );
  return {
    body,
    controls: [paperButton(state), whoDecides(state), mainButton(say("end-vote"), endVote)],
  };
}
