import type { PartyContent } from "../../formats/json/schemas/party";
import { isEmpty } from "../../input/cells";
import { sameName } from "../../input/names";
import {
  area,
  type CellInput,
  contains,
  formula,
  indices,
  isFormula,
  positionsIn,
  type SheetCells,
  typedAt,
  valueAt,
  valuesIn,
} from "../core/cells";
import { type Planned, SheetPlan } from "../core/plan";
import { isBroken } from "../core/references";
import { COLORS, STYLES, TAB_COLORS } from "../core/styles";
import { linkedRows, linkFinder, type NamedLink, renewedNames } from "../listing/linked-rows";
import { placeMarginNotes } from "../listing/margin-notes";
import { rosterColumn } from "../roster/formulas";
import { MEMBER_KEYS } from "../roster/layout";
import { tableFormulas, workingFormulas } from "./formulas";
import { PARTY_LABELS, PARTY_ROWS, partyLayoutOf, tableOf, workingsOf } from "./layout";

export const FIRST_PARTY: PartyContent = {
  headings: ["Awareness", "Stealth", "Persuasion", "WILL save", "PER passive"],
};

const HEADER_ROW = 4;
const LEAST_HEADINGS = 7;
/** As many rows as are worth colouring and printing. */
const LARGE_GROUP = 40;

const isLost = (typed: CellInput): boolean => (isFormula(typed) ? isBroken(typed) : typed === "");

/** Adds a row of workings for each character who lacks one, reusing the rows of deleted characters. */
export function addPartyRows(
  plan: SheetPlan,
  sheet: SheetCells,
  links: readonly NamedLink[],
  roster: SheetCells | undefined,
): void {
  const layout = partyLayoutOf(sheet);
  const present = linkedRows(sheet, layout.workingsRow);
  const free = indices(layout.workingsRow + 1, PARTY_ROWS).filter((row) => !present.some((used) => used.row === row));
  const missing = links.filter((link) => !present.some((row) => sameName(row.sheet, link.sheet)));
  const formulasOf = workingFormulas(layout);
  free.forEach((row, index) => missing[index] && plan.place(formulasOf(missing[index], row)));
  plan.place(renewedNames(sheet, present, links, formulasOf));
  // Restores formulas that were lost when the roster, or the table's first row, was deleted.
  plan.place(tableFormulas(layout, roster).filter((cell) => isLost(typedAt(sheet, cell))));
}

/** Fills in the group if it is empty, and puts any missing headings into spare heading cells. */
export function addPartyContent(plan: SheetPlan, sheet: SheetCells, content: PartyContent): void {
  const layout = partyLayoutOf(sheet);
  const { group, headings } = layout;
  if (isEmpty(valueAt(sheet, group))) plan.place([{ ...group, input: content.group ?? "" }]);
  const present = valuesIn(sheet, headings).flat().map(String);
  const missing = content.headings.filter(
    (wanted) => !isEmpty(wanted) && !present.some((heading) => sameName(heading, String(wanted))),
  );
  const spare = positionsIn(headings).filter((at) => isEmpty(valueAt(sheet, at)));
  plan.place(spare.map((at, index) => ({ ...at, input: missing[index] ?? "" })));
  const reserved = [tableOf(layout), workingsOf(layout), headings, area(group.row, group.column)];
  placeMarginNotes(plan, sheet, content.jottings, (at) => reserved.some((cells) => contains(cells, at)));
}

export function planPartySheet(
  name: string,
  content: PartyContent,
  links: readonly NamedLink[],
  roster: SheetCells | undefined,
): Planned {
  const plan = new SheetPlan(name);
  const headings = indices(0, Math.max(LEAST_HEADINGS, content.headings.length)).map(
    (at) => content.headings[at] ?? "",
  );
  const penaltyColumn = headings.length + 1;
  const workingsRow = HEADER_ROW + PARTY_ROWS + 2;
  plan.heading("party", PARTY_LABELS.title, PARTY_LABELS.hint);
  plan.row(HEADER_ROW - 2, 0, [PARTY_LABELS.group], STYLES.header);
  plan.row(HEADER_ROW - 2, 1, [content.group ?? ""], STYLES.input);
  plan.row(HEADER_ROW - 2, 2, [PARTY_LABELS.groupHint], STYLES.caption);
  const groups = roster && rosterColumn(roster, MEMBER_KEYS.group);
  if (groups) plan.list(area(HEADER_ROW - 2, 1), formula(groups.entries));
  plan.band(HEADER_ROW - 1, 0, penaltyColumn + 1, PARTY_LABELS.best);
  plan.row(HEADER_ROW, 0, [PARTY_LABELS.character], STYLES.header);
  plan.row(HEADER_ROW, 1, headings, { ...STYLES.numberInput, bold: true, wrap: true });
  plan.row(HEADER_ROW, penaltyColumn, [PARTY_LABELS.penalty], STYLES.header);
  plan.row(workingsRow, 0, [PARTY_LABELS.workings]);
  plan.row(workingsRow, penaltyColumn + 1, [PARTY_LABELS.shown]);

  const layout = partyLayoutOf(plan.cells());
  const linkOf = linkFinder(links);
  plan.style(area(HEADER_ROW - 1, 1, LARGE_GROUP + 2, penaltyColumn), { align: "center" });
  plan.style(area(HEADER_ROW + 1, 0, LARGE_GROUP), { bold: true });
  plan.style(workingsOf(layout), STYLES.workings);
  for (const column of indices(1, headings.length))
    plan.highlight(area(HEADER_ROW + 1, column, LARGE_GROUP), { is: "the highest" }, COLORS.good, COLORS.goodTint);
  plan.highlight(area(HEADER_ROW + 1, penaltyColumn, PARTY_ROWS), { is: "under", number: 0 });
  const ordered = new Set([...(content.order ?? []).flatMap((tab) => linkOf(tab) ?? []), ...links]);
  addPartyRows(plan, plan.cells(), [...ordered], roster);
  addPartyContent(plan, plan.cells(), content);
  return plan.finish({
    widths: [160, ...headings.map(() => 102), 64],
    frozenRows: HEADER_ROW + 1,
    tabColor: TAB_COLORS.campaign,
    printArea: area(0, 0, HEADER_ROW + 1 + LARGE_GROUP, penaltyColumn + 1),
    landscape: true,
  });
}
