// The pages of results, for a family and for a class: on a phone, on a projector and on paper.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { NAMES, WORDS } from "./pupils.mjs";
import { look, Table } from "./table.mjs";

const SIZES = { phone: { width: 360, height: 640 }, projector: { width: 1280, height: 720 } };

// Players further down the list write more, and rarer words. The first one makes slips.
function deal(table, folder, names, letters) {
  for (const [round, letter] of [...letters].entries()) {
    table.write(`${folder}/round${round + 1}/round.toml`, `letter = "${letter}"`);
    for (const name of names) {
      const seat = NAMES.indexOf(name);
      const isWritten = (_, at) =>
        ((seat + 3) * (at + 5) * (round + 7) * 31) % 101 < (90 + 3 * seat) / (1 + at ** 2 / 9);
      const words = WORDS[letter].split(" ").filter(isWritten);
      if ((seat + round) % 5 === 0) words.push(WORDS[letter].split(" ").at(-1 - (seat % 7)));
      if (seat === 0 && letter === "C") words.push("chapo", "képi", "chateau");
      table.write(`${folder}/round${round + 1}/${name}.txt`, words.join("\n"));
    }
    table.run("vote", `${folder}/round${round + 1}`, "--suggested");
  }
}

// Looks at a page at each size, calls `check` there, and counts its sheets of A4.
async function show(table, name, args, check = () => {}) {
  table.write(`${name}.html`, table.run(...args, "--format", "html"));
  const page = await table.device({ offline: true });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const address = pathToFileURL(join(table.folder, `${name}.html`)).href;
  await page.goto(address);
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme: size === "phone" && name.startsWith("fr") ? "dark" : "light" });
    await look(page, `${name}-${size}`);
    await check(page, size);
  }
  assert.deepEqual(requests, [address]);
  const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, `${name}.pdf`);
  const pdf = await page.pdf({ path, preferCSSPageSize: true });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

async function hasReadableLabels(chart) {
  const frame = await chart.boundingBox();
  const boxes = await Promise.all((await chart.locator(".label").all()).map((label) => label.boundingBox()));
  assert.ok(boxes.length >= 2);
  for (const [at, box] of boxes.entries()) {
    assert.ok(box.height >= 13 && box.x + box.width <= frame.x + frame.width + 8, JSON.stringify(box));
    assert.ok(at === 0 || box.y >= boxes[at - 1].y + boxes[at - 1].height, "two names overlap");
  }
}

test("a family's pages, with teams", async (t) => {
  const table = Table.unhosted(t, "en-GB");
  const teams = [
    "--team",
    "The Night Owls of Class 5=Alice,Bruno",
    "--team",
    `Hippopotamuses=Chloé,${NAMES[3]}`,
  ];
  table.run("new", "sunday", "--rounds", "4", "--lang", "fr", ...teams);
  deal(table, "sunday", NAMES.slice(0, 4), "BFPC");
  const sheets = await show(table, "en-4-standings", ["standings", "sunday"], async (page) => {
    await hasReadableLabels(page.locator(".chart").last());
    await hasReadableLabels(page.locator(".chart").first());
    const teams = await page.locator(".chart").first().locator(".label").allTextContents();
    assert.deepEqual(teams.sort(), ["● Hippopotamuses", "● The Night Owls of Class 5"]);
  });
  assert.ok(sheets <= 3);
  assert.equal(await show(table, "en-4-score", ["score", "sunday"]), 1);
  assert.equal(await show(table, "en-4-slips", ["score", "sunday", "--words"]), 1);
  const seating = ["seat", "cup", "--players", NAMES.slice(0, 4).join(), "--table-size", "2", "--heats", "3"];
  assert.equal(await show(table, "en-4-seats", seating), 1);
  assert.equal(await show(table, "en-4-tournament", ["tournament", "sunday"]), 1);
});

test("a class's pages", async (t) => {
  const table = Table.unhosted(t, "fr-FR");
  table.run("new", "CM2", "--lang", "fr");
  deal(table, "CM2", NAMES, "BFLMPRSTVC");
  await show(table, "fr-35-standings", ["standings", "CM2"], async (page, size) => {
    await hasReadableLabels(page.locator(".chart"));
    assert.equal(await page.locator(".curves li").count(), 35);
    const ranking = await page.locator(".columns").boundingBox();
    if (size === "projector") assert.ok(ranking.y + ranking.height <= 720, "the ranking needs scrolling");
  });
  await show(table, "fr-35-score", ["score", "CM2"]);
  const sheets = await show(table, "fr-35-slips", ["score", "CM2", "--words"], async (page) => {
    assert.equal(await page.locator("section").count(), 35);
    await page.locator("section", { hasText: "chapo" }).getByText("chapeau").waitFor();
  });
  assert.ok(sheets <= 6, `${sheets} sheets of slips`);
});

test("a slip that is taller than a page breaks between rounds, and each has the name", async (t) => {
  const table = Table.unhosted(t, "fr-FR");
  table.run("new", "CM2", "--lang", "fr");
  deal(table, "CM2", NAMES.slice(-3), "BFLMPRSTVC");
  const folders = Array.from({ length: 10 }, (_, at) => `CM2/round${at + 1}`);
  const sheets = await show(table, "fr-3-slips", ["score", ...folders, "--words"], async (page) => {
    await page.emulateMedia({ media: "print" });
    const rounds = page.locator("section", { hasText: "Wassim" }).last().locator(".round");
    assert.deepEqual(
      (await rounds.allInnerTexts()).map((text) => text.split("\n")[0]),
      Array(10).fill("Wassim"),
    );
    assert.equal(await rounds.last().evaluate((round) => getComputedStyle(round).breakInside), "avoid");
    await page.emulateMedia({ media: null });
  });
  assert.ok(sheets > 2);
});

test("a club's pages", async (t) => {
  const table = Table.unhosted(t, "fr-FR");
  const flags = "--table-size 4 --heats 3 --rounds 1 --lang fr --seed 1".split(" ");
  assert.ok((await show(table, "fr-35-seats", ["seat", "coupe", "--players", NAMES.join(), ...flags])) <= 2);
  await show(table, "fr-35-letters", ["seat", "coupe", "--letters"]);
  const { seats } = JSON.parse(table.run("seat", "coupe", "--format", "json"));
  for (const place of new Set(seats.map(({ heat, table }) => `${heat}/table${table}`))) {
    const there = seats.filter(({ heat, table }) => `${heat}/table${table}` === place);
    deal(
      table,
      `coupe/heat${place}`,
      there.map(({ player }) => player),
      "BPT"[there[0].heat - 1],
    );
  }
  assert.ok((await show(table, "fr-35-tournament", ["tournament", "coupe", "--strict"])) <= 2);
  await show(table, "fr-35-detail", ["tournament", "coupe", "--detail"]);
});
