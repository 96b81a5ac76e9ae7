// The field, and the words that have been typed in it.

/** @import { SeatedState } from "../types.js" */
/** @import { Item } from "./items.js" */
import { app, notify } from "../app.js";
import { h } from "../dom.js";
import { keepFocus } from "../finger.js";
import { button, sign } from "../parts.js";
import { say } from "../text.js";
import { put, split, take } from "./items.js";
import { copy, write } from "./list.js";

function input() {
  return /** @type {HTMLInputElement} */ (document.getElementById("word"));
}

/**
 * A word that was being edited and is unchanged goes back. Anything else in the field may be half a word.
 * @param {number} at
 */
function edit(at) {
  const isUnchanged = copy.items.some(({ state, text }) => state === "edited" && text === copy.draft);
  if (copy.draft.trim() !== "" && !isUnchanged) return notify(say("finish-word"));
  const [items] = take(copy.items, copy.draft, true);
  write(put(items, at, "edited"), items[at].text);
  input().focus();
}

/**
 * @param {Item} item
 * @param {SeatedState} state
 */
function markNote({ mark }, { letter }) {
  if (!mark || mark.kind === "several") return null;
  const texts = {
    "wrong-letter": say("wrong-letter", { letter: letter || "" }),
    article: say("article"),
    repeat: say("repeat"),
    "run-on": say("run-on"),
    "no-answer": say("no-answer"),
  };
  return h("small", {}, sign("⚠"), texts[mark.kind]);
}

/**
 * Below a picture the list may be behind the keyboard, so its last word stands above.
 * @param {SeatedState} state
 */
export function latest(state) {
  const item = copy.items.filter(({ state }) => state === "kept").pop();
  return h("p.latest", { "aria-hidden": true }, item && [item.text, markNote(item, state)]);
}

/**
 * @param {SeatedState} state
 * @param {boolean} isOpen
 */
export function wordList(state, isOpen) {
  const lines = copy.items.map((item, at) => {
    const { text: word, mark } = item;
    const isRemoved = item.state === "removed";
    const props = { type: "button", disabled: !isOpen || item.state === "edited", onmousedown: keepFocus };
    const toggle = () => write(put(copy.items, at, isRemoved ? "kept" : "removed"), copy.draft);
    const label = isRemoved ? say("put-back", { word }) : say("remove-word", { word });
    return h(
      "li",
      { key: at, "data-marked": Boolean(mark), "data-state": item.state },
      h(
        "button.word",
        { ...props, title: isRemoved ? label : say("edit"), onclick: isRemoved ? toggle : () => edit(at) },
        h("span", {}, word),
        markNote(item, state),
      ),
      mark &&
        mark.parts &&
        button(say("split"), () => write(split(copy.items, at), copy.draft), {
          ...props,
          disabled: props.disabled || isRemoved,
        }),
      h("button.remove", { ...props, "aria-label": label, onclick: toggle }, isRemoved ? "↺" : "✕"),
    );
  });
  return h("ul.list", { "aria-label": say("your-words") }, lines.reverse());
}

/** The copy is what the field holds, whichever tab typed it. */
function fill(field = input()) {
  const draft = app.state.phase === "writing" ? copy.draft : "";
  if (field.value !== draft) field.value = draft;
}

/**
 * @param {SeatedState} state
 * @param {boolean} isOpen
 */
export function wordForm({ phase, letter }, isOpen) {
  /** The field is emptied at once, since the next key may come before the page is drawn. */
  function type(isFinished = false) {
    app.notice = "";
    if (isOpen) write(...take(copy.items, input().value, isFinished));
    fill();
  }
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (copy.draft !== "") type(true);
  }
  /**
   * A field of one line would run pasted lines together.
   * @param {ClipboardEvent} event
   */
  function onpaste(event) {
    const text = event.clipboardData ? event.clipboardData.getData("text") : "";
    if (!/[\r\n]/.test(text)) return;
    event.preventDefault();
    input().setRangeText(`${text.replace(/[\r\n]+/g, ", ")}, `);
    type();
  }
  const field = h("input", {
    id: "word",
    "aria-label": say("a-word"),
    placeholder: letter ? say("word-in", { letter }) : say("tap-here"),
    readonly: !isOpen && phase === "writing",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "send",
    oninput: () => type(),
    onpaste,
    mount: (/** @type {HTMLElement} */ element) => element.focus(),
    drawn: fill,
  });
  return h(
    "form.entry",
    { onsubmit },
    field,
    h("button", { "aria-label": say("add"), disabled: !isOpen, onmousedown: keepFocus }, "+"),
  );
}
