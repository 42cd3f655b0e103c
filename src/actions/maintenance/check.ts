import { isEmpty, shown } from "../../input/cells";
import { attempt, errorMessagesOf, InputError, successesOf } from "../../input/errors";
import { findByName } from "../../input/names";
import { counted } from "../../input/wording";
import {
  type CellInput,
  cellName,
  errorAt,
  isFormula,
  type Placed,
  positionsIn,
  type SheetCells,
  typedAt,
} from "../../sheets/core/cells";
import type { Change } from "../../sheets/core/changes";
import type { SheetDescriptor } from "../../sheets/core/descriptor";
import { RULES_NAME } from "../../sheets/core/function-names";
import { SHEET_KINDS } from "../../sheets/core/kinds";
import type { Computed } from "../../sheets/core/plan";
import { isBroken } from "../../sheets/core/references";
import { DESCRIPTORS } from "../../sheets/descriptors";
import { faultsInRules } from "../../sheets/rules/bad-cells";
import { entriesOf, type SheetEntry, type Snapshot, takeSnapshot, type Wanted } from "../../workbook/snapshot";
import { Draft, transact } from "../../workbook/transaction/draft";
import type { Workbook } from "../../workbook/workbook";
import { addInCallsOn } from "./add-in-calls";
import { type LostMarker, lostMarkersIn, namedButUnmarked, withMarkers } from "./lost-markers";
import { sameFormula } from "./same-formula";

export interface Finding {
  sheet: string;
  cell: string;
  /** Says what a repair would remove, if anything. */
  fault: string;
  /** Left out for formulas that are stuck, which only need entering again. */
  repair?: Placed;
}

export interface CheckResult {
  findings: Finding[];
  /** Problems that the check found or ran into, but cannot repair. */
  unchecked: string[];
}

/** A sheet is read from A1 to its last used cell, which one stray entry can put millions of cells away. */
const LARGEST_OWN_SHEET = 1_000_000;

const RULES_LOST = "Its formula has lost the house rules";

const described = (input: CellInput): string => shown(isFormula(input) ? input.formula : input);

function faultIn(sheet: SheetCells, expected: Placed, rulesAreNamed: boolean): string | undefined {
  const typed = typedAt(sheet, expected);
  if (!isFormula(typed))
    return isEmpty(typed) ? "Its formula is gone" : `${described(typed)} is typed over its formula`;
  if (isFormula(expected.input) && sameFormula(typed.formula, expected.input.formula))
    return !rulesAreNamed && typed.formula.includes(RULES_NAME) ? RULES_LOST : undefined;
  return isBroken(typed) ? "Its formula reads cells that were deleted" : `${described(typed)} has replaced its formula`;
}

function findingAt(sheet: SheetCells, repair: Placed, fault: string): Finding {
  return { sheet: sheet.name, cell: cellName(repair), fault, repair };
}

function damagedCells(sheet: SheetCells, { formulas, spills }: Computed, rulesAreNamed: boolean): Finding[] {
  const changed = formulas.flatMap((expected) => {
    const fault = faultIn(sheet, expected, rulesAreNamed);
    return fault ? findingAt(sheet, expected, fault) : [];
  });
  const blocking = spills
    .flatMap((spill) => positionsIn(spill).slice(1))
    .filter((position) => typedAt(sheet, position) !== "")
    .map((position) =>
      findingAt(sheet, { ...position, input: "" }, `${described(typedAt(sheet, position))} is typed where results go`),
    );
  return [...changed, ...blocking];
}

/** Reports all of a sheet's #NAME? cells as one finding, since they share a cause and a repair. */
function stuckOn(sheet: SheetCells): Finding[] {
  const [first, ...others] = addInCallsOn(sheet).filter(({ isStuck }) => isStuck);
  const subject = others.length > 0 ? `It and ${counted(others.length, "other formula")} are` : "It is";
  return first ? [{ sheet: sheet.name, cell: cellName(first), fault: `${subject} stuck at #NAME?` }] : [];
}

function markerFinding({ sheet, marker }: LostMarker): Finding {
  const typed = typedAt(sheet, marker);
  const fault = isEmpty(typed) ? "Its marker is gone" : `${described(typed)} is typed over its marker`;
  return findingAt(sheet, marker, `${fault}, so the pane and the export ignore this sheet`);
}

function findingsOn(entry: SheetEntry, draft: Draft): Finding[] {
  const { snapshot } = draft;
  const sheet = findByName(snapshot.loaded, entry.name);
  if (!sheet) throw new InputError(`"${entry.name}" is too large to check.`);
  if (entry.isOutdated)
    throw new InputError(`"${entry.name}" has an earlier layout. Upgrade the workbook to check it.`);
  if (!entry.kind) return stuckOn(sheet);
  const descriptor: SheetDescriptor = DESCRIPTORS[entry.kind];
  // A sheet that has lost a label cannot be read, and the error says which.
  descriptor.read(sheet);
  const computed = descriptor.computed?.(sheet, draft) ?? { formulas: [], spills: [] };
  return [...damagedCells(sheet, computed, snapshot.rulesAreNamed), ...stuckOn(sheet)];
}

/** Errors that no finding accounts for come from an input, or from a formula of the user's. */
function errorsOn(sheet: SheetCells): string[] {
  const failing = addInCallsOn(sheet).filter((call) => errorAt(sheet, call) === "other");
  const [first] = failing;
  if (!first) return [];
  const others = failing.length > 1 ? ` and ${counted(failing.length - 1, "other cell")}` : "";
  return [`"${sheet.name}" shows an error in ${cellName(first)}${others}. Look at the cells that the formula reads.`];
}

/** `needed` holds changes that the repairs depend on, such as recreating the Rules sheet. */
function check(found: Snapshot): CheckResult & { needed: Change[] } {
  const lost = lostMarkersIn(found);
  const snapshot = withMarkers(found, lost);
  const draft = new Draft(snapshot);
  const results = snapshot.entries.map((entry) => attempt(() => findingsOn(entry, draft)));
  const findings = [...lost.map(markerFinding), ...successesOf(results).flat()];
  if (findings.some(({ fault }) => fault === RULES_LOST)) draft.rulesSheet();
  const unchecked = [
    ...namedButUnmarked(snapshot.outline).map(
      (sheet) =>
        `"${sheet}" has lost its marker, a hidden text in the cell under its title. Undo the change, or copy that cell from a sheet like it.`,
    ),
    ...new Set(errorMessagesOf(results)),
    ...faultsInRules(snapshot.ruleSheets),
    ...(findings.length === 0 ? snapshot.loaded.flatMap(errorsOn) : []),
  ];
  return { findings, unchecked, needed: draft.changes };
}

export async function everySheet(workbook: Workbook): Promise<Wanted> {
  const entries = entriesOf(await workbook.outline());
  return {
    kinds: SHEET_KINDS,
    spills: true,
    sheets: entries.filter(({ rows, columns }) => rows * columns <= LARGEST_OWN_SHEET).map(({ name }) => name),
  };
}

export async function checkWorkbook(workbook: Workbook): Promise<CheckResult> {
  const { findings, unchecked } = check(await takeSnapshot(workbook, await everySheet(workbook)));
  return { findings, unchecked };
}

export interface Repaired {
  restored: number;
  enteredAgain: number;
}

/**
 * Repairs only what the user was shown and agreed to. Where a formula is stuck, every call of the add-in is entered
 * again, since IFERROR and its like hide the others.
 */
export async function repairWorkbook(workbook: Workbook, agreed: readonly Finding[]): Promise<Repaired> {
  const keyOf = ({ sheet, cell, fault }: Finding): string => JSON.stringify([sheet, cell, fault]);
  const keys = new Set(agreed.map(keyOf));
  return transact(workbook, await everySheet(workbook), (draft, snapshot) => {
    draft.describe("repairs of Check workbook");
    const now = check(snapshot);
    const findings = now.findings.filter((finding) => keys.has(keyOf(finding)));
    if (findings.length > 0) draft.add(now.needed);
    const anyStuck = findings.some(({ repair }) => !repair);
    const repaired = { restored: 0, enteredAgain: 0 };
    for (const sheet of snapshot.loaded) {
      const repairs = findings.flatMap((finding) => (finding.sheet === sheet.name && finding.repair) || []);
      const restored = new Set(repairs.map(cellName));
      const calls = (anyStuck ? addInCallsOn(sheet) : [])
        .filter((call) => !restored.has(cellName(call)))
        .map(({ row, column, formula }) => ({ row, column, input: { formula } }));
      draft.edit(sheet.name, [...repairs, ...calls]);
      repaired.restored += repairs.length;
      repaired.enteredAgain += calls.length;
    }
    return repaired;
  });
}
