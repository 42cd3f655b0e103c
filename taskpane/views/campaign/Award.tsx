import type { ReactElement } from "react";
import { awardPoints } from "../../../src/actions/campaign/awards";
import { readText } from "../../../src/input/cells";
import { POINTS } from "../../../src/input/limits";
import { Action, Outcome } from "../../components/feedback";
import { Choice, Form, TextField } from "../../components/fields";
import { Columns, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { emptyFields, useFields } from "../../hooks/useFields";
import { useTask } from "../../hooks/useTask";
import type { ToolProps } from "./WithMembers";

export function Award({ present }: Pick<ToolProps, "present">): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { values, bind, reset, number } = useFields(emptyFields("Award to", "Points each", "Reason"));
  const one = present.find(({ sheet }) => sheet === values["Award to"]);

  async function award(): Promise<string> {
    const sheets = (one ? [one] : present).map(({ sheet }) => sheet);
    const points = number("Points each", { ...POINTS, min: 1, whole: true });
    const line = await awardPoints(workbook, sheets, points, readText(values.Reason, "Reason"));
    reset();
    return line;
  }

  return (
    <Form>
      <Columns>
        <Choice
          {...bind("Award to")}
          value={one?.sheet ?? ""}
          options={[["", "The group"], ...present.map(({ sheet, name }) => [sheet, name] as const)]}
        />
        <TextField {...bind("Points each")} />
      </Columns>
      <TextField {...bind("Reason")} placeholder="Optional" />
      <div className="buttons">
        <Action task={task} work={award} primary>
          Award
        </Action>
        <Hint>They are spent in What to buy.</Hint>
      </div>
      <Outcome task={task} />
    </Form>
  );
}
