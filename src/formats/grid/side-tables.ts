import { type ActionCard, type Character, type Item, withoutBlanks } from "../../character/model/character";
import { isEmpty, labelKey } from "../../input/cells";
import { InputError, within } from "../../input/errors";
import { listed } from "../../input/wording";
import { BOOK_FACTORS, findFactor } from "../../rules/building/stats";
import { type Field, shortLabel } from "../tables/detail-fields";
import { fieldsIn } from "../tables/field-table";
import { CARD_FIELDS, type CardCells, cardOf, ITEM_FIELDS } from "../tables/gear-fields";
import { headingsMeant, ignoredColumns, nearMissHeadings } from "../tables/headings";
import { isSkillHeader } from "../tables/skill-columns";
import { findStatsField } from "../tables/stats-block";
import { checkWidth, filledCells, holdsStats, type PlacedRow, startsWithTotal } from "./grids";

/** A table that may stand above, below or beside the stats and skills. */
interface TableKind {
  fields: readonly Field[];
  /** The field that every such table has. */
  leadingKey: string;
}

const GEAR_HEADINGS = ["gear", "equipment", "items", "item name", "weapon", "weapons", "name"];

const GEAR: TableKind = {
  fields: ITEM_FIELDS.map((field) => (field.key === "name" ? { ...field, aliases: GEAR_HEADINGS } : field)),
  leadingKey: "name",
};
const CARDS: TableKind = { fields: CARD_FIELDS, leadingKey: "skill" };

interface Header {
  columns: Map<number, Field>;
  first: number;
  last: number;
}

/** Where the headings before `known` begin, unless those cells belong to the stats or skills. */
function startOfRun(cells: readonly unknown[], known: number): number {
  const start = cells.slice(0, known).findLastIndex(isEmpty) + 1;
  const before = cells.slice(start, known);
  return before.some(findStatsField) || hasFigures(before) || isSkillHeader(before) ? known : start;
}

/** An unbroken run of headings around the leading one. */
function headerIn(cells: readonly unknown[], kind: TableKind): Header | undefined {
  if (holdsStats(cells)) return undefined;
  const keyAt = (column: number): string | undefined => headingsMeant(cells[column], kind.fields)[0]?.key;
  for (const [leading, cell] of cells.entries()) {
    if (keyAt(leading) !== kind.leadingKey) continue;
    let first = leading;
    while (keyAt(first - 1)) first--;
    let last = leading;
    while (!isEmpty(cells[last + 1]) && labelKey(cells[last + 1]) !== "skill") last++;
    const found = fieldsIn(cells.slice(first, last + 1), kind.fields);
    const columns = new Map(found.map(({ column, field }) => [first + column, field]));
    // "Name, Damage" may be a character called Damage.
    const isStatsRow = findStatsField(cell) && columns.size < 3 && !hasField(columns, "quantity");
    if (isStatsRow || isSkillHeader(cells.slice(first, last + 1))) continue;
    const header = { columns, first: labelKey(cell) === "item" ? startOfRun(cells, first) : first, last };
    // "Item, PCF, 3" is a skill.
    const run = cells.slice(header.first, last + 1);
    const isItemTable = labelKey(cell) === "item" && last > leading && !hasFigures(run);
    if (columns.size > 1 || isItemTable) return header;
  }
  return undefined;
}

const hasField = (columns: Header["columns"], key: string): boolean =>
  [...columns.values()].some((field) => field.key === key);

export const isSideTableHeader = (cells: readonly unknown[]): boolean =>
  [CARDS, GEAR].some((kind) => headerIn(cells, kind));

const CLOSING_TEXT = /^(end of the |insert a row |name a skill |(notes|stats|statistics|(your )?skills|actions)$)/;
const isNotesLabel = (cell: unknown): boolean => labelKey(cell) === "notes";

/** A number, dice or a factor beside it makes a word such as "Notes" the name of a skill or an item. */
const hasFigures = (cells: readonly unknown[]): boolean =>
  filledCells(cells).some(
    (cell) => /^\s*\d[\d\s.,+d-]*\w{0,3}$/i.test(String(cell)) || findFactor(String(cell), BOOK_FACTORS),
  );

/** The rows down to the next block, without that block's title. */
function bodyUnder({ first, last }: Header, below: readonly PlacedRow[]): PlacedRow[] {
  const rows = below.map((row) => ({ ...row, cells: row.cells.slice(first, last + 1) }));
  const statsFollow = holdsStats(rows.map(({ cells }) => cells[0]));
  const end = rows.findIndex(
    ({ cells }) =>
      isSkillHeader(cells) ||
      isSideTableHeader(cells) ||
      holdsStats(cells) ||
      (statsFollow && findStatsField(cells[0])) ||
      (CLOSING_TEXT.test(labelKey(filledCells(cells)[0])) && !hasFigures(cells.slice(1))),
  );
  if (end < 0) return below.slice();
  const title = rows[end - 1];
  const isTitle =
    title &&
    filledCells(title.cells).length === 1 &&
    filledCells(rows[end]?.cells ?? []).length > 1 &&
    title.row > (rows[end - 2]?.row ?? Infinity) + 1;
  return below.slice(0, isTitle ? end - 1 : end);
}

/** The table's own headings, the columns that were understood, and the headings that it could also have. */
function headingsOf(
  cells: readonly unknown[],
  { columns, first, last }: Header,
  kind: TableKind,
): Parameters<typeof nearMissHeadings> {
  const lacking = kind.fields
    .filter(({ key }) => !hasField(columns, key))
    .flatMap((field) => [shortLabel(field), ...(field.aliases ?? [])]);
  return [cells.map((cell, column) => (column < first || column > last ? "" : cell)), [...columns.keys()], lacking];
}

function headingWarnings({ place, cells }: PlacedRow, header: Header, kind: TableKind): string[] {
  const headings = headingsOf(cells, header, kind);
  const known = `Such a table can have ${listed(kind.fields.map(shortLabel))}.`;
  return [...nearMissHeadings(...headings), ...ignoredColumns(...headings).map((warning) => `${warning} ${known}`)].map(
    (warning) => `${place}: ${warning}`,
  );
}

/** A dash stands for an empty cell, except under Supports, where it means that none of the skill's own count. */
const unlessDash = (cell: unknown, { key }: Field): unknown =>
  key !== "supports" && /^\s*[-–—]\s*$/.test(String(cell)) ? "" : cell;

function entryIn({ place, cells }: PlacedRow, { columns }: Header): object {
  return within(place, () =>
    withoutBlanks(
      Object.fromEntries(
        [...columns].map(([column, field]) => [field.key, field.read(unlessDash(cells[column], field))]),
      ),
    ),
  );
}

/** Lifts gear, action cards and notes out of a grid, so that only the stats and skills are left in it. */
export class SideTables {
  readonly warnings: string[] = [];
  private readonly equipment: Item[] = [];
  private readonly actions: ActionCard[] = [];
  private readonly notes: string[] = [];

  get found(): Pick<Character, "equipment" | "actions" | "notes"> {
    return withoutBlanks({ equipment: this.equipment, actions: this.actions, notes: this.notes.join("\n") });
  }

  /** Gives the rows that are left. */
  takeFrom(given: readonly PlacedRow[]): PlacedRow[] {
    const rows = given.map((row) => ({ ...row, cells: [...row.cells] }));
    for (const [index, row] of rows.entries()) {
      for (const kind of [CARDS, GEAR]) {
        const header = headerIn(row.cells, kind);
        if (!header) continue;
        const body = bodyUnder(header, rows.slice(index + 1));
        this.warnings.push(...headingWarnings(row, header, kind));
        for (const line of body) {
          if (header.last === row.cells.length - 1) checkWidth(line, row.cells);
          this.take(line, header, kind);
        }
        for (const taken of rows.slice(index, index + 1 + body.length))
          taken.cells.fill("", header.first, header.last + 1);
      }
      this.takeNotes(row.cells, rows[index + 1]?.cells ?? []);
    }
    return rows.filter(({ cells }) => !cells.every(isEmpty));
  }

  private take(row: PlacedRow, header: Header, kind: TableKind): void {
    const cells = row.cells.slice(header.first, header.last + 1);
    if (startsWithTotal(cells)) return;
    const entry: Partial<Item> = entryIn(row, header);
    if (Object.keys(entry).length === 0) return;
    if (kind === CARDS) this.actions.push(cardOf(entry as CardCells));
    else if (entry.name) this.equipment.push({ ...entry, name: entry.name });
    else throw new InputError(`${row.place}: Item is empty, though the row is not.`);
  }

  /** The text is beside its label, or under it. A table's column of that name is not the character's notes. */
  private takeNotes(cells: unknown[], next: unknown[]): void {
    const column = cells.findIndex(isNotesLabel);
    if (column < 0 || !isEmpty(cells[column - 1]) || isSkillHeader(cells.slice(column))) return;
    if (hasFigures(cells.slice(column + 1, column + 3))) return;
    const isBeside = !isEmpty(cells[column + 1]);
    const holder = isBeside ? cells : next;
    const at = isBeside ? column + 1 : column;
    const isText = isBeside || (isEmpty(next[column + 1]) && !findStatsField(next[column]));
    if (isText && !isEmpty(holder[at])) this.notes.push(String(holder[at]));
    if (isText) holder.fill("", at, at + 1);
    cells[column] = "";
  }
}
