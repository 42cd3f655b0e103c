import * as SheetJS from "@e965/xlsx";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { createHeadlessGrid } from "../../playground/headless";
import { areaOf, asStored, rangeAt } from "../../playground/xlsx/notation";
import { readXlsx } from "../../playground/xlsx/read";
import { resourcesOf } from "../../playground/xlsx/resources";
import { writeXlsx } from "../../playground/xlsx/write";
import { rollCheck } from "../../src/actions/character/rolls";
import { startFight } from "../../src/actions/fight/encounters";
import { comparePackages } from "../../src/actions/packages/comparison";
import { SAMPLE_PACKAGES } from "../../src/character/library/packages";
import { cellName, positionsIn } from "../../src/sheets/core/cells";
import { SHEET_KINDS } from "../../src/sheets/core/kinds";
import { mayUseArrays } from "../../src/sheets/core/stored-formulas";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { characterView } from "../support/character-view";
import { sampleTable } from "../support/table";

const OWN = "GM's notes";
let grid, bytes, leftOut;

beforeAll(async () => {
  ({ grid } = await sampleTable());
  const own = grid.sheets.create(OWN, 40, 10);
  await grid.workbook.write([
    {
      type: "cells",
      sheet: OWN,
      at: { row: 0, column: 0 },
      cells: [
        ["=not a formula", "007", true, "two\nlines", "Zoë <&> 🎲"],
        [46095, 0.25, { formula: '=BT.GET(bt_Kay,"Sword")' }, { formula: "=1/0" }, { formula: '=""' }],
        [{ formula: "=BT.INIT({13;8})" }, { formula: "=LET(x,B2,x*4)" }, { formula: "=SUM(whole_column)" }, null, null],
      ],
    },
    { type: "add name", name: "whole_column", target: { formula: "='GM''s notes'!$B:$B" } },
  ]);
  own.getRange("A2").setValue({ s: { n: { pattern: "yyyy-mm-dd" } } });
  own.getRange("B2").setValue({ s: { n: { pattern: "0%" } } });
  await grid.settle();
  ({ bytes, leftOut } = await writeXlsx(grid.contents()));
});

const everySheet = async (open) => {
  await open.settle();
  return open.workbook.read(open.sheets.getSheets().map((sheet) => sheet.getSheetName()));
};
const filled = (sheets) =>
  sheets.flatMap(({ name, values, typed }) =>
    values.flatMap((row, r) =>
      row.flatMap((value, c) =>
        value === "" && typed[r][c] === "" ? [] : JSON.stringify([name, r, c, value, typed[r][c]]),
      ),
    ),
  );
const rulesOf = (data) => {
  const { validations, highlights, filters } = resourcesOf(data);
  const corners = (ranges) =>
    ranges.map(({ startRow, endRow, startColumn, endColumn }) => [startRow, endRow, startColumn, endColumn]);
  return data.sheetOrder.map((id) => ({
    lists: (validations[id] ?? [])
      .flatMap(({ ranges, formula1 }) => corners(ranges).map((range) => `${range} ${formula1}`))
      .sort(),
    highlights: (highlights[id] ?? []).map(({ ranges, rule }) => [
      corners(ranges),
      rule.type,
      rule.subType,
      ["text", "number"].includes(rule.subType) && rule.operator,
      rule.value,
    ]),
    filter: filters[id] && corners([filters[id].ref]),
  }));
};

test("another reader finds every result in the file", async () => {
  const book = SheetJS.read(bytes, { cellNF: true });
  const kay = characterView((await grid.workbook.read(["Kay"]))[0]);
  expect(book.Sheets.Kay[cellName(kay.figureCell("END"))].v).toBe(83);
  const own = book.Sheets[OWN];
  expect(["A1", "B1", "C1", "A2", "B2", "C2", "D2", "A3", "A4", "B3"].map((cell) => own[cell].w)).toEqual([
    "=not a formula",
    "007",
    "TRUE",
    "2026-03-14",
    "25%",
    "99",
    "#DIV/0!",
    "7",
    "4",
    "1",
  ]);
  for (const { name, values } of await everySheet(grid)) {
    const stored = values.map((row, r) => row.map((_, c) => book.Sheets[name][SheetJS.utils.encode_cell({ r, c })]));
    expect(stored.map((row) => row.map((cell) => (cell?.t === "e" ? cell.w : (cell?.v ?? ""))))).toEqual(values);
  }
  expect(leftOut).toEqual([]);
});

test("calls are stored as Excel stores them, and nothing asks for a calculation on opening", () => {
  const parts = unzipSync(bytes);
  const sheets = Object.keys(parts)
    .filter((path) => path.startsWith("xl/worksheets/sheet"))
    .map((path) => strFromU8(parts[path]))
    .join("");
  const calls = sheets.match(/<c [^>]*><f[^>]*>[^<]*_xldudf_BT_/g);
  expect(calls.length).toBeGreaterThan(50);
  expect(calls.filter((cell) => !/cm="1".*t="array"/.test(cell))).toEqual([]);
  expect(sheets).not.toMatch(/<f[^>]*>[^<]*(?<![\w.])(BT\.[A-Z]+|XLOOKUP|TEXTJOIN|IFNA)\(/);
  expect(strFromU8(parts["xl/metadata.xml"])).toContain("XLDAPR");
  expect(strFromU8(parts["xl/workbook.xml"])).toContain('<calcPr calcId="191029"/>');
});

test("the file asks for no privacy, names the roster's filter, and stores every cell of a spill", () => {
  const workbook = strFromU8(unzipSync(bytes)["xl/workbook.xml"]);
  expect(workbook).not.toContain("filterPrivacy");
  const book = SheetJS.read(bytes);
  const filter = book.Workbook.Names.find(
    ({ Name, Sheet }) => Name === "_xlnm._FilterDatabase" && book.SheetNames[Sheet] === "Roster",
  );
  expect([filter.Hidden, filter.Ref.replaceAll("$", "")]).toEqual([
    true,
    `'Roster'!${book.Sheets.Roster["!autofilter"].ref}`,
  ]);

  const spilled = Object.values(book.Sheets).flatMap((sheet) =>
    Object.values(sheet)
      .filter((cell) => cell.f && cell.F)
      .flatMap(({ F }) => [...positionsIn(areaOf(rangeAt(F)))].map((at) => sheet[cellName(at)]?.v)),
  );
  expect(spilled).toContain("");
  expect(spilled).not.toContain(undefined);
});

test("no sheet of ours merges a cell whose formula must be stored as an array", async () => {
  const whole = createHeadlessGrid({ trustsResults: true }, JSON.parse(JSON.stringify(grid.contents())));
  const { workbook } = whole;
  await startFight(workbook, "Ford", [
    { sheet: "Kay", side: "Party" },
    { sheet: "Bandit", side: "Foes" },
  ]);
  await comparePackages(workbook, { packages: [] }, SAMPLE_PACKAGES.slice(0, 2));
  await rollCheck(workbook, "Kay", { what: "Sword" }, { first: 20 }, () => 1);
  await whole.settle();
  const { sheets } = whole.contents();
  const { entries } = await takeSnapshot(workbook);
  whole.dispose();
  expect(new Set(entries.flatMap(({ kind }) => kind ?? []))).toEqual(new Set(SHEET_KINDS));
  const merged = Object.values(sheets).flatMap(({ name, mergeData, cellData }) =>
    mergeData.map(({ startRow, startColumn }) => [name, cellData[startRow]?.[startColumn]?.f ?? ""]),
  );
  expect(merged.filter(([, formula]) => mayUseArrays(asStored(formula)))).toEqual([]);
});

test("a user's formula in merged cells is stored as a plain one", async () => {
  const sheet = { name: "Own", cellData: { 0: { 0: { f: "=SUM(A2:A3)", v: 0 } } }, mergeData: [rangeAt("A1:B1")] };
  const file = await writeXlsx({ sheetOrder: ["own"], sheets: { own: sheet }, styles: {} });
  expect(strFromU8(unzipSync(file.bytes)["xl/worksheets/sheet1.xml"])).toContain("<f>SUM(A2:A3)</f>");
});

test("a copy of the values has the same figures, and no formula", async () => {
  const [whole, copy] = [bytes, (await writeXlsx(grid.contents(), { valuesOnly: true })).bytes].map(
    (file) => SheetJS.read(file).Sheets,
  );
  for (const name of Object.keys(whole)) {
    // The whole file also holds the empty texts of its spills, which may lie past the last figure.
    const asText = (sheet) => SheetJS.utils.sheet_to_csv(sheet, { strip: true }).trimEnd();
    expect(asText(copy[name])).toBe(asText(whole[name]));
    expect(Object.values(copy[name]).filter((cell) => cell.f)).toEqual([]);
  }
});

test.each([
  ["as stored", { trustsResults: true }],
  ["once calculated", {}],
])("a campaign with a sheet of the user's comes back unchanged, %s", async (_, opening) => {
  const { data, lost } = await readXlsx(bytes);
  const reopened = createHeadlessGrid(opening, data);
  expect(lost).toEqual([]);
  expect(filled(await everySheet(reopened))).toEqual(filled(await everySheet(grid)));
  expect((await reopened.workbook.outline()).names).toEqual((await grid.workbook.outline()).names);
  expect(rulesOf(reopened.contents())).toEqual(rulesOf(grid.contents()));

  // Formats, sizes and panes are compared through the file that the reopened workbook gives.
  const [first, second] = [bytes, (await writeXlsx(reopened.contents())).bytes].map((file) => unzipSync(file));
  const looks = Object.keys(first).filter((path) => /styles|worksheets\/sheet/.test(path));
  const withoutIds = (part) =>
    strFromU8(part)
      .replace(/\{[\dA-F-]{36}\}/gi, "")
      .split("><");
  for (const path of looks) expect(withoutIds(second[path])).toEqual(withoutIds(first[path]));

  const kay = characterView((await reopened.workbook.read(["Kay"]))[0]);
  const { row, column } = kay.statCell("BLD");
  reopened.sheets.getSheetByName("Kay").getRange(row, column).setValue(13);
  await reopened.settle();
  expect(characterView((await reopened.workbook.read(["Kay"]))[0]).figure("HTK")).toBe(43);
  reopened.dispose();
});

test("what the playground cannot keep is named", async () => {
  const extras = { "xl/charts/chart1.xml": strToU8("<chartSpace/>"), "xl/vbaProject.bin": new Uint8Array(8) };
  expect((await readXlsx(zipSync({ ...unzipSync(bytes), ...extras }))).lost).toEqual(["charts", "macros"]);
});

test("a file that is no workbook, or would unpack past the limit, is refused", async () => {
  await expect(readXlsx(strToU8("Name,Kay"))).rejects.toThrow("not an .xlsx workbook");
  const claimsTooMuch = zipSync({ "xl/worksheets/sheet1.xml": new Uint8Array(8) }, { level: 0 });
  const directory = Buffer.from(claimsTooMuch).indexOf("PK\x01\x02");
  new DataView(claimsTooMuch.buffer).setUint32(directory + 24, 900_000_000, true);
  await expect(readXlsx(claimsTooMuch)).rejects.toThrow("unpacks to 900 MB; the limit is 300 MB");
});
