import { type ReactElement, useState } from "react";
import { type GroupRoll as Rolled, rollGroup } from "../../../src/actions/character/rolls";
import { workGroupRoll } from "../../../src/character/play/rolls";
import { chanceThatAnySucceeds, type Thrown } from "../../../src/character/play/throwing";
import { attempt, InputError, successesOf } from "../../../src/input/errors";
import { percent, plain } from "../../../src/input/wording";
import { freshDie } from "../../../src/rules/core/dice";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Form, TextField } from "../../components/fields";
import { Columns, Table } from "../../components/layout";
import { OPPONENTS_DIE, type RollForm, typedRoll, useRollFields } from "../../components/rolling/useRollFields";
import { usePane } from "../../hooks/context";
import { useDice } from "../../hooks/useDice";
import { useTask } from "../../hooks/useTask";
import type { ToolProps } from "./WithMembers";

const dieLabel = (name: string): string => `${name}'s d100`;

function levelCell(thrown: Thrown | undefined): ReactElement | string {
  if (!thrown?.roll) return "";
  return <strong className={thrown.succeeded ? "succeeded" : "failed"}>{thrown.level}</strong>;
}

export function GroupRoll({ present, rules }: ToolProps): ReactElement {
  const form = useRollFields(present, rules, "PER passive");
  return <GroupDice present={present} rules={rules} form={form} button="Roll for everyone" />;
}

/** One roll by several characters, with a row and a die for each. */
export function GroupDice({
  present,
  rules,
  form,
  button,
  caption,
}: ToolProps & { form: RollForm; button: string; caption?: string }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const dice = useDice(task);
  const asked = attempt(() => ({ request: form.request(), opponent: form.opponent?.() }));
  const worked = present.map(({ evaluated }) =>
    asked instanceof InputError ? asked : attempt(() => workGroupRoll(evaluated, asked.request, asked.opponent)),
  );
  const answer = asked instanceof InputError ? undefined : asked.opponent?.roll;
  const possible = successesOf(worked);

  // The last rolls stay on show until the request or the chances change.
  const basis = JSON.stringify([
    asked instanceof InputError || asked.request,
    possible.map(({ chance }) => chance.value),
  ]);
  const [last, setLast] = useState<Rolled & { basis: string }>();
  const rolls = last?.basis === basis && task.message ? last.rolls : [];

  async function roll(): Promise<string> {
    const typed = new Map(
      present.map(({ sheet, name }) => [sheet, typedRoll(dice, dieLabel(name), form.opponent?.())]),
    );
    const rolled = await rollGroup(workbook, [...typed.keys()], form.request(), typed, freshDie());
    setLast({ ...rolled, basis });
    return rolled.summary;
  }

  const rows = present.map(({ sheet, name }, index) => {
    const own = worked[index];
    const thrown = rolls.find((one) => one.sheet === sheet);
    return [
      name,
      !own || own instanceof InputError ? "–" : own.withoutRoll ? "no roll" : plain(own.chance.value),
      <TextField key="die" bare {...dice.bind(dieLabel(name))} />,
      thrown?.roll ?? "",
      levelCell(thrown),
    ];
  });
  return (
    <Form>
      {form.fields}
      <Notice intent="error">{asked instanceof InputError && asked.message}</Notice>
      <div className="dice-table">
        <Table
          caption={caption ?? `At least one succeeds: ${percent(chanceThatAnySucceeds(possible, rules))}`}
          headers={["Who", "Chance", "Own die", "Roll", "SL"]}
          rows={rows}
        />
      </div>
      <Columns>
        {answer && <TextField {...dice.bind(OPPONENTS_DIE)} placeholder={`auto, at ${plain(answer.chance.value)}`} />}
        <Action task={task} work={roll} primary>
          {button}
        </Action>
      </Columns>
      <Outcome task={task} />
    </Form>
  );
}
