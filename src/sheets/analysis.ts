import type { CellValue } from "../input/cells";
import { area, cellName, formula, type Formula } from "./core/cells";
import type { Change } from "./core/changes";
import { FOES_NAME, FUNCTION_PREFIX as BT, RULES_NAME } from "./core/function-names";
import { SheetPlan } from "./core/plan";
import { STYLES, TAB_COLORS } from "./core/styles";

/** `definedName` is such as bt_Kay. */
interface Named {
  name: string;
  definedName: string;
}

export interface AnalysisSubjects {
  attacker: Named;
  foes: readonly string[];
  packages: readonly Named[];
}

interface Example {
  title: string;
  headers: readonly CellValue[];
  /** The first column. */
  labels: readonly CellValue[];
  /** What goes in the second column, from the first row down. */
  formulas: readonly Formula[];
}

const RANKS = [1, 2, 3, 4, 5, 6, 7, 8];
const STAT_VALUES = [8, 10, 12, 14, 16, 18];
const ATTACK_HEADERS = ["Attack", "With", "Hits", "Damage", "Counts", "Damage a count"];
const PACKAGE_HEADERS = ["Type", "Total", "Discount", "Cost", "Best chance"];
const COLUMNS = 7;
/** The rows for the title, the formula as text, and the headers. */
const ROWS_ABOVE_LABELS = 3;

const labelCell = (top: number, index: number): string => cellName({ row: top + ROWS_ABOVE_LABELS + index, column: 0 });
const headerRange = (top: number, count: number): string =>
  [1, count].map((column) => cellName({ row: top + ROWS_ABOVE_LABELS - 1, column }).replace(/\d/, "$$$&")).join(":");

function chances(top: number): Example {
  const ranks = `${labelCell(top, 0)}:${labelCell(top, RANKS.length - 1)}`;
  return {
    title: "Chance by rank and stat, before skills raise the level factor",
    headers: ["Rank ↓, stat →", ...STAT_VALUES],
    labels: RANKS,
    formulas: [formula(`${BT}FSC(${ranks}, ${BT}LVF(${headerRange(top, STAT_VALUES.length)}, 0, ${RULES_NAME}))`)],
  };
}

function bestAttacks(top: number, { attacker, foes }: AnalysisSubjects): Example {
  const attacks = (index: number): string =>
    `${BT}ATTACKS(${attacker.definedName}, ${BT}FOE(${FOES_NAME}, ${labelCell(top, index)}))`;
  return {
    title: `${attacker.name}'s best weapon against each foe`,
    headers: ["Foe", ...ATTACK_HEADERS],
    labels: foes,
    formulas: foes.map((_, index) => formula(`INDEX(${attacks(index)}, 2, 0)`)),
  };
}

function packageCosts(top: number, { packages }: AnalysisSubjects): Example {
  return {
    title: "Package costs",
    headers: ["Package", ...PACKAGE_HEADERS],
    labels: packages.map(({ name }) => name),
    formulas: packages.map(({ definedName }) =>
      formula(`${BT}GET(${definedName}, ${headerRange(top, PACKAGE_HEADERS.length)})`),
    ),
  };
}

/** Gives the row on which the next example starts. */
function draw(plan: SheetPlan, top: number, { title, headers, labels, formulas }: Example): number {
  const first = top + ROWS_ABOVE_LABELS;
  plan.band(top, 0, COLUMNS, title);
  plan.row(top + 1, 0, [`${cellName({ row: first, column: 1 })} holds ${formulas[0]?.formula}`], STYLES.workings);
  plan.row(top + 2, 0, headers, STYLES.centredHeader);
  plan.style(area(top + 2, 0), { align: "left" });
  plan.rows(
    first,
    0,
    labels.map((label, index) => [label, formulas[index] ?? ""]),
  );
  plan.style(area(first, 0, labels.length), STYLES.input);
  plan.style(area(first, 1, labels.length, headers.length - 1), STYLES.result);
  return first + labels.length + 1;
}

/** A few formulas to copy from. The sheet has no marker, so it is the user's own, and the add-in never rewrites it. */
export function planAnalysisSheet(name: string, subjects: AnalysisSubjects): Change[] {
  const plan = new SheetPlan(name);
  plan.row(0, 0, ["Analysis"], STYLES.title);
  plan.row(
    1,
    0,
    ["Examples to change or copy. They follow the characters, foes, packages and house rules."],
    STYLES.caption,
  );
  const attacksRow = draw(plan, 3, chances(3));
  const packagesRow = draw(plan, attacksRow, bestAttacks(attacksRow, subjects));
  if (subjects.packages.length > 0) draw(plan, packagesRow, packageCosts(packagesRow, subjects));
  for (const [offset, numberFormat] of ["0%", "0.0", "0.0", "0.00"].entries()) {
    const column = 1 + ATTACK_HEADERS.indexOf("Hits") + offset;
    plan.style(area(attacksRow + ROWS_ABOVE_LABELS, column, subjects.foes.length), { numberFormat });
  }
  return plan.changes({
    widths: [150, ...Array<number>(COLUMNS - 1).fill(120)],
    tabColor: TAB_COLORS.campaign,
    landscape: true,
  });
}
