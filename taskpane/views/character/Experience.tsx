import type { ReactElement } from "react";
import { putInPlay, rollExperience } from "../../../src/actions/character/experience";
import type { Evaluated } from "../../../src/character/evaluate/evaluate";
import { isBeingBuilt, experienceTargetOf } from "../../../src/character/play/experience";
import { sortedSkillNames } from "../../../src/character/report/report";
import { listed } from "../../../src/input/wording";
import { freshDie } from "../../../src/rules/core/dice";
import { readExperienceRoll } from "../../../src/rules/rolling/experience";
import { Action, Outcome } from "../../components/feedback";
import { Choice, Form, TextField } from "../../components/fields";
import { Columns, Hint, Table } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useDice } from "../../hooks/useDice";
import { useFields } from "../../hooks/useFields";
import { useTask } from "../../hooks/useTask";

interface ExperienceProps {
  sheet: string;
  evaluated: Evaluated;
}

const OWN_EXPERIENCE_ROLL = "Experience d100";

/** The sheet has the full history. */
const LINES_SHOWN = 20;

export function Experience({ sheet, evaluated }: ExperienceProps): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const dice = useDice(task);
  const { values, bind } = useFields({ "Skill to improve": "" });
  const { character, rules } = evaluated;
  const { name, ticked = [] } = character;
  const names = sortedSkillNames(evaluated);
  const skill = names.find((known) => known === values["Skill to improve"]);
  const prospect = skill === undefined ? undefined : experienceTargetOf(evaluated, skill);

  async function roll(): Promise<string> {
    const text = dice.text(OWN_EXPERIENCE_ROLL);
    const typed = text === undefined ? undefined : readExperienceRoll(text, OWN_EXPERIENCE_ROLL, rules);
    return rollExperience(workbook, sheet, skill ?? "", typed, freshDie());
  }

  return (
    <>
      {isBeingBuilt(character) ? (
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
        <Form>
          <Columns>
            <Choice {...bind("Skill to improve")} value={skill ?? ""} options={[["", "Choose…"], ...names]} />
            <TextField {...dice.bind(OWN_EXPERIENCE_ROLL)} />
          </Columns>
          <div className="buttons">
            <Action task={task} primary disabled={!prospect} work={roll}>
              Roll for experience
            </Action>
            {prospect && <Hint>Needs {Math.max(1, prospect.target)} or more</Hint>}
          </div>
        </Form>
      )}
      <Outcome task={task} />
      {ticked.length > 0 && (
        <Hint>Ticked: {listed(ticked)}. Evening, in the Campaign tab, rolls them all at once.</Hint>
      )}
      {!isBeingBuilt(character) && <History evaluated={evaluated} />}
    </>
  );
}

function History({ evaluated: { character } }: Pick<ExperienceProps, "evaluated">): ReactElement {
  const { history = [] } = character;
  if (history.length === 0)
    return <Hint>Each change to a rank, stat, package, advantage or the purse will be listed here.</Hint>;
  const rows = history
    .slice(-LINES_SHOWN)
    .toReversed()
    .map(({ skill, from = "", to = "", when, cause }) => [
      <>
        {skill}
        <Hint>{[when, cause].filter(Boolean).join(" · ")}</Hint>
      </>,
      from,
      to,
    ]);
  return (
    <>
      <Table caption="History, newest first" headers={["What", "From", "To"]} rows={rows} />
      {history.length > LINES_SHOWN && <Hint>All {history.length} lines are at the foot of the sheet.</Hint>}
    </>
  );
}
