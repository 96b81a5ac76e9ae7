// A list from paper, and the correction of any sheet. Each goes to the round in its title.

/** @import { ScreenState } from "../types.js" */
import { app, complain } from "../app.js";
import { actAndClose, closeDialog, dialog, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { request } from "../link.js";
import { button, field, form, suggestions } from "../parts.js";
import { say } from "../text.js";
import { withoutSheet } from "./guests.js";

/** @param {import("../dom.js").Props} props */
function wordsField(props) {
  const area = h("textarea", { name: "text", rows: 6, spellcheck: "false", ...props });
  return h("label.field", {}, say("paper-words"), area);
}

/**
 * @param {number} round
 * @param {string[]} names
 */
function paperDialog(round, names) {
  /** @param {Record<string, string>} values */
  const save = (values) => actAndClose("paper", { round, ...values });
  return dialog(
    say("paper-title", { round }),
    form(
      save,
      field(say("name"), "player", { required: true, list: "names", value: names[0] }),
      suggestions("names", names),
      wordsField({ required: true }),
      h("button.main", {}, say("paper-add")),
    ),
  );
}

/** @param {ScreenState} state */
export function paperButton({ round, company }) {
  const open = () => openDialog(() => paperDialog(round, withoutSheet(company)), { outlastsStep: true });
  return button(say("paper"), open);
}

/**
 * @param {string} player
 * @param {number} round
 */
export async function openSheet(player, round, replacesAnother = false) {
  /** @type {{text: string | null} | undefined} */
  const sheet = await request("POST", "open-sheet", { round, player }).catch(complain);
  if (!sheet) return;
  if (replacesAnother) closeDialog();
  openDialog(() => sheetDialog(player, round, sheet.text), { outlastsStep: true });
}

/**
 * @param {string} player
 * @param {number} round
 * @param {string | null} before
 */
function sheetDialog(player, round, before) {
  /** @param {Record<string, string>} values */
  const save = ({ text }) => actAndClose("correct", { round, player, text, before });
  const rounds = (app.state.company ? app.state.company.open_rounds : []).map((other) =>
    button(String(other), () => other === round || openSheet(player, other, true), {
      "aria-pressed": other === round,
      "aria-label": say("round-number", { round: other }),
    }),
  );
  const mount = (/** @type {HTMLTextAreaElement} */ area) => Object.assign(area, { value: before || "" });
  return dialog(
    say("sheet-title", { name: player, round }),
    rounds.length > 1 && h("div.chips", {}, h("span", {}, say("this-round")), rounds),
    before === null && h("p.faint", {}, say("no-sheet-yet")),
    form(save, wordsField({ mount, rows: 8 }), h("button.main", {}, say("sheet-save"))),
  );
}
