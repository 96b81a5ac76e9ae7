// A round in Spanish, in Italian and in German, where one phone reads another language than it writes.

import assert from "node:assert/strict";
import test from "node:test";
import { look, press, sees, Table, write } from "./table.mjs";

const ROUNDS = {
  es: {
    letter: "Ñ",
    own: ["ñu", "el ñandú", "ñoquis", "nube"],
    other: ["ñus", "nandu", "ñokis"],
    slip: /ñokis/,
    challenged: /^el ñandú/,
    totals: { Ana: 3, Léo: 3 },
  },
  it: {
    letter: "C",
    own: ["il cane", "cuoca", "cavallo", "chiesa", "barca"],
    other: ["cani", "cuochi", "cavalo"],
    slip: /cavalo/,
    challenged: /^cuoca/,
    totals: { Ana: 6, Léo: 3 },
  },
  de: {
    letter: "A",
    own: ["Äpfel", "die Ärztin", "Ameise", "Autobahnraststätte", "Baum"],
    other: ["der Apfel", "Aerzte", "Ameisse"],
    slip: /Ameisse/,
    challenged: /^Autobahnraststätte/,
    totals: { Ana: 6, Léo: 3 },
  },
};

for (const [lang, { letter, own, other, slip, challenged, totals }] of Object.entries(ROUNDS)) {
  test(`a round is played in its own words and messages (${lang})`, async (t) => {
    const table = await Table.open(t, { locale: "fr-FR" });
    table.locale = lang;
    const say = await table.messages();
    const screen = await table.screen();
    await screen.getByLabel(say("words-in")).selectOption(lang);
    await sees(screen, { es: "KÑQUWXYZ", it: "HJKQWXY", de: "CIQUXY" }[lang]);
    // Ours cannot be filled with Ñ.
    if (letter === "Ñ") await screen.getByLabel(say("pictures")).selectOption("box");
    const ana = await table.phone();
    await ana.getByRole("textbox").fill("Ana");
    await look(ana, `${lang}-phone-join`);
    await ana.keyboard.press("Enter");
    const leo = await table.phone("Léo", { locale: "fr-FR" });
    await sees(screen, "Léo");
    await Promise.all([look(ana, `${lang}-phone-lobby`), look(screen, `${lang}-screen-lobby`)]);

    await press(screen, say("settings"));
    const [rounds, seconds, without] = await screen.getByRole("dialog").locator("input").all();
    await rounds.fill("1");
    await seconds.fill("300");
    await without.fill("ABCDEFGHIJKLMNÑOPQRSTUVWXYZ".replace(letter, ""));
    await look(screen, `${lang}-screen-settings`);
    await screen.keyboard.press("Enter");
    await press(screen, say("start-round", { round: 1 }));
    await write(ana, ...own);
    await write(leo, ...other);
    await table.hasSheet("round1/Ana.txt", own);
    await table.hasSheet("round1/Léo.txt", other);
    await Promise.all([look(ana, `${lang}-phone-writing`), look(screen, `${lang}-screen-writing`)]);
    await press(ana, say("done"));
    await press(screen, say("stop-now"));

    await sees(ana, slip);
    await Promise.all([look(ana, `${lang}-phone-voting`), look(screen, `${lang}-screen-voting`)]);
    await press(ana, say("rescue"));
    await look(ana, `${lang}-phone-rescue`);
    await press(ana, say("cancel"));
    await press(ana, challenged);
    await look(ana, `${lang}-phone-word`);
    await press(ana, say("not-there"));
    await sees(ana, say("withdraw"));
    await Promise.all([look(ana, `${lang}-phone-challenge`), look(screen, `${lang}-screen-challenge`)]);
    const [reminder, ready] = await ana.locator("footer button").all();
    const { x, width } = await reminder.boundingBox();
    assert.ok(x + width <= (await ready.boundingBox()).x, "the reminder runs under the button");
    await press(ana, say("withdraw"));
    await press(ana, say("ready"));
    await sees(ana, say("not-ready"));
    await look(ana, `${lang}-phone-waiting`);
    await press(leo, "C’est bon");
    await sees(screen, say("play-again"));
    await Promise.all([look(ana, `${lang}-phone-over`), look(screen, `${lang}-screen-over`)]);
    assert.deepEqual(table.totals(), totals);
  });
}
