import type { ReactElement } from "react";
import type { Evaluated } from "../../../src/character/evaluate/evaluate";
import type { OwnFactor } from "../../../src/formats/played/own-factors";
import {
  type StoredDifference,
  storedDifferences,
  type StoredFigures,
} from "../../../src/formats/played/played-figures";
import { counted, plain } from "../../../src/input/wording";
import { STATS } from "../../../src/rules/building/stats";
import type { HouseRules } from "../../../src/rules/house/house-rules";
import { Choice } from "../../components/fields";
import { Columns, Hint, Section } from "../../components/layout";
import { Differences } from "./Differences";

interface OwnFactorProps {
  factor: OwnFactor;
  rules: HouseRules;
  onChange: (factor: OwnFactor) => void;
}

export function OwnFactorChoice({ factor, rules, onChange }: OwnFactorProps): ReactElement {
  const { code, skills, countAs = "" } = factor;
  return (
    <div className="card stack">
      <Choice
        label={`${code}, the player's own factor for ${counted(skills.length, "skill")}`}
        value={countAs}
        onChange={(known) => onChange({ ...factor, countAs: known || undefined })}
        options={[
          ["", "Make it a house factor"],
          ...rules.factors.map((known) => [known.code, `Count it as ${known.code}`] as const),
        ]}
      />
      {!countAs && (
        <Columns>
          <Choice
            label={`Stat of ${code}`}
            value={factor.basis}
            onChange={(basis) => onChange({ ...factor, basis: basis as OwnFactor["basis"] })}
            options={["none", ...STATS]}
          />
          <Choice
            label={`Kind of ${code}`}
            value={factor.kind}
            onChange={(kind) => onChange({ ...factor, kind: kind as OwnFactor["kind"] })}
            options={["mental", "physical"]}
          />
        </Columns>
      )}
    </div>
  );
}

const rowOf = ({ name, theirs, ours }: StoredDifference): string[] => [name, plain(theirs), plain(ours)];

export function StoredDifferences({
  stored,
  evaluated,
}: {
  stored: StoredFigures;
  evaluated: Evaluated;
}): ReactElement {
  const { figures, skills } = storedDifferences(stored, evaluated);
  if (figures.length + skills.length === 0) return <Hint>Every figure stored in the workbook agrees.</Hint>;
  return (
    <>
      <Differences
        caption="Figures that will differ"
        headers={["Figure", "In the file", "Here"]}
        rows={figures.map(rowOf)}
      />
      <Hint>
        The add-in follows the rulebook, from which the old workbooks depart here and there. To keep a figure, add a row
        such as "PER adjust" to the sheet.
      </Hint>
      {skills.length > 0 && (
        <Section title={`Skill figures that will differ (${skills.length})`}>
          <Differences
            caption="Chances and speeds"
            headers={["Skill", "In the file", "Here"]}
            rows={skills.map(rowOf)}
          />
        </Section>
      )}
    </>
  );
}
