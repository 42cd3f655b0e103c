import { withoutBlanks } from "../../character/model/character";
import { isEmpty, type RawGrid } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { type Field, fieldFinder, shortLabel } from "./detail-fields";
import { nearMissHeadings } from "./headings";

export interface FieldRow<Entry> {
  /** Without the cells that could not be read. */
  entry: Partial<Entry>;
  faults: { key: keyof Entry; error: InputError }[];
}

export interface FieldTable<Entry> {
  /** One for each row under the header. */
  rows: FieldRow<Entry>[];
  headingProblems: string[];
}

const finders = new WeakMap<readonly Field[], (label: unknown) => Field | undefined>();

/** The fields that `header` names, by key. A heading such as "Weight (kg)" gives a field that converts its unit. */
export function fieldsIn(
  header: readonly unknown[],
  fields: readonly Field[],
): Map<string, { column: number; field: Field }> {
  const find = finders.get(fields) ?? fieldFinder(fields);
  finders.set(fields, find);
  const found = new Map<string, { column: number; field: Field }>();
  header.forEach((cell, column) => {
    const field = isEmpty(cell) ? undefined : find(cell);
    if (field && !found.has(field.key)) found.set(field.key, { column, field });
  });
  return found;
}

export function fieldColumnsIn(header: readonly unknown[], fields: readonly Field[]): Map<string, number> {
  return new Map([...fieldsIn(header, fields)].map(([key, { column }]) => [key, column]));
}

export const hasEntries = (entry: object): boolean => Object.keys(entry).length > 0;

/** Reads a header row and the rows under it. A bad cell leaves the rest of its row readable. */
export function readFieldTable<Entry>(
  [header = [], ...body]: RawGrid,
  fields: readonly Field<keyof Entry & string>[],
): FieldTable<Entry> {
  const found = fieldsIn(header, fields);
  const rows = body.map((cells): FieldRow<Entry> => {
    const read = [...found].map(([key, { column, field }]) => ({
      key: key as keyof Entry,
      value: attempt(() => field.read(cells[column])),
    }));
    const good = read.flatMap(({ key, value }) => (value instanceof InputError ? [] : [[key, value]]));
    return {
      entry: withoutBlanks(Object.fromEntries(good) as Partial<Entry>),
      faults: read.flatMap(({ key, value }) => (value instanceof InputError ? { key, error: value } : [])),
    };
  });
  const lacking = fields.filter(({ key }) => !found.has(key)).map(shortLabel);
  const used = [...found.values()].map(({ column }) => column);
  return { rows, headingProblems: nearMissHeadings(header, used, lacking) };
}
