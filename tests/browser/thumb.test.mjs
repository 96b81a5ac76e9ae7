// A child's typing and a child's thumb. What the phone shows is what is scored.

import assert from "node:assert/strict";
import test from "node:test";
import { card, control, doubleTap, eventually, look, press, sees, Table, write } from "./table.mjs";

async function begin(t, names, { settings = "--lang fr --rounds 2 --seconds 300", ...options } = {}) {
  const table = await Table.open(t, { settings, locale: "fr-FR", ...options });
  const screen = await table.screen();
  const phones = [];
  for (const name of names) phones.push(await table.phone(name));
  await press(screen, "Lancer la manche 1");
  await write(phones[0]);
  return [table, screen, ...phones];
}

async function shows(table, phone, name, words) {
  await eventually(async () => {
    const chips = await phone.locator("[data-state=kept] .word > span").allTextContents();
    assert.deepEqual(chips.reverse(), words);
  });
  await sees(phone, new RegExp(`${words.length} mots? notés?`));
  await table.hasSheet(`round1/${name}.txt`, words);
}

function paste(phone, text) {
  return phone.locator("#word").evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, text);
}

test("a list becomes one chip a word, however it is typed", async (t) => {
  const [table, , ana, ben] = await begin(t, ["Ana", "Ben"]);
  await ana.locator("#word").pressSequentially("chat, képi,carte (rouge, carrée); cube");
  await shows(table, ana, "Ana", ["chat", "képi", "carte (rouge, carrée)"]);
  assert.equal(await ana.locator("#word").inputValue(), "cube");
  assert.deepEqual(await ana.locator("[data-marked] .word > span").allTextContents(), ["képi"]);
  await press(ana, /^képi/);
  await sees(ana, "Ajoutez ou effacez d’abord le mot en cours.");

  await write(ana, "cerf cage cloche", "clou / clé", "canard citron", "camion et crayon");
  await eventually(async () => assert.equal(await ana.getByRole("button", { name: "Séparer" }).count(), 2));
  await look(ana, "thumb-phone-run-on");
  await doubleTap(ana, "Séparer");
  await press(ana, "Séparer");
  await paste(ana, "chemin de fer\r\ncoq");
  const typed =
    "chat|képi|carte (rouge, carrée)|cerf|cage|cloche|clou|clé|canard|citron|camion|crayon|chemin de fer|coq";
  await shows(table, ana, "Ana", typed.split("|"));

  const long =
    "cheval canard citron chaise cloche carotte camion crayon casque cerise château cheminée chapeau citrouille coccinelle crocodile chocolat champignon cartable calendrier casserole couverture cadenas cactus".split(
      " ",
    );
  assert.ok(long.join(" ").length > 200);
  await write(ben, long.join(" "));
  await shows(table, ben, "Ben", long);
});

test("a word whose article alone has the letter says so", async (t) => {
  const prepare = (table) => table.write("kaleidos.toml", 'lang = "fr"\nletters = "L"');
  const [, screen, ana] = await begin(t, ["Ana"], { settings: "", prepare });
  await write(ana, "le chat");
  await sees(ana, "l’article ne compte pas");
  await press(screen, "Arrêter là");
  await sees(ana, "par L : l’article ne compte pas");
});

test("on a phone, a double tap is one act, and a removed word can be put back", async (t) => {
  const [table, screen, ana, ben] = await begin(t, ["Ana", "Ben"]);
  await write(ana, "coq", "cube", "clou", "cage", "citrouille");
  await shows(table, ana, "Ana", ["coq", "cube", "clou", "cage", "citrouille"]);
  const place = await control(ana, "Retirer cube").boundingBox();
  await doubleTap(ana, "Retirer clou");
  await shows(table, ana, "Ana", ["coq", "cube", "cage", "citrouille"]);
  assert.deepEqual(await control(ana, "Retirer cube").boundingBox(), place);
  await ana.locator("#word").fill("ce");
  await press(ana, "coq");
  await ana.context().setOffline(true);
  await sees(ana, "Hors ligne");
  assert.deepEqual(await control(ana, "Retirer cube").boundingBox(), place);
  await ana.context().setOffline(false);
  await doubleTap(ana.getByText("Ajoutez ou effacez"));
  await ana.locator("#word").fill("");
  await doubleTap(ana, "cage");
  await look(ana, "thumb-phone-removed");
  await write(ana, "cageot");
  await doubleTap(ana, "Remettre clou");
  await shows(table, ana, "Ana", ["coq", "cube", "clou", "cageot", "citrouille"]);

  await doubleTap(ana, "J’ai fini");
  await sees(ana, "On attend Ben");
  await doubleTap(ana, "Continuer");
  await write(ana, "cerf");
  await write(ben, "citrouile");
  await press(screen, "Arrêter là");

  await sees(ana, "Presque sûr");
  await doubleTap(ana.getByRole("checkbox"));
  await ana.getByRole("checkbox", { checked: false }).waitFor();
  await doubleTap(ana, "C’est bon");
  await sees(ana, "On attend Ben");
  await doubleTap(ben, /^coq/);
  await sees(ben.getByRole("dialog"), "Pas sur l’image");
  await doubleTap(ben, "Pas sur l’image");
  await sees(card(screen, /coq/), "Non 1");
  assert.equal(await ben.getByRole("dialog").count(), 0);
});

test("no card moves under a finger, and on the screen a double tap settles one question", async (t) => {
  const [table, screen, ana, ben] = await begin(t, ["Ana", "Ben"]);
  const zoe = await table.script("Zoé");
  await write(ana, "coq", "cube", "côte", "citrouille");
  await write(ben, "côté", "citrouile", "chapo");
  await zoe.save(1, ["chapeau"]);
  await press(screen, "Arrêter là");
  await sees(ben, "Presque sûr");
  await screen.locator(".questions").hover();
  const places = async (page) => {
    await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
    return page
      .locator(".question, .tick:has(small), .phone .chip, footer .main")
      .evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect().top));
  };
  const before = [await places(ben), await places(screen)];

  await zoe.act("challenge", { word: "cube" });
  await doubleTap(card(screen, /côté/), /^Non/);
  for (const [at, page] of [ben, screen].entries()) {
    await sees(card(page, /côté/), "Tranché : non");
    await card(page, /cube/).waitFor();
    assert.deepEqual((await places(page)).toSpliced(-2, 1), before[at]);
  }
  assert.equal(table.read("round1/round.toml").match(/\[\[ruling]]/g).length, 1);
  await look(ben, "thumb-phone-settled");
  await press(ben, "1 question sans réponse");
  assert.ok((await card(ben, /cube/).boundingBox()).y < 500, "the reminder leads to the new question");
  await look(screen, "thumb-screen-settled");
  await doubleTap(card(screen, /côté/), "Annuler");
  await control(card(ben, /côté/), "Oui").waitFor();
  assert.doesNotMatch(table.read("round1/round.toml"), /ruling/);

  await doubleTap(screen, "Clore le vote");
  await doubleTap(screen.getByRole("dialog"), "Clore le vote");
  await doubleTap(screen, "Lancer la manche 2");
  await sees(screen, "Manche 2");
  await doubleTap(screen, "Pause");
  await sees(ben, "En pause");
});

test("a wrong name is given back, and a latecomer is told how to play", async (t) => {
  const table = await Table.open(t, {
    settings: "--lang fr --seconds 300 --rounds 2 --players Léa,Léo",
    locale: "fr-FR",
  });
  const [screen, leo] = [await table.screen(), await table.phone()];
  await doubleTap(leo, "Léa");
  await sees(leo, "Bienvenue, Léa");
  await press(leo, "Mauvais prénom ?");
  await press(leo, "Léo");
  await sees(leo, "Bienvenue, Léo");
  await press(screen, "Lancer la manche 1");
  await write(leo, "coq");
  assert.equal(await leo.getByText("Tapez tout ce que vous voyez").count(), 0);

  const tom = await table.phone("Tmo");
  await sees(tom, "Tapez tout ce que vous voyez");
  await look(tom, "thumb-phone-latecomer");
  await press(tom, "Mauvais prénom ?");
  await tom.getByLabel("Votre prénom").fill("Tom");
  await press(tom, "Rejoindre la partie");
  await write(tom, "cube");
  await table.hasSheet("round1/Tom.txt", ["cube"]);
  assert.doesNotMatch(table.read("kaleidos.toml"), /Tmo/);
});

test("marks and labels hide nothing, a phone sees the mark, and the picture closes with the vote", async (t) => {
  const prepare = (table) => table.paint("pictures/tower.png", 600, 900);
  const [table, screen, ana] = await begin(t, ["Ana"], { flags: ["--pictures", "pictures"], prepare });
  const television = await table.screen({}, `${table.addresses.join}#watch`);
  const ben = await table.script("Ben");
  await ben.save(1, ["coq", "cube", "cloche"]);
  await write(ana, "cerf");
  for (let times = 0; times < 3; times++) await press(ana, "Agrandir");
  await press(screen, "Arrêter là");
  await sees(screen, "Clore le vote");
  await press(screen, "Feuille papier");
  await screen.getByLabel("Nom").fill("Mamie");
  await screen.getByLabel("Mots, un par ligne").fill("cerf");
  await press(screen, "Ajouter à la feuille");
  for (const [word, x, y] of [
    ["coq", 0.9, 0.93],
    ["cube", 0.9, 0.93],
    ["cloche", 0.85, 0.86],
  ]) {
    await ben.act("challenge", { word });
    await ben.point(word, x, y);
  }
  await ben.act("challenge", { word: "cerf" });
  await press(card(screen, /cerf/), "Le montrer");
  await sees(screen, "Cliquez sur « cerf »");
  const { width, height } = await screen.getByAltText("Image").boundingBox();
  await screen.getByAltText("Image").click({ position: { x: 0.8 * width, y: 0.8 * height } });
  await sees(television, "cerf (Mamie)");
  assert.ok((await television.getByAltText("Image").boundingBox()).height > 550);
  await look(screen, "thumb-screen-pointing");
  const boxes = (selector) =>
    screen
      .locator(selector)
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  const [labels, rings, [frame]] = [await boxes(".label"), await boxes(".spot"), await boxes(".picture")];
  assert.equal(labels.length, 4);
  assert.equal(new Set(rings.map((ring) => JSON.stringify(ring))).size, 4);
  for (const a of labels) {
    const hides = (b) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    assert.ok(
      ![...labels, ...rings].some(hides) && a.right <= frame.right + 1 && a.bottom <= frame.bottom + 1,
    );
  }

  await press(card(ana, /coq/), "Voir où");
  await look(ana, "thumb-phone-see-where-keyboard");
  const [spot, pane] = [await ana.locator(".spot").boundingBox(), await ana.locator(".pane").boundingBox()];
  assert.ok(
    spot.y + spot.height / 2 < Math.min(640, pane.y + pane.height) &&
      spot.x + spot.width / 2 < pane.x + pane.width,
  );
  await press(ana, "Fermer");
  await press(ana, "Image");
  await press(screen, "Clore le vote");
  await press(screen.getByRole("dialog"), "Clore le vote");
  await press(screen, "Lancer la manche 2");
  await write(ana, "pomme");
  assert.equal(await ana.getByRole("dialog").count(), 0);
  await table.hasSheet("round2/Ana.txt", ["pomme"]);
});

test("on a touch screen, a settled question keeps its place too", async (t) => {
  const [table, screen, ana] = await begin(t, ["Ana"]);
  await (await table.script("Ben")).save(1, ["citrouile", "chapo"]);
  await write(ana, "citrouille", "chapeau");
  await press(screen, "Arrêter là");
  const board = await table.screen({ hasTouch: true });
  await control(card(board, /chapo/), /^Oui/).tap();
  await sees(card(board, /chapo/), "Tranché : oui");
});
