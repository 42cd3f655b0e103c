import { createHash, randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createHeadlessGrid } from "../../playground/headless";
import { cellData } from "../../playground/univer/cells";
import { sheetNamed } from "../../playground/univer/writer";
import { addSampleCampaign } from "../../src/actions/campaign/sample-campaign";
import { addCharacters } from "../../src/actions/character/characters";
import { area, beside, cellName, filledPositions, locate, typedAt, valuesIn } from "../../src/sheets/core/cells";
import { transact } from "../../src/workbook/transaction/draft";
import { ExcelWorkbook } from "../../taskpane/excel/excel-workbook";
import { characterView } from "./character-view";
import { connectOfficeJs, ExcelHost } from "./excel-host";
import { releasedWorkbook } from "./fixtures";

export const HOSTS = ["playground", "Excel"];
/** "Excel" is the oldest that the add-in supports, with ExcelApi 1.12. */
export const ALL_HOSTS = [...HOSTS, "latest Excel"];

const open = [];
/** The tables opened in beforeAll, which last until the end. */
let lasting = 0;

async function close(grids) {
  for (const grid of grids) {
    await grid.settle();
    grid.dispose();
  }
}
beforeEach(() => void (lasting = open.length));
afterEach(() => close(open.splice(lasting)));
afterAll(() => close(open.splice(0)));

// A host quotes a sheet's name or not, as it likes.
const unquoted = (text) => text.replace(/(?<!')'(\w+)'!/g, "$1!");

/** The tabs, names and entries of a workbook, to compare before and after. */
export async function everythingTypedIn(workbook) {
  const outline = await workbook.outline();
  const tabs = outline.sheets.map(({ name }) => name);
  const entries = (sheet) =>
    filledPositions(sheet).map((cell) => `${cellName(cell)} ${unquoted(JSON.stringify(typedAt(sheet, cell)))}`);
  return {
    tabs,
    names: Object.fromEntries(outline.names.map(({ name, formula }) => [name, unquoted(formula)])),
    sheets: Object.fromEntries((await workbook.read(tabs)).map((sheet) => [sheet.name, entries(sheet)])),
  };
}

/**
 * Opens a copy of the workbook that `make` gives, with its results. The first test of a run to ask for `key` makes it,
 * and the rest, in any file, are spared building and calculating it.
 */
export async function storedTable(key, make, hostName?) {
  const path = join(process.env.STORED_WORKBOOKS, createHash("sha256").update(JSON.stringify(key)).digest("hex"));
  if (!existsSync(path)) {
    const { grid } = await make();
    await grid.settle();
    // The other worker must never read half a file.
    const unfinished = `${path}-${randomUUID()}`;
    writeFileSync(unfinished, JSON.stringify([grid.contents(), grid.sheets.getActiveSheet().getSheetName()]));
    renameSync(unfinished, path);
  }
  const [contents, activeSheet] = JSON.parse(readFileSync(path, "utf8"));
  const table = openTable(hostName, { trustsResults: true }, contents);
  table.tab(activeSheet).activate();
  return table;
}

async function tableAfter(action, hostName?, options?) {
  const table = openTable(hostName, options);
  await action(table.workbook);
  return table;
}

/** A table whose host took these characters in itself, for a test of what the host was sent. */
export const tableImporting = (characters, hostName?, options?) =>
  tableAfter((workbook) => addCharacters(workbook, characters), hostName, options);

/** A workbook with the Rules, Skill list and Equipment sheets, which the first action of any kind would add. */
export const rulesTable = (hostName?) =>
  storedTable("rules", () => tableAfter((workbook) => transact(workbook, {}, (draft) => draft.rulesSheet())), hostName);

export function tableWith(characters, hostName?) {
  async function make() {
    const table = await rulesTable();
    await addCharacters(table.workbook, characters);
    return table;
  }
  return storedTable(characters, make, hostName);
}

export const sampleTable = (hostName?) => storedTable("sample", () => tableAfter(addSampleCampaign), hostName);

/** The workbook that an earlier release stored, as this release calculates it. */
export const releasedTable = (version, hostName?) =>
  storedTable(["release", version], () => openTable("playground", {}, releasedWorkbook(version)), hostName);

/** A workbook on one of the hosts, and the hands and eyes of a user at it. */
export function openTable(hostName = "playground", options = {}, saved?) {
  const grid = createHeadlessGrid(options, saved);
  open.push(grid);
  const host = new ExcelHost(grid);
  const office = hostName.endsWith("Excel") ? connectOfficeJs(host) : undefined;
  if (hostName === "latest Excel") office.excelApi = 20;

  const tab = (name) => sheetNamed(grid.sheets, name);
  async function cells(name) {
    await grid.settle();
    return (await grid.workbook.read([name]))[0];
  }
  /** Text that starts with = is a formula, as when typed. */
  function type(name, { row, column }, input) {
    tab(name)
      .getRange(row, column)
      .setValues([[cellData(String(input).startsWith("=") ? { formula: input } : input)]]);
  }

  async function character(name) {
    const view = characterView(await cells(name));
    const typeEach = (inputs, cellUnder) =>
      Object.entries(inputs).forEach(([header, value]) => type(name, cellUnder(header), value));
    return {
      ...view,
      setSkill: (skill, header, value) => type(name, view.skillCell(skill, header), value),
      setStat: (label, value) => type(name, view.statCell(label), value),
      setCard: (index, inputs) => typeEach(inputs, (header) => view.cardCell(index, header)),
      addSkill: (inputs) => typeEach(inputs, (header) => view.skillCell("", header)),
    };
  }

  /** The rows under a header, by the text in their first column. */
  async function rowsUnder(name, firstHeader) {
    const sheet = await cells(name);
    const { row, column } = locate(sheet, firstHeader, { row: 2 });
    const [headers, ...rows] = valuesIn(sheet, area(row, column, sheet.values.length - row, sheet.values[0].length));
    return rows
      .filter(([first]) => first !== "")
      .map((values) => Object.fromEntries(headers.map((header, index) => [header, values[index]])));
  }

  async function setBeside(name, label, value) {
    type(name, beside(locate(await cells(name), label, { row: 2 })), value);
  }

  /** Types a formula into a sheet of its own, and gives what appears there. */
  async function formulaResult(formula) {
    tab("Sheet1").getRange(0, 0).setValue({ f: formula });
    return (await cells("Sheet1")).values;
  }

  const sheetNames = () => grid.sheets.getSheets().map((sheet) => sheet.getSheetName());
  async function everythingTyped({ settled = true } = {}) {
    if (settled) await grid.settle();
    return everythingTypedIn(grid.workbook);
  }

  return {
    grid,
    host,
    office,
    workbook: office ? new ExcelWorkbook() : grid.workbook,
    tab,
    cells,
    type,
    character,
    rowsUnder,
    setBeside,
    formulaResult,
    sheetNames,
    everythingTyped,
  };
}
