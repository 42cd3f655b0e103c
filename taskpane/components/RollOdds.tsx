import type { ReactElement } from "react";
import { attempt, InputError } from "../../src/input/errors";
import { MODIFIER } from "../../src/input/limits";
import { percent } from "../../src/input/wording";
import type { HouseRules } from "../../src/rules/house/house-rules";
import { chanceOfAtLeast, contestOdds, type Odds, rollOdds } from "../../src/rules/rolling/odds";
import { useFields } from "../hooks/useFields";
import { type Bar, BarChart } from "./BarChart";
import { Notice } from "./feedback";
import { TextField } from "./fields";

const RARE = 0.005;

/** The long, thin tails are gathered into one bar at each end. */
function barsOf(odds: Odds, least: number): Bar[] {
  const common = odds.filter(([, probability]) => probability >= RARE).map(([level]) => level);
  const highest = Math.max(...common);
  const lowest = Math.min(...common);
  const bar = (label: string, level: number, includes: (other: number) => boolean): Bar => ({
    label,
    share: odds.reduce((total, [other, probability]) => total + (includes(other) ? probability : 0), 0),
    muted: level < least,
  });
  return [
    bar(`Over ${highest}`, highest + 1, (level) => level > highest),
    ...odds
      .filter(([level]) => level <= highest && level >= lowest)
      .map(([level]) => bar(`SL ${level}`, level, (other) => other === level)),
    bar(`Under ${lowest}`, lowest - 1, (level) => level < lowest),
  ].filter(({ share }) => share > 0);
}

interface RollOddsProps {
  chance: number;
  rules: HouseRules;
  /** The lowest level that succeeds, for a roll that gets an extra one. */
  least?: number;
}

/** The odds of a roll in one line, which unfolds to each level's share and to a contest. */
export function RollOdds({ chance, rules, least = 1 }: RollOddsProps): ReactElement {
  const { bind, optionalNumber } = useFields({ "Defender's chance": "" });
  const defender = attempt(() => optionalNumber("Defender's chance", MODIFIER));
  const contested = typeof defender === "number";
  const odds = contested ? contestOdds(chance, defender, rules) : rollOdds(chance, rules);
  return (
    <details className="inline">
      <summary>
        Chance {chance}: {contested ? `beats ${defender}` : "succeeds"} {percent(chanceOfAtLeast(odds, least))} of the
        time
      </summary>
      <div className="stack">
        <TextField {...bind("Defender's chance")} placeholder="no contest" />
        {defender instanceof InputError ? (
          <Notice intent="error">{defender.message}</Notice>
        ) : (
          <BarChart caption={contested ? "Net level" : "Success level"} bars={barsOf(odds, least)} />
        )}
      </div>
    </details>
  );
}
