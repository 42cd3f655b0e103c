import { rangesOf } from "../character/link";
import { type Area, area, formula, indices, type Placed, type SheetCells } from "../core/cells";
import type { SheetContext } from "../core/descriptor";
import { call } from "../core/function-names";
import type { Computed } from "../core/plan";
import { lookup, ref } from "../core/references";
import {
  expectedFormulas,
  linkedRows,
  namedLinks,
  type RowFormulas,
  shownName,
  whileLinked,
} from "../listing/linked-rows";
import { rosterColumn } from "../roster/formulas";
import { MEMBER_KEYS } from "../roster/layout";
import { PARTY_ROWS, type PartyLayout, partyLayoutOf, tableOf } from "./layout";

/** One call gives all of a character's chances. It does not read the roster, so no edit there repeats it. */
export function workingFormulas({ corner, headings }: PartyLayout): RowFormulas {
  return (link, row) => [
    { row, column: corner.column, input: formula(whileLinked(link, shownName(link))) },
    {
      row,
      column: headings.column,
      input: formula(whileLinked(link, call("CHECKS", ref(headings), ...rangesOf(link)))),
    },
  ];
}

function shownColumn({ headings, workingsRow }: PartyLayout): Area {
  return area(workingsRow + 1, headings.column + headings.columns, PARTY_ROWS);
}

/** Says for every row of workings whether its character is an active member of the chosen group. */
function shownFormula(layout: PartyLayout, roster: SheetCells | undefined): Placed {
  const shown = shownColumn(layout);
  const names = ref({ ...shown, column: layout.corner.column });
  function onRoster(header: string): string {
    const column = roster && rosterColumn(roster, header);
    return column ? `IFERROR(LOWER(TRIM(${lookup(names, column.names, column.cells)}&"")),"")` : '""';
  }
  const status = onRoster(MEMBER_KEYS.status);
  const chosen = `LOWER(TRIM(${ref(layout.group)}&""))`;
  const isOut = `(${status}="away")+(${status}="dead")+(${chosen}<>"")*(${chosen}<>${onRoster(MEMBER_KEYS.group)})`;
  return { row: shown.row, column: shown.column, input: formula(`IF(${names}&""="","",IF(${isOut}>0,"no","yes"))`) };
}

function bestFormulas(layout: PartyLayout): Placed[] {
  const { corner, headings, bestRow } = layout;
  const under = (column: number): string => ref(area(corner.row, column, tableOf(layout).rows + 1));
  return indices(headings.column, headings.columns - 1).map((column) => {
    const chances = `IF(ISNUMBER(${under(column)}),${under(column)},-9999)`;
    const name = lookup(`MAX(${chances})`, chances, under(corner.column));
    const equals = `SUMPRODUCT(--(${chances}=MAX(${chances})))-1`;
    const text = `IF(COUNT(${under(column)})=0,"",${name}&IF(${equals}>0," +"&(${equals}),""))`;
    return { row: bestRow, column, input: formula(text) };
  });
}

/** The formulas that the sheet has however many characters there are. */
export function tableFormulas(layout: PartyLayout, roster: SheetCells | undefined): Placed[] {
  const table = tableOf(layout);
  const shown = shownColumn(layout);
  const all = ref({ ...shown, column: table.column, columns: table.columns });
  // An empty cell, as beside a call that has failed, would come through as 0.
  const members = `FILTER(IF(ISBLANK(${all}),"",${all}),${ref(shown)}="yes","Nobody in this group is active.")`;
  return [
    ...bestFormulas(layout),
    { row: table.row, column: table.column, input: formula(members) },
    shownFormula(layout, roster),
  ];
}

export function computedOnParty(sheet: SheetCells, context: SheetContext): Computed {
  const layout = partyLayoutOf(sheet);
  const rows = linkedRows(sheet, layout.workingsRow);
  return {
    formulas: [
      ...tableFormulas(layout, context.sheetsOf("roster")[0]),
      ...expectedFormulas(sheet, rows, namedLinks(context), workingFormulas(layout)),
    ],
    spills: [
      { ...tableOf(layout), rows: Math.max(1, rows.length) },
      shownColumn(layout),
      ...rows.map(({ row }) => ({ ...layout.headings, row })),
    ],
  };
}
