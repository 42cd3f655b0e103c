import type { IWorkbookData } from "@univerjs/core";
import { createHeadlessGrid, type HeadlessGrid } from "../playground/headless";
import { sheetNamed } from "../playground/univer/writer";
import { refreshRoster } from "../src/actions/campaign/roster";
import { addCharacters } from "../src/actions/character/characters";
import type { Character } from "../src/character/model/character";
import { SKILL_HEADERS } from "../src/formats/tables/skill-columns";
import { characterLayoutOf } from "../src/sheets/character/layout";
import { SKILL_COLUMNS } from "../src/sheets/character/results/skills";
import { indices, type Position, type SheetCells } from "../src/sheets/core/cells";
import { characterWith } from "./characters";

/** A workbook, and the first skill of its first character. */
export interface Subject {
  grid: HeadlessGrid;
  sheet: string;
  rank: Position;
  chance: Position;
  calls: { cell: string; sheetId: string; cells: number; bytes: number }[];
}

export const campaignOf = (size: number): Character[] =>
  indices(1, size).map((number) => characterWith(30, `Bench ${number}`));

export async function cellsOf({ workbook }: HeadlessGrid, sheet: string): Promise<SheetCells> {
  return (await workbook.read([sheet]))[0] as SheetCells;
}

/** The characters with a roster and a party table, calculated, as the playground would store them. */
export async function storedWith(characters: readonly Character[]): Promise<string> {
  const grid = createHeadlessGrid();
  await addCharacters(grid.workbook, characters);
  await refreshRoster(grid.workbook);
  await grid.settle();
  const stored = JSON.stringify(grid.contents());
  grid.dispose();
  return stored;
}

export function firstSkillOn(sheet: SheetCells): Pick<Subject, "rank" | "chance"> {
  const { skills, resultColumn } = characterLayoutOf(sheet);
  const row = skills.row + 1;
  return {
    rank: { row, column: skills.column + SKILL_HEADERS.indexOf("Rank") },
    chance: { row, column: resultColumn + SKILL_COLUMNS.indexOf("Chance") },
  };
}

export async function reopened(stored: string, sheet: string): Promise<Subject> {
  const calls: Subject["calls"] = [];
  const options = { trustsResults: true, onCall: (call: Subject["calls"][number]) => calls.push(call) };
  const grid = createHeadlessGrid(options, JSON.parse(stored) as IWorkbookData);
  return { grid, sheet, calls, ...firstSkillOn(await cellsOf(grid, sheet)) };
}

/** Gives the milliseconds from `work`'s start to the last step of calculation. */
export async function untilSettled(grid: HeadlessGrid, work: () => unknown): Promise<number> {
  await grid.settle();
  const started = performance.now();
  await work();
  return (await grid.settle()) - started;
}

export function editRank({ grid, sheet, rank, calls }: Subject, to: number): Promise<number> {
  return untilSettled(grid, () => {
    calls.length = 0;
    sheetNamed(grid.sheets, sheet).getRange(rank.row, rank.column).setValue(to);
  });
}
