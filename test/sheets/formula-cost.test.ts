import { areasIn, callsIn, chainDepthOf, formulasOn } from "../../bench/chain-depth";
import { draftRoster, refreshRoster } from "../../src/actions/campaign/roster";
import { addCharacters, draftCharacters } from "../../src/actions/character/characters";
import { draftPackage } from "../../src/actions/packages/packages";
import { KAY } from "../../src/character/library/characters";
import { samplePackages } from "../../src/character/library/packages";
import { sum } from "../../src/rules/core/rounding";
import { indices, isFormula } from "../../src/sheets/core/cells";
import { cellsOf } from "../../src/sheets/core/changes";
import { Snapshot } from "../../src/workbook/snapshot";
import { Draft } from "../../src/workbook/transaction/draft";
import { plannedSheet } from "../support/character-view";
import { ordinary, skill } from "../support/characters";
import { openTable } from "../support/table";

const withSkills = (count, extra = {}) =>
  ordinary({
    skills: [skill("Sword", "PCF", 5), ...indices(2, count - 1).map((number) => skill(`Lore ${number}`, "INF", 2))],
    actions: Array(6).fill({ skill: "Sword", weapon: "Sword", roll: 40 }),
    ...extra,
  });

/** Each formula that a new campaign of these characters is written with, and its sheet. */
function campaignOf(characters) {
  const draft = new Draft(new Snapshot({ sheets: [], names: [], activeSheet: "" }, [], []));
  draftRoster(draft, draftCharacters(draft, characters));
  draftPackage(draft, samplePackages("Town guard")[0]);
  return draft.changes.flatMap((change) =>
    change.type === "cells"
      ? cellsOf(change).flatMap(({ input }) => (isFormula(input) ? { sheet: change.sheet, text: input.formula } : []))
      : [],
  );
}

test("no chain on a character sheet is deeper than three custom functions", () => {
  expect(chainDepthOf(plannedSheet(KAY).cells)).toBe(3);
});

test("no call passes more than 10,000 cells, even at the limits", () => {
  const equipment = indices(1, 100).map((number) => ({ name: `Item ${number}` }));
  const sizes = formulasOn(plannedSheet(withSkills(500, { equipment })).cells)
    .flatMap(({ text }) => callsIn(text))
    .map((inside) => sum(areasIn(inside).map(({ rows, columns }) => rows * columns)));
  expect(Math.max(...sizes)).toBeGreaterThan(7000);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(10_000);
});

test("a character with six cards adds at most 110 formulas, however many skills it has", () => {
  const added = (character) => campaignOf([KAY, character]).length - campaignOf([KAY]).length;
  expect(added(withSkills(30))).toBeLessThanOrEqual(110);
  expect(added(withSkills(300))).toBe(added(withSkills(30)));
});

test("a character sheet needs under 120 formats, drop-downs and highlights", () => {
  expect(plannedSheet(KAY).changes.filter((change) => "area" in change).length).toBeLessThan(120);
});

test("nothing generated is volatile, and the roster calls no custom function", () => {
  const written = campaignOf([KAY]);
  expect(written.filter(({ text }) => /\b(INDIRECT|OFFSET|NOW|TODAY|RAND\w*|CELL|INFO|BT\.DUEL)\(/.test(text))).toEqual(
    [],
  );
  const callers = written
    .filter(({ sheet, text }) => sheet !== "Kay" && text.includes("BT."))
    .map(({ sheet }) => sheet);
  expect([...new Set(callers)].sort()).toEqual(["Equipment", "Party", "Rules", "Skill list", "Town guard"]);
});

test("a rank edit at 30 skills passes at most 5,000 cells in at most 36 calls, and none for another character", async () => {
  const calls = [];
  const table = openTable("playground", { onCall: (call) => calls.push(call) });
  await addCharacters(table.workbook, [withSkills(30), KAY]);
  await refreshRoster(table.workbook);
  const pat = await table.character("Pat");
  calls.length = 0;
  pat.setSkill("Sword", "Rank", 6);
  expect((await table.character("Pat")).card(5, "SL")).toBe(1);

  const sheets = calls.map(({ sheetId }) => table.grid.sheets.getSheetBySheetId(sheetId).getSheetName());
  expect(sheets.filter((sheet) => sheet !== "Pat")).toEqual(["Party"]);
  expect(calls.length).toBeLessThanOrEqual(36);
  expect(sum(calls.map(({ cells }) => cells))).toBeLessThanOrEqual(5000);
});
