import type { ReactElement } from "react";
import type { Evaluated } from "../../src/character/evaluate";
import { reportOf } from "../../src/character/report";
import { counted, plain } from "../../src/input/wording";
import { Notice } from "./feedback";
import { Bullets, Hint, Table } from "./layout";

const HEADLINE_FIGURES = ["HTK", "POW", "END", "MEN", "DEF", "MDF", "MAB", "THB"];
const BEST_SKILLS = 5;

export function CharacterSummary({
  evaluated,
  problems,
}: {
  evaluated: Evaluated;
  problems: readonly string[];
}): ReactElement {
  const { name, figures, skills, budget } = reportOf(evaluated);
  const { campaign, inPlay } = evaluated.character;
  const best = skills.toSorted((first, second) => second.chance - first.chance).slice(0, BEST_SKILLS);
  const points =
    budget.left === null || inPlay
      ? undefined
      : `${counted(budget.left, "skill point")} and ${counted(figures["Stat points left"] ?? 0, "stat point")} left`;
  return (
    <div className="card stack">
      <div>
        <h3>{name}</h3>
        <Hint>{[campaign, counted(skills.length, "skill"), points].filter(Boolean).join(" · ")}</Hint>
      </div>
      <dl className="figures">
        {HEADLINE_FIGURES.map((key) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>{plain(figures[key] ?? 0)}</dd>
          </div>
        ))}
      </dl>
      {best.length > 0 && (
        <Table
          caption="Best skills"
          headers={["Skill", "Rank", "Chance"]}
          rows={best.map((skill) => [skill.name, skill.rank, `${skill.chance}%`])}
        />
      )}
      {problems.length > 0 && (
        <>
          <Notice intent="warning">{counted(problems.length, "thing")} to look at</Notice>
          <Bullets label="Warnings" items={problems} />
        </>
      )}
    </div>
  );
}
