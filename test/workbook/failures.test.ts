import { addSampleFoes, turnIntoFoe } from "../../src/actions/campaign/foes";
import { handItem, handMoney } from "../../src/actions/campaign/handouts";
import { restoreRules } from "../../src/actions/campaign/house-rules";
import { refreshRoster } from "../../src/actions/campaign/roster";
import { addCharacters } from "../../src/actions/character/characters";
import { endEvening, putInPlay, rollEvening, rollExperience, setTick } from "../../src/actions/character/experience";
import { restParty } from "../../src/actions/character/health";
import { rollCheck, rollGroup } from "../../src/actions/character/rolls";
import { makePrintCopy } from "../../src/actions/export/print-copy";
import { carryOver } from "../../src/actions/fight/carry-over";
import { joinFight, startFight } from "../../src/actions/fight/encounters";
import { appendEvent, openFight, stepFight } from "../../src/actions/fight/fights";
import { importAll } from "../../src/actions/import/importing";
import { checkWorkbook, repairWorkbook } from "../../src/actions/maintenance/check";
import { comparePackages } from "../../src/actions/packages/comparison";
import { updateHolders } from "../../src/actions/packages/holders";
import { addPackage, applyPackage, removePackage } from "../../src/actions/packages/packages";
import { KAY } from "../../src/character/library/characters";
import { samplePackages } from "../../src/character/library/packages";
import { importFiles } from "../../src/formats/import";
import { seededDie } from "../../src/rules/core/dice";
import { locate } from "../../src/sheets/core/cells";
import { markerText } from "../../src/sheets/core/kinds";
import { takeSnapshot } from "../../src/workbook/snapshot";
import { undoLast, undoList } from "../../src/workbook/undo/undo";
import { ordinary, skill } from "../support/characters";
import { failAtEachSync } from "../support/failing";
import { openTable, tableWith } from "../support/table";

const [GUARD, WIZARD] = samplePackages("Town guard", "Wizard");
const die = () => seededDie(1);

test("every action can be undone, and whichever of its syncs fails, the workbook is as it was", async () => {
  const table = openTable("Excel");
  const { workbook } = table;

  async function trial(name, action) {
    const before = await table.everythingTyped();
    await action();
    expect([name, undoList(workbook)[0]]).toEqual([name, expect.not.stringMatching("the last action")]);
    await undoLast(workbook);
    expect([name, await table.everythingTyped()]).toEqual([name, before]);
    await failAtEachSync(table, name, action);
  }
  async function importing(format, content, choices?) {
    const text = JSON.stringify({ format: `bardic-tales/${format}`, version: 1, ...content });
    return importAll(
      workbook,
      [importFiles([{ name: "a.json", text }], (await takeSnapshot(workbook)).rules)],
      choices,
    );
  }

  await trial("import", () => addCharacters(workbook, [KAY]));
  await trial("roster", () => refreshRoster(workbook));
  const campaign = { characters: [ordinary()], rules: { "Stat pool": 125 }, rosterNotes: [[["Debts", 5]]] };
  await trial("campaign", () => importing("campaign", campaign));
  const skills = Array.from({ length: 60 }, (_, index) => skill(`Lore ${index}`, "INF", 1));
  await trial("update, with more rows", () => importing("character", ordinary({ skills }), { update: true }));
  await trial("restore rules", () => restoreRules(workbook, ["Stat pool"]));

  await trial("add package", () => addPackage(workbook, GUARD));
  await trial("compare", () => comparePackages(workbook, { packages: [GUARD.name, WIZARD.name] }, [WIZARD]));
  await trial("compare again", () =>
    comparePackages(workbook, { packages: [WIZARD.name, GUARD.name], character: "Kay" }),
  );
  await trial("apply", () => applyPackage(workbook, GUARD.name, "Kay"));
  const design = await table.cells(GUARD.name);
  table.type(GUARD.name, { ...locate(design, "Staff"), column: locate(design, "Rank").column }, 1);
  await trial("update holders", () => updateHolders(workbook, GUARD.name, ["Kay"]));
  await trial("remove", () => removePackage(workbook, GUARD.name, "Kay"));

  await trial("put in play", () => putInPlay(workbook, "Kay"));
  await trial("roll", () => rollCheck(workbook, "Kay", { what: "Sword" }, { first: 20 }, die()));
  await trial("group roll", () => rollGroup(workbook, ["Kay", "Pat"], { what: "Stealth" }, new Map(), die()));
  await trial("tick", () => setTick(workbook, "Kay", "Knife", true));
  await trial("experience", () => rollExperience(workbook, "Kay", "Sword", 90, die()));
  const evening = await rollEvening(workbook, ["Kay"], () => 90, die());
  await trial("evening", () => endEvening(workbook, evening));
  await trial("item", () => handItem(workbook, undefined, "Pat", { name: "Rope" }));
  await trial("money", () => handMoney(workbook, undefined, ["Kay", "Pat"], 10));
  await trial("foes", () => addSampleFoes(workbook));
  await trial("foe", () => turnIntoFoe(workbook, "Pat"));

  const entrants = ["Kay", "Pat"].map((sheet) => ({ sheet, side: sheet, copies: 1 }));
  async function inFight(name, action) {
    const seen = await openFight(workbook, "Ford");
    await trial(name, () => action(seen));
  }
  await trial("start fight", () => startFight(workbook, "Ford", entrants));
  await inFight("event", (seen) =>
    appendEvent(workbook, seen, { type: "adjust", id: 1, changes: { wounds: 9 } }, ["Ow."]),
  );
  await inFight("join", (seen) => joinFight(workbook, seen, entrants[1]));
  await inFight("back", (seen) => stepFight(workbook, seen, "back"));
  await inFight("carry over", (seen) => carryOver(workbook, seen));

  const rest = { kind: "rest", hours: 1, meals: [], healingPoints: 3, healthSaves: 0 };
  await trial("rest", () => restParty(workbook, ["Kay"], rest as never, die()));
  await trial("print", () => makePrintCopy(workbook, "Kay"));
  table.type("Kay", (await table.character("Kay")).figureCell("END"), 200);
  await table.grid.settle();
  const { findings } = await checkWorkbook(workbook);
  expect(findings).toMatchObject([{ fault: "200 is typed where results go" }]);
  await trial("repair", () => repairWorkbook(workbook, findings));
}, 900_000);

test("a cell being edited, a protected sheet and a newer layout each stop an action before it writes", async () => {
  const table = await tableWith([KAY], "Excel");
  const { workbook, host } = table;
  await addPackage(workbook, GUARD);
  const before = await table.everythingTyped();
  const apply = () => applyPackage(workbook, GUARD.name, "Kay");

  host.editingCell = true;
  await expect(apply()).rejects.toThrow("A cell is being edited");
  host.editingCell = false;
  host.model.protectedSheets.add("Kay");
  await expect(apply()).rejects.toThrow('"Kay" is protected');
  host.model.protectedSheets.clear();
  table.type("Rules", { row: 1, column: 0 }, "Bardic Tales rules sheet, layout 99");
  await expect(apply()).rejects.toThrow("from a newer release");
  table.type("Rules", { row: 1, column: 0 }, markerText("rules"));
  expect(await table.everythingTyped()).toEqual(before);
});

test("a sheet that a co-author adds meanwhile is left alone", async () => {
  const table = openTable("Excel");
  table.host.failure = async (_, { writes }) => {
    if (writes && !table.sheetNames().includes("Kay"))
      table.grid.sheets.create("Kay", 10, 10).getRange(0, 0).setValue("Theirs");
  };
  await expect(addCharacters(table.workbook, [KAY])).rejects.toThrow("Someone has just added a sheet");
  expect([table.sheetNames(), (await table.cells("Kay")).values]).toEqual([["Sheet1", "Kay"], [["Theirs"]]]);
});
