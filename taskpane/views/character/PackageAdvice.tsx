import { Button } from "@fluentui/react-components";
import { type ReactElement, useMemo } from "react";
import type { Evaluated } from "../../../src/character/evaluate/evaluate";
import { type PackagePlan, packageOptions, packagePlans } from "../../../src/character/packages/advice";
import { attempt, InputError } from "../../../src/input/errors";
import { counted, listed, signed } from "../../../src/input/wording";
import type { BuildingChoices } from "../../hooks/useBuildingChoices";

const MOST_PLANS = 3;

function planText({ purchases, totalCost, totalGain }: PackagePlan, goal: string): string {
  const ranks = listed(purchases.map(({ skill, to }) => `${skill} ${to}`));
  const price = totalCost > 0 ? `for ${counted(totalCost, "point")}` : "for nothing";
  return `${ranks && `and then ${ranks} `}${ranks ? "give" : "gives"} ${goal} ${signed(totalGain)} ${price}.`;
}

interface PackageAdviceProps {
  evaluated: Evaluated;
  choices: BuildingChoices;
  goal: string;
  points: number;
  onTry: (packageName: string) => void;
}

/** The offered packages that would beat ranks alone, or make the character cheaper as it stands. */
export function PackageAdvice({ evaluated, choices, goal, points, onTry }: PackageAdviceProps): ReactElement | null {
  const lines = useMemo(
    () =>
      attempt(() => {
        const options = packageOptions(evaluated, choices.packagesFor(evaluated.character));
        const plans = packagePlans(evaluated, options, goal, points).slice(0, MOST_PLANS);
        return [
          ...plans.map((plan) => ({ name: plan.design.name, text: planText(plan, goal) })),
          ...options
            .filter(({ cost }) => cost < 0)
            .map(({ design, cost }) => ({
              name: design.name,
              text: `would make ${evaluated.character.name} ${counted(-cost, "point")} cheaper, with no rank lost.`,
            })),
        ];
      }),
    [evaluated, choices, goal, points],
  );
  // The advice on ranks shows the same error.
  if (lines instanceof InputError || lines.length === 0) return null;
  return (
    <div className="card stack" role="group" aria-label="A package would do better">
      <strong>A package would do better</strong>
      {lines.map(({ name, text }) => (
        <div key={name + text} className="spread">
          <span className="small">
            <strong>{name}</strong> {text}
          </span>
          <Button size="small" aria-label={`Try ${name}`} onClick={() => onTry(name)}>
            Try
          </Button>
        </div>
      ))}
    </div>
  );
}
