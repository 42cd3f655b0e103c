import { type Evaluated, evaluate } from "../src/character/evaluate/evaluate";
import { statNamed } from "../src/character/packages/requirements";
import { readCombatBlock } from "../src/combat/state/combat-block";
import { type Fighter, fighterOf } from "../src/combat/state/fighter";
import { labelKey, type RawGrid } from "../src/input/cells";
import { DEFAULT_RULES, type HouseRules } from "../src/rules/house/house-rules";
import { character } from "./character-parameter";
import type { Parameter } from "./definition";
import { range } from "./parameters";

type ActionsOf = Parameters<typeof fighterOf>[1];

interface GivenFighter {
  /** Undefined for a combat block. */
  character(rules: HouseRules | undefined): Evaluated | undefined;
  block(rules: HouseRules): Fighter;
}

/** A single cell is taken for a character, so that a name in quotes is answered with the name to use. */
function isCombatBlock(cells: RawGrid): boolean {
  const labels = cells.map(([label]) => labelKey(label));
  return labels.includes("chance") || (cells[0]?.length === 2 && !labels.some(statNamed));
}

export function fighter(name: string): Parameter<GivenFighter> {
  return range(name, "A character such as bt_Kay, or a combat block from BT.FOE or BT.COMBAT.", (cells) => ({
    character: (rules) => (isCombatBlock(cells) ? undefined : character.read(cells).under(rules)),
    block: (rules) => readCombatBlock(cells, name, rules),
  }));
}

/** Both sides under one set of rules: those given, or else those that a character's name carries. */
export function opponents(
  first: GivenFighter,
  second: GivenFighter,
  given: HouseRules | undefined,
  [firstActions, secondActions]: readonly ActionsOf[] = [],
): { fighters: [Fighter, Fighter]; rules: HouseRules } {
  const one = first.character(given);
  const other = second.character(given);
  const carried = [one?.rules, other?.rules].find((own) => own && own !== DEFAULT_RULES);
  const rules = given ?? carried ?? DEFAULT_RULES;
  const fighterFrom = (side: GivenFighter, read: Evaluated | undefined, actionsOf: ActionsOf): Fighter =>
    read ? fighterOf(read.rules === rules ? read : evaluate(read.character, rules), actionsOf) : side.block(rules);
  return { fighters: [fighterFrom(first, one, firstActions), fighterFrom(second, other, secondActions)], rules };
}
