// What goes wrong at a real table loses no word.

import assert from "node:assert/strict";
import test from "node:test";
import { eventually, look, press, sees, Table, write } from "./table.mjs";

async function begin(t, names = ["Ann", "Bob"], seconds = 300) {
  const table = await Table.open(t, { settings: `--lang en --rounds 2 --seconds ${seconds}` });
  const screen = await table.screen();
  const phones = [];
  for (const name of names) phones.push(await table.phone(name));
  await press(screen, "Start round 1");
  return [table, screen, ...phones];
}

test("a reload, a second tab and a spell offline keep the seat and the list", async (t) => {
  const [table, , ann] = await begin(t);
  await write(ann, "cat");
  await ann.locator("#word").fill("cas");
  await ann.reload();
  await eventually(async () => assert.equal(await ann.locator("#word").inputValue(), "cas"));
  await write(ann, "castle");

  const tab = await ann.context().newPage();
  await tab.goto(table.addresses.join);
  await write(tab, "cloud");
  await sees(ann, "cloud");
  await tab.close();
  await table.hasSheet("round1/Ann.txt", ["cat", "castle", "cloud"]);

  await ann.context().setOffline(true);
  await write(ann, "cup");
  await sees(ann, "Offline");
  await sees(ann, "4 words, sending");
  await look(ann, "en-phone-offline");
  await ann.context().setOffline(false);
  await sees(ann, "4 words, saved");
  await table.hasSheet("round1/Ann.txt", ["cat", "castle", "cloud", "cup"]);
});

// Chromium keeps every tab of a headless browser in view, so this one is told otherwise.
function hide(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("a tab left behind in an earlier round never touches the list", async (t) => {
  const [table, screen, old] = await begin(t, ["Ann"]);
  await write(old, "cat");
  await hide(old, true);
  const ann = await old.context().newPage();
  await ann.goto(table.addresses.join);
  await ann.locator("#word").pressSequentially("carpet\ncabbage\n", { delay: 60 });
  await table.hasSheet("round1/Ann.txt", ["cat", "carpet", "cabbage"]);
  for (const name of ["Stop now", "End the vote", "Start round 2"]) await press(screen, name);
  await write(ann, "pig", "pen");
  await hide(old, false);
  await sees(old, "pen");
  await ann.locator("#word").pressSequentially("parrot\npotato\n", { delay: 60 });
  await table.hasSheet("round2/Ann.txt", ["pig", "pen", "parrot", "potato"]);
});

test("a player who is removed and joins again has their words sent again", async (t) => {
  const [table, screen, ann] = await begin(t, ["Ann"]);
  await write(ann, "cat");
  await sees(ann, "1 word, saved");
  await press(screen, "Players");
  await press(screen, "Remove");
  await sees(screen, "Remove Ann?");
  await press(screen, "Remove");
  await ann.getByLabel("Your name").fill("Ann");
  await press(ann, "Join the game");
  await table.hasSheet("round1/Ann.txt", ["cat"]);
});

test("after a kill, phones come back by themselves with their words and ballots", async (t) => {
  const [table, screen, ann, bob] = await begin(t);
  await write(ann, "chimney");
  await table.hasSheet("round1/Ann.txt", ["chimney"]);
  await table.kill();
  await write(bob, "chimny", "cloud");
  await sees(bob, "Offline");
  await table.start();
  await table.hasSheet("round1/Bob.txt", ["chimny", "cloud"]);

  await press(screen, "Stop now");
  for (const phone of [ann, bob]) {
    await phone.getByRole("checkbox", { checked: true }).click();
    await phone.getByRole("checkbox", { checked: false }).waitFor();
  }
  await table.kill();
  await sees(screen, "Offline");
  await table.start();
  await screen.getByText("Offline").waitFor({ state: "detached" });
  await press(screen, "End the vote");
  await sees(bob, "6 points");
  assert.deepEqual(table.totals(), { Ann: 3, Bob: 6 });
});

test("at the bell a half-typed word counts, and a word that missed it is shown to its writer", async (t) => {
  const [table, screen, ann, bob] = await begin(t);
  await write(bob, "cloud");
  await table.hasSheet("round1/Bob.txt", ["cloud"]);
  await bob.context().setOffline(true);
  await write(bob, "cup");
  await write(ann, "cat");
  await ann.locator("#word").fill("castle");
  await press(screen, "Stop now");
  await sees(ann, "The vote");
  await table.hasSheet("round1/Ann.txt", ["cat", "castle"]);
  await sees(screen, "End the vote");
  await bob.context().setOffline(false);
  await sees(bob, "Too late for round 1: cup.");
  await look(bob, "en-phone-late");

  await press(screen, "Paper sheet");
  await screen.getByLabel("Name").fill("Bob");
  await screen.getByLabel("Words, one a line").fill("cup");
  await press(screen, "Add to the sheet");
  await bob.getByText("Too late").waitFor({ state: "detached" });
  await table.hasSheet("round1/Bob.txt", ["cloud", "cup"]);
});

test("words that missed their round are still shown after the next has begun", async (t) => {
  const [table, screen, ann] = await begin(t, ["Ann"]);
  await write(ann, "cat");
  await sees(ann, "1 word, saved");
  await ann.context().setOffline(true);
  await write(ann, "cod");
  for (const name of ["Stop now", "End the vote", "Start round 2"]) await press(screen, name);
  await ann.context().setOffline(false);
  await ann.getByRole("img", { name: "Letter P" }).waitFor();
  await write(ann, "pig");
  await ann.locator("#word").fill("p");
  await press(ann, "Done");
  await sees(ann, "Too late for round 1: cod.");
  await table.hasSheet("round2/Ann.txt", ["pig"]);
});

test("the glass runs out by itself", async (t) => {
  const [table, screen, ann] = await begin(t, ["Ann"], 2);
  await sees(ann, "The vote");
  await press(screen, "End the vote");
  await sees(ann, "0 points");
  assert.deepEqual(table.totals(), { Ann: 0 });
});

test("another letter empties the lists, and a freed seat goes to another device with its words", async (t) => {
  const [table, screen, ann] = await begin(t);
  await write(ann, "cat");
  await table.hasSheet("round1/Ann.txt", ["cat"]);
  await press(screen, "Another letter");
  await press(screen.getByRole("dialog"), "Another letter");
  await ann.getByRole("img", { name: "Letter P" }).waitFor();
  await write(ann, "pear");
  await table.hasSheet("round1/Ann.txt", ["pear"]);

  const other = await table.phone();
  await other.getByLabel("Your name").fill("ann");
  await press(other, "Join the game");
  await sees(other, "Ann has a seat already.");
  await press(screen, "Players");
  await press(screen.getByRole("dialog").getByRole("listitem").filter({ hasText: "Ann" }), "Free the seat");
  await sees(ann, "Your name");
  await sees(other, "Or are you one of these?");
  await look(other, "en-phone-pick");
  await press(other, "Ann");
  await write(other, "plum");
  await table.hasSheet("round1/Ann.txt", ["pear", "plum"]);
});

test("markup in names, teams and words stays text", async (t) => {
  const name = "&lt;b&gt; {name} $& 'x'";
  const words = ["c<img src=x onerror=boom>at", "c</script><b>bold</b>er", "c".repeat(150)];
  const [table, screen, odd, bob] = await begin(t, [name, "Bob"]);
  await write(odd, ...words);
  await look(odd, "markup-phone-writing");
  await press(screen, "Players");
  await press(screen.getByRole("dialog").getByRole("listitem").filter({ hasText: "Bob" }), "Name, team");
  await screen.getByLabel("Team", { exact: true }).fill('<i>"Owls"</i>');
  await press(screen, "Confirm");
  await sees(screen.getByRole("dialog"), "Let nobody else join");
  await press(screen, "Close");
  for (const phone of [odd, bob]) await press(phone, "Done");
  await press(bob, /^c<\/script>/);
  await press(bob, "Not in the picture");
  for (const page of [screen, bob]) {
    for (const text of [words[1], words[2], "{name} $& 'x'"]) await sees(page, text);
  }
  await look(bob, "markup-phone-voting");
  await look(screen, "markup-screen-voting");
  await press(screen, "End the vote");
  await press(screen.getByRole("dialog"), "End the vote");
  for (const page of [screen, odd, bob]) {
    await sees(page, '<i>"Owls"</i>');
    assert.equal(await page.locator("#page :is(script, i, img[src=x])").count(), 0);
  }
  assert.match(table.read("round1/round.toml"), /reject = "c<\/script><b>bold<\/b>er"/);
});
