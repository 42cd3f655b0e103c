import type { ReactElement } from "react";
import type { EvaluatedMember } from "../../../src/actions/campaign/members";
import {
  endEvening,
  type Evening,
  readEveningNumber,
  rollEvening,
  setTick,
} from "../../../src/actions/character/experience";
import { ticksOf, withoutSkills } from "../../../src/character/model/ticks";
import { experienceTargetOf, succeeded } from "../../../src/character/play/experience";
import { sortedSkillNames } from "../../../src/character/report/report";
import { readText } from "../../../src/input/cells";
import { attempt, InputError } from "../../../src/input/errors";
import { counted } from "../../../src/input/wording";
import { freshDie } from "../../../src/rules/core/dice";
import { readExperienceRoll } from "../../../src/rules/rolling/experience";
import { Action, Confirm, Notice, Outcome } from "../../components/feedback";
import { Choice, Form, TextField } from "../../components/fields";
import { Columns, Hint, Section, Table } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { type DiceBoxes, useDice } from "../../hooks/useDice";
import { emptyFields, useFields } from "../../hooks/useFields";
import { useLoaded } from "../../hooks/useLoaded";
import { useResult } from "../../hooks/useResult";
import { type Task, useTask } from "../../hooks/useTask";
import { Award } from "./Award";
import { TypedChanges } from "./TypedChanges";
import type { ToolProps } from "./WithMembers";

const dieLabel = (name: string, skill: string): string => `${name}'s roll for ${skill}`;
const ticksOn = ({ evaluated }: EvaluatedMember): string[] => ticksOf(evaluated.character);

function Ticks({ who, dice, task }: { who: EvaluatedMember; dice: DiceBoxes; task: Task }): ReactElement {
  const { workbook } = usePane();
  const rows = ticksOn(who).map((skill) => {
    const prospect = attempt(() => experienceTargetOf(who.evaluated, skill));
    const isKnown = !(prospect instanceof InputError);
    return [
      isKnown ? `${prospect.skill} ${prospect.from}` : `${skill} (no such skill)`,
      isKnown ? Math.max(1, prospect.target) : "",
      isKnown ? <TextField key="die" bare {...dice.bind(dieLabel(who.name, prospect.skill))} /> : "",
      <Action
        key="untick"
        task={task}
        small
        label={`Untick ${who.name}'s ${skill}`}
        work={() => setTick(workbook, who.sheet, skill, false)}
      >
        ×
      </Action>,
    ];
  });
  return (
    <div className="dice-table">
      <Table caption={who.name} headers={["Skill", "Needs", "Own die", "Untick"]} rows={rows} />
    </div>
  );
}

function TickAnother({ present, task }: { present: readonly EvaluatedMember[]; task: Task }): ReactElement {
  const { workbook } = usePane();
  const { values, bind } = useFields(emptyFields("Who", "Also used"));
  const who = present.find(({ sheet }) => sheet === values.Who) ?? present[0];
  const skills = who ? withoutSkills(sortedSkillNames(who.evaluated), ticksOn(who)) : [];
  const listed = who ? withoutSkills(who.evaluated.rules.skills.names, [...skills, ...ticksOn(who)]).sort() : [];
  const skill = [...skills, ...listed].find((name) => name === values["Also used"]) ?? "";
  return (
    <div className="tick-another">
      <Choice {...bind("Who")} value={who?.sheet ?? ""} options={present.map(({ sheet, name }) => [sheet, name])} />
      <Choice
        {...bind("Also used")}
        value={skill}
        options={[["", "Choose…"]]}
        groups={{ Skills: skills, Untrained: listed }}
      />
      <Action task={task} disabled={!skill} work={() => setTick(workbook, who?.sheet ?? "", skill, true)}>
        Tick
      </Action>
    </div>
  );
}

function Results({ evening }: { evening: Evening }): ReactElement {
  return (
    <>
      {evening.characters
        .filter(({ rolls }) => rolls.length > 0)
        .map(({ sheet, name, rolls }) => (
          <Table
            key={sheet}
            caption={name}
            headers={["Skill", "Needs", "Roll", "Rank"]}
            rows={rolls.map((rolled) => [
              rolled.skill,
              Math.max(1, rolled.target),
              rolled.roll,
              <span key="rank" className={succeeded(rolled) ? "succeeded" : undefined}>
                {rolled.from} to {rolled.to}
              </span>,
            ])}
          />
        ))}
      <Notice intent="warning">{evening.notes.join("\n")}</Notice>
    </>
  );
}

export function EndEvening({ present, rules }: ToolProps): ReactElement {
  const { workbook } = usePane();
  const rolling = useTask();
  const ticking = useTask();
  const ending = useTask();
  // The boxes keep the table's dice until the ranks are raised, so that Cancel does not lose them.
  const dice = useDice(ending);
  const sheets = present.map(({ sheet }) => sheet);
  const [evening, setEvening] = useResult<Evening>(sheets);
  const { value: number } = useLoaded("evening", readEveningNumber);
  const { values, bind, reset } = useFields(emptyFields("Title", "Date in the game"));
  const ticked = present.filter((who) => ticksOn(who).length > 0);
  const count = ticked.flatMap(ticksOn).length;

  function typed(name: string, skill: string): number | undefined {
    const text = dice.text(dieLabel(name, skill));
    return text === undefined ? undefined : readExperienceRoll(text, dieLabel(name, skill), rules);
  }
  async function roll(): Promise<void> {
    ending.clear();
    setEvening(await rollEvening(workbook, sheets, typed, freshDie()));
  }
  async function end(rolled: Evening): Promise<string> {
    const title = readText(values.Title, "Title");
    const gameDate = readText(values["Date in the game"], "Date in the game");
    const outcome = await endEvening(workbook, rolled, { title, gameDate });
    reset();
    return outcome;
  }

  return (
    <>
      <TypedChanges present={present} rules={rules} />
      <Section title="Award points">
        <Award present={present} />
      </Section>
      {evening ? (
        <Confirm
          question={`End evening ${evening.number}${count > 0 ? ", and raise these ranks" : ""}?`}
          yes="Approve"
          task={ending}
          work={() => end(evening)}
          onClose={() => setEvening(undefined)}
        >
          <Results evening={evening} />
        </Confirm>
      ) : (
        <Form>
          <strong>Experience for evening {number}</strong>
          {count === 0 && <Hint>Nothing is ticked. A skill is ticked when it is rolled here or in a fight.</Hint>}
          {ticked.map((who) => (
            <Ticks key={who.sheet} who={who} dice={dice} task={ticking} />
          ))}
          <TickAnother present={present} task={ticking} />
          <Outcome task={ticking} />
          <Columns>
            <TextField {...bind("Title")} placeholder="Optional" />
            <TextField {...bind("Date in the game")} placeholder="Optional" />
          </Columns>
          <div className="buttons">
            <Action task={rolling} work={roll} primary focused>
              End the evening
            </Action>
            {count > 0 && <Hint>{counted(count, "roll")}, shown for approval</Hint>}
          </div>
          <Outcome task={rolling} />
        </Form>
      )}
      <Outcome task={ending} />
    </>
  );
}
