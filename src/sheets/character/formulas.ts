import { TOP_ROWS } from "../../formats/grid/input-area";
import { FACT_PREFIXES } from "../../formats/grid/named-character";
import {
  type Area,
  below,
  beside,
  findLabel,
  formula,
  type Placed,
  type Position,
  type SheetCells,
} from "../core/cells";
import { call } from "../core/function-names";
import type { Computed } from "../core/plan";
import { quoted, ref } from "../core/references";
import { WARNING_MARK } from "../core/spills";
import { JOINED_RULES } from "../rules/joined";
import { cardColumn, cardFormulas, cardTermColumn } from "./card-formulas";
import { CARD_TERMS } from "./cards";
import { figureRuns } from "./figure-blocks";
import type { Inputs } from "./inputs";
import {
  type CharacterLayout,
  characterLayoutOf,
  LABELS,
  linkExpression,
  RESULT_COLUMNS,
  resultsBeside,
} from "./layout";
import { rangesOf, summaryColumn, summaryOf } from "./link";
import { LEFT_OF_FULL, SUMMARY_COLUMNS, SUMMARY_KEYS, type SummaryColumn, type SummaryKey } from "./summary";

export const PARTS = ["Skills", "Gear", "Details", "Notes"] as const;
export type Part = (typeof PARTS)[number];

/** Where a link to a part of the sheet goes. */
export function startOf({ skills, gear, stats, texts }: Inputs, part: Part): Position {
  const { row, column } = { Skills: skills, Gear: gear, Details: below(stats, -1), Notes: below(texts.notes, -1) }[
    part
  ];
  return { row, column };
}

export const statusCell = ({ marker }: CharacterLayout): Position => beside(marker, 3);
export const problemsCell = (sheet: SheetCells, { marker, stats }: CharacterLayout): Position | undefined => {
  const band = findLabel(sheet, LABELS.problems, { row: stats.row + stats.rows, column: marker.column, columns: 1 });
  return band && below(band);
};

const at = ({ row, column }: Position, expression: string): Placed => ({ row, column, input: formula(expression) });

/** A formula, and the area that it fills. */
type Spill = [fills: Area, expression: string];

function figureSpills(sheet: SheetCells, layout: CharacterLayout): Spill[] {
  const { headings, pools, headline, named, remarks, perception } = figureRuns(sheet, layout);
  const above = (values: Area): string => ref({ ...values, row: headings });
  // A title or an inserted row has no figure. Without figures at all, every cell is an error.
  const otherwise = `IF(ISNUMBER(${summaryOf({ layout }, "HTK")}),"",NA())`;
  const found = (wanted: string, among: SummaryColumn, giving: SummaryColumn): string =>
    `XLOOKUP(${wanted},${ref(summaryColumn(layout, among))},${ref(summaryColumn(layout, giving))},${otherwise})`;
  // The dash keeps an empty label from matching a line that has no name.
  const byName = (names: Area): string => `IF(${ref(names)}="","-",${ref(names)})`;
  const spills: Spill[] = [
    [pools, summaryOf({ layout }, { expression: `${above(pools)}&${quoted(LEFT_OF_FULL)}` })],
    [headline, summaryOf({ layout }, { expression: `${above(headline)}&""` })],
    ...named.map(({ names, values }): Spill => [values, found(byName(names), "Name", "Value")]),
    [remarks.values, found(byName(remarks.names), "Name", "Remark")],
  ];
  if (!perception) return spills;
  return [
    ...spills,
    [perception.values, found(`${ref(perception.stats)}&" "&${ref(perception.modes)}`, "Key", "Value")],
  ];
}

/** The first row of the inputs, and the links from the top of the sheet. `readNamedCharacter` reads them. */
function inputFormulas(layout: CharacterLayout): Placed[] {
  const { all, gear, linked } = layout;
  const typedOn = TOP_ROWS.map(([first]) => linked.find(({ key }) => key === first)?.typed ?? all);
  const rows = [{ row: all.row, column: all.column }, ...typedOn].map((cell) => `ROW(${ref(cell)})`);
  return [
    at(layout.facts.rows, `${quoted(FACT_PREFIXES.rows)}&${rows.join('&" "&')}`),
    at(layout.facts.numbers, `${quoted(FACT_PREFIXES.numbers)}&CONCAT(IF(ISNUMBER(${ref(gear)}),"1","0"))`),
    at(layout.facts.rules, JOINED_RULES),
    ...linked.flatMap((field) => (field.repeated ? at(field.repeated, linkExpression(field)) : [])),
  ];
}

// ERROR.TYPE's numbers. A function that is still working is an error too (#BUSY!), and must raise no warning.
const SPILL_ERROR = 9;
const LASTING_ERRORS = `{2,3,4,5,6,7,${SPILL_ERROR},14}`;

function statusExpression(layout: CharacterLayout, spills: readonly Area[]): string {
  const summary = (key: SummaryKey): string => summaryOf({ layout }, key);
  const corner = ({ row, column }: Position): string => ref({ row, column });
  const warning = (text: string): string => quoted(`${WARNING_MARK} ${text}`);
  const blocked = spills.map((spill) => `IFERROR(ERROR.TYPE(${corner(spill)}),0)=${SPILL_ERROR}`);
  const unlinked = layout.linked.flatMap(({ typed, repeated }) => (repeated ? `${ref(typed)}<>${ref(repeated)}` : []));
  const unfilled = `ISNUMBER(${ref(cardTermColumn(layout, "Primary"))})*ISBLANK(${ref(cardColumn(layout, "FSC"))})`;
  const cases = [
    [
      `OR(${blocked.join(",")})`,
      warning("Something is typed among the results, and blocks them. Clear it, or use Check workbook in the pane."),
    ],
    [
      `ISNUMBER(MATCH(ERROR.TYPE(${corner(layout.workings)}),${LASTING_ERRORS},0))`,
      warning("The figures are not calculating. Is the add-in loaded? Use Check workbook in its pane."),
    ],
    [`ISERROR(${summary(SUMMARY_KEYS.problems)})`, quoted("Calculating…")],
    [
      `IFERROR(OR(${unlinked.join(",")}),FALSE)`,
      warning(
        "A grey cell under Details is typed over, so its yellow cell up here does not count. Use Check workbook.",
      ),
    ],
    [`${summary(SUMMARY_KEYS.problems)}>0`, `"${WARNING_MARK} "&${summary(SUMMARY_KEYS.firstProblem)}`],
    [`SUMPRODUCT(${unfilled})>0`, warning("A new action card has no formulas yet. Use Check workbook in the pane.")],
  ];
  return cases.reduceRight((otherwise, [test, message]) => `IF(${test},${message},${otherwise})`, '""');
}

/** Each lands in the empty column, where a stray keystroke harms nothing. */
function linkFormulas(layout: CharacterLayout): Placed[] {
  return PARTS.map((part, index) =>
    at(
      beside(layout.title, RESULT_COLUMNS - PARTS.length + index),
      `HYPERLINK("#K"&ROW(${ref(startOf(layout, part))}),${quoted(part)})`,
    ),
  );
}

/** Every formula of a character sheet, for the layout that its labels now show. */
export function characterFormulas(sheet: SheetCells): Computed {
  const layout = characterLayoutOf(sheet);
  const gear = ref(layout.gear);
  const workings = { ...summaryColumn(layout, "Key"), columns: SUMMARY_COLUMNS.length + CARD_TERMS.length };
  const spills: Spill[] = [
    [workings, call("SHEET", ref(layout.all))],
    [resultsBeside(layout, layout.skills), call("SKILLROWS", ...rangesOf({ layout }))],
    [resultsBeside(layout, layout.gear), call("GEARROWS", `IF(${gear}="","",${gear})`, ref(layout.facts.rules))],
    ...figureSpills(sheet, layout),
  ];
  const cards = cardFormulas(layout);
  const filled = [...spills.map(([fills]) => fills), ...cards.spills];
  const { houseFactors } = figureRuns(sheet, layout);
  const problems = problemsCell(sheet, layout);
  return {
    formulas: [
      ...inputFormulas(layout),
      ...spills.map(([fills, expression]) => at(fills, expression)),
      ...cards.formulas,
      ...linkFormulas(layout),
      at({ ...layout.title, column: layout.all.column }, `IFERROR(${summaryOf({ layout }, SUMMARY_KEYS.inBrief)},"")`),
      at(statusCell(layout), statusExpression(layout, filled)),
      ...(houseFactors ? [at(houseFactors, `IFERROR(${summaryOf({ layout }, SUMMARY_KEYS.houseFactors)},"")`)] : []),
      ...(problems ? [at(problems, summaryOf({ layout }, SUMMARY_KEYS.problemList))] : []),
    ],
    spills: filled,
  };
}
