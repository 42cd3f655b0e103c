import { type Evaluated, evaluate } from "../src/character/evaluate/evaluate";
import { problemsOf } from "../src/character/report/problems";
import { characterFromGrids } from "../src/formats/grid/cell-files";
import { type CharacterRanges, checkEveryRow, readCharacterRanges } from "../src/formats/grid/character-ranges";
import { SECTIONS } from "../src/formats/grid/input-area";
import { readNamedCharacter } from "../src/formats/grid/named-character";
import { isPackageRange } from "../src/formats/tables/package-table";
import { isEmpty, type RawGrid, shown } from "../src/input/cells";
import { attempt, InputError } from "../src/input/errors";
import { DEFAULT_RULES, type HouseRules } from "../src/rules/house/house-rules";
import { definedNamesFor } from "../src/sheets/core/naming";
import { allProblems } from "../src/sheets/core/spills";
import type { Parameter } from "./definition";
import { range } from "./parameters";

export interface GivenCharacter {
  /** Evaluates it under `rules`, or else under those that its name carries. A row that cannot be read is an error. */
  under(rules: HouseRules | undefined): Evaluated;
}

/** A call that spills asks again for each cell, always with the same rules. */
function memoised(work: GivenCharacter["under"]): GivenCharacter {
  let outcome: Evaluated | InputError | undefined;
  return {
    under(rules) {
      outcome ??= attempt(() => work(rules));
      if (outcome instanceof InputError) throw outcome;
      return outcome;
    },
  };
}

function checked(ranges: CharacterRanges, rules: HouseRules): Evaluated {
  checkEveryRow(ranges, rules);
  return evaluate(ranges.character, rules);
}

/** A function cannot look up a name given as text, so the error for text says which name to type instead. */
function checkIsRange(cells: RawGrid): void {
  const [cell, ...others] = cells.flat();
  if (others.length > 0 || typeof cell !== "string" || isEmpty(cell)) return;
  const { short } = definedNamesFor(cell.replace(/^bt_/i, ""), []);
  throw new InputError(
    `${shown(cell)} is only text. Use the name ${short}, without quotes. To take names from cells, use INDIRECT("bt_"&A2).`,
  );
}

function characterInCells(cells: RawGrid, given: HouseRules | undefined): Evaluated {
  checkIsRange(cells);
  if (isPackageRange(cells)) throw new InputError("character is a package; it must be a character, such as bt_Kay.");
  const named = readNamedCharacter(cells);
  const rules = given ?? named?.rules ?? DEFAULT_RULES;
  if (named) return checked(named.ranges, rules);
  if (cells[0]?.length === 2 && cells.some(([label]) => label === SECTIONS.openRows))
    throw new InputError("character holds a sheet's stats without its skills. Use the short name, such as bt_Kay.");
  // Desktop Excel gives 0 for an empty cell, which a file never does.
  const rows = cells.map((row) => row.map((cell) => (cell === 0 ? "" : cell)));
  return evaluate(characterFromGrids([{ name: "character", rows }], rules).character, rules);
}

export const character: Parameter<GivenCharacter> = range(
  "character",
  "A character's name such as bt_Kay, or any range with a block of stats and a skill table.",
  (cells) => memoised((rules) => characterInCells(cells, rules)),
);

/** What the character's sheet warns of, the rows that cannot be read included. */
export function problemsInCells(cells: RawGrid, given: HouseRules | undefined): string[] {
  const named = readNamedCharacter(cells);
  if (!named) return problemsOf(characterInCells(cells, given));
  return allProblems(named.ranges, evaluate(named.ranges.character, given ?? named.rules));
}

const askedBefore = new WeakMap<RawGrid, { skills: RawGrid; given: GivenCharacter; rules: HouseRules }>();

/** The character in a `stats` and a `skills` range. A row that cannot be read is an error, since leaving it out would mislead. */
export function checkedCharacter(stats: RawGrid, skills: RawGrid, rules: HouseRules): Evaluated {
  const earlier = askedBefore.get(stats);
  if (earlier?.skills === skills && earlier.rules === rules) return earlier.given.under(rules);
  const given = memoised(() => checked(readCharacterRanges(stats, skills), rules));
  askedBefore.set(stats, { skills, given, rules });
  return given.under(rules);
}
