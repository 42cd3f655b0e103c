import { INPUT_FORMAT } from "../../formats/grid/input-area";
import { FACT_PREFIXES } from "../../formats/grid/named-character";
import { WARNING_MARK } from "../../input/wording";
import {
  type Area,
  below,
  columnName,
  findLabel,
  formula,
  type Placed,
  type Position,
  type SheetCells,
} from "../core/cells";
import { call } from "../core/function-names";
import type { Computed } from "../core/plan";
import { quoted, ref } from "../core/references";
import { RULES_TEXT } from "../rules/links";
import { cardSpills, type Spill } from "./card-formulas";
import { GAP } from "./drawing/columns";
import { figureRuns } from "./figure-cells";
import { linkExpression } from "./input-blocks";
import type { Inputs } from "./inputs";
import { type CharacterLayout, characterLayoutOf, LABELS, resultsBeside } from "./layout";
import { rangesOf, summaryColumn, summaryOf } from "./link";
import { CARD_TERMS } from "./results/cards";
import { GEAR_COLUMNS } from "./results/gear";
import { SKILL_COLUMNS } from "./results/skills";
import { SUMMARY_COLUMNS, SUMMARY_KEYS, type SummaryColumn, type SummaryKey } from "./results/summary";

export const PARTS = ["Skills", "Gear", "Saves", "Details", "History"] as const;
export type Part = (typeof PARTS)[number];

/** The heading that a jump to a part of the sheet goes to. The saves stand beside the top of the details. */
export function startOf({ skills, gear, stats, notes, history }: Inputs, part: Part): Position {
  const details = below(stats, -1);
  const starts = { Skills: skills, Gear: gear, Saves: details, Details: details, History: history ?? notes };
  return { row: starts[part].row, column: starts[part].column };
}

export const statusCell = ({ marker }: CharacterLayout): Position => below(marker);

/** In the title's row: the columns of the main figures in brief, and of the first link among the results. */
export const TITLE_OFFSETS = { inBrief: 3, links: 2 };

/** The cell above the skills' General column, wherever inserted columns have moved that. */
function inBriefCell({ title, lists }: CharacterLayout): Position {
  return { row: title.row, column: lists.skills.columns.get("General") ?? title.column + TITLE_OFFSETS.inBrief };
}

export function problemsCell(sheet: SheetCells, { stats, notes }: CharacterLayout): Position | undefined {
  const row = stats.row + stats.rows;
  const band = findLabel(sheet, LABELS.problems, { row, rows: notes.row - row, column: stats.column, columns: 1 });
  return band && below(band);
}

const at = ({ row, column }: Position, expression: string): Placed => ({ row, column, input: formula(expression) });

function figureSpills(sheet: SheetCells, layout: CharacterLayout): Spill[] {
  const { headline, named, remarks } = figureRuns(sheet, layout);
  // A title or an inserted row has no figure and stays blank. If the summary has failed, every cell shows an error.
  const otherwise = `IF(ISNUMBER(${summaryOf({ layout }, "HTK")}),"",NA())`;
  function byName(names: Area, giving: SummaryColumn): string {
    // Hosts rewrite a range of one cell as that cell, which Check workbook would take for a change.
    const labels = ref(names.rows > 1 ? names : { row: names.row, column: names.column });
    // The dash keeps an empty label from matching a line that has no name.
    const wanted = `IF(${labels}="","-",${labels})`;
    return `XLOOKUP(${wanted},${ref(summaryColumn(layout, "Name"))},${ref(summaryColumn(layout, giving))},${otherwise})`;
  }
  const byKey = (suffix: string): string =>
    summaryOf({ layout }, { expression: `${ref(headline.names)}&${quoted(suffix)}` });
  return [
    [headline.values, `IFERROR(${byKey("")},${byKey(" save")})`],
    ...named.map(({ names, values }): Spill => [values, byName(names, "Value")]),
    ...remarks.map(({ names, values }): Spill => [values, `IFERROR(${byName(names, "Remark")},"")`]),
  ];
}

function listSpills(layout: CharacterLayout): Spill[] {
  const asked = (columns: readonly string[]): string => `{${columns.map(quoted).join(",")}}`;
  const gear = ref(layout.gear);
  const canPack = `IFERROR(${summaryOf({ layout }, SUMMARY_KEYS.canPack)},"no")`;
  return [
    [
      resultsBeside(layout, layout.skills, SKILL_COLUMNS.length),
      call("SKILLROWS", ...rangesOf({ layout }), asked(SKILL_COLUMNS)),
    ],
    [
      resultsBeside(layout, layout.gear, GEAR_COLUMNS.length),
      call("GEARROWS", `IF(${gear}="","",${gear})`, ref(layout.facts.rules), asked(GEAR_COLUMNS), canPack),
    ],
  ];
}

/** The first row of the inputs, and the links from the top of the sheet. `readNamedCharacter` reads them. */
function inputFormulas({ all, gear, linked, facts }: CharacterLayout): Placed[] {
  const typedOn = INPUT_FORMAT.topRows.map(([first]) => linked.find(({ key }) => key === first)?.typed ?? all);
  const rows = [{ row: all.row, column: all.column }, ...typedOn].map((cell) => `ROW(${ref(cell)})`);
  return [
    at(facts.rows, `${quoted(FACT_PREFIXES.rows)}&${rows.join('&" "&')}`),
    at(facts.numbers, `${quoted(FACT_PREFIXES.numbers)}&CONCAT(IF(ISNUMBER(${ref(gear)}),"1","0"))`),
    at(facts.rules, RULES_TEXT),
    ...linked.flatMap((field) => (field.repeated ? at(field.repeated, linkExpression(field)) : [])),
  ];
}

// ERROR.TYPE's numbers. A function that is still working is an error too (#BUSY!), and must raise no warning.
const SPILL_ERROR = 9;
const LASTING_ERRORS = `{2,3,4,5,6,7,${SPILL_ERROR},14}`;

/** The first thing that is wrong, or else a few words about the character. */
function statusExpression(layout: CharacterLayout, spills: readonly Area[]): string {
  const summary = (key: SummaryKey): string => summaryOf({ layout }, key);
  const corner = ({ row, column }: Position): string => ref({ row, column });
  const warning = (text: string): string => quoted(`${WARNING_MARK} ${text}`);
  const blocked = spills.map((spill) => `IFERROR(ERROR.TYPE(${corner(spill)}),0)=${SPILL_ERROR}`);
  const unlinked = layout.linked.flatMap(({ typed, repeated }) => (repeated ? `${ref(typed)}<>${ref(repeated)}` : []));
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
  ];
  return cases.reduceRight(
    (otherwise, [test, message]) => `IF(${test},${message},${otherwise})`,
    summary(SUMMARY_KEYS.about),
  );
}

const ROWS_BROUGHT_INTO_VIEW = 12;

/** Links to the sheet's parts. Each selects rows of the empty column, so that a stray key overwrites nothing. */
function linkFormulas(layout: CharacterLayout): Placed[] {
  // Text in a formula does not follow an inserted column, so the letter stays as it was planned.
  const gap = columnName(GAP);
  return PARTS.map((part, index) => {
    const row = `ROW(${ref(startOf(layout, part))})`;
    const target = `"#${gap}"&${row}&":${gap}"&(${row}+${ROWS_BROUGHT_INTO_VIEW})`;
    return at(
      { row: layout.title.row, column: layout.resultColumn + TITLE_OFFSETS.links + index },
      `HYPERLINK(${target},${quoted(part)})`,
    );
  });
}

/** A merged cell cannot hold an array formula, so it copies a hidden one. */
function problemFormulas(sheet: SheetCells, layout: CharacterLayout): Placed[] {
  const shown = problemsCell(sheet, layout);
  const hidden = { row: layout.all.row, column: layout.workings.column + 1 };
  return shown ? [at(hidden, summaryOf({ layout }, SUMMARY_KEYS.problemList)), at(shown, ref(hidden))] : [];
}

/** Every formula of a character sheet, for the layout that its labels now show. */
export function characterFormulas(sheet: SheetCells): Computed {
  const layout = characterLayoutOf(sheet);
  const workings = { ...summaryColumn(layout, "Key"), columns: SUMMARY_COLUMNS.length + CARD_TERMS.length };
  const spills: Spill[] = [
    [workings, call("SHEET", ref(layout.all))],
    ...cardSpills(layout),
    ...listSpills(layout),
    ...figureSpills(sheet, layout),
  ];
  const filled = spills.map(([fills]) => fills);
  return {
    formulas: [
      ...inputFormulas(layout),
      ...spills.map(([fills, expression]) => at(fills, expression)),
      ...linkFormulas(layout),
      at(inBriefCell(layout), `IFERROR(${summaryOf({ layout }, SUMMARY_KEYS.inBrief)},"")`),
      at(statusCell(layout), statusExpression(layout, filled)),
      ...problemFormulas(sheet, layout),
    ],
    spills: filled,
  };
}
