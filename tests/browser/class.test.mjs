// A class on a projector of 1280 by 720, with no hand on the mouse.

import assert from "node:assert/strict";
import test from "node:test";
import { NAMES, WORDS } from "./pupils.mjs";
import { doubleTap, eventually, look, press, sees, Table, tap, write } from "./table.mjs";

const TEAMS = [
  "Les Dauphins",
  "Les Aigles royaux",
  "Tigres",
  "Les Éléphants roses",
  "Renards",
  "Les Pandas",
  "Hippocampes",
];
// One word for each pupil.
const SLIPS = "chapo citrouile chevall canar carote crayion chèse képi cloch";
const RARE = `chapeau cactus cadenas cahier caillou calendrier camping canapé cartable casserole ceinture cerceau champignon chaussette chocolat cigogne clavier coccinelle collier coquillage couronne crabe crocodile cygne cymbale cyprès`;

// Each text of the page that has one of `names`, with its size and whether it is wholly in view.
function namesOn(page, names) {
  return page.evaluate((names) => {
    for (const animation of document.getAnimations()) animation.finish();
    const found = [];
    const walker = document.createTreeWalker(document.querySelector("#page"), NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement: element, nodeValue: text } = walker.currentNode;
      if (!names.some((name) => text.includes(name))) continue;
      const box = element.getBoundingClientRect();
      const frame = (element.closest("[role=group]") ?? document.body).getBoundingClientRect();
      const isSeen =
        box.top >= frame.top - 1 &&
        box.bottom <= Math.min(frame.bottom + 1, innerHeight) &&
        box.right <= frame.right + 1;
      found.push({ text, isSeen, size: Number.parseFloat(getComputedStyle(element).fontSize) });
    }
    return found;
  }, names);
}

async function unseen(page, names) {
  const found = await namesOn(page, names);
  assert.deepEqual(
    found.filter(({ size }) => size < 18),
    [],
  );
  return names.filter((name) => !found.some(({ text, isSeen }) => isSeen && text === name));
}

async function showsAll(pages, names, shot) {
  for (const page of pages) await eventually(async () => assert.deepEqual(await unseen(page, names), []));
  await look(pages[0], shot);
}

for (const lang of ["fr", "en", "es", "it", "de"]) {
  test(`35 pupils in 7 teams are all seen at once (${lang})`, async (t) => {
    const table = await Table.open(t, { settings: "--lang fr --rounds 2 --seconds 300", locale: lang });
    const say = await table.messages();
    const more = new RegExp(say("unseen", { count: "(\\d+)" }));
    const pupils = [];
    for (const [at, name] of NAMES.entries()) pupils.push(await table.script(name, TEAMS[at % 7]));
    const screen = await table.screen();
    const screens = [screen, await table.screen({}, `${table.addresses.join}#watch`)];
    await showsAll(screens, [...NAMES, ...TEAMS], `class-${lang}-lobby`);
    const team = screen.locator(".team", { hasText: "Tigres" }).getByRole("listitem");
    assert.deepEqual(
      await team.allTextContents(),
      NAMES.filter((_, at) => at % 7 === 2).sort(Intl.Collator().compare),
    );
    await press(screen, say("players"));
    assert.deepEqual(
      await screen
        .locator(".players li > span")
        .evaluateAll((spans) => spans.map((span) => span.firstChild.nodeValue)),
      NAMES.toSorted(Intl.Collator().compare),
    );
    await look(screen, `class-${lang}-players`);
    await press(screen, say("close"));

    await press(screen, say("start-round", { round: 1 }));
    const words = WORDS.C.split(" ");
    const own = `${SLIPS} ${RARE}`.split(" ");
    const list = (at) => [...words.filter((_, other) => (other + at) % 4 === 0), own[at]];
    await eventually(() => Promise.all(pupils.map(({ save }, at) => save(1, list(at)))));
    await showsAll(screens, NAMES, `class-${lang}-writing`);
    await press(screen, say("stop-now"));
    await sees(screen, more);
    await pupils[1].act("challenge", { word: "coq" });
    await screen.getByRole("region", { name: /coq/ }).waitFor();
    await tap(
      screen
        .getByRole("region")
        .nth(1)
        .getByRole("button", { name: new RegExp(`^${say("yes")}`) }),
    );
    await screen.locator(".decided li").waitFor();
    await eventually(async () => {
      const frame = await screen.locator(".questions").boundingBox();
      const boxes = await Promise.all(
        (await screen.locator(".question:not([data-gone])").all()).map((card) => card.boundingBox()),
      );
      const hidden = boxes.filter(({ y, height }) => y + height > frame.y + frame.height + 1).length;
      assert.equal(Number((await screen.getByText(more).innerText()).match(more)[1]), hidden);
    });
    const decision = await screen.locator(".decided li").boundingBox();
    assert.ok(decision.y + decision.height < 720);
    await unseen(screen, NAMES);
    await look(screen, `class-${lang}-voting`);

    await press(screen, say("end-vote"));
    await press(screen.getByRole("dialog"), say("end-vote"));
    await sees(screen, say("start-round", { round: 2 }));
    await showsAll(screens, [...NAMES, ...TEAMS], `class-${lang}-results`);
    await press(screen, say("start-round", { round: 2 }));
    await eventually(() =>
      Promise.all(pupils.map(({ save }, at) => save(2, WORDS.P.split(" ").slice(at % 11, 12)))),
    );
    for (const name of [say("stop-now"), say("end-vote")]) await press(screen, name);
    await sees(screen, say("play-again"));
    await showsAll(screens, [...NAMES, ...TEAMS], `class-${lang}-over`);
  });
}

test("a crowd that does not fit is shown page by page, and the screen says so", async (t) => {
  const table = await Table.open(t, { settings: "--lang fr --rounds 2" });
  const crowd = Array.from({ length: 100 }, (_, at) => `Pupil ${at + 100}`);
  for (const name of crowd) await table.script(name);
  const screen = await table.screen();
  await sees(screen, "Page 1 of 2");
  const hidden = await unseen(screen, crowd);
  assert.ok(hidden.length > 0);
  await look(screen, "class-crowd");
  await sees(screen, "Page 2 of 2");
  assert.deepEqual(await unseen(screen, hidden), []);
});

test("the teacher mends the teams, locks the door and settles the questions", async (t) => {
  const table = await Table.open(t, { locale: "fr-FR" });
  const pupils = [];
  for (const [at, name] of NAMES.slice(0, 13).entries()) pupils.push(await table.script(name, TEAMS[at % 3]));
  const [screen, phone, latecomer] = [await table.screen(), await table.phone("Léa"), await table.phone()];
  await sees(screen, "Sans KQUWXYZ.");
  await sees(screen, "Sans équipe : Léa.");
  await sees(screen, "Les équipes ont de 4 à 5 joueurs");
  await tap(screen.locator(".invitation").getByRole("checkbox"));
  for (const page of [screen, latecomer]) await sees(page, "La partie est fermée aux nouveaux venus.");
  await look(screen, "class-teams");
  await press(screen, "Mettre dans la plus petite équipe");
  await sees(phone, "Votre équipe : Les Aigles royaux.");
  await press(screen, "Classer à la moyenne");
  await sees(screen, "Équipes classées à la moyenne.");
  assert.equal(await screen.locator(".notices > *").count(), 0);
  await press(screen, "Réglages");
  assert.equal(await screen.getByLabel("Les équipes sont classées").inputValue(), "mean");
  await screen.getByLabel("Les équipes sont classées").selectOption("sum");
  await screen.getByLabel("Manches").fill("1");
  await screen.getByLabel(/^Lettres/).fill("ABDEFGHIJKLMNOPQRSTUVWXYZ");
  await look(screen, "class-settings");
  await press(screen, "Valider");
  await sees(screen, "Les équipes ont de 4 à 5 joueurs");

  await press(screen, "Lancer la manche 1");
  await write(phone, "chapo", "cartable");
  await pupils[0].save(1, ["chapeau"]);
  await press(screen, "Arrêter là");
  await sees(phone, "L’hôte tranche les questions.");
  assert.equal(await phone.getByRole("checkbox").count(), 0);
  await look(phone, "class-phone-voting");
  await press(screen.getByRole("region", { name: /chapo/ }), /^Non/);
  await press(screen.locator(".decided"), "Annuler");
  await press(screen.getByRole("region", { name: /chapo/ }), /^Oui/);
  await sees(screen, "sont le même mot");
  await press(screen, "Clore le vote");
  await sees(phone, "4 points");
  assert.equal(await screen.getByText("Classer à la moyenne").count(), 0);
  await look(phone, "class-phone-over");
  assert.match(table.read("round1/round.toml"), /same = \["chapeau", "chapo"\]\n$/);
});

test("the list of players stays open, and no line moves under the pointer", async (t) => {
  const table = await Table.open(t, { settings: "--lang en" });
  for (const name of ["Zoe", "Bob", "Eve"]) await table.script(name);
  const screen = await table.screen();
  const names = () => screen.locator(".players li > span:visible").allTextContents();
  await press(screen, "Players");
  await screen.locator(".players").hover();
  await table.script("Aaron");
  await eventually(async () => assert.deepEqual(await names(), ["Bob", "Eve", "Zoe", "Aaron"]));
  await press(screen.getByRole("listitem").filter({ hasText: "Eve" }), "Remove");
  await doubleTap(screen.getByRole("dialog", { name: "Remove Eve?" }), "Remove");
  await screen.mouse.move(0, 0);
  await eventually(async () => assert.deepEqual(await names(), ["Aaron", "Bob", "Zoe"]));
  assert.equal(await screen.getByRole("dialog").count(), 1);
});
