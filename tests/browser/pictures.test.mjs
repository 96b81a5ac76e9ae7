// Games with the built-in pictures: for a family, for a class, and on paper.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { NAMES } from "./pupils.mjs";
import { card, eventually, look, press, sees, Table, write } from "./table.mjs";

const BUILT_IN = "--lang fr --pictures built-in --seconds 300";

function toFind(table) {
  const { things } = JSON.parse(table.run("picture", "--things", "--format", "json"));
  return things.filter(({ name }) => /^c/i.test(name));
}

// The middle of each ring, from 0 to 1 across and down, under its label.
function rings(page) {
  return page.locator(".picture").evaluate((picture) => {
    for (const animation of document.getAnimations()) animation.finish();
    const frame = picture.querySelector("img").getBoundingClientRect();
    const found = [...picture.querySelectorAll(".spot")].map((ring) => {
      const { x, y, width, height } = ring.getBoundingClientRect();
      const middle = [(x + width / 2 - frame.x) / frame.width, (y + height / 2 - frame.y) / frame.height];
      return [ring.nextSibling.textContent, middle];
    });
    return Object.fromEntries(found);
  });
}

function hasRings(page, things) {
  return eventually(async () => {
    const found = await rings(page);
    assert.deepEqual(Object.keys(found).sort(), things.map(({ name }) => name).sort());
    for (const { name, x, y } of things) {
      assert.ok(Math.hypot(found[name][0] - x, found[name][1] - y) < 0.01, name);
    }
  });
}

test("a challenged thing is ringed at once, and what nobody found after the vote", async (t) => {
  const table = await Table.open(t, { settings: BUILT_IN, locale: "fr-FR" });
  const screen = await table.screen();
  const [ana, ben] = [await table.phone("Ana"), await table.phone("Ben")];
  await look(screen, "built-in-lobby");
  await press(screen, "Lancer la manche 1");
  await ana.locator(".picture img").waitFor();
  const things = toFind(table);
  const [found, missed] = [things.slice(0, 9), things.slice(9)];
  await write(ana, ...found.slice(0, 6).map(({ name }) => name));
  await write(ben, ...found.slice(4).map(({ name }) => name));
  await sees(ben, "5 mots notés");
  await look(screen, "built-in-writing");
  await look(ana, "built-in-phone-writing");
  await press(screen, "Arrêter là");

  await press(ben, new RegExp(`^${found[0].name}`));
  await press(ben, "Pas sur l’image");
  await hasRings(screen, [found[0]]);
  await sees(card(ben, new RegExp(found[0].name)), "et propose oui");
  await look(screen, "built-in-challenge");
  await press(ben, "Voir où");
  await hasRings(ben, [found[0]]);
  await look(ben, "built-in-phone-challenge");
  await press(screen, "Retirer la demande");
  await press(screen, "Clore le vote");

  for (const page of [screen, ana]) {
    await sees(page, `9 choses trouvées sur ${things.length}`);
    await hasRings(page, missed);
  }
  await look(screen, "built-in-results");
  await look(ana, "built-in-phone-results");
});

test("a class sees what it missed beside its standings, or those alone", async (t) => {
  const table = await Table.open(t, { settings: `${BUILT_IN} --rounds 1`, locale: "de-DE" });
  const say = await table.messages();
  const pupils = [];
  for (const [at, name] of NAMES.entries()) pupils.push(await table.script(name, `Team ${at % 7}`));
  const screen = await table.screen();
  await sees(screen, NAMES[0]);
  await look(screen, "built-in-class-lobby");
  await press(screen, say("start-round", { round: 1 }));
  await screen.locator(".picture img").waitFor();
  const things = toFind(table);
  for (const [at, pupil] of pupils.entries()) await pupil.save(1, [things[at % 3].name]);
  await press(screen, say("stop-now"));
  await press(screen, say("end-vote"));
  await hasRings(screen, things.slice(3));
  await look(screen, "built-in-class-over");
  await press(screen, say("hide-picture"));
  await screen.locator(".picture").waitFor({ state: "detached" });
  await eventually(async () => assert.equal(await screen.locator(".tables table").count(), 4));
});

test("the lobby offers our pictures, the box's or a folder", async (t) => {
  const table = await Table.open(t, { prepare: (table) => table.paint("photos/attic.png") });
  const screen = await table.screen();
  const menu = screen.getByLabel("Pictures");
  assert.equal(await menu.inputValue(), "built-in");
  await menu.selectOption("box");
  await eventually(() => assert.match(table.read("kaleidos.toml"), /pictures = "box"/));

  await menu.selectOption("folder");
  await screen.getByLabel("Its path").fill("fotos");
  await screen.keyboard.press("Enter");
  await sees(screen, "no folder fotos");
  await look(screen, "lobby-folder");
  await screen.getByLabel("Its path").fill("photos");
  await screen.keyboard.press("Enter");
  await screen.getByRole("button", { name: "photos" }).waitFor();
  await table.script("Ann");
  await press(screen, "Start round 1");
  await eventually(() => assert.match(table.read("round1/round.toml"), /attic\.png/));
});

test("on paper, the picture and the blank sheets have a page each", async (t) => {
  const table = Table.unhosted(t, "fr_FR");
  table.run("new", "--lang", "fr", "--pictures", "built-in", "--players", "Ana,Ben,Chloé");
  table.run("draw");
  table.write("print.html", table.run("picture", "--format", "html"));
  const page = await table.device({ offline: true });
  await page.goto(pathToFileURL(join(table.folder, "print.html")).href);
  await page.locator("img").evaluate((image) => image.decode());
  await look(page, "print");
  const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, "print.pdf");
  const pdf = (await page.pdf({ path, preferCSSPageSize: true })).toString("latin1");
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 (\d+)\S* (\d+)/g)];
  assert.deepEqual(
    sizes.map(([, width, height]) => Number(width) > Number(height)),
    [true, false],
  );
});
