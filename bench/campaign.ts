import { sheetNamed } from "../playground/univer/writer";
import { addCharacters } from "../src/actions/character/characters";
import { sum } from "../src/rules/core/rounding";
import { beside, isFormula, locate, valueAt } from "../src/sheets/core/cells";
import { undoLast } from "../src/workbook/undo/undo";
import { characterWith } from "./characters";
import { against, runInOrder, medianOf, rounded, type Row } from "./measure";
import { campaignOf, cellsOf, editRank, reopened, storedWith, type Subject, untilSettled } from "./subject";

const SIZES = [10, 20, 21, 50, 100, 200];
const RUNS = 15;
export const FIRST = "Bench 1";

const stored = new Map<number, string>();

export async function storedCampaign(size: number): Promise<string> {
  stored.set(size, stored.get(size) ?? (await storedWith(campaignOf(size))));
  return stored.get(size) ?? "";
}

async function inCampaign<Result>(size: number, measure: (subject: Subject) => Promise<Result>): Promise<Result> {
  const subject = await reopened(await storedCampaign(size), FIRST);
  const result = await measure(subject);
  subject.grid.dispose();
  return result;
}

async function formulasIn({ grid }: Subject): Promise<number> {
  const sheets = await grid.workbook.read(grid.sheets.getSheets().map((sheet) => sheet.getSheetName()));
  return sheets.flatMap(({ typed }) => typed.flat().filter(isFormula)).length;
}

export async function editing(): Promise<Row[]> {
  let first = NaN;
  const times = await runInOrder(SIZES, (size) =>
    inCampaign(size, async (subject) => {
      first = await editRank(subject, 2);
      return medianOf(RUNS, (run) => editRank(subject, 3 + (run % 7)));
    }),
  );
  const added = (await inCampaign(21, formulasIn)) - (await inCampaign(20, formulasIn));
  return [
    ["A rank edit among 200 characters, against one among 10", "6 times", against(times.at(-1), times[0])],
    [`The same among ${SIZES.join(", ")}`, "no cliff", `${times.map(rounded).join(", ")} ms`],
    ["The first edit after reopening 200", "", `${rounded(first)} ms`],
    ["Formulas that a character adds, roster and party included", "110", String(added)],
  ];
}

function addingTo(size: number): Promise<number> {
  return inCampaign(size, ({ grid }) =>
    medianOf(RUNS, async () => {
      const time = await untilSettled(grid, () => addCharacters(grid.workbook, [characterWith(30, "Newcomer")]));
      await undoLast(grid.workbook);
      return time;
    }),
  );
}

async function reopening(size: number): Promise<number> {
  const text = await storedCampaign(size);
  return medianOf(RUNS, async () => {
    const started = performance.now();
    const { grid, chance } = await reopened(text, FIRST);
    if (typeof valueAt(await cellsOf(grid, FIRST), chance) !== "number") throw new Error("No figure shows.");
    const time = performance.now() - started;
    await grid.settle();
    grid.dispose();
    return time;
  });
}

export async function growing(): Promise<Row[]> {
  return [
    ["Adding the 50th character, against the 2nd", "2 times", against(await addingTo(49), await addingTo(1))],
    [
      "Reopening 50 characters until figures show, against one",
      "3 times",
      against(await reopening(50), await reopening(1)),
    ],
  ];
}

export function changingRule(): Promise<Row[]> {
  return inCampaign(100, async ({ grid, calls }) => {
    const { row, column } = beside(locate(await cellsOf(grid, "Rules"), "Price of rank 5"));
    await untilSettled(grid, () => {
      calls.length = 0;
      sheetNamed(grid.sheets, "Rules").getRange(row, column).setValue(5);
    });
    const megabytes = sum(calls.map(({ bytes }) => bytes)) / 1e6;
    return [
      [
        "Bytes passed to custom functions by a changed house rule, among 100 characters",
        "5 MB",
        `${rounded(megabytes)} MB`,
      ],
    ];
  });
}
