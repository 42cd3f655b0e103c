import { refreshRoster } from "../../src/actions/campaign/roster";
import { addCharacters } from "../../src/actions/character/characters";
import { makePrintCopy } from "../../src/actions/export/print-copy";
import { startFight } from "../../src/actions/fight/encounters";
import { checkWorkbook, repairWorkbook } from "../../src/actions/maintenance/check";
import { addPackage } from "../../src/actions/packages/packages";
import { KAY } from "../../src/character/library/characters";
import { samplePackages } from "../../src/character/library/packages";
import { below, cellName, filledPositions, findLabel, isFormula, locate, typedAt } from "../../src/sheets/core/cells";
import { markerOn } from "../../src/sheets/core/descriptor";
import { markerText } from "../../src/sheets/core/kinds";
import { ordinary } from "../support/characters";
import { HOSTS, sampleTable, tableWith } from "../support/table";

const IN_ORDER = { findings: [], unchecked: [] };

async function faultsOf(table) {
  await table.grid.settle();
  const { findings } = await checkWorkbook(table.workbook);
  return findings.map(({ sheet, cell, fault }) => `${sheet} ${cell}: ${fault}`);
}

async function mend(table) {
  await table.grid.settle();
  return repairWorkbook(table.workbook, (await checkWorkbook(table.workbook)).findings);
}

test("a deleted Rules sheet is made again", async () => {
  const table = await tableWith([KAY], "Excel");
  table.grid.sheets.deleteSheet(table.tab("Rules"));
  await table.grid.settle();
  await repairWorkbook(table.workbook, (await checkWorkbook(table.workbook)).findings);
  const kay = await table.character("Kay");
  expect([table.sheetNames(), kay.status, kay.figure("END"), kay.card(0, "FSC")]).toEqual([
    ["Sheet1", "Skill list", "Equipment", "Kay", "Rules"],
    "",
    83,
    103,
  ]);
});

test.each(HOSTS)(
  "typed-over and stuck cells are found and restored, keeping every input, on the %s host",
  async (host) => {
    const table = await tableWith([KAY], host);
    await refreshRoster(table.workbook);
    table.tab("Kay").insertRowsBefore(25, 1);
    let kay = await table.character("Kay");
    expect(await checkWorkbook(table.workbook)).toEqual({ findings: [], unchecked: [] });

    const end = kay.figureCell("END");
    // The formula of a card column is in its heading.
    const fsc = kay.cardCell(-1, "FSC");
    const blocker = kay.resultCell("Knife");
    const rosterHtk = below(locate(await table.cells("Roster"), "HTK"), 2);
    kay.setSkill("Sword", "Rank", 7);
    table.type("Kay", end, 200);
    table.type("Kay", fsc, "=1+1");
    table.type("Kay", blocker, "mine");
    table.type("Roster", rosterHtk, "");
    table.type("Sheet1", { row: 0, column: 0 }, "=_xldudf_BT_THB(14,13)");
    await table.grid.settle();

    const { findings } = await checkWorkbook(table.workbook);
    expect(findings.map(({ sheet, cell, fault }) => [sheet, cell, fault])).toEqual([
      ["Sheet1", "A1", "It is stuck at #NAME?"],
      ["Kay", cellName(fsc), '"=1+1" has replaced its formula'],
      ["Kay", cellName(blocker), '"mine" is typed where results go'],
      ["Kay", cellName(end), "200 is typed where results go"],
      ["Roster", cellName(rosterHtk), "Its formula is gone"],
    ]);
    expect(await repairWorkbook(table.workbook, findings)).toMatchObject({ restored: 4 });
    kay = await table.character("Kay");
    expect([kay.figure("END"), kay.card(0, "FSC"), kay.result("Sword")]).toEqual([84, 114, 110]);
    expect([(await table.rowsUnder("Roster", "Character"))[0].HTK, (await table.cells("Sheet1")).values]).toEqual([
      39,
      [[7]],
    ]);
  },
);

describe("in a workbook with every kind of sheet", () => {
  let table;
  let whole;
  beforeAll(async () => {
    table = await sampleTable();
    await startFight(table.workbook, "Fight", [
      { sheet: "Kay", side: "Party", copies: 1 },
      { sheet: "Bandit", side: "Foes", copies: 1 },
    ]);
    for (const sheet of ["Kay", "Roster", "Rules", "Fight"]) {
      await table.grid.settle();
      await makePrintCopy(table.workbook, sheet);
    }
    whole = await table.everythingTyped();
  });

  async function paste(name, from, to) {
    table.type(name, to, typedAt(await table.cells(name), from).formula);
  }
  async function expectMended() {
    await mend(table);
    expect(await table.everythingTyped()).toEqual(whole);
  }

  test("nothing is found at first, and a print copy is not taken for a sheet that lost its marker", async () => {
    expect(await checkWorkbook(table.workbook)).toEqual(IN_ORDER);
  });

  test("one card column's formula pasted over another's is found", async () => {
    const kay = await table.character("Kay");
    await paste("Kay", kay.cardCell(-1, "ACT"), kay.cardCell(-1, "Cost"));
    expect(await faultsOf(table)).toEqual([
      expect.stringMatching(`^Kay ${cellName(kay.cardCell(-1, "Cost"))}: .* replaced`),
    ]);
    await expectMended();
  });

  test.each(["DEF", "Character"])("one roster row's %s pasted over another's is found", async (header) => {
    const first = below(locate(await table.cells("Roster"), header, { row: 2 }), 2);
    await paste("Roster", first, below(first));
    expect(await faultsOf(table)).toEqual([expect.stringMatching(`^Roster ${cellName(below(first))}: .* replaced`)]);
    await expectMended();
  });

  test("a marker that is typed over is put back, on each kind of sheet", async () => {
    const sheets = await table.grid.workbook.read(table.sheetNames());
    const oneOfEach = new Map(sheets.filter(markerOn).map((sheet) => [markerOn(sheet).kind, sheet]));
    expect(oneOfEach.size).toBeGreaterThanOrEqual(6);
    for (const sheet of oneOfEach.values()) {
      const marker = findLabel(sheet, markerText(markerOn(sheet).kind));
      table.type(sheet.name, marker, "my note");
      expect(await faultsOf(table)).toEqual([
        expect.stringContaining(`${sheet.name} ${cellName(marker)}: "my note" is typed over its marker`),
      ]);
      await expectMended();
    }
  });

  test("one stuck formula has every call entered again, on any sheet", async () => {
    table.type("Sheet1", { row: 0, column: 0 }, "=_xldudf_BT_THB(14,13)");
    table.type("Sheet1", { row: 1, column: 0 }, "=IFERROR(BT.SL(100,43),0)");
    expect(await faultsOf(table)).toEqual(["Sheet1 A1: It is stuck at #NAME?"]);
    const calls = (await table.grid.workbook.read(table.sheetNames())).flatMap((sheet) =>
      filledPositions(sheet)
        .map((cell) => typedAt(sheet, cell))
        .filter((input) => isFormula(input) && /BT[._][A-Z]+\(/.test(input.formula)),
    );
    expect(await mend(table)).toEqual({ restored: 0, enteredAgain: calls.length });
    expect((await table.cells("Sheet1")).values).toEqual([[7], [2]]);
  });

  test("an error that no repair can cure is no all-clear", async () => {
    table.type("Sheet1", { row: 0, column: 0 }, "=BT.SL(100,101)");
    await table.grid.settle();
    expect(await checkWorkbook(table.workbook)).toEqual({
      findings: [],
      unchecked: [expect.stringContaining('"Sheet1" shows an error in A1')],
    });
  });
});

test("what read a deleted Rules sheet is mended after an import has made another", async () => {
  const table = await tableWith([KAY]);
  const sheet = await addPackage(table.workbook, samplePackages("Town guard")[0]);
  const before = (await table.cells(sheet)).values;
  table.grid.sheets.deleteSheet(table.tab("Rules"));
  await table.grid.settle();
  await addCharacters(table.workbook, [ordinary()]);
  await mend(table);
  expect((await table.cells(sheet)).values).toEqual(before);
  expect((await table.character("Kay")).figure("END")).toBe(83);
  expect(await checkWorkbook(table.workbook)).toEqual(IN_ORDER);
});
