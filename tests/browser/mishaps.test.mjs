// What goes wrong at a real table loses no word.

import assert from "node:assert/strict";
import test from "node:test";
import { doubleTap, eventually, look, press, sees, Table, tap, write } from "./table.mjs";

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
  await sees(ann, "Offline: 4 words");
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
    await tap(phone.getByRole("checkbox", { checked: true }));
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

test("a half-typed word stays in the field on another device, and counts only at the bell", async (t) => {
  const [table, screen, ann] = await begin(t, ["Ann"]);
  await write(ann, "cat");
  await ann.locator("#word").fill("cas");
  await eventually(() => assert.match(table.read(".kaleidos-host.json"), /"draft":"cas"/));
  await press(screen, "Players");
  await press(screen, "Free the seat");
  await press(screen, "Close");
  const other = await table.phone("Ann");
  await eventually(async () => assert.equal(await other.locator("#word").inputValue(), "cas"));
  await sees(other, "1 word, saved");
  await other.locator("#word").fill("castle");
  await table.hasSheet("round1/Ann.txt", ["cat"]);
  await press(screen, "Stop now");
  await table.hasSheet("round1/Ann.txt", ["cat", "castle"]);
});

test("the host takes in one tap the final list of a phone that missed the bell", async (t) => {
  const [table, screen, , bob] = await begin(t);
  await write(bob, "cloud", "cod");
  await bob.locator("#word").fill("cu");
  await eventually(() => assert.match(table.read(".kaleidos-host.json"), /"draft":"cu"/));
  await bob.context().setOffline(true);
  await write(bob, "cup");
  await press(bob, "Remove cod");
  await press(screen, "Stop now");
  await table.hasSheet("round1/Bob.txt", ["cloud", "cod", "cu"]);
  await sees(screen, "End the vote");
  await bob.context().setOffline(false);
  for (const page of [bob, screen])
    await sees(page, "came after the bell. It adds cup. It drops cod and cu.");
  await look(bob, "en-phone-late");
  await look(screen, "en-screen-late");

  await doubleTap(screen, "Take this list");
  await bob.getByText("came after the bell").waitFor({ state: "detached" });
  await table.hasSheet("round1/Bob.txt", ["cloud", "cup"]);
});

test("late lists come one at a time, and a declined one is still shown to its writer", async (t) => {
  const [table, screen, ann, bob] = await begin(t);
  for (const [phone, word] of [
    [ann, "cat"],
    [bob, "cod"],
  ]) {
    await write(phone);
    await phone.context().setOffline(true);
    await write(phone, word);
  }
  await press(screen, "Stop now");
  await sees(screen, "End the vote");
  await bob.context().setOffline(false);
  await sees(screen, "It adds cod.");
  await ann.context().setOffline(false);
  await sees(screen, "1 more to come");
  await doubleTap(screen, "Decline");
  await sees(bob, "It adds cod. The host has declined this list.");
  await press(screen, "Take this list");
  await table.hasSheet("round1/Ann.txt", ["cat"]);
});

test("a phone that gets its own seat back keeps its list as it shows it", async (t) => {
  const [table, screen, ann] = await begin(t, ["Ann"]);
  await write(ann, "cat", "cod");
  await ann.locator("#word").fill("cu");
  await eventually(() => assert.match(table.read(".kaleidos-host.json"), /"draft":"cu"/));
  await ann.context().setOffline(true);
  await write(ann, "cup");
  await press(ann, "Remove cod");
  await press(screen, "Players");
  await press(screen, "Free the seat");
  await sees(screen.getByRole("dialog"), "seat freed");
  await ann.context().setOffline(false);
  await press(ann, "Ann");
  await table.hasSheet("round1/Ann.txt", ["cat", "cup"]);
  assert.equal(await ann.locator("#word").inputValue(), "");
});

test("a list that missed its round is still offered after the next has begun", async (t) => {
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
  await sees(ann, "round 1 came after the bell. It adds cod.");
  await table.hasSheet("round2/Ann.txt", ["pig"]);
  await press(screen, "Take this list");
  await table.hasSheet("round1/Ann.txt", ["cat", "cod"]);
});

test("words that the host cannot be offered are shown to their writer", async (t) => {
  const [table, screen, ann] = await begin(t, ["Ann"]);
  await write(ann, "cat");
  await sees(ann, "1 word, saved");
  await ann.context().setOffline(true);
  await write(ann, "cod");
  table.run("close");
  await sees(screen, "Start round 2");
  await ann.context().setOffline(false);
  await sees(ann, "Too late for round 1: cod.");
});

test("Done answers at once when offline, and hands the list in later", async (t) => {
  const [table, screen, ann] = await begin(t);
  await write(ann, "cat");
  await ann.context().setOffline(true);
  await ann.locator("#word").fill("cup");
  await press(ann, "Done");
  await sees(ann, "Your list is handed in as soon as it gets through.");
  await look(ann, "en-phone-done-offline");
  await ann.context().setOffline(false);
  await sees(screen, "Done: 1 of 2");
  await table.hasSheet("round1/Ann.txt", ["cat", "cup"]);
});

test("Done cannot be taken back while it is on its way", async (t) => {
  const [, , ann] = await begin(t);
  await write(ann, "cat");
  const held = new Promise((resolve) => ann.route("**/api/act", resolve, { times: 1 }));
  await press(ann, "Done");
  const route = await held;
  assert.ok(await ann.getByRole("button", { name: "Keep writing" }).isDisabled());
  await route.continue();
  await press(ann, "Keep writing");
  await write(ann, "cup");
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
  await sees(screen.getByRole("dialog", { name: "Players" }), "Owls");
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
