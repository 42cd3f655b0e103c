import type { ReactElement } from "react";
import type { WorkedRoll } from "../../../src/character/play/roll-types";
import { leastSuccess, oddsOf } from "../../../src/character/play/throwing";
import { percent, plain } from "../../../src/input/wording";
import { describeWorking } from "../../../src/rules/core/working";
import type { HouseRules } from "../../../src/rules/house/house-rules";
import { chanceOfAtLeast, type Odds } from "../../../src/rules/rolling/odds";
import { type Bar, BarChart } from "../BarChart";
import { Notice } from "../feedback";
import { Hint } from "../layout";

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

/** The odds of a roll in one line, which unfolds to its working and each level's share. */
export function RollOdds({ worked, rules }: { worked: WorkedRoll; rules: HouseRules }): ReactElement {
  const { chance, opponent, withoutRoll } = worked;
  if (withoutRoll) return <Notice intent="info">{withoutRoll}</Notice>;
  const odds = oddsOf(worked, rules);
  const least = leastSuccess(worked);
  const verb = opponent?.roll ? `beats ${plain(opponent.roll.chance.value)}` : "succeeds";
  return (
    <details className="inline">
      <summary>
        Chance {chance.value}: {verb} {percent(chanceOfAtLeast(odds, least))} of the time
      </summary>
      <div className="stack">
        <Hint>{describeWorking(chance)}</Hint>
        <BarChart caption={opponent?.roll ? "Net level" : "Success level"} bars={barsOf(odds, least)} />
      </div>
    </details>
  );
}
