import { createHeadlessGrid } from "../playground/headless";
import type { Character } from "../src/character/model/character";
import { sum } from "../src/rules/core/rounding";
import { RESULTS } from "../src/sheets/character/drawing/columns";
import { SKILL_COLUMNS } from "../src/sheets/character/results/skills";
import { indices, valueAt } from "../src/sheets/core/cells";
import { chainDepthOf } from "./chain-depth";
import { characterWith } from "./characters";
import { medianOf, rounded, type Row } from "./measure";
import { NATIVE, nativeSheet } from "./native-sheet";
import { cellsOf, editRank, reopened, storedWith, type Subject } from "./subject";

const EDITS = 21;
const COMPARED = ["Chance", "SPD", "INIT", "ACT", "DAM"] as const;

const generated = async (character: Character): Promise<Subject> =>
  reopened(await storedWith([character]), character.name);

async function native(character: Character): Promise<Subject> {
  const grid = createHeadlessGrid();
  await grid.workbook.write(nativeSheet(character));
  const rank = { row: 0, column: NATIVE.rank };
  return { grid, sheet: NATIVE.sheet, calls: [], rank, chance: { row: 0, column: NATIVE.chance } };
}

/** The median time of an edit, and then every skill's results. */
async function settling(subject: Subject, skills: number, columns: number[]): Promise<[number, string]> {
  const time = await medianOf(EDITS, (run) => editRank(subject, 3 + (run % 7)));
  const cells = await cellsOf(subject.grid, subject.sheet);
  subject.grid.dispose();
  const results = indices(subject.chance.row, skills).map((row) =>
    columns.map((column) => valueAt(cells, { row, column })),
  );
  return [time, String(results)];
}

async function callsAt(skills: number): Promise<{ cells: number; passed: number; bytes: number; depth: number }> {
  const subject = await generated(characterWith(skills));
  await editRank(subject, 6);
  const depth = chainDepthOf(await cellsOf(subject.grid, subject.sheet));
  subject.grid.dispose();
  const { calls } = subject;
  return {
    cells: new Set(calls.map(({ sheetId, cell }) => sheetId + cell)).size,
    depth,
    bytes: sum(calls.map(({ bytes }) => bytes)),
    passed: sum(calls.map(({ cells }) => cells)),
  };
}

export async function oneCharacter(): Promise<Row[]> {
  const small = await callsAt(30);
  const large = await callsAt(300);
  const character = characterWith(300);
  const ourColumns = COMPARED.map((header) => RESULTS + SKILL_COLUMNS.indexOf(header));
  const [ours, ourResults] = await settling(await generated(character), 300, ourColumns);
  // The native sheet has CSN after its chance, which ours does not show.
  const theirColumns = indices(NATIVE.chance, COMPARED.length + 1).toSpliced(1, 1);
  const [theirs, theirResults] = await settling(await native(character), 300, theirColumns);
  if (ourResults !== theirResults)
    throw new Error("The native formulas and the add-in disagree, so their times cannot be compared.");
  return [
    ["Cells passed to custom functions by a rank edit, at 30 skills", "5,000", small.passed.toLocaleString("en")],
    ["Bytes that it passes, as JSON", "40 KB", `${rounded(small.bytes / 1000)} KB`],
    ["Custom-function cells that it recalculates, at 30 skills and at 300", "36", `${small.cells} and ${large.cells}`],
    ["Longest chain of custom functions", "3", String(small.depth)],
    [
      "Settling after a rank edit at 300 skills, against MATCH and INDEX",
      "4 times faster",
      `${rounded(theirs / ours)} times: ${rounded(ours)} ms against ${rounded(theirs)} ms`,
    ],
  ];
}
