import { withoutBlanks } from "../../character/model/character";
import type { RawGrid } from "../../input/cells";
import { attempt, InputError } from "../../input/errors";
import { type Field, inUnitOf, shortLabel } from "./detail-fields";
import { nearMissHeadings, typedColumnsIn } from "./headings";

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

/** The fields that `header` names. A heading such as "Weight (kg)" gives a field that converts its unit. */
export function fieldsIn(header: readonly unknown[], fields: readonly Field[]): { column: number; field: Field }[] {
  const columns = typedColumnsIn(header, fields);
  return fields.flatMap((field) => {
    const column = columns.get(field.key);
    return column === undefined ? [] : { column, field: inUnitOf(header[column], field) };
  });
}

export const hasEntries = (entry: object): boolean => Object.keys(entry).length > 0;

/** Reads a header row and the rows under it. A bad cell leaves the rest of its row readable. */
export function readFieldTable<Entry>(
  [header = [], ...body]: RawGrid,
  fields: readonly Field<keyof Entry & string>[],
): FieldTable<Entry> {
  const found = fieldsIn(header, fields);
  const rows = body.map((cells): FieldRow<Entry> => {
    const read = found.map(({ column, field }) => ({
      key: field.key as keyof Entry,
      value: attempt(() => field.read(cells[column])),
    }));
    const good = read.flatMap(({ key, value }) => (value instanceof InputError ? [] : [[key, value]]));
    return {
      entry: withoutBlanks(Object.fromEntries(good) as Partial<Entry>),
      faults: read.flatMap(({ key, value }) => (value instanceof InputError ? { key, error: value } : [])),
    };
  });
  const lacking = fields.filter(({ key }) => !found.some(({ field }) => field.key === key)).map(shortLabel);
  const used = found.map(({ column }) => column);
  return { rows, headingProblems: nearMissHeadings(header, used, lacking) };
}
