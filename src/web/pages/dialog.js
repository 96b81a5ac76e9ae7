// Dialogs, which stand over the page.

/** @import { Child } from "./dom.js" */
import { act, app, change } from "./app.js";
import { h } from "./dom.js";
import { button, mainButton } from "./parts.js";
import { say } from "./text.js";

/** @type {Element | null} */
let opener = null;

/** @param {() => Child} content It is drawn anew whenever the page is. */
export function openDialog(content) {
  if (!app.dialog) opener = document.activeElement;
  change({ dialog: content });
}

/**
 * A dialog that is dropped if the game moves on meanwhile.
 * @param {() => Child} content
 */
export function openDialogForStep(content, step = app.state?.step) {
  openDialog(() => app.state?.step === step && content());
}

export function closeDialog() {
  change({ dialog: null });
  if (opener instanceof HTMLElement) opener.focus();
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function dialog(title, ...children) {
  /** @param {HTMLElement} element */
  const mount = (element) =>
    /** @type {HTMLElement} */ (element.querySelector("header + form input") ?? element).focus();
  const close = h("button.close", { type: "button", "aria-label": say("close"), onclick: closeDialog }, "✕");
  const props = { role: "dialog", "aria-modal": true, "aria-label": title, tabindex: -1, mount };
  return h(
    "div.veil",
    { key: title },
    h("div.dialog", props, h("header", {}, h("h2", {}, title), close), children),
  );
}

/**
 * Asks before doing something, and drops the question if the game moves on meanwhile.
 * @param {{title: string, text: string, yes: string}} wording
 * @param {string} action
 * @param {object} details
 */
export function confirmAction({ title, text, yes }, action, details = {}) {
  const step = app.state?.step;
  const agree = async () => (await act(action, { ...details, step })) && closeDialog();
  const buttons = () => h("div.row", {}, button(say("cancel"), closeDialog), mainButton(yes, agree));
  openDialogForStep(() => dialog(title, h("p", {}, text), buttons()));
}
