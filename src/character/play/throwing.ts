import { plain } from "../../input/wording";
import type { Die } from "../../rules/core/dice";
import { sum } from "../../rules/core/rounding";
import type { Term } from "../../rules/core/working";
import type { HouseRules } from "../../rules/house/house-rules";
import { savePenalty } from "../../rules/rolling/effect";
import { type Odds, rollOdds } from "../../rules/rolling/odds";
import { rollMishap, rollOutcome, type RollOutcome } from "../../rules/rolling/outcome";
import { type Referee, rollerOf, rollLevel, type Rolls, rollText } from "../../rules/rolling/referee";
import type { WorkedRoll } from "./roll-types";

// Throws the dice for a roll outside a fight, and gives its odds.

/** Dice rolled by hand. Any that are absent are rolled here. `first` is the roll itself, and `guard` the opponent's. */
export interface TypedRoll extends Rolls {
  first?: number;
}

export interface Thrown {
  /** "43", or "01 then 65"; "" where no die was needed. */
  roll: string;
  level: number;
  /** "2", or "3 (2 + 1 for combat perception)". */
  levelText: string;
  succeeded: boolean;
  /** The opponent's roll, in a sentence. */
  opposed?: string;
  /** What follows, in sentences: the damage, the shock or the miss table. */
  consequences: string[];
}

/** The lowest level that succeeds. The active side must beat the other, so the passive side wins a tie. */
export function leastSuccess({ role, opponent }: WorkedRoll): number {
  return role === "passive" && opponent?.roll && opponent.roll.role !== "passive" ? 0 : 1;
}

function outcomeFor(worked: WorkedRoll, rolled: number, opposing: number | undefined, rules: HouseRules): RollOutcome {
  const { role, extraLevel, shockLevels = [] } = worked;
  return rollOutcome(
    rolled + sum(shockLevels.map(([, levels]) => levels)),
    opposing,
    role === "attack",
    extraLevel,
    rules,
  );
}

function levelText(
  { shockLevels = [], extraLevel }: WorkedRoll,
  rolled: number,
  { net, own, level }: RollOutcome,
): string {
  const steps: Term[] = [
    ...shockLevels,
    ["combat perception", extraLevel === "combat perception" ? 1 : 0],
    ["the contest", net - own],
    ["piercing", level - net],
  ];
  const shown = steps.flatMap(([cause, levels]) =>
    levels ? ` ${levels < 0 ? "-" : "+"} ${Math.abs(levels)} for ${cause}` : [],
  );
  return shown.length > 0 ? `${level} (${rolled}${shown.join("")})` : String(level);
}

function opposingLevel({ opponent }: WorkedRoll, referee: Referee): number | undefined {
  if (!opponent?.roll) return undefined;
  const { title, chance } = opponent.roll;
  const rolled = rollLevel(chance.value, "guard", referee);
  const { level } = outcomeFor(opponent.roll, rolled.level, undefined, referee.rules);
  const raised = level === rolled.level ? "" : `, which counts as ${level}`;
  referee.tell?.(`${opponent.name}${title && `'s ${title}`} at ${plain(chance.value)} ${rolled.text}${raised}.`);
  return level;
}

/** Records every die in `used`, whether typed or rolled. */
export function throwFor(worked: WorkedRoll, typed: TypedRoll, die: Die, rules: HouseRules, used: Rolls = {}): Thrown {
  const { chance, doubleTime, role, mishap, meaning, withoutRoll } = worked;
  if (withoutRoll) return { roll: "", level: 1, levelText: "", succeeded: true, consequences: [withoutRoll] };
  const told: string[] = [];
  const roll = rollerOf({ roll: typed.first, ...typed }, die, used);
  const referee: Referee = { rules, roll, tell: (line) => told.push(line) };

  const rolled = rollLevel(chance.value, "roll", referee, doubleTime).level;
  const opposing = opposingLevel(worked, referee);
  const opposed = told.pop();
  const outcome = outcomeFor(worked, rolled, opposing, rules);
  const { own, level, isCritical } = outcome;
  const succeeded = level >= leastSuccess(worked);
  told.push(meaning?.(succeeded ? Math.max(1, level) : level) ?? "");
  if (isCritical && !succeeded) {
    const worst = Math.min(level, own);
    if (mishap) rollMishap(mishap.table, worst, mishap.saver, referee);
    else if (role !== "passive") told.push(`A critical failure: any save that follows is at ${savePenalty(worst)}.`);
  }
  return {
    roll: rollText({ first: used.roll ?? 0, second: used.second }),
    level,
    levelText: levelText(worked, rolled, outcome),
    succeeded,
    opposed,
    consequences: told.filter(Boolean),
  };
}

/** The roll as the log and the pane tell it, after its title or the name of whoever rolled. */
export function thrownText({ chance }: WorkedRoll, thrown: Thrown): string {
  const { roll, level, succeeded, opposed, consequences } = thrown;
  const own = roll ? ` at ${plain(chance.value)} rolls ${roll}: SL ${thrown.levelText}.` : ":";
  const contest = opposed
    ? [opposed, `The contest is ${succeeded ? "won" : "lost"}${level === 0 ? " on a tie" : ""}.`]
    : [];
  return [own, ...contest, ...consequences].join(" ");
}

/** The levels that the opponent can reach, or one certain case of no contest. */
function opposingOdds({ opponent }: WorkedRoll, rules: HouseRules): readonly (readonly [number | undefined, number])[] {
  return opponent?.roll ? oddsAgainst(opponent.roll, undefined, rules) : [[undefined, 1]];
}

function oddsAgainst(
  worked: WorkedRoll,
  opposing: number | undefined,
  rules: HouseRules,
  odds: Odds = rollOdds(worked.chance.value, rules, worked.doubleTime),
): Odds {
  return odds.map(([rolled, share]) => [outcomeFor(worked, rolled, opposing, rules).level, share]);
}

/** Each final level with its probability, best first. */
export function oddsOf(worked: WorkedRoll, rules: HouseRules): Odds {
  const own = rollOdds(worked.chance.value, rules, worked.doubleTime);
  const shares = new Map<number, number>();
  for (const [opposing, weight] of opposingOdds(worked, rules)) {
    for (const [level, share] of oddsAgainst(worked, opposing, rules, own))
      shares.set(level, (shares.get(level) ?? 0) + share * weight);
  }
  return [...shares].sort(([first], [second]) => second - first);
}

/** The rolls share one opponent, who rolls once against them all. */
export function chanceThatAnySucceeds(rolls: readonly WorkedRoll[], rules: HouseRules): number {
  const [first] = rolls;
  if (!first) return 0;
  if (rolls.some(({ withoutRoll }) => withoutRoll)) return 1;
  const odds = rolls.map(({ chance, doubleTime }) => rollOdds(chance.value, rules, doubleTime));
  function allFail(opposing: number | undefined): number {
    const fails = (worked: WorkedRoll, index: number): number =>
      sum(
        oddsAgainst(worked, opposing, rules, odds[index]).map(([level, share]) =>
          level < leastSuccess(worked) ? share : 0,
        ),
      );
    return rolls.map(fails).reduce((product, share) => product * share, 1);
  }
  return Math.max(0, 1 - sum(opposingOdds(first, rules).map(([opposing, weight]) => weight * allFail(opposing))));
}
