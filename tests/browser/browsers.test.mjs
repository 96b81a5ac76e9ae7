// Other browsers than a recent Chromium, and pages that cannot run.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { DOUBLE_TAP_MS, eventually, press, require, sees, Table } from "./table.mjs";
import { firefox, webkit } from "./webdriver.mjs";

const ENTER = "\uE007";
const REVEAL_MS = 5000;
const FAILED = "The game has not started on this page.";

async function open(launch, test, address) {
  const browser = await launch(test);
  const find = async (path) => Object.values(await browser.find(path))[0];
  await browser.go(address.replace("phones.test", "127.0.0.1"));
  return {
    sees: (text) => eventually(() => find(`//*[@id="page"][contains(., "${text}")]`)),
    type: (text) => eventually(async () => browser.type(await find("//input[not(@readonly)]"), text)),
    async press(text) {
      await sleep(DOUBLE_TAP_MS);
      const path = `//button[not(@disabled)][starts-with(., "${text}") or @aria-label = "${text}"]`;
      await eventually(async () => browser.click(await find(path)));
    },
    async look(name) {
      if (!process.env.SCREENSHOTS) return;
      await sleep(REVEAL_MS);
      writeFileSync(join(process.env.SCREENSHOTS, `${name}.png`), await browser.screenshot(), "base64");
    },
  };
}

for (const launch of [firefox, webkit]) {
  test(`a game in ${launch.name}, as a phone and as the big screen`, async (t) => {
    const table = await Table.open(t, { settings: "--lang en --rounds 1 --seconds 300 --pictures built-in" });
    const screen = await open(launch, t, table.addresses.screen);
    const ann = await open(launch, t, table.addresses.join);
    const bob = await table.script("Bob");
    await ann.type(`Ann${ENTER}`);
    await screen.sees("2 players");
    await screen.press("Start round 1");
    await ann.sees("0 words");
    await ann.type(`cat, chimny, cod${ENTER}castle`);
    await ann.press("Remove cod");
    await table.hasSheet("round1/Ann.txt", ["cat", "chimny"]);
    await ann.look(`${launch.name}-phone-writing`);
    await bob.save(1, ["cats", "chimney", "centaur"]);
    await screen.press("Stop now");

    await ann.press("centaur");
    await ann.press("Not in the picture");
    await screen.sees("Does “centaur” count?");
    await bob.point("centaur", 0.3, 0.5);
    await screen.sees("centaur (Bob)");
    await screen.look(`${launch.name}-screen-voting`);
    await bob.act("ready");
    await ann.press("Ready");
    for (const page of [ann, screen]) await page.sees("Ann wins with 5 points!");
    await screen.sees("Nobody found these");
    await screen.look(`${launch.name}-screen-over`);
    assert.deepEqual(table.totals(), { Ann: 5, Bob: 2 });
  });
}

// The type checker keeps the pages to the library of ES2018.
test("the pages have no syntax that a television's Chromium 68 lacks", () => {
  const pages = fileURLToPath(new URL("../../src/web/pages", import.meta.url));
  const scripts = readdirSync(pages, { recursive: true }).filter((name) => name.endsWith(".js"));
  assert.ok(scripts.includes("main.js"));
  for (const name of scripts) {
    // It has all of ES2019's, and of later syntax `import()` alone.
    const source = readFileSync(join(pages, name), "utf8").replaceAll("import(", "load(");
    assert.doesNotThrow(
      () => require("acorn").parse(source, { ecmaVersion: 2019, sourceType: "module" }),
      name,
    );
  }
});

test("a page whose script cannot be read, or fails later, says what to do", async (t) => {
  const table = await Table.open(t, { settings: "--lang en" });
  for (const [address, broken] of [
    [table.addresses.join, "**/phone/list.js"],
    [table.addresses.screen, "**/screen/lobby.js"],
  ]) {
    const page = await table.device({});
    await page.route(broken, (route) => route.fulfill({ contentType: "text/javascript", body: "a ?! b" }));
    await page.goto(address);
    await sees(page, FAILED);
  }
  await sees(await table.screen({ javaScriptEnabled: false }), FAILED);

  const ann = await table.phone("Ann");
  await ann.getByText(FAILED).waitFor({ state: "hidden" });
  await ann.evaluate(() => {
    document.createElement = null;
  });
  await press(await table.screen(), "Start round 1");
  await sees(ann, FAILED);
  await ann.close();
  table.faults.length = 0;
});

test("the big screen keeps itself awake, and shows sound as off until it plays", async (t) => {
  const table = await Table.open(t, { settings: "--lang en" });
  const screen = await table.device({});
  await screen.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async (kind) => window.locks.push(kind);
    window.AudioContext = class {
      state = "suspended";
      resume() {
        window.audio = this;
      }
    };
  });
  await screen.goto(table.addresses.screen);
  await sees(screen, "Sound: off");
  assert.deepEqual(await screen.evaluate(() => window.locks), ["screen"]);
  await screen.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.equal(await screen.evaluate(() => window.locks.length), 2);

  await press(screen, "Sound: off");
  await sees(screen, "Sound: off");
  await screen.evaluate(() => Object.assign(window.audio, { state: "running" }).onstatechange());
  await press(screen, "Sound: on");
  await sees(screen, "Sound: off");
});
