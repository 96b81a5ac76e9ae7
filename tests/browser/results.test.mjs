// The pages of results, for a family and for a class: on a phone, on a projector and on paper.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { look, Table } from "./table.mjs";

const NAMES =
  `Alice Bruno Chloé Marie-Charlotte_de_La_Tour Adam Inès Léo Jade Hugo Lina Noé Mila Tom Rose Yanis Emma Malo
  Nour Sacha Zoé Gabin Iris Éden Paul Lou Kenza Victor Anaïs Rayan Manon Oscar Elsa Timéo Salomé Wassim`
    .split(/\s+/)
    .map((name) => name.replaceAll("_", " "));
const WORDS = {
  B: "ballon bateau banane bougie botte bouteille baleine balai banc bague berceau biberon bonnet bouton bibliothèque brosse",
  C: "chat coq cube clou cage cerf corde cheval canard citron chaise cloche carotte camion crayon citrouille",
  F: "fleur feu four fusée fraise fenêtre fourchette fontaine fromage fourmi flèche feuille fauteuil fantôme filet flûte",
  L: "lampe lapin lit livre loup lune lion lavabo lézard licorne locomotive luge lunettes laitue landau lasso",
  M: "maison main moto montre mouton miroir marteau masque melon moulin mur manteau médaille montagne mouche momie",
  P: "pomme pont pull poule pirate piano panier pelle porte phare plume papillon parapluie pingouin poisson puits",
  R: "robe rideau robot roue renard rose roi radis requin raisin ruban râteau raquette rocher ruche rhinocéros",
  S: "sac sapin seau singe soleil souris stylo sabot salade serpent sifflet sirène sorcière squelette statue sucette",
  T: "table tigre toit tambour tapis tasse tente tomate tortue train trompette tulipe tableau tracteur tonneau toupie",
  V: "vache vélo verre valise vase violon voiture volcan vague veste village vipère vitre voile vautour ventilateur",
};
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

async function hasReadableLabels(page) {
  const chart = page.locator(".chart").last();
  const frame = await chart.boundingBox();
  const boxes = await Promise.all((await chart.locator(".label").all()).map((label) => label.boundingBox()));
  assert.ok(boxes.length >= 4);
  for (const [at, box] of boxes.entries()) {
    assert.ok(box.height >= 13 && box.x + box.width <= frame.x + frame.width + 8, JSON.stringify(box));
    assert.ok(at === 0 || box.y >= boxes[at - 1].y + boxes[at - 1].height, "two names overlap");
  }
}

test("a family's pages, with teams", async (t) => {
  const table = Table.unhosted(t, "en-GB");
  const teams = ["--team", "Owls=Alice,Bruno", "--team", `Foxes=Chloé,${NAMES[3]}`];
  table.run("new", "sunday", "--rounds", "4", "--lang", "fr", ...teams);
  deal(table, "sunday", NAMES.slice(0, 4), "BFPC");
  assert.ok((await show(table, "en-4-standings", ["standings", "sunday"], hasReadableLabels)) <= 3);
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
    await hasReadableLabels(page);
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
