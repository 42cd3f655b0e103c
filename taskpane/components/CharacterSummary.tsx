import type { ReactElement, ReactNode } from "react";
import type { Evaluated } from "../../src/character/evaluate/evaluate";
import { POOLS } from "../../src/character/model/figure-names";
import { skillUsesOf } from "../../src/character/report/report";
import { counted, plain } from "../../src/input/wording";
import { Notice } from "./feedback";
import { HealthBar } from "./HealthBar";
import { Bullets, Columns, Hint, Table } from "./layout";
import { Term } from "./Term";

const BEST_SKILLS = 5;
const HEADLINE_FIGURES = ["DEF", "MDF", "PER", "THB", "Penalty"] as const;

/** Mentions stat points only while some are left or overspent. */
export function pointsLeft({ character, figures }: Evaluated): string {
  const awarded = character.awardedPoints ? `${counted(character.awardedPoints, "awarded point")} to spend` : "";
  if (character.inPlay) return awarded ? `In play, with ${awarded}` : "In play";
  if (!character.campaign) return awarded;
  const skillPoints = counted(Number(plain(figures.value("ISL left"))), "skill point");
  const statPoints = figures.value("Stat points left");
  return `${skillPoints}${statPoints === 0 ? "" : ` and ${counted(statPoints, "stat point")}`} left`;
}

interface SummaryProps {
  evaluated: Evaluated;
  problems: readonly string[];
}

/** How a character stands: points, pools, defences and warnings. */
export function CharacterStatus({
  evaluated,
  problems,
  children,
}: SummaryProps & { children?: ReactNode }): ReactElement {
  const { character, figures, skills } = evaluated;
  return (
    <>
      <div className="spread wrapping">
        <Hint>{[character.campaign, counted(skills.size, "skill")].filter(Boolean).join(" · ")}</Hint>
        <strong className="small">{pointsLeft(evaluated)}</strong>
      </div>
      <Columns>
        {POOLS.map((pool) => (
          <HealthBar key={pool} label={pool} left={figures.value(`${pool} left`)} full={figures.value(pool)} />
        ))}
      </Columns>
      <dl className="figures">
        {HEADLINE_FIGURES.map((key) => (
          <div key={key}>
            <dt>
              <Term label={key} />
            </dt>
            <dd>{plain(figures.value(key))}</dd>
          </div>
        ))}
      </dl>
      {children}
      {problems.length > 0 && (
        <Notice intent="warning">
          {problems.length === 1 ? (
            problems[0]
          ) : (
            <>
              {counted(problems.length, "thing")} to look at
              <Bullets label="Warnings" items={problems} />
            </>
          )}
        </Notice>
      )}
    </>
  );
}

/** Summarises a character who has no sheet yet. */
export function CharacterSummary({ evaluated, problems }: SummaryProps): ReactElement {
  const best = skillUsesOf(evaluated)
    .sort((first, second) => second.chance.value - first.chance.value)
    .slice(0, BEST_SKILLS);
  return (
    <div className="card stack">
      <h3>{evaluated.character.name}</h3>
      <CharacterStatus evaluated={evaluated} problems={problems}>
        {best.length > 0 && (
          <Table
            caption="Best skills"
            headers={["Skill", "Rank", "Chance"]}
            rows={best.map(({ skill, chance }) => [skill.name, plain(skill.rank), `${chance.value}%`])}
          />
        )}
      </CharacterStatus>
    </div>
  );
}
