import { type ReactElement, useState } from "react";
import {
  heldByPackages,
  makeChange,
  type ProposedChange,
  withProposedChange,
} from "../../../src/actions/character/improve";
import { evaluate, type Evaluated } from "../../../src/character/evaluate/evaluate";
import { TRAIT_EXAMPLES } from "../../../src/character/model/traits";
import { pricedName } from "../../../src/character/packages/packages";
import { paidFor } from "../../../src/character/record/awarded-points";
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
import { Choice, TextField } from "../../components/fields";
import { Hint } from "../../components/layout";
import { MovesTable } from "../../components/MovesTable";
import { PackageContents } from "../../components/PackageContents";
import { usePane } from "../../hooks/context";
import type { BuildingChoices } from "../../hooks/useBuildingChoices";
import { useTask } from "../../hooks/useTask";

export const CHANGE_KINDS = ["Rank", "Stat", "Advantage", "Package"] as const;
type Kind = (typeof CHANGE_KINDS)[number];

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

function Effects({ evaluated, proposal }: { evaluated: Evaluated; proposal: ProposedChange }): ReactElement {
  const effects = attempt(() => {
    const { character, ...payment } = paidFor(evaluated, withProposedChange(evaluated.character, proposal));
    const after = evaluate(character, evaluated.rules);
    const known = problemsOf(evaluated);
    return {
      ...payment,
      moves: changedFigures(evaluated, after),
      problems: [
        ...heldByPackages(after, proposal),
        ...problemsOf(after).filter((problem) => !known.includes(problem)),
      ],
    };
  });
  if (effects instanceof InputError) return <Notice intent="error">{effects.message}</Notice>;
  return (
    <>
      <MovesTable moves={effects.moves} />
      <Notice intent={effects.shortfall > 0 ? "warning" : "info"}>
        {effects.price && `It costs ${effects.price}.`}
      </Notice>
      <Notice intent="warning">{effects.problems.join("\n")}</Notice>
    </>
  );
}

interface TryChangeProps {
  sheet: string;
  evaluated: Evaluated;
  choices: BuildingChoices;
  kind: Kind;
  firstName?: string;
}

export function TryChange({ sheet, evaluated, choices, kind, firstName = "" }: TryChangeProps): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const [form, setForm] = useState({ name: firstName, amount: "" });
  const { name, amount } = form;
  const { character, rules, skills } = evaluated;
  const offered = choices.packagesFor(character).filter((design) => !findByName(character.packages ?? [], design.name));
  const design = kind === "Package" ? findByName(offered, name) : undefined;
  const pick = { value: name, onChange: (picked: string) => setForm({ name: picked, amount: "" }) };
  const now = name.trim() ? amountNow(kind, name, evaluated) : undefined;
  const nextStep = Math.floor(now ?? 0) + 1;

  function readProposal(): ProposedChange | undefined {
    if (kind === "Package") return design && { kind: "package", design };
    if (now === undefined) return undefined;
    const wanted = isEmpty(amount) ? nextStep : readNumber(amount, AMOUNTS[kind].label, AMOUNTS[kind].bounds);
    if (kind === "Rank") return { kind: "rank", name, rank: wanted };
    if (kind === "Stat") return { kind: "stat", name: readWord(name, "The stat", STATS), value: wanted };
    return { kind: "advantage", name: readText(name, "The advantage"), level: wanted };
  }
  const proposal = attempt(readProposal);

  async function make(chosen: ProposedChange): Promise<string> {
    const done = await makeChange(workbook, sheet, chosen);
    setForm({ name: "", amount: "" });
    return done;
  }

  const none = ["", "Choose…"] as const;
  return (
    <>
      {kind === "Package" ? (
        <Choice
          label="Package to try"
          {...pick}
          options={[none, ...offered.map((option) => [option.name, pricedName(character, option, rules)] as const)]}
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
      {kind === "Package" && <Notice intent="warning">{choices.fault}</Notice>}
      {design && <PackageContents design={design} />}
      {proposal instanceof InputError && <Notice intent="error">{proposal.message}</Notice>}
      {proposal === undefined && (
        <Hint>See every figure before and after. The sheet stays as it is until you say.</Hint>
      )}
      {proposal && !(proposal instanceof InputError) && (
        <>
          <Effects evaluated={evaluated} proposal={proposal} />
          <div>
            <Action task={task} work={() => make(proposal)}>
              Make this change
            </Action>
          </div>
        </>
      )}
      <Outcome task={task} />
    </>
  );
}
