import { plain, signed } from "../../input/wording";
import { exact, roundDown } from "./rounding";

export type Term = readonly [label: string, value: number];

/** A number with the terms that made it. The terms, rounding included, add up to the value. */
export interface Working {
  value: number;
  terms: readonly Term[];
}

export function added(terms: readonly Term[]): Working {
  let total = 0;
  for (const [, value] of terms) total += value;
  return { value: exact(total), terms };
}

/** Moves a working to `value`, showing the step as a term of its own. */
export function settledAt(working: Working, label: string, value: number): Working {
  return value === working.value ? working : { value, terms: [...working.terms, [label, value - working.value]] };
}

const ROUNDING = "Rounded down";

export function roundedDown(terms: readonly Term[]): Working {
  const total = added(terms);
  return settledAt(total, ROUNDING, roundDown(total.value));
}

/** The value as it would be without `roundedDown`. */
export function unrounded({ terms }: Working): number {
  return added(terms.filter(([label]) => label !== ROUNDING)).value;
}

export function extended(working: Working, terms: readonly Term[]): Working {
  return added([...working.terms, ...terms]);
}

/** The terms worth showing: those that move the total. */
export function shownTerms({ terms }: Working): Term[] {
  return terms.map(([label, value]): Term => [label, exact(value)]).filter(([, value]) => value !== 0);
}

/** One line, such as "58 (Sword +70, DEF -12)". */
export function describeWorking(working: Working): string {
  const terms = shownTerms(working).map(([label, value]) => `${label} ${signed(value)}`);
  return terms.length > 1 ? `${plain(working.value)} (${terms.join(", ")})` : plain(working.value);
}
