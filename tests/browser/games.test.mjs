// Whole games, in each language.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { eventually, look, press, require, sees, Table, write } from "./table.mjs";

const DARK = { colorScheme: "dark" };

async function scan(image) {
  const { data, width, height } = require("pngjs").PNG.sync.read(await image.screenshot());
  return require("jsqr")(new Uint8ClampedArray(data), width, height)?.data;
}

test("two rounds in French, with teams, paper, a challenge and another game", async (t) => {
  const table = await Table.open(t, { settings: "--lang fr --rounds 2 --seconds 300", locale: "fr-FR" });
  const screen = await table.screen(DARK);
  await sees(screen, "Personne n’est encore là");
  await eventually(async () =>
    assert.equal(await scan(screen.locator(".invitation img")), table.addresses.join),
  );
  const ana = await table.phone();
  await sees(ana, "Votre prénom");
  await look(ana, "fr-phone-join");
  await ana.getByLabel("Votre prénom").fill("Ana");
  await press(ana, "Rejoindre la partie");
  const [ben, zoe] = [await table.phone("Ben", DARK), await table.phone("Zoé")];
  assert.equal(await ana.evaluate(() => isSecureContext), false);
  for (const [phone, team] of [
    [ana, "Rouges"],
    [ben, "Bleus"],
  ]) {
    await press(phone, "Jouer en équipe");
    await phone.getByLabel("Une nouvelle équipe").fill(team);
    await press(phone, "Valider");
    await sees(phone, `Votre équipe : ${team}.`);
  }
  await press(zoe, "Jouer en équipe");
  await look(zoe, "fr-phone-team");
  await press(zoe, "Bleus");
  await sees(zoe, "Votre équipe : Bleus.");
  await look(zoe, "fr-phone-lobby");
  await press(screen, "Joueurs");
  await screen.getByLabel("Quelqu’un qui joue sur papier").fill("Mamie");
  await press(screen, "Ajouter");
  await press(screen.getByRole("dialog").getByRole("listitem").filter({ hasText: "Mamie" }), "Nom, équipe");
  await screen.getByLabel("Équipe", { exact: true }).fill("Rouges");
  await press(screen, "Valider");
  await sees(screen.getByRole("dialog"), "Rouges · sur papier");
  await look(screen, "fr-screen-players");
  await press(screen, "Fermer");
  await look(screen, "fr-screen-lobby");

  await press(screen, "Lancer la manche 1");
  await sees(ana, "Préparez-vous…");
  await Promise.all([look(ana, "fr-phone-countdown"), look(screen, "fr-screen-countdown")]);
  await write(ana, "chat", "citrouille", "centaure", "cerf-volant", "chats", "képi", "clou");
  await write(ben, "chatte", "citrouile", "cube", "chemin de fer", "côte");
  await write(zoe, "coq", "cube", "côté", "cloche");
  await sees(ana, "déjà dans votre liste");
  await sees(ana, "ne commence pas par C");
  await press(ana, "Retirer clou");
  await press(zoe, "cloche");
  await write(zoe, "clocher");
  await table.hasSheet("round1/Zoé.txt", ["coq", "cube", "côté", "clocher"]);
  await ana.setViewportSize({ width: 360, height: 300 });
  await look(ana, "fr-phone-keyboard");
  await ana.setViewportSize({ width: 360, height: 640 });
  await press(ben, "J’ai fini");
  await sees(ben, "On attend");
  await sees(screen, "c’est bon");
  await look(ben, "fr-phone-done");
  await look(screen, "fr-screen-writing");
  assert.doesNotMatch(await screen.locator("body").innerText(), /citrouille|cube/);

  await press(screen, "Arrêter là");
  await sees(screen, "Pas de feuille pour Mamie.");
  await press(screen, "Feuille papier");
  await screen.getByLabel("Mots, un par ligne").fill("coq, canard");
  await look(screen, "fr-screen-paper");
  await press(screen, "Ajouter à la feuille");
  await press(ben, /^centaure/);
  await look(ben, "fr-phone-challenge");
  await press(ben, "Pas sur l’image");
  await press(zoe.getByRole("region", { name: /centaure/ }), "Non");
  await eventually(async () =>
    assert.match(await screen.getByRole("region", { name: /centaure/ }).innerText(), /Oui 1\s+Non 2/),
  );
  await press(ana.getByRole("region", { name: /côté/ }), "Non");
  await sees(screen.getByRole("region", { name: /côté/ }), "Non 1");
  await look(ana, "fr-phone-voting");
  await look(ben, "fr-phone-voting-dark");
  await look(screen, "fr-screen-voting");
  for (const phone of [ana, ben, zoe]) await press(phone, "C’est bon");

  await sees(ana, "5 points");
  await sees(ana, "refusé");
  await sees(screen, "L’équipe « Bleus » mène avec 17 points.");
  await look(ana, "fr-phone-results");
  await look(screen, "fr-screen-results");
  assert.match(table.read("round1/round.toml"), /reject = "centaure"\nfor = 2\nagainst = 1/);
  for (const phone of [ana, ben, zoe]) await press(phone, "On peut continuer");
  await write(ana, "pomme");
  await write(ben, "poire");
  await write(zoe, "pommes");
  await table.hasSheet("round2/Zoé.txt", ["pommes"]);
  await press(screen, "Arrêter là");
  await press(screen, "Clore le vote");
  await sees(ben, "L’équipe « Bleus » gagne avec 21 points !");
  await look(ben, "fr-phone-over");
  await look(screen, "fr-screen-over");
  const [page] = await Promise.all([
    ben.waitForEvent("popup"),
    ben.getByRole("link", { name: /Voir la page/ }).click(),
  ]);
  await sees(page, "Palmarès");
  await look(page, "fr-phone-page");
  const [saved] = await Promise.all([
    screen.waitForEvent("download"),
    screen.getByRole("link", { name: /Enregistrer/ }).click(),
  ]);
  assert.match(readFileSync(await saved.path(), "utf8"), /L’équipe «\sBleus\s» gagne/);
  assert.deepEqual(table.totals(), { Ana: 6, Ben: 12, Mamie: 4, Zoé: 9 });

  await press(screen, "Rejouer");
  await sees(ana, "Bienvenue, Ana !");
  await sees(screen, "Cette partie est rangée dans game2.");
  assert.match(table.read("game2/kaleidos.toml"), /Bleus = \["Ben", "Zoé"\]/);
});

test("a round in English with a picture, pointed at and watched on a television", async (t) => {
  const prepare = (table) => {
    table.paint("pictures/attic.png");
    table.write("pictures/kitchen.heic", "\0\0\0\x18ftypheic");
  };
  const table = await Table.open(t, { settings: "--lang fr", flags: ["--pictures", "pictures"], prepare });
  const screen = await table.screen({ viewport: { width: 1920, height: 1080 } });
  const television = await table.screen(DARK, table.addresses.join);
  await television.getByRole("link", { name: /Only watch/ }).click();
  const [ann, bob] = [await table.phone("Ann"), await table.phone("Bob", DARK)];
  const [sent, unpacked] = await ann.evaluate(() =>
    ["transferSize", "decodedBodySize"].map((size) =>
      performance.getEntries().reduce((sum, file) => sum + (file[size] ?? 0), 0),
    ),
  );
  const weight = `a phone loads ${sent} bytes, which unpack to ${unpacked}`;
  assert.ok(sent > 10000 && sent < 100000, weight);
  t.diagnostic(weight);
  await sees(screen, "kitchen.heic");
  await screen.getByRole("combobox").first().selectOption("English");
  await eventually(() => assert.match(table.read("kaleidos.toml"), /^lang = "en"/m));
  await press(screen, "Settings");
  await screen.getByLabel("Rounds").fill("1");
  await screen.getByLabel("Seconds to write").fill("300");
  await screen.getByLabel("A more precise name").selectOption({ label: "is a word of its own" });
  await look(screen, "en-screen-settings");
  await press(screen, "Confirm");
  await sees(ann, "One round of 300 s.");
  assert.match(table.read("kaleidos.toml"), /^phrases = "own"$/m);
  await look(ann, "en-phone-lobby");
  await press(screen, "Phones cannot connect?");
  await look(screen, "en-screen-help");
  await press(screen, "Close");
  await look(screen, "en-screen-lobby");

  await screen.evaluate(() => {
    window.tones = [];
    OscillatorNode.prototype.start = function () {
      window.tones.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
  });
  await press(screen, "Start round 1");
  await write(ann, "cat", "castle", "centaur", "chimney", "kettle");
  await write(bob, "cats", "chimny", "cloud");
  await press(ann, "Zoom in");
  await eventually(async () => assert.ok((await ann.getByAltText("Picture").boundingBox()).width > 600));
  await press(ann, "Zoom out");
  await look(ann, "en-phone-writing");
  await look(screen, "en-screen-writing");
  await press(screen, "Pause");
  await sees(bob, "Paused");
  await look(bob, "en-phone-paused");
  await press(screen, "Go on");
  for (const phone of [ann, bob]) await press(phone, "Done");

  await sees(screen, "End the vote");
  const tones = await screen.evaluate(() => window.tones);
  assert.deepEqual([tones[0], tones.slice(-3)], [440, [784, 1568, 2140]], "a beep first, and the bell last");
  await press(bob, /^centaur/);
  await press(bob, "Not in the picture");
  await press(ann, "Point at it");
  const { width, height } = await ann.getByAltText("Picture").boundingBox();
  await ann.getByAltText("Picture").tap({ position: { x: width / 4, y: height / 2 } });
  for (const page of [screen, television]) {
    await sees(page, "centaur (Ann)");
    await eventually(async () => {
      const [spot, image] = await Promise.all(
        [".spot", ".picture"].map((part) => page.locator(part).boundingBox()),
      );
      assert.ok(Math.abs((spot.x + spot.width / 2 - image.x) / image.width - 0.25) < 0.02);
      assert.ok(Math.abs((spot.y + spot.height / 2 - image.y) / image.height - 0.5) < 0.02);
    });
  }
  await look(ann, "en-phone-pointing");
  await press(ann, "Back to the vote");
  await look(ann, "en-phone-voting");
  await look(screen, "en-screen-voting");
  await look(television, "en-television-voting");
  assert.equal(await television.getByRole("button", { name: /End the vote|Yes|castle/ }).count(), 0);
  await press(bob.getByRole("region", { name: /centaur/ }), "Yes");
  for (const phone of [ann, bob]) await press(phone, "Ready");

  await sees(television, "Ann wins with 8 points!");
  await look(ann, "en-phone-over");
  await look(screen, "en-screen-over");
  assert.deepEqual(table.totals(), { Ann: 8, Bob: 5 });
  assert.match(table.read("round1/round.toml"), /picture = "attic.png"/);
});

test("teams that are ranked by their mean show it", async (t) => {
  const settings =
    'rounds = 1\nletters = "C"\nteam_score = "mean"\n[teams]\nDuo = ["Ana", "Ben"]\nSolo = ["Zoé"]';
  const prepare = (table) => table.write("kaleidos.toml", settings);
  const table = await Table.open(t, { locale: "fr-FR", prepare });
  const [ana, ben, zoe] = [await table.script("Ana"), await table.script("Ben"), await table.script("Zoé")];
  const screen = await table.screen();
  await press(screen, "Lancer la manche 1");
  await sees(screen, "Arrêter là");
  await eventually(() =>
    Promise.all([ana.save(1, ["coq", "cil"]), ben.save(1, ["cube"]), zoe.save(1, ["clou", "cage"])]),
  );
  await press(screen, "Arrêter là");
  await press(screen, "Clore le vote");
  await sees(screen, "L’équipe « Solo » gagne avec une moyenne de 6");
  const teams = screen.getByRole("table").filter({ hasText: "Moyenne" });
  assert.deepEqual(await teams.locator(".total").allTextContents(), ["6", "4,5"]);
  await look(screen, "fr-screen-mean");
});
