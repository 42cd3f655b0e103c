import { type ReactElement, useMemo } from "react";
import { buyRanks } from "../../../src/actions/character/improve";
import { bestPurchase, goalsFor, nextRanks, type Purchase, withPurchases } from "../../../src/character/advice/advise";
import { evaluate, type Evaluated } from "../../../src/character/evaluate/evaluate";
import { isBeingBuilt } from "../../../src/character/play/experience";
import { pointsToSpend } from "../../../src/character/record/awarded-points";
import { changedFigures } from "../../../src/character/report/changed-figures";
import { attempt, InputError } from "../../../src/input/errors";
import { POINTS } from "../../../src/input/limits";
import { counted, plain, signed } from "../../../src/input/wording";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice, TextField } from "../../components/fields";
import { Hint, Table } from "../../components/layout";
import { MovesTable } from "../../components/MovesTable";
import { useInSight, usePane } from "../../hooks/context";
import type { BuildingChoices } from "../../hooks/useBuildingChoices";
import { useFields } from "../../hooks/useFields";
import { useTask } from "../../hooks/useTask";
import { PackageAdvice } from "./PackageAdvice";

const NEXT_RANKS_SHOWN = 5;
const HEADERS = ["Skill", "Rank", "Cost", "Gain"];

const rowOf = ({ skill, from, to, cost, gain }: Purchase): string[] => [
  skill,
  `${plain(from)} → ${to}`,
  plain(cost),
  signed(gain),
];

function usualGoal({ skills }: Evaluated): string {
  return [...skills.values()].sort((first, second) => second.rank - first.rank)[0]?.name ?? "END";
}

interface AdviceProps {
  evaluated: Evaluated;
  goal: string;
  points: number;
  buyButton: (purchases: Purchase[], cost: number) => ReactElement;
}

function Advice({ evaluated, goal, points, buyButton }: AdviceProps): ReactElement {
  const advice = useMemo(
    () =>
      attempt(() => {
        const best = bestPurchase(evaluated, goal, points);
        const after = evaluate(withPurchases(evaluated, best.purchases), evaluated.rules);
        const next = best.purchases.length > 0 ? [] : nextRanks(evaluated, goal).slice(0, NEXT_RANKS_SHOWN);
        return { ...best, next, moves: changedFigures(evaluated, after) };
      }),
    [evaluated, goal, points],
  );
  if (advice instanceof InputError) return <Notice intent="error">{advice.message}</Notice>;
  const { purchases, cost, gain, proven, next, moves } = advice;
  const isBuilding = isBeingBuilt(evaluated.character);
  const shortfall = cost - (isBuilding ? evaluated.figures.value("ISL left") : pointsToSpend(evaluated));
  if (purchases.length === 0) {
    return (
      <>
        <Hint>
          {points > 0 ? `Nothing within ${counted(points, "point")} raises ${goal}.` : "There are no points to spend."}{" "}
          Type more to plan ahead.
        </Hint>
        {next.length > 0 && (
          <Table caption="Best next ranks for their price" headers={HEADERS} rows={next.map(rowOf)} />
        )}
      </>
    );
  }
  return (
    <>
      <Table
        caption={proven ? `Best for ${goal}` : `Best found for ${goal}`}
        headers={HEADERS}
        rows={purchases.map(rowOf)}
        total={purchases.length > 1 ? ["Total", "", plain(cost), signed(gain)] : undefined}
      />
      <div>{buyButton(purchases, cost)}</div>
      {shortfall > 0 && (
        <Notice intent="warning">
          That overspends the {isBuilding ? "skill pool" : "awarded points"} by {plain(shortfall)}.
        </Notice>
      )}
      <MovesTable moves={moves} />
    </>
  );
}

interface BestBuyProps {
  sheet: string;
  evaluated: Evaluated;
  choices: BuildingChoices;
  isShown: boolean;
  onTry: (packageName: string) => void;
}

export function BestBuy({ sheet, evaluated, choices, isShown, onTry }: BestBuyProps): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const inSight = useInSight() && isShown;
  // The default goal is chosen once, so that it does not change as ranks do.
  const { values, bind, set, optionalNumber } = useFields({ Goal: usualGoal(evaluated), Points: "" });
  const goals = goalsFor(evaluated);
  const isOffered = Object.values(goals).some((group) => group.some(([name]) => name === values.Goal));
  const goal = isOffered ? values.Goal : usualGoal(evaluated);
  const points = attempt(() => optionalNumber("Points", POINTS) ?? pointsToSpend(evaluated));

  async function buy(purchases: Purchase[]): Promise<string> {
    const done = await buyRanks(workbook, sheet, purchases);
    set("Points", "");
    return done;
  }

  return (
    <>
      <div className="columns wide-first">
        <Choice {...bind("Goal")} value={goal} groups={goals} />
        <TextField {...bind("Points")} placeholder={`${plain(pointsToSpend(evaluated))} left`} />
      </div>
      <Outcome task={task} />
      {points instanceof InputError && <Notice intent="error">{points.message}</Notice>}
      {inSight && typeof points === "number" && isBeingBuilt(evaluated.character) && (
        <PackageAdvice evaluated={evaluated} choices={choices} goal={goal} points={points} onTry={onTry} />
      )}
      {inSight && typeof points === "number" && (
        <Advice
          evaluated={evaluated}
          goal={goal}
          points={points}
          buyButton={(purchases, cost) => (
            <Action task={task} primary work={() => buy(purchases)}>
              Buy for {counted(cost, "point")}
            </Action>
          )}
        />
      )}
    </>
  );
}
