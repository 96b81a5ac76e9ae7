// Tries the program of an unpacked download, which KALEIDOS names. That for Windows runs under Wine.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const PROGRAM = process.env.KALEIDOS;
const DOWNLOAD = dirname(PROGRAM);
const IS_WINDOWS = PROGRAM.endsWith(".exe");
const WINE = fileURLToPath(new URL("../../.ci/wine", import.meta.url));
const [LAUNCHER, ...FIRST] = IS_WINDOWS ? [WINE, PROGRAM] : [PROGRAM];
const PATIENCE = { timeout: 300000 };

async function kaleidos(cwd, ...args) {
  return (await promisify(execFile)(LAUNCHER, [...FIRST, ...args], { cwd })).stdout;
}

// A game in a folder beside the program, whose first round is of C.
function game(t, sheets = {}) {
  const folder = mkdtempSync(join(DOWNLOAD, "soirée "));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [player, words] of Object.entries(sheets)) {
    mkdirSync(join(folder, "round1"), { recursive: true });
    writeFileSync(join(folder, "round1/round.toml"), 'letter = "C"\n');
    writeFileSync(join(folder, `round1/${player}.txt`), words.join("\r\n"));
  }
  return folder;
}

async function totals(cwd, ...args) {
  const { standings } = JSON.parse(await kaleidos(cwd, "standings", "--format", "json", ...args));
  return Object.fromEntries(standings.map(({ player, total }) => [player, total]));
}

test("it holds the licences, and for Linux the man pages and completions", () => {
  const read = (path) => readFileSync(join(DOWNLOAD, path), "utf8");
  assert.match(read("LICENSE"), /MIT/);
  assert.match(read("data/pictures/LICENSE"), /Microsoft/);
  assert.match(read("data/fr/LICENSE"), /Mozilla Public License/);
  assert.match(read("THIRD-PARTY.txt"), /= clap [\d.]+ \(.*\n\n[^=]*Apache License/);
  const own = IS_WINDOWS ? ["LISEZ-MOI.txt"] : ["man/kaleidos-score.1", "completions/kaleidos.bash"];
  for (const path of own) assert.match(read(path), /kaleidos/);
});

test("it scores the example game", PATIENCE, async () => {
  assert.deepEqual(await totals(DOWNLOAD, "fixtures/soiree"), { Alice: 32, Bruno: 28, Chloé: 36, David: 35 });
  // No shell expands this, and on Windows none would.
  const sheets = IS_WINDOWS ? "fixtures\\soiree\\round3\\*.txt" : "fixtures/soiree/round3";
  assert.match(
    await kaleidos(DOWNLOAD, "score", sheets, "--format", "csv"),
    /^3,C,Chloé,,2,5,1,11,36,true$/m,
  );
});

test("two processes record rulings at once, while a third reads, and none is lost", PATIENCE, async (t) => {
  const words = "chat coq cube clou cage cerf corde cheval canard citron château clé".split(" ");
  const folder = game(t, { Ana: [...words, "crayon"], Zoé: ["camion"] });
  const reject = async (own) => {
    for (const word of own) await kaleidos(folder, "vote", "--reject", word);
  };
  const read = async () => {
    for (let turn = 0; turn < 6; turn++) assert.equal((await totals(folder)).Zoé, 3);
  };
  await Promise.all([reject(words.slice(0, 6)), reject(words.slice(6)), read()]);
  assert.deepEqual(await totals(folder, "--strict"), { Ana: 3, Zoé: 3 });
});

test("the commands that it prints can be pasted into the system's shell", PATIENCE, async (t) => {
  // They have no accent, since a batch file is not read as UTF-8.
  const phrases = [
    "chat d'%OS% noir",
    "cube $HOME bleu",
    "coq & `ver` gris",
    "clou ^* vert",
    "cage \\ verte",
  ];
  const folder = game(t, { Ana: phrases, Zoé: ["chat"] });
  const shell = async (line) => {
    writeFileSync(join(folder, "pasted.cmd"), IS_WINDOWS ? `@${line}\r\n` : line);
    const [command, ...args] = IS_WINDOWS ? [WINE, "cmd", "/c", "pasted.cmd"] : ["sh", "pasted.cmd"];
    return (await promisify(execFile)(command, args, { cwd: folder })).stderr;
  };
  // A ruling whose word has gone is printed back in a command.
  const rulings = phrases.map((phrase) => `[[ruling]]\nreject = ${JSON.stringify(`${phrase} uni`)}\n`);
  const record = join(folder, "round1", "round.toml");
  writeFileSync(record, `letter = "C"\n${rulings.join("")}`);
  const warnings = await shell(`${IS_WINDOWS ? "..\\" : "../"}kaleidos score --lang fr`);
  const commands = [...warnings.matchAll(/^ +(.*--forget.*?)\r?$/gm)].map((match) => match[1]);
  assert.equal(commands.length, phrases.length, warnings);
  for (const command of commands) await shell(command);
  assert.doesNotMatch(readFileSync(record, "utf8"), /reject/);
});

test("it hosts a round on loopback", PATIENCE, async (t) => {
  const folder = game(t);
  await kaleidos(folder, "new", "--lang", "fr", "--rounds", "1", "--without", "ABDEFGHIJKLMNOPQRSTUVWXYZ");
  const args = [...FIRST, "host", "--bind", "127.0.0.1", "--port", "0"];
  const server = spawn(LAUNCHER, args, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill("SIGKILL"));
  const addresses = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
  const request = async (url, method, body, cookie = "") => {
    const response = await fetch(url, { method, body: JSON.stringify(body), headers: { cookie } });
    assert.equal(response.status, 200, await response.clone().text());
    return response;
  };
  const reach = async (phase) => {
    for (;;) {
      const state = await (await request(`${addresses.screen}api/state`, "GET")).json();
      if (state.phase === phase) return state;
      await sleep(100, null, { signal: t.signal });
    }
  };
  const leave = async (phase) => {
    await request(`${addresses.screen}api/act`, "POST", { step: (await reach(phase)).step, action: "next" });
  };

  const page = await (await request(addresses.join, "GET")).text();
  assert.match(
    await (await request(addresses.join + page.match(/src="(.*?\.js)"/)[1], "GET")).text(),
    /import/,
  );
  const lists = { Ana: ["château", "citrouille", "coq"], Zoé: ["chateaux", "citrouile"] };
  const cookies = {};
  for (const name of Object.keys(lists)) {
    const joined = await request(`${addresses.join}api/join`, "POST", { name });
    cookies[name] = joined.headers.get("set-cookie").split(";")[0];
  }
  await leave("lobby");
  await reach("writing");
  for (const [name, words] of Object.entries(lists)) {
    await request(`${addresses.join}api/sheet`, "PUT", { round: 1, revision: 1, words }, cookies[name]);
  }
  await leave("writing");
  await leave("voting");
  await reach("over");
  assert.ok(existsSync(join(folder, "round1/Zoé.txt")));
  assert.deepEqual(await totals(folder, "--strict"), { Ana: 5, Zoé: 2 });
});
