import type { ReactElement } from "react";
import { usualSide } from "../../../src/actions/fight/entry-checks";
import { type Entrant, joinFight, SIDES } from "../../../src/actions/fight/encounters";
import type { OpenFight } from "../../../src/actions/fight/fights";
import { InputError } from "../../../src/input/errors";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice, Form, TextField } from "../../components/fields";
import { Columns } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useFields } from "../../hooks/useFields";
import { useLoaded } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";
import { candidateGroups, COPIES, useCandidates } from "./useCandidates";
import { useEntering } from "./useEntering";

export function AddCombatant({ open }: { open: OpenFight }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { all = [], problems = [] } = useCandidates() ?? {};
  const { values, bind, number, reset } = useFields({ Newcomer: "", "Joins for": "", Copies: "1" });
  const newcomer = all.find(({ key }) => key === values.Newcomer);
  const { value: usual, error } = useLoaded(
    newcomer && `the side of ${newcomer.key}`,
    async (view) => newcomer && usualSide(view, open, newcomer.source),
  );
  const side = values["Joins for"] || usual;

  function entrant(): Entrant {
    if (!newcomer || !side) throw new InputError(error ?? "Choose who joins.");
    return { ...newcomer.source, side, copies: number("Copies", COPIES) };
  }
  async function add(): Promise<string> {
    const joined = await joinFight(workbook, open, entrant());
    reset();
    return joined;
  }
  const entering = useEntering({ task, entrants: () => [entrant()], enter: add, joining: open.sheet });

  return (
    <>
      <Form>
        <Choice {...bind("Newcomer")} options={[["", "Choose…"]]} groups={candidateGroups(all)} />
        <Columns>
          <Choice {...bind("Joins for")} value={side ?? SIDES[1]} options={SIDES} />
          <TextField {...bind("Copies")} />
        </Columns>
        <Notice intent="warning">{problems.join("\n")}</Notice>
        <div>
          <Action task={task} work={entering.work} primary>
            Add to the fight
          </Action>
        </div>
      </Form>
      {entering.question}
      <Outcome task={task} />
    </>
  );
}
