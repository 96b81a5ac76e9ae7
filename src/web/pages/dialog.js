// Dialogs, which stand over the page.

/** @import { Child } from "./dom.js" */
import { act, app, change } from "./app.js";
import { h } from "./dom.js";
import { button, closeButton, mainButton } from "./parts.js";
import { say } from "./text.js";

/**
 * Opens a dialog over any other. It closes when the game moves on, unless it outlasts the step.
 * @param {() => Child} content It is drawn anew whenever the page is.
 */
export function openDialog(content, { outlastsStep = false } = {}) {
  change({ dialogs: [...app.dialogs, { content, outlastsStep, opener: document.activeElement }] });
}

function topDialog() {
  return app.dialogs[app.dialogs.length - 1];
}

/** Closes the dialog that is on top, or this one and those over it. */
export function closeDialog(dialog = topDialog()) {
  const at = app.dialogs.indexOf(dialog);
  if (at < 0) return;
  change({ dialogs: app.dialogs.slice(0, at) });
  if (dialog.opener instanceof HTMLElement) dialog.opener.focus();
}

/**
 * @param {string} action
 * @param {object} [details]
 */
export async function actAndClose(action, details, dialog = topDialog()) {
  if (await act(action, details)) closeDialog(dialog);
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function dialog(title, ...children) {
  /** @param {HTMLElement} element */
  const mount = (element) =>
    /** @type {HTMLElement} */ (element.querySelector("header + form input") || element).focus();
  const close = closeButton(() => closeDialog());
  const props = { role: "dialog", "aria-modal": true, "aria-label": title, tabindex: -1, mount };
  return h(
    "div.veil",
    { key: title },
    h("div.dialog", props, h("header", {}, h("h2", {}, title), close), children),
  );
}

/**
 * Asks before doing something.
 * @param {{title: string, text: string, yes: string}} wording
 * @param {string} action
 * @param {object} details
 */
export function confirmAction({ title, text, yes }, action, details = {}) {
  const buttons = () => [
    button(say("cancel"), () => closeDialog()),
    mainButton(yes, () => actAndClose(action, details)),
  ];
  openDialog(() => dialog(title, h("p", {}, text), h("div.row", {}, buttons())));
}
