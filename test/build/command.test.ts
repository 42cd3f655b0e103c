import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as SheetJS from "@e965/xlsx";

const run = (...args) => spawnSync(process.execPath, ["dist/cli.js", ...args], { encoding: "utf8" });

test("show --json prints the character", () => {
  const shown = JSON.parse(run("show", "docs/examples/wren.csv", "--json").stdout);
  // MCF is 12 + 3 + 1; Bow is 63 + 12 + 16, since Quickdraw gives speed and no chance.
  expect(shown).toMatchObject({
    name: "Wren",
    figures: { MCF: 16, HTK: 33, THB: 9 },
    budget: { pool: 38, spent: 30 },
    warnings: [],
  });
  expect(shown.skills[0]).toMatchObject({ name: "Bow", factor: "MCF", rank: 6.3, chance: 91 });
});

test("show prints a sheet", () => {
  expect(run("show", "docs/examples/wren.json").stdout).toMatch(/^Wren\n.*HTK 33.*Bow +MCF +6.3 +91/s);
});

test("build writes a workbook that show reads, and replaces no file unless forced", () => {
  const folder = mkdtempSync(join(tmpdir(), "bardic-tales-"));
  const out = join(folder, "party.xlsx");
  const files = ["docs/examples/wren.csv", "test/fixtures/v1/character.json", "test/fixtures/v1/skill-package.json"];
  writeFileSync(out, "mine");
  expect(run("build", ...files, "--out", out)).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect(readFileSync(out, "utf8")).toBe("mine");
  expect(run("build", ...files, "--out", out, "--force")).toMatchObject({ status: 0, stderr: "" });
  expect(JSON.parse(run("show", out, "--name", "Wren", "--json").stdout).figures).toMatchObject({ MCF: 16, HTK: 33 });
  rmSync(folder, { recursive: true });
});

test("the site's workbooks are a campaign with nobody in it, and the sample", () => {
  const page = readFileSync("dist/index.html", "utf8");
  expect(page.match(/[\w-]+\.xlsx/g)).toEqual(["blank-campaign.xlsx", "sample-campaign.xlsx"]);
  expect(SheetJS.read(readFileSync("dist/blank-campaign.xlsx")).SheetNames.sort()).toEqual([
    "Equipment",
    "Party",
    "Roster",
    "Rules",
    "Skill list",
    "Start here",
  ]);
  for (const file of ["blank", "sample"]) {
    const { SheetNames, Sheets } = SheetJS.read(readFileSync(`dist/${file}-campaign.xlsx`));
    expect(SheetJS.utils.sheet_to_csv(Sheets[SheetNames[0]])).toContain("Open the Bardic Tales pane before");
  }
  const kay = JSON.parse(run("show", "dist/sample-campaign.xlsx", "--name", "Kay", "--json").stdout);
  expect(kay.figures).toMatchObject({ HTK: 39, END: 83 });
});

test.each([
  [["build", "docs/examples/wren.csv"], "--out party.xlsx"],
  [["show", "nowhere.csv"], "nowhere.csv does not exist."],
  [["show", "package.json"], "stats is missing"],
  [["show"], "Name the character's file"],
  [["sing"], 'There is no command "sing".'],
])("%j exits 1 with the reason", (args, reason) => {
  expect(run(...args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
});

test("with no command it serves the playground on loopback", async () => {
  const server = spawn(process.execPath, ["dist/cli.js", "--port", "0"]);
  try {
    const [url] = /http:\/\/127\.0\.0\.1:\S+/.exec(String(await once(server.stdout, "data")));
    expect(await (await fetch(url)).text()).toContain("Bardic Tales playground");
  } finally {
    server.kill();
  }
});
