import { type ReactElement, useState } from "react";
import { type GroupRoll as Rolled, rollGroup } from "../../../src/actions/character/rolls";
import { chanceThatAnySucceeds, workGroupRoll } from "../../../src/character/play/group-roll";
import { attempt, InputError } from "../../../src/input/errors";
import { percent, plain } from "../../../src/input/wording";
import { freshDie } from "../../../src/rules/core/dice";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Form, TextField } from "../../components/fields";
import { Table } from "../../components/layout";
import { readTypedRoll, useRollFields } from "../../components/RollFields";
import { usePane } from "../../hooks/context";
import { useDice } from "../../hooks/useDice";
import { useTask } from "../../hooks/useTask";
import type { ToolProps } from "./WhenPresent";

const dieLabel = (name: string): string => `${name}'s d100`;

function levelCell(level: number | undefined): ReactElement | string {
  if (level === undefined) return "";
  return <strong className={level >= 1 ? "succeeded" : "failed"}>{level}</strong>;
}

export function GroupRoll({ present, rules }: ToolProps): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const dice = useDice(task);
  const { fields, request } = useRollFields(
    present.map(({ evaluated }) => evaluated),
    rules,
    "PER passive",
  );
  const asked = attempt(request);
  const worked = present.map(({ evaluated }) =>
    asked instanceof InputError ? asked : attempt(() => workGroupRoll(evaluated, asked)),
  );
  const possible = worked.flatMap((one) => (one instanceof InputError ? [] : one));

  // The dice stay in view for as long as the chances beside them are those that they were thrown against.
  const basis = JSON.stringify([asked, possible.map(({ chance }) => chance.value)]);
  const [last, setLast] = useState<Rolled & { basis: string }>();
  const rolls = last?.basis === basis && task.message ? last.rolls : [];

  async function roll(): Promise<string> {
    const typed = new Map(
      present.map(({ sheet, name }) => [sheet, readTypedRoll(dice.text(dieLabel(name)), dieLabel(name))]),
    );
    const rolled = await rollGroup(workbook, [...typed.keys()], request(), typed, freshDie());
    setLast({ ...rolled, basis });
    return rolled.summary;
  }

  const rows = present.map(({ sheet, name }, index) => {
    const own = worked[index];
    const thrown = rolls.find((one) => one.sheet === sheet);
    return [
      name,
      own && !(own instanceof InputError) ? plain(own.chance.value) : "–",
      <TextField key="die" bare {...dice.bind(dieLabel(name))} />,
      thrown?.roll ?? "",
      levelCell(thrown?.level),
    ];
  });
  return (
    <Form>
      {fields}
      <Notice intent="error">{asked instanceof InputError && asked.message}</Notice>
      <div className="dice-table">
        <Table
          caption={`At least one succeeds: ${percent(chanceThatAnySucceeds(possible, rules))}`}
          headers={["Who", "Chance", "Own die", "Roll", "SL"]}
          rows={rows}
        />
      </div>
      <div>
        <Action task={task} work={roll} primary>
          Roll for everyone
        </Action>
      </div>
      <Outcome task={task} />
    </Form>
  );
}
