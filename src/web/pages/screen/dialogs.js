// The code, help with it, and the settings.

/** @import { Company, State } from "../types.js" */
import { act, app } from "../app.js";
import { closeDialog, dialog } from "../dialog.js";
import { h } from "../dom.js";
import { button, field, form, sign } from "../parts.js";
import { say } from "../text.js";

/** @param {Company} company */
export function invitation({ address, is_on_network }) {
  return h(
    "section.invitation",
    {},
    h("img", { src: `code.svg?${address}`, alt: say("code") }),
    h("p", {}, say("scan")),
    h("p.address", {}, address),
    !is_on_network && h("p.alert", {}, say("no-network")),
  );
}

export function codeDialog() {
  return app.state?.company && dialog(say("join"), invitation(app.state.company));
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
      h("p.address.grow", {}, app.state?.company?.address),
      button(say("other-address"), () => act("address")),
    ),
  );
}

/** @param {State} state */
export function whoDecides({ host_decides }) {
  const onclick = () => act("host-decides", { yes: !host_decides });
  const props = { type: "button", role: "checkbox", "aria-checked": host_decides, onclick };
  return h("button.tick", props, sign(host_decides ? "✓" : ""), say("i-decide"));
}

/** @param {string} chosen */
function phrasesField(chosen) {
  const rules = [
    ["", say("phrases-ask")],
    ["own", say("phrases-own")],
    ["head", say("phrases-head")],
  ];
  const options = rules.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("label.field", {}, say("phrases"), h("select", { name: "phrases" }, options));
}

export function settingsDialog() {
  if (!app.state) return null;
  const { rounds, seconds, without, phrases } = app.state.settings.options;
  /** @param {Record<string, string>} values */
  async function save(values) {
    const settings = {
      rounds: Number(values.rounds),
      seconds: Number(values.seconds),
      without: values.without,
      phrases: values.phrases,
    };
    if (await act("settings", settings)) closeDialog();
  }
  const number = { type: "number", min: 1, required: true };
  return dialog(
    app.state.phase === "over" ? say("next-settings") : say("settings"),
    form(
      save,
      field(say("rounds"), "rounds", { ...number, value: rounds }),
      field(say("seconds"), "seconds", { ...number, value: seconds }),
      field(say("without"), "without", { value: without }),
      phrasesField(phrases),
      whoDecides(app.state),
      h("button.main", {}, say("confirm")),
    ),
  );
}
