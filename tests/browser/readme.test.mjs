// Makes the README's picture from a real game. With PICTURE=docs/phones.png, it is written there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { press, require, sees, Table, write } from "./table.mjs";

const LISTS = {
  Chloé: ["chat", "citrouille", "cerf-volant", "cloche", "château"],
  Mamie: ["chatte", "côte", "chemin de fer", "clef", "cheval"],
  Tom: ["chevaux", "citrouile", "cube", "côté", "clé", "coq"],
};
const SIZE = { width: 1400, height: 500 };
const STYLE = `body { margin: 0; height: 100vh; display: flex; gap: 22px; align-items: center; justify-content: center;
  background: #e9e4f7 } img { height: 432px; border: 8px solid #24203c; border-radius: 22px }
  img:nth-child(2) { border-radius: 10px }`;

function sizeOf(bytes) {
  const { width, height } = require("pngjs").PNG.sync.read(bytes);
  return { width, height };
}

test("the picture of two phones and the big screen", async (t) => {
  const table = await Table.open(t, { settings: "--lang fr --seconds 300", locale: "fr-FR" });
  const screen = await table.screen({ colorScheme: "dark" });
  const phones = {};
  for (const name of Object.keys(LISTS)) phones[name] = await table.phone(name);
  await press(screen, "Lancer la manche 1");
  for (const [name, words] of Object.entries(LISTS)) {
    await write(phones[name], ...words);
    await sees(phones[name], `${words.length} mots notés`);
  }
  const shots = [await phones.Chloé.screenshot({ animations: "disabled" })];
  await press(screen, "Arrêter là");
  await press(phones.Mamie.getByRole("region", { name: /côté/ }), "Non");
  await sees(screen.getByRole("region", { name: /côté/ }), "Non 1");
  await sees(phones.Tom, "L’arbitre dirait non.");
  for (const page of [screen, phones.Tom]) shots.push(await page.screenshot({ animations: "disabled" }));

  const page = await table.device({ viewport: SIZE });
  const images = shots.map((shot) => `<img src="data:image/png;base64,${shot.toString("base64")}">`);
  await page.setContent(`<style>${STYLE}</style>${images.join("")}`);
  const picture = await page.screenshot({ path: process.env.PICTURE });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), SIZE.width);
  assert.deepEqual(sizeOf(picture), sizeOf(readFileSync(new URL("../../docs/phones.png", import.meta.url))));
});
