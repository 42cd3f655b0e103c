import type { ReactElement } from "react";
import { foldRareColumns, SKILL_ORDERS, sortSkills } from "../../../src/actions/character/arrange";
import { Action, Outcome } from "../../components/feedback";
import { usePane } from "../../hooks/context";
import { useTask } from "../../hooks/useTask";

const FOLDS = [
  ["unfold", "Show"],
  ["fold", "Hide"],
] as const;

export function Arrange({ sheet }: { sheet: string }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  return (
    <>
      <div className="buttons">
        <span>Sort skills by</span>
        {SKILL_ORDERS.map((order) => (
          <Action
            key={order}
            small
            task={task}
            label={`Sort skills by ${order}`}
            work={() => sortSkills(workbook, sheet, order)}
          >
            {order}
          </Action>
        ))}
      </div>
      <div className="buttons">
        <span>Tertiaries, supports and other rare columns</span>
        {FOLDS.map(([type, verb]) => (
          <Action
            key={type}
            small
            task={task}
            label={`${verb} the rare columns`}
            work={() => foldRareColumns(workbook, sheet, type)}
          >
            {verb}
          </Action>
        ))}
      </div>
      <Outcome task={task} />
    </>
  );
}
