import type { ReactElement } from "react";
import { joinFight, SIDES } from "../../../src/actions/fight/encounters";
import type { OpenFight } from "../../../src/actions/fight/fights";
import { InputError } from "../../../src/input/errors";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice, Form, TextField } from "../../components/fields";
import { Columns } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useFields } from "../../hooks/useFields";
import { useTask } from "../../hooks/useTask";
import { candidateGroups, COPIES, useCandidates } from "./useCandidates";

export function AddCombatant({ open }: { open: OpenFight }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { all = [], problems = [] } = useCandidates() ?? {};
  const { values, bind, number } = useFields({ Newcomer: "", "Joins for": "", Copies: "1" });
  const newcomer = all.find(({ key }) => key === values.Newcomer);
  const away = open.fight.departed.find(({ carries, fighter }) => carries && fighter.name === newcomer?.name);
  const side = values["Joins for"] || (away?.side ?? "Foes");

  function add(): Promise<void> {
    if (!newcomer) throw new InputError("Choose who joins.");
    return joinFight(workbook, open, { ...newcomer.source, side, copies: number("Copies", COPIES) });
  }

  return (
    <Form>
      <Choice {...bind("Newcomer")} options={[["", "Choose…"]]} groups={candidateGroups(all)} />
      <Columns>
        <Choice {...bind("Joins for")} value={side} options={SIDES} />
        <TextField {...bind("Copies")} />
      </Columns>
      <Notice intent="warning">{problems.join("\n")}</Notice>
      <div>
        <Action task={task} work={add} primary>
          Add to the fight
        </Action>
      </div>
      <Outcome task={task} />
    </Form>
  );
}
