import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as SheetJS from "@e965/xlsx";
import { writeXlsx } from "../../playground/xlsx/write";
import { KAY } from "../../src/character/library/characters";
import { fileText } from "../../src/formats/json/json-files";
import { ordinary } from "../support/characters";
import { tableWith } from "../support/table";

const folder = mkdtempSync(join(tmpdir(), "bardic-tales-"));
const run = (...args) =>
  spawnSync(process.execPath, [resolve("dist/cli.js"), ...args], { cwd: folder, encoding: "utf8" });
const textOf = (name) => readFileSync(join(folder, name), "utf8");
const save = (name, content) => writeFileSync(join(folder, name), content);

beforeAll(() => {
  const characters = [{ ...KAY, purse: 100 }, ordinary({ name: "The Baron" })];
  save("before.json", fileText("campaign", { characters }));
  expect(run("share", "before.json", "--name", "kay", "--out", "kay.json")).toMatchObject({ status: 0, stderr: "" });
  const copy = JSON.parse(textOf("kay.json"));
  Object.assign(copy.characters[0], { purse: 80, age: 30 });
  save("back.json", JSON.stringify(copy));
  save("after.json", fileText("campaign", { characters: characters.with(0, { ...KAY, purse: 150, age: 31 }) }));
});
afterAll(() => rmSync(folder, { recursive: true }));

test("share writes one character, its page or the booklet, and replaces no file unless forced", () => {
  expect(run("share", "before.json", "--name", "Kay", "--out", "kay.html").status).toBe(0);
  expect(run("share", "before.json", "--out", "setting.html").status).toBe(0);
  expect(textOf("kay.html")).toContain("Tap a chance to roll it.");
  expect(textOf("setting.html")).not.toContain("Kay");
  for (const name of ["kay.json", "kay.html", "setting.html"]) expect(textOf(name)).not.toContain("Baron");
  expect(run("share", "before.json", "--out", "kay.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--force"),
  });
});

test("merge names a clash and writes nothing, until --keep settles it", () => {
  const refused = run("merge", "after.json", "back.json", "--out", "merged.json");
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("Kay, Age: 31 here, 30 in the copy") });
  expect(existsSync(join(folder, "merged.json"))).toBe(false);
  const { stdout } = run("merge", "after.json", "back.json", "--out", "merged.json", "--keep", "gm");
  expect(stdout).toContain("Purse: 150 → 130");
  expect(JSON.parse(textOf("merged.json")).characters).toMatchObject([{ purse: 130, age: 31 }, { name: "The Baron" }]);
  expect(run("merge", "merged.json", "back.json", "--out", "merged.json", "--force").stdout).toContain(
    "Nothing is new",
  );
});

test("merge keeps the GM's own sheet in a workbook, and its formula follows", async () => {
  const table = await tableWith([{ ...KAY, purse: 150, age: 31 }]);
  const { row, column } = (await table.character("Kay")).statCell("Purse");
  await table.formulaResult(`=2*Kay!${SheetJS.utils.encode_cell({ r: row, c: column })}`);
  await table.grid.settle();
  save("gm.xlsx", (await writeXlsx(table.grid.contents())).bytes);
  expect(run("merge", "gm.xlsx", "back.json", "--out", "merged.xlsx", "--keep", "player")).toMatchObject({
    status: 0,
    stderr: "",
  });
  const { Sheets } = SheetJS.read(readFileSync(join(folder, "merged.xlsx")));
  expect(Sheets.Sheet1.A1).toMatchObject({ f: expect.stringContaining("Kay"), v: 260 });
  expect(SheetJS.utils.sheet_to_csv(Sheets.Log)).toContain("Age: 31 → 30");
});

test.each([
  [["share", "before.json", "--out", "kay.pdf"], ".xlsx, .json or .html"],
  [["share", "before.json", "--name", "Nobody", "--out", "x.json"], 'There is no character "Nobody"'],
  [["merge", "after.json", "back.json", "--out", "x.json", "--keep", "both"], "--keep"],
  [["merge", "after.json", "--out", "x.json"], "the returned copy"],
])("%j exits 1 with the reason", (args, reason) => {
  expect(run(...args)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
});
