// The code, help with it, and the settings.

/** @import { Company, State } from "../types.js" */
import { act, app } from "../app.js";
import { actAndClose, dialog } from "../dialog.js";
import { h } from "../dom.js";
import { button, field, form, tick } from "../parts.js";
import { say } from "../text.js";
import { picturesChoice } from "./choices.js";

/** @param {Company} company */
export function invitation({ address, is_on_network, is_locked }) {
  return h(
    "section.invitation",
    {},
    h("img", { src: `code.svg?${address}`, alt: say("code") }),
    is_locked ? h("p.locked", { role: "status" }, say("locked")) : h("p", {}, say("scan")),
    h("p.address", {}, address),
    app.state.is_host && tick(say("lock"), is_locked, () => act("lock", { yes: !is_locked })),
    !is_on_network && h("p.alert", {}, say("no-network")),
  );
}

export function codeDialog() {
  return app.state.company && dialog(say("join"), invitation(app.state.company));
}

export function helpDialog() {
  const causes = [say("help-address"), say("help-firewall"), say("help-guest"), say("help-android")];
  return dialog(
    say("help"),
    h(
      "ol",
      {},
      causes.map((cause) => h("li", {}, cause)),
    ),
    h(
      "div.row",
      {},
      h("p.address.grow", {}, app.state.company && app.state.company.address),
      button(say("other-address"), () => act("address")),
    ),
  );
}

/** @param {State} state */
export function whoDecides({ host_decides }) {
  return tick(say("i-decide"), host_decides, () => act("host-decides", { yes: !host_decides }));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string} chosen
 * @param {[value: string, text: string][]} choices
 */
function menu(label, name, chosen, choices) {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("label.field", {}, label, h("select", { name }, options));
}

export function settingsDialog() {
  const { rounds, seconds, without, phrases, is_by_mean } = app.state.settings.options;
  /** @param {Record<string, string>} values */
  const save = (values) =>
    actAndClose("settings", {
      rounds: Number(values.rounds),
      seconds: Number(values.seconds),
      without: values.without,
      phrases: values.phrases,
      is_by_mean: values.teams === "mean",
    });
  const number = { type: "number", min: 1, required: true };
  return dialog(
    app.state.phase === "over" ? say("next-settings") : say("settings"),
    form(
      save,
      h(
        "div.row",
        {},
        field(say("rounds"), "rounds", { ...number, value: rounds }),
        field(say("seconds"), "seconds", { ...number, value: seconds }),
      ),
      field(say("without"), "without", { value: without }),
      menu(say("phrases"), "phrases", phrases, [
        ["", say("phrases-ask")],
        ["own", say("phrases-own")],
        ["head", say("phrases-head")],
      ]),
      menu(say("teams-by"), "teams", is_by_mean ? "mean" : "sum", [
        ["sum", say("teams-by-sum")],
        ["mean", say("teams-by-mean")],
      ]),
      h("div.row.menus", {}, picturesChoice(app.state)),
      whoDecides(app.state),
      h("button.main", {}, say("confirm")),
    ),
  );
}
