// The count-in and the glass. The field is there from the count-in, so the keyboard can be up in time.

/** @import { SeatedState } from "../types.js" */
import { act, app, checkTime, timeLeft } from "../app.js";
import { h } from "../dom.js";
import { request } from "../link.js";
import { button, clock, gem, glassNews, mainButton, roundTitle, sand, sign } from "../parts.js";
import { keepFocus, zoomable } from "../picture.js";
import { say } from "../text.js";
import { copy, flush, isSaved, markAt, overtake, refusal, whole, write } from "./list.js";

const LONGEST_WORD = 200;

/** The bell has rung, and the list has been handed in for it. */
let hasRung = false;

function input() {
  return /** @type {HTMLInputElement | null} */ (document.querySelector("#word"));
}

/** @param {number} at */
function remove(at) {
  write(
    copy.words.filter((_, other) => other !== at),
    copy.draft,
  );
}

/** @param {number} at */
function edit(at) {
  write(
    whole().filter((_, other) => other !== at),
    copy.words[at],
  );
  input()?.focus();
}

async function saveAll() {
  overtake();
  if (copy.draft !== "") write(whole(), "");
  await flush();
  return isSaved();
}

async function finish() {
  const step = app.state?.step;
  if (await saveAll()) await act("ready", { step });
}

/**
 * Once every phone has done this, nobody waits for the grace. The clock is checked first, since a
 * phone that was offline has not heard if the glass was turned again.
 * @param {number} step
 */
async function handInAtBell(step) {
  navigator.vibrate?.(200);
  if (!(await saveAll())) return;
  try {
    await checkTime();
    if (timeLeft() === 0) await request("POST", "act", { step, action: "ready" });
  } catch {
    // The game goes on all the same.
  }
}

/**
 * @param {number} at
 * @param {string | null} letter
 */
function markNote(at, letter) {
  const mark = markAt(at);
  const texts = {
    "wrong-letter": say("wrong-letter", { letter: letter ?? "" }),
    repeat: say("repeat"),
    "run-on": say("run-on"),
    "no-answer": say("no-answer"),
  };
  return mark && h("small", {}, sign("⚠"), texts[mark]);
}

/**
 * Below a picture the list may be behind the keyboard, so its last word stands above.
 * @param {SeatedState} state
 */
function latest({ letter }) {
  const at = copy.words.length - 1;
  return h("p.latest", { "aria-hidden": true }, copy.words[at], markNote(at, letter));
}

/**
 * @param {SeatedState} state
 * @param {boolean} isOpen
 */
function list({ letter }, isOpen) {
  const items = copy.words.map((word, at) => {
    const props = { type: "button", disabled: !isOpen, onmousedown: keepFocus };
    return h(
      "li",
      { key: word, "data-marked": markAt(at) !== null },
      h("button.word", { ...props, title: say("edit"), onclick: () => edit(at) }, word, markNote(at, letter)),
      h(
        "button.remove",
        { ...props, "aria-label": say("remove-word", { word }), onclick: () => remove(at) },
        "✕",
      ),
    );
  });
  return h("ul.list", { "aria-label": say("your-words") }, items.reverse());
}

/**
 * @param {SeatedState} state
 * @param {boolean} isOpen
 */
function wordForm({ phase, letter }, isOpen) {
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (isOpen && copy.draft.trim() !== "") write([...copy.words, copy.draft.trim()], "");
  }
  /** @param {{target: HTMLInputElement}} event */
  function oninput({ target }) {
    if (isOpen) write(copy.words, target.value);
    else app.draw();
  }
  const field = h("input", {
    id: "word",
    "aria-label": say("a-word"),
    placeholder: letter ? say("word-in", { letter }) : say("tap-here"),
    maxlength: LONGEST_WORD,
    readonly: !isOpen && phase === "writing",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "send",
    oninput,
    mount: (/** @type {HTMLElement} */ element) => element.focus(),
  });
  return h(
    "form.entry",
    { onsubmit },
    field,
    h("button", { "aria-label": say("add"), disabled: !isOpen, onmousedown: keepFocus }, "+"),
  );
}

/** The copy is what the field holds, whichever tab typed it. */
function fillField() {
  const field = input();
  const draft = app.state?.phase === "writing" ? copy.draft : "";
  if (field && field.value !== draft) field.value = draft;
}

/** @param {SeatedState} state */
export function writing(state) {
  const { seat, picture, step } = state;
  const isWriting = state.phase === "writing";
  const isUp = isWriting && timeLeft() === 0;
  if (isUp && !hasRung) queueMicrotask(() => handInAtBell(step));
  hasRung = isUp;
  queueMicrotask(fillField);

  const isOpen = isWriting && !isUp && !state.is_paused && !seat.is_ready;
  const count = isWriting ? copy.words.length : 0;
  const saving = isSaved() ? [sign("✓"), say("saved", { count })] : [sign("…"), say("saving", { count })];
  const news =
    glassNews(state) ||
    (seat.is_ready && (state.awaited ? say("waiting-for", { names: state.awaited }) : say("waiting")));
  return h(
    "main.writing",
    {},
    h(
      "header",
      { vars: { left: sand(state) } },
      h("h1", { "aria-live": "assertive" }, gem(state)),
      h("div.grow", {}, clock(state), h("small", {}, isWriting ? saving : roundTitle(state))),
      seat.is_ready && !isUp
        ? button(say("keep-writing"), () => act("not-ready"))
        : mainButton(say("done"), finish, isOpen),
    ),
    wordForm(state, isOpen),
    h(
      "div",
      { role: "status" },
      news && h("p.news", {}, news),
      isWriting && refusal && h("p.alert", {}, refusal),
    ),
    picture && !state.is_paused && [latest(state), zoomable(picture)],
    isWriting && list(state, isOpen),
  );
}
