import { COMPARED, GAIN_ROWS, PRICE_ROWS, SECTION_MARK } from "../../character/packages/comparison";
import type { ComparisonContent } from "../../formats/json/schemas/comparison";
import { InputError } from "../../input/errors";
import { findByName } from "../../input/names";
import { WARNING_MARK } from "../../input/wording";
import { linkTo, nameReference } from "../character/link";
import {
  area,
  below,
  beside,
  cellName,
  formula,
  indices,
  locate,
  type Placed,
  type Position,
  type SheetCells,
  typedAt,
} from "../core/cells";
import type { SheetContext } from "../core/descriptor";
import { call, RULES_NAME } from "../core/function-names";
import { markerText, type SheetKind } from "../core/kinds";
import { type Computed, type Planned, SheetPlan } from "../core/plan";
import { quoted, ref, sheetReadBy } from "../core/references";
import { COLORS, STYLES, TAB_COLORS } from "../core/styles";
import { packageLayoutOf, packageRangeOf } from "../package/layout";

const SOURCES = "Read from";
const SOURCES_COLUMN = 10;
const COLUMNS = 2 + COMPARED.most;
/** Room for six packages of 25 skills with nothing in common, their chances, and the figures. */
const STYLED_ROWS = 400;

/** A hidden formula refers to each compared sheet, so that Excel keeps track of it through a rename. */
function layoutOf(sheet: SheetCells): { status: Position; table: Position; character: Position; packages: Position[] } {
  const marker = locate(sheet, markerText("comparison"));
  const character = beside(locate(sheet, SOURCES, { rows: marker.row + 1 }));
  return {
    status: below(marker),
    table: below(marker, 2),
    character,
    packages: indices(1, COMPARED.most).map((offset) => beside(character, offset)),
  };
}

/** A sheet that has been deleted is left out. */
export function readComparison(sheet: SheetCells): ComparisonContent {
  const layout = layoutOf(sheet);
  const character = sheetReadBy(typedAt(sheet, layout.character));
  return {
    packages: layout.packages.flatMap((source) => sheetReadBy(typedAt(sheet, source)) ?? []),
    ...(character !== undefined && { character }),
  };
}

/** Every cell that depends on what is compared, with the unused ones empty. */
export function comparisonCells(sheet: SheetCells, content: ComparisonContent, context: SheetContext): Placed[] {
  const layout = layoutOf(sheet);
  function find(kind: SheetKind, name: string): SheetCells {
    const found = findByName(context.sheetsOf(kind), name);
    if (!found)
      throw new InputError(`The ${kind} sheet "${name}" cannot be compared: it is gone, or needs an upgrade.`);
    return found;
  }
  const packages = content.packages.map((name) => find("package", name));
  const link = content.character === undefined ? undefined : linkTo(find("character", content.character));
  const ranges = layout.packages.map((_, index) => {
    const cells = packages[index];
    return cells ? ref(packageRangeOf(cells), cells.name) : "";
  });
  const who = link ? [context.namesFor(link.sheet, link.name).short, ""] : ["", RULES_NAME];
  const warning = `${WARNING_MARK} There is no comparison. A sheet that it reads is deleted, or the character has a problem.`;
  const at = (position: Position, expression: string | undefined): Placed => ({
    ...position,
    input: expression ? formula(expression) : "",
  });
  return [
    at(layout.status, `IF(IFERROR(ERROR.TYPE(${cellName(layout.table)})<8,FALSE),${quoted(warning)},"")`),
    at(layout.table, packages.length < COMPARED.least ? "NA()" : call("COMPARE", ...ranges, ...who, "TRUE")),
    at(layout.character, link && nameReference(link)),
    ...layout.packages.map((source, index) => {
      const cells = packages[index];
      return at(source, cells && ref(packageLayoutOf(cells).details.name, cells.name));
    }),
  ];
}

export function comparisonFormulas(sheet: SheetCells, context: SheetContext): Computed {
  return {
    formulas: comparisonCells(sheet, readComparison(sheet), context).filter(({ input }) => input !== ""),
    spills: [{ ...layoutOf(sheet).table, rows: STYLED_ROWS, columns: COLUMNS }],
  };
}

export function planComparison(name: string, content: ComparisonContent, context: SheetContext): Planned {
  const plan = new SheetPlan(name);
  plan.heading("comparison", "Packages compared", "It follows the sheets. Choose others in the pane, under Packages.");
  plan.row(0, SOURCES_COLUMN, [SOURCES]);
  plan.hideColumns(SOURCES_COLUMN, COLUMNS);
  const { status, table } = layoutOf(plan.cells());
  const rowOf = (label: string): number => table.row + [...PRICE_ROWS, ...GAIN_ROWS].findIndex((row) => row === label);
  const labels = area(table.row + 1, 0, STYLED_ROWS);

  plan.style(area(status.row, 0), STYLES.warning);
  plan.style({ ...labels, columns: COLUMNS }, { grid: COLORS.resultLine });
  plan.style(area(table.row + 1, 1, STYLED_ROWS, COLUMNS - 1), { align: "center" });
  plan.style(area(table.row + 1, 1, STYLED_ROWS), { color: COLORS.muted });
  plan.style(area(table.row, 0, 1, COLUMNS), { ...STYLES.band, align: "center", wrap: true });
  plan.style(area(table.row, 0), { align: "left" });
  plan.style(area(rowOf("Cost"), 0, 1, COLUMNS), { bold: true });
  plan.style(area(rowOf("Size"), 1, 1, COLUMNS - 1), { size: 9, wrap: true });
  plan.style(area(rowOf("Type"), 1, 1, COLUMNS - 1), { size: 9, wrap: true });
  for (const label of ["Package", "Type", "Size"]) {
    plan.style(area(rowOf(label), 0), { wrap: true });
    plan.rowHeight(rowOf(label), 36);
  }
  plan.highlightWarnings(area(rowOf("Type"), 2, STYLED_ROWS, COMPARED.most));
  plan.highlight(labels, { is: "starting with", text: SECTION_MARK }, COLORS.brand, COLORS.brandTint);
  plan.highlight(area(rowOf("Skill points left"), 1, 1, COLUMNS - 1), { is: "under", number: 0 });

  plan.place(comparisonCells(plan.cells(), content, context));
  return plan.finish({
    widths: [222, 80, ...Array<number>(COMPARED.most).fill(140)],
    frozenRows: table.row + 1,
    tabColor: TAB_COLORS.package,
  });
}
