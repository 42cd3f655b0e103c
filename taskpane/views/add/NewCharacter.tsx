import { type ReactElement, useState } from "react";
import { addCharacters } from "../../../src/actions/character/characters";
import { evaluate } from "../../../src/character/evaluate/evaluate";
import { type Character, ROLES, withoutBlanks } from "../../../src/character/model/character";
import { TRAIT_EXAMPLES } from "../../../src/character/model/traits";
import { withUsualCards } from "../../../src/character/play/usual-cards";
import { problemsOf } from "../../../src/character/report/problems";
import { readNumber, readText, readWord } from "../../../src/input/cells";
import { attempt, InputError } from "../../../src/input/errors";
import { RANK, STAT, TRAIT_LEVEL } from "../../../src/input/limits";
import { readHeight } from "../../../src/input/measures";
import { SEXES } from "../../../src/rules/building/body";
import { CAMPAIGNS } from "../../../src/rules/building/pools";
import { STAT_NAMES, STATS, statsOf } from "../../../src/rules/building/stats";
import { CharacterSummary, pointsLeft } from "../../components/CharacterSummary";
import { Action, Outcome } from "../../components/feedback";
import { Choice, TextField } from "../../components/fields";
import { Columns } from "../../components/layout";
import { usePane } from "../../hooks/context";
import type { BuildingChoices } from "../../hooks/useBuildingChoices";
import { useFields } from "../../hooks/useFields";
import { type Task, useTask } from "../../hooks/useTask";
import { type Entry, EntryList } from "./EntryList";
import { PackageList, tickedAmong } from "./PackageList";

const AVERAGE_STAT = "13";

function CharacterForm({ choices, task }: { choices: BuildingChoices; task: Task }): ReactElement {
  const { rules } = choices;
  const { workbook, open } = usePane();
  const { values, bind } = useFields({
    Name: "",
    "Campaign level": CAMPAIGNS[1] as string,
    Role: ROLES[0] as string,
    Sex: "",
    Height: `5'6"`,
  });
  const stats = useFields(Object.fromEntries(STATS.map((stat) => [STAT_NAMES[stat], AVERAGE_STAT])));
  const [packageNames, setPackageNames] = useState<string[]>([]);
  const [skills, setSkills] = useState<Entry[]>([]);
  const [advantages, setAdvantages] = useState<Entry[]>([]);
  const role = readWord(values.Role, "Role", ROLES);
  const campaign = readWord(values["Campaign level"], "Campaign level", CAMPAIGNS);
  const offered = choices.packagesFor({ campaign, role });

  function readForm(): Character {
    const named = (entries: Entry[]): Entry[] =>
      entries.map((entry) => ({ ...entry, name: readText(entry.name, "A name") })).filter(({ name }) => name);
    return withoutBlanks({
      name: readText(values.Name, "Name") || "New character",
      role,
      campaign,
      sex: SEXES.find((sex) => sex === values.Sex),
      height: readHeight(values.Height),
      stats: statsOf((stat) => stats.number(STAT_NAMES[stat], STAT)),
      packages: tickedAmong(offered, packageNames),
      skills: named(skills).map(({ name, amount, factor }) =>
        withoutBlanks({
          name,
          factor: rules.skills.has(name) ? undefined : factor,
          rank: readNumber(amount, `The rank of ${name}`, RANK),
        }),
      ),
      advantages: named(advantages).map(({ name, amount }) => ({
        name,
        level: readNumber(amount, `The level of ${name}`, TRAIT_LEVEL),
      })),
    });
  }
  const evaluated = attempt(() => evaluate(readForm(), rules));

  async function create(): Promise<void> {
    await addCharacters(workbook, [withUsualCards(readForm(), rules)]);
    open("Character");
  }

  return (
    <>
      <TextField {...bind("Name")} />
      <Columns>
        <Choice {...bind("Campaign level")} options={CAMPAIGNS} />
        <Choice {...bind("Role")} options={ROLES} />
        <Choice {...bind("Sex")} options={[["", "not given"], ...SEXES]} />
        <TextField {...bind("Height")} />
      </Columns>
      <Columns count={3}>
        {STATS.map((stat) => (
          <TextField key={stat} {...stats.bind(STAT_NAMES[stat])} />
        ))}
      </Columns>
      <PackageList
        legend={`Packages offered in ${campaign}`}
        offered={offered}
        ticked={packageNames}
        onChange={setPackageNames}
        rules={rules}
      />
      <EntryList
        noun="Skill"
        amount="Rank"
        entries={skills}
        onChange={setSkills}
        suggestions={rules.skills.names}
        factors={rules.factors.map(({ code }) => code)}
      />
      <EntryList
        noun="Advantage"
        amount="Level"
        entries={advantages}
        onChange={setAdvantages}
        suggestions={TRAIT_EXAMPLES}
      />
      {!(evaluated instanceof InputError) && (
        <CharacterSummary evaluated={evaluated} problems={problemsOf(evaluated)} />
      )}
      <div className="pinned spread">
        <span className="small">{evaluated instanceof InputError ? evaluated.message : pointsLeft(evaluated)}</span>
        <Action task={task} primary work={create}>
          Create sheet
        </Action>
      </div>
    </>
  );
}

/** The form is reset after each character that it creates. */
export function NewCharacter({ choices }: { choices: BuildingChoices }): ReactElement {
  const task = useTask();
  return (
    <div className="stack">
      <CharacterForm key={task.successes} choices={choices} task={task} />
      <Outcome task={task} />
    </div>
  );
}
