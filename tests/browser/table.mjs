// A hosted game in a scratch folder, with Chromium for its phones and its screen. All of it is on loopback.
// With SCREENSHOTS set to a folder, each page that a test looks at is saved there.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const require = createRequire(new URL("../../.ci/package.json", import.meta.url));
const { chromium } = require("playwright-core");
const { PNG } = require("pngjs");

const BINARY = process.env.KALEIDOS ?? fileURLToPath(new URL("../../target/debug/kaleidos", import.meta.url));
// Unlike 127.0.0.1, a name is no secure context, so pages have only what they have on a real phone.
const NAME = "phones.test";
const PATIENCE_MS = 30000;
export const DOUBLE_TAP_MS = 650;

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: [
    `--host-resolver-rules=MAP ${NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    "--no-proxy-server",
  ],
});
after(() => browser.close());

export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

export class Table {
  folder = mkdtempSync(join(tmpdir(), "kaleidos-"));
  contexts = [];
  faults = [];
  port = "0";

  static unhosted(test, locale) {
    const table = Object.assign(new Table(), { locale });
    test.after(() => table.close());
    return table;
  }

  // `settings` are flags of `kaleidos new`. With this deck and seed the letters are C, then P.
  static async open(test, { settings, locale = "en-GB", flags = [], prepare }) {
    const table = Object.assign(Table.unhosted(test, locale), { flags });
    if (settings)
      table.run("new", "--without", "ABDEFGHIJKLMNOQRSTUVWXYZ", "--seed", "2", ...settings.split(" "));
    prepare?.(table);
    await table.start();
    return table;
  }

  run(...args) {
    const env = { ...process.env, LC_ALL: this.locale };
    return execFileSync(BINARY, args, { cwd: this.folder, env, encoding: "utf8", stdio: "pipe" });
  }

  write(path, content) {
    mkdirSync(join(this.folder, path, ".."), { recursive: true });
    writeFileSync(join(this.folder, path), content);
  }

  read(path) {
    return readFileSync(join(this.folder, path), "utf8");
  }

  hasSheet(path, words) {
    return eventually(() => assert.deepEqual(this.read(path).split("\n").slice(0, -1), words));
  }

  totals(folder = ".") {
    const { standings } = JSON.parse(this.run("standings", folder, "--strict", "--format", "json"));
    return Object.fromEntries(standings.map(({ player, total }) => [player, total]));
  }

  paint(path, width = 900, height = 600) {
    const image = new PNG({ width, height });
    for (let at = 0; at < width * height; at++) {
      const [x, y] = [at % width, Math.floor(at / width)];
      image.data.set([60 + x / 6, 80 + y / 4, (x / 75 + (y / 75) ** 2) & 1 ? 200 : 120, 255], 4 * at);
    }
    this.write(path, PNG.sync.write(image));
  }

  async start() {
    const args = ["host", "--bind", "127.0.0.1", "--port", this.port, "--name", NAME, ...this.flags];
    this.server = spawn(BINARY, args, { cwd: this.folder, stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await once(createInterface(this.server.stdout), "line", {
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    this.addresses = JSON.parse(line);
    this.port = new URL(this.addresses.join).port;
  }

  async kill() {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
  }

  async close() {
    await Promise.all(this.contexts.map((context) => context.close()));
    await this.kill();
    rmSync(this.folder, { recursive: true });
    assert.deepEqual(this.faults, []);
  }

  // The pages' sentences in this table's locale, by key.
  async messages() {
    const address = `${this.addresses.join.replace(NAME, "127.0.0.1")}text.json`;
    const texts = await (await fetch(address, { headers: { "accept-language": this.locale } })).json();
    return (key, values) => texts[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
  }

  async device(options) {
    const context = await browser.newContext({ locale: this.locale, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => this.faults.push(String(error.error())));
    context.on("console", (message) => {
      if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) {
        this.faults.push(message.text());
      }
    });
    this.contexts.push(context);
    return context.newPage();
  }

  async screen(options = {}, address = this.addresses.screen) {
    const page = await this.device({ viewport: { width: 1280, height: 720 }, ...options });
    await page.goto(address);
    return page;
  }

  // With no name, it stays at the door.
  async phone(name, options = {}) {
    const page = await this.device({
      viewport: { width: 360, height: 640 },
      isMobile: true,
      hasTouch: true,
      ...options,
    });
    await page.goto(this.addresses.join);
    if (name) {
      await page.getByRole("textbox").fill(name);
      await page.keyboard.press("Enter");
      await page.locator("input[name=name]").waitFor({ state: "detached" });
    }
    return page;
  }

  // A phone with no page, which is lighter.
  async script(name, team) {
    const base = this.addresses.join.replace(NAME, "127.0.0.1");
    const joined = await fetch(`${base}api/join`, { method: "POST", body: JSON.stringify({ name, team }) });
    const headers = { cookie: joined.headers.get("set-cookie").split(";")[0] };
    async function send(method, route, body) {
      const response = await fetch(`${base}api/${route}`, { method, headers, body: JSON.stringify(body) });
      assert.equal(response.status, 200);
      return response.json();
    }
    return {
      async point(word, x, y) {
        const { step, questions } = await send("GET", "state");
        const question = questions.find(({ words }) => words.join() === word).id;
        await send("POST", "act", { step, action: "point", question, x, y });
      },
      save: (round, words) => send("PUT", "sheet", { round, revision: 1, words }),
      act: async (action, details) =>
        send("POST", "act", { step: (await send("GET", "time")).step, action, ...details }),
    };
  }
}

const lastTaps = new WeakMap();

async function reach(control) {
  await control.and(control.page().locator(":not(:disabled)")).scrollIntoViewIfNeeded();
}

// A person who means two taps in one place leaves a moment between them.
export async function tap(control) {
  await reach(control);
  const [box, last] = [await control.boundingBox(), lastTaps.get(control.page())];
  const isNear = (axis, size) =>
    Math.abs(box[axis] + box[size] / 2 - last.box[axis] - last.box[size] / 2) < 40 + box[size] / 2;
  if (last && isNear("x", "width") && isNear("y", "height"))
    await sleep(last.time + DOUBLE_TAP_MS - Date.now());
  await control.click();
  lastTaps.set(control.page(), { box, time: Date.now() });
}

export function card(page, name) {
  return page.getByRole("region", { name });
}

export function control(scope, name) {
  return scope.getByRole("button", { name, exact: typeof name === "string" }).last();
}

export function press(scope, name) {
  return tap(control(scope, name));
}

// Two taps in one place, with time between them for the first to take effect.
export async function doubleTap(scope, name) {
  const target = name ? control(scope, name) : scope;
  const page = target.page();
  await sleep(DOUBLE_TAP_MS);
  await reach(target);
  const { x, y, width, height } = await target.boundingBox();
  // The taps carry their own times, so a busy machine cannot part them.
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.3]) {
    for (const type of ["mousePressed", "mouseReleased"]) {
      const where = { x: x + width / 2, y: y + height / 2 };
      await session.send("Input.dispatchMouseEvent", {
        type,
        ...where,
        timestamp,
        button: "left",
        clickCount: 1,
      });
    }
    await sleep(400);
  }
}

export function sees(scope, text) {
  return scope.getByText(text).first().waitFor();
}

export async function write(phone, ...words) {
  await phone.locator(".entry button:enabled").waitFor();
  for (const word of words) {
    await phone.locator("#word").fill(word);
    await phone.keyboard.press("Enter");
  }
}

// Checks that a page fits its width, and has the labels and the contrast that axe asks for.
export async function look(page, name) {
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });
  if (process.env.SCREENSHOTS) {
    await page.screenshot({
      path: join(process.env.SCREENSHOTS, `${name}.png`),
      fullPage: !name.endsWith("keyboard"),
    });
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${name} is ${width} px wide`);
  await page.evaluate(require("axe-core").source);
  const { violations } = await page.evaluate(() => window.axe.run({ runOnly: ["wcag2a", "wcag2aa"] }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}
