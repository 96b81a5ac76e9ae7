// The menus that take effect at once: the language of the words, and where the pictures come from.

/** @import { State } from "../types.js" */
import { act, app } from "../app.js";
import { actAndClose, dialog, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { field, form, linkButton } from "../parts.js";
import { say } from "../text.js";

/**
 * It shows what the server has, whatever was last picked.
 * @param {string} label
 * @param {string} chosen
 * @param {[value: string, text: string][]} choices
 * @param {(value: string) => unknown} choose
 */
function menu(label, chosen, choices, choose) {
  const options = choices.map(([value, text]) => h("option", { value }, text));
  /** @param {HTMLSelectElement} select */
  const drawn = (select) => {
    if (select.value !== chosen) select.value = chosen;
  };
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => choose(target.value);
  return h("label.row", {}, label, h("select", { drawn, onchange }, options));
}

/** @param {State} state */
export function languageChoice({ settings }) {
  return menu(say("words-in"), settings.lang, settings.languages, (lang) => act("language", { lang }));
}

function folderDialog() {
  const path = field(say("folder-path"), "source", { value: app.state.picture_folder || "", required: true });
  return dialog(
    say("which-folder"),
    form(({ source }) => actAndClose("pictures", { source }), path, h("button.main", {}, say("confirm"))),
  );
}

/** @param {State} state */
export function picturesChoice({ settings, picture_folder }) {
  /** @type {[string, string][]} */
  const sources = [
    ["built-in", say("pictures-built-in")],
    ["box", say("pictures-box")],
    ["folder", say("pictures-folder")],
  ];
  /** @param {string} source */
  const choose = (source) => (source === "folder" ? openDialog(folderDialog) : act("pictures", { source }));
  // A room may be watching, and has no need of the whole path.
  const name = picture_folder && picture_folder.split(/[/\\]/).filter(Boolean).pop();
  return [
    menu(say("pictures"), settings.pictures, sources, choose),
    name && linkButton(name, () => choose("folder")),
  ];
}
