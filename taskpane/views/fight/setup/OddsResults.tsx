import type { ReactElement } from "react";
import type { EvenFight } from "../../../../src/combat/simulation/even-fight";
import type { Tally } from "../../../../src/combat/simulation/simulation";
import { type Estimate, estimate, quantile } from "../../../../src/combat/simulation/statistics";
import { percent } from "../../../../src/input/wording";
import { sum } from "../../../../src/rules/core/rounding";
import { type Bar, BarChart } from "../../../components/BarChart";
import { Table } from "../../../components/layout";

const shownEstimate = ({ share, low, high }: Estimate): string[] => [
  percent(share),
  `${percent(low)} to ${percent(high)}`,
];

const LENGTH_BARS = 8;

function lengthBars({ lengths, runs }: Tally): Bar[] {
  const width = 5 * Math.ceil((quantile(lengths, 0.98) + 1) / LENGTH_BARS / 5);
  const bars = Array.from({ length: LENGTH_BARS + 1 }, (_, bar) => ({
    label: bar === LENGTH_BARS ? `${bar * width} or more` : `${bar * width}–${(bar + 1) * width - 1}`,
    share:
      sum(
        [...lengths]
          .filter(([counts]) => Math.min(LENGTH_BARS, Math.floor(counts / width)) === bar)
          .map(([, fights]) => fights),
      ) / runs,
  }));
  return bars.slice(0, bars.findLastIndex(({ share }) => share > 0) + 1);
}

export function OddsResults({ tally }: { tally: Tally }): ReactElement {
  const row = (name: string, count: number): string[] => [name, ...shownEstimate(estimate(count, tally.runs))];
  const woundBars = (tenths: number[]): Bar[] =>
    [0, 2, 4, 6, 8].map((first) => ({
      label: `${first * 10}–${first * 10 + 20}%`,
      share: sum(tenths.slice(first, first + 2)) / tally.runs,
    }));
  return (
    <>
      <Table
        caption={`After ${tally.runs.toLocaleString("en")} fights`}
        headers={["Winner", "Chance", "95% interval"]}
        rows={[...tally.sides.map(({ name, wins }) => row(name, wins)), row("Draw", tally.draws)]}
      />
      <BarChart caption="Length in counts" bars={lengthBars(tally)} />
      {tally.sides.map(({ name, woundTenths }) => (
        <BarChart key={name} caption={`${name}: share of HTK or POW lost`} bars={woundBars(woundTenths)} />
      ))}
    </>
  );
}

const EVEN_ENOUGH = 0.15;

export function EvenFightResults({ name, even: { copies, trials } }: { name: string; even: EvenFight }): ReactElement {
  const share = trials.find((trial) => trial.copies === copies)?.wins.share ?? 0;
  const verdict = Math.abs(share - 0.5) <= EVEN_ENOUGH ? "An even fight" : "No number gives an even fight. The nearest";
  return (
    <Table
      caption={`${verdict}: ${copies} × ${name}`}
      headers={["How many", "Their side wins", "95% interval"]}
      rows={trials.map(({ copies: tried, wins }) => [tried, ...shownEstimate(wins)])}
    />
  );
}
