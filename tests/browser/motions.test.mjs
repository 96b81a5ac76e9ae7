// The table overrules the referee, and the host mends sheets and names.

import assert from "node:assert/strict";
import test from "node:test";
import { card, eventually, look, press, sees, Table, write } from "./table.mjs";

const line = (scope, hasText) => scope.getByRole("listitem").filter({ hasText });

test("a family joins, parts, challenges a homonym and undoes a ruling", async (t) => {
  const table = await Table.open(t, { settings: "--lang fr --rounds 2 --seconds 300", locale: "fr-FR" });
  const screen = await table.screen();
  const phones = [await table.phone("Ana"), await table.phone("Ben"), await table.phone("Zoé")];
  const [ana, ben, zoe] = phones;
  await look(ana, "motions-phone-lobby");
  for (const phone of phones) await press(phone, "Tout le monde est là, on y va");
  await write(ana, "cochon", "cousin", "carte (à jouer)", "carte (du monde)", "chaise", "clou", "clous");
  await write(ben, "cochonnet", "cousine", "carte", "chaise en bois", "cuillère en argent");
  await write(zoe, "cube", "cuillère", "cerf", "coq");
  for (const phone of phones) await press(phone, "J’ai fini");

  await sees(screen, "cousin, cousine");
  assert.equal(await card(ana, /plus précis/).count(), 1);
  await look(ana, "motions-phone-phrases");
  await press(card(ana, /plus précis/), "Non");
  await press(card(screen, /carte \(du monde\)/), /^Oui/);

  await press(zoe, /^cochon Ana/);
  await look(zoe, "motions-phone-word");
  await press(zoe, "Même mot que…");
  await look(zoe, "motions-phone-same");
  assert.equal(await zoe.locator(".dialog .chips button").first().innerText(), "cochonnet");
  await press(zoe.getByRole("dialog"), "cochonnet");
  await card(zoe, /cochonnet/)
    .getByRole("button", { name: "Retirer la demande" })
    .waitFor();
  await press(card(ana, /cochonnet/), "Oui");
  await card(zoe, /cochonnet/)
    .getByRole("button", { name: "Retirer la demande" })
    .waitFor({ state: "detached" });

  await press(screen, /^cousin, cousine/);
  await look(screen, "motions-screen-word");
  await press(screen, "Pas le même mot");
  await press(ben, /^carte \(du monde\)/);
  await press(ben, "Pas sur l’image");
  await press(card(zoe, /carte \(du monde\)/), "Non");
  await sees(card(screen, /carte \(du monde\)/), "Non 2");
  await press(card(screen, /carte \(du monde\)/), /^Non/);
  await press(line(screen, "ne compte pas"), "Annuler");
  await sees(card(screen, /carte \(du monde\)/), "Non 2");
  await sees(screen, "compte pour Ana");

  await press(ana, "Repêcher");
  await press(ana.getByRole("dialog"), "Repêcher");
  await sees(ben, "Ana demande un vote");
  await look(ben, "motions-phone-voting");
  await look(screen, "motions-screen-voting");
  await press(card(screen, /clous/), /^Non/);
  await sees(card(ana, /clous/), "Tranché");
  assert.equal(await ana.getByRole("button", { name: "Repêcher" }).count(), 0);

  await press(screen, "Clore le vote");
  await sees(screen.getByRole("dialog"), "Oui 1 · Non 2");
  await look(screen, "motions-screen-end");
  await press(screen.getByRole("dialog"), "Clore le vote");
  await sees(ana, "11 points");
  await look(ana, "motions-phone-results");
  assert.deepEqual(table.totals(), { Ana: 11, Ben: 11, Zoé: 12 });
  assert.match(table.read("kaleidos.toml"), /^phrases = "own"$/m);
});

test("the host's sheets go to their round, and a mistyped name is joined to its player", async (t) => {
  const table = await Table.open(t, { settings: "--lang en --rounds 2 --seconds 300" });
  const screen = await table.screen();
  const phones = [await table.phone("Ann"), await table.phone("Bob")];
  const [ann, bob] = phones;
  await press(screen, "Start round 1");
  await write(ann, "cat", "cxw");
  await write(bob, "cow");
  for (const phone of phones) await press(phone, "Done");
  await sees(screen, "End the vote");
  await press(screen, "Paper sheet");
  await screen.getByLabel("Name").fill("Granny");
  await screen.getByLabel("Words, one a line").fill("cup, cat");
  for (const phone of phones) await press(phone, "Ready");
  for (const phone of phones) await press(phone, "Ready for the next round");
  await write(ann, "pig");
  await sees(screen.getByRole("dialog"), "A sheet for round 1");
  await press(screen, "Add to the sheet");
  await table.hasSheet("round1/Granny.txt", ["cup, cat"]);

  await press(screen, "Paper sheet");
  await screen.getByLabel("Name").fill("Grany");
  await screen.getByLabel("Words, one a line").fill("pen");
  await press(screen, "Add to the sheet");
  await press(screen, "Stop now");
  await press(screen, "End the vote");
  await press(screen, "Vote on round 1, already played");
  await sees(ann, "Round 1 of 2");
  await press(screen, "End the vote");

  await sees(screen, "Play again");
  await press(screen, "Players");
  await look(screen, "sheets-screen-players");
  await press(line(screen.getByRole("dialog"), /^Ann/), "Sheets");
  await eventually(async () => assert.equal(await screen.locator("textarea").inputValue(), "pig\n"));
  await press(screen, "Round 1");
  await eventually(async () => assert.equal(await screen.locator("textarea").inputValue(), "cat\ncxw\n"));
  await look(screen, "sheets-screen-sheet");
  await screen.locator("textarea").fill("cat\ncloud");
  await press(screen, "Save the sheet");
  await table.hasSheet("round1/Ann.txt", ["cat", "cloud"]);

  await press(line(screen.getByRole("dialog"), "Grany"), "Name, team");
  await screen.getByLabel("Name", { exact: true }).fill("granny");
  await press(screen, "Confirm");
  await look(screen, "sheets-screen-join");
  await press(screen, "Join them");
  await press(line(screen.getByRole("dialog"), "Bob"), "Remove");
  await look(screen, "sheets-screen-remove");
  await press(screen, "Remove, and keep their points");
  await screen.getByText("Remove Bob?").waitFor({ state: "detached" });
  await press(screen, "Close");
  await press(screen, "Settings");
  await sees(screen, "Settings of the next game");
  await screen.getByLabel("Rounds").fill("1");
  await press(screen, "Confirm");
  await press(screen, "Play again");
  await sees(ann, "One round of 300 s.");
  assert.deepEqual(table.totals(), { Ann: 7, Granny: 7, Bob: 3 });
});
