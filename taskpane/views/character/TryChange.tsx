import { type ReactElement, useState } from "react";
import { makeChange, type ProposedChange, withProposedChange } from "../../../src/actions/character/improve";
import { evaluate, type Evaluated } from "../../../src/character/evaluate/evaluate";
import { TRAIT_EXAMPLES } from "../../../src/character/model/traits";
import { changedFigures } from "../../../src/character/report/changed-figures";
import { problemsOf } from "../../../src/character/report/problems";
import { sortedSkillNames } from "../../../src/character/report/report";
import { isEmpty, readNumber, readText, readWord } from "../../../src/input/cells";
import { attempt, InputError } from "../../../src/input/errors";
import { type Bounds, RANK, STAT, TRAIT_LEVEL } from "../../../src/input/limits";
import { findByName } from "../../../src/input/names";
import { plain } from "../../../src/input/wording";
import { STAT_NAMES, STATS } from "../../../src/rules/building/stats";
import { skillKey } from "../../../src/rules/house/skill-key";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice, Segments, TextField } from "../../components/fields";
import { Hint } from "../../components/layout";
import { MovesTable } from "../../components/MovesTable";
import { usePane } from "../../hooks/context";
import { useBuildingChoices } from "../../hooks/useBuildingChoices";
import { useTask } from "../../hooks/useTask";

const KINDS = ["Rank", "Stat", "Advantage", "Package"] as const;
type Kind = (typeof KINDS)[number];

const AMOUNTS: Record<Exclude<Kind, "Package">, { label: string; bounds: Bounds }> = {
  Rank: { label: "New rank", bounds: RANK },
  Stat: { label: "New value", bounds: STAT },
  Advantage: { label: "New level", bounds: TRAIT_LEVEL },
};

function amountNow(kind: Kind, name: string, { character, skills }: Evaluated): number {
  if (kind === "Stat") return character.stats[readWord(name, "The stat", STATS)];
  return (
    (kind === "Rank" ? skills.get(skillKey(name))?.rank : findByName(character.advantages ?? [], name)?.level) ?? 0
  );
}

function Effects({ evaluated, trial }: { evaluated: Evaluated; trial: ProposedChange }): ReactElement {
  const effects = attempt(() => {
    const after = evaluate(withProposedChange(evaluated.character, trial), evaluated.rules);
    const known = problemsOf(evaluated);
    return {
      moves: changedFigures(evaluated, after),
      problems: problemsOf(after).filter((problem) => !known.includes(problem)),
    };
  });
  if (effects instanceof InputError) return <Notice intent="error">{effects.message}</Notice>;
  return (
    <>
      <MovesTable moves={effects.moves} />
      <Notice intent="warning">{effects.problems.join("\n")}</Notice>
    </>
  );
}

export function TryChange({ sheet, evaluated }: { sheet: string; evaluated: Evaluated }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { packageOptions, packagesNamed, fault } = useBuildingChoices();
  const [form, setForm] = useState({ kind: "Rank" as Kind, name: "", amount: "" });
  const { kind, name, amount } = form;
  const { character, rules, skills } = evaluated;
  const pick = { value: name, onChange: (picked: string) => setForm({ kind, name: picked, amount: "" }) };
  const now = name.trim() ? amountNow(kind, name, evaluated) : undefined;
  const nextStep = Math.floor(now ?? 0) + 1;

  function readTrial(): ProposedChange | undefined {
    if (kind === "Package") return packagesNamed([name]).map((design) => ({ kind: "package" as const, design }))[0];
    if (now === undefined) return undefined;
    const wanted = isEmpty(amount) ? nextStep : readNumber(amount, AMOUNTS[kind].label, AMOUNTS[kind].bounds);
    if (kind === "Rank") return { kind: "rank", name, rank: wanted };
    if (kind === "Stat") return { kind: "stat", name: readWord(name, "The stat", STATS), value: wanted };
    return { kind: "advantage", name: readText(name, "The advantage"), level: wanted };
  }
  const trial = attempt(readTrial);

  async function make(chosen: ProposedChange): Promise<string> {
    const done = await makeChange(workbook, sheet, chosen);
    setForm({ kind, name: "", amount: "" });
    return done;
  }

  const none = ["", "Choose…"] as const;
  return (
    <>
      <Segments
        label="Kind of change"
        options={KINDS}
        value={kind}
        onChange={(picked) => setForm({ kind: picked, name: "", amount: "" })}
      />
      {kind === "Package" ? (
        <Choice
          label="Package to try"
          {...pick}
          options={[none, ...packageOptions.filter(([design]) => !findByName(character.packages ?? [], design))]}
        />
      ) : (
        <div className="columns wide-first">
          {kind === "Rank" && (
            <Choice
              label="Skill to try"
              {...pick}
              options={[none]}
              groups={{
                [`${character.name}'s skills`]: sortedSkillNames(evaluated),
                "Other skills": rules.skills.names.filter((skill) => !skills.has(skillKey(skill))),
              }}
            />
          )}
          {kind === "Stat" && (
            <Choice
              label="Stat to try"
              {...pick}
              options={[none, ...STATS.map((stat) => [stat, `${STAT_NAMES[stat]} (${stat})`] as const)]}
            />
          )}
          {kind === "Advantage" && (
            <TextField
              label="Advantage to try"
              {...pick}
              suggestions={[...new Set([...(character.advantages ?? []).map((held) => held.name), ...TRAIT_EXAMPLES])]}
            />
          )}
          <TextField
            label={AMOUNTS[kind].label}
            value={amount}
            placeholder={now === undefined ? undefined : `${plain(now)} → ${nextStep}`}
            onChange={(typed) => setForm({ ...form, amount: typed })}
          />
        </div>
      )}
      {kind === "Package" && <Notice intent="warning">{fault}</Notice>}
      {trial instanceof InputError && <Notice intent="error">{trial.message}</Notice>}
      {trial === undefined && <Hint>See every figure before and after. The sheet stays as it is until you say.</Hint>}
      {trial && !(trial instanceof InputError) && (
        <>
          <Effects evaluated={evaluated} trial={trial} />
          <div>
            <Action task={task} work={() => make(trial)}>
              Make this change
            </Action>
          </div>
        </>
      )}
      <Outcome task={task} />
    </>
  );
}
