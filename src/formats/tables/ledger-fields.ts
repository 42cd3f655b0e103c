import type { LedgerLine } from "../../character/model/character";
import { isEmpty, readText } from "../../input/cells";
import { type Field, field, textField } from "./detail-fields";

export const LEDGER_TEXT_LENGTH = 250;

function longTextField<Key extends string>(key: Key, label: string, ...aliases: string[]): Field<Key> {
  return field(key, label, (cell) => readText(cell, label, LEDGER_TEXT_LENGTH), ...aliases);
}

/** A rank or a sum, or a word such as a package's type. 0 is a value here, and not an empty cell. */
function valueField<Key extends string>(key: Key, label: string): Field<Key> {
  return {
    key,
    label,
    read(cell) {
      if (isEmpty(cell)) return undefined;
      return typeof cell === "number" ? cell : readText(cell, label, LEDGER_TEXT_LENGTH);
    },
  };
}

/** The columns of a character's history, in the order of a generated sheet. */
export const LEDGER_FIELDS: readonly Field<keyof LedgerLine>[] = [
  longTextField("skill", "What", "Skill raised"),
  textField("when", "When"),
  valueField("from", "From"),
  valueField("to", "To"),
  longTextField("cause", "Cause"),
];
