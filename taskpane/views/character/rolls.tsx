import type { ReactElement } from "react";
import type { Evaluated } from "../../../src/character/evaluate";
import { FIGURE_GROUPS } from "../../../src/character/figure-names";
import { sortedSkillNames } from "../../../src/character/report";
import { isEmpty } from "../../../src/input/cells";
import { MODIFIER } from "../../../src/input/limits";
import { freshDie, readPercentile } from "../../../src/rules/dice";
import { putInPlay, rollCheck, rollExperience, type TableDice } from "../../../src/workbook/play";
import { Action, Outcome } from "../../components/feedback";
import { Choice, TextField } from "../../components/fields";
import { Columns, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { emptyFields, useFields } from "../../hooks/useFields";
import { useTask } from "../../hooks/useTask";

interface RollProps {
  sheet: string;
  evaluated: Evaluated;
}

const ROLLED_FOR_YOU = "auto";

function tableDice(roll: string, second: string = ""): TableDice {
  const read = (text: string, label: string): number | undefined =>
    isEmpty(text) ? undefined : readPercentile(text, label);
  return { typed: { roll: read(roll, "The roll"), second: read(second, "The second roll") }, die: freshDie() };
}

export function DiceRoller({ sheet, evaluated }: RollProps): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { values, bind, number } = useFields({
    "Skill or save": "SYS save",
    ...emptyFields("Modifier", "Your d100", "After a 01"),
  });
  const keys = (group: "Saves" | "Perception"): string[] => FIGURE_GROUPS[group].map(([key]) => key);
  const roll = (): Promise<string> =>
    rollCheck(
      workbook,
      sheet,
      values["Skill or save"],
      number("Modifier", MODIFIER),
      tableDice(values["Your d100"], values["After a 01"]),
    );
  return (
    <>
      <Choice
        {...bind("Skill or save")}
        groups={{ Saves: keys("Saves"), Skills: sortedSkillNames(evaluated), Perception: keys("Perception") }}
      />
      <Columns count={3}>
        <TextField {...bind("Modifier")} placeholder="0" />
        <TextField {...bind("Your d100")} placeholder={ROLLED_FOR_YOU} />
        <TextField {...bind("After a 01")} placeholder={ROLLED_FOR_YOU} />
      </Columns>
      <div>
        <Action task={task} work={roll} primary>
          Roll and log
        </Action>
      </div>
      <Outcome task={task} />
    </>
  );
}

export function Experience({ sheet, evaluated }: RollProps): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const names = sortedSkillNames(evaluated);
  const { values, bind } = useFields(emptyFields("Skill to improve", "Experience d100"));
  const skill = names.find((name) => name === values["Skill to improve"]) ?? names[0] ?? "";
  const { campaign, inPlay, name } = evaluated.character;
  return (
    <>
      {campaign && !inPlay ? (
        <>
          <Hint>
            {name} is still being built. In play, the budget no longer warns, and skills rise by experience rolls.
          </Hint>
          <div>
            <Action task={task} work={() => putInPlay(workbook, sheet)}>
              Put in play
            </Action>
          </div>
        </>
      ) : (
        <>
          <Columns>
            <Choice {...bind("Skill to improve")} value={skill} options={names} />
            <TextField {...bind("Experience d100")} placeholder={ROLLED_FOR_YOU} />
          </Columns>
          <div>
            <Action
              task={task}
              primary
              disabled={!skill}
              work={() => rollExperience(workbook, sheet, skill, tableDice(values["Experience d100"]))}
            >
              Roll for experience
            </Action>
          </div>
        </>
      )}
      <Outcome task={task} />
    </>
  );
}
