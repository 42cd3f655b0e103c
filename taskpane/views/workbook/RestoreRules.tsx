import { type ReactElement, useState } from "react";
import { compareRules, lostByRestoring, restoreRules } from "../../../src/actions/campaign/house-rules";
import { counted } from "../../../src/input/wording";
import type { RuleDifference } from "../../../src/rules/house/rule-book";
import { Action, Confirm, Outcome } from "../../components/feedback";
import { CheckList } from "../../components/fields";
import { Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useLoaded } from "../../hooks/useLoaded";
import { useResult } from "../../hooks/useResult";
import { useTask } from "../../hooks/useTask";

function Losses({ chosen }: { chosen: readonly string[] }): ReactElement {
  const { value: losses = [] } = useLoaded(`restoring ${JSON.stringify(chosen)}`, (workbook) =>
    lostByRestoring(workbook, chosen),
  );
  return (
    <div role="status">
      {losses.map((loss) => (
        <p key={loss}>{loss}</p>
      ))}
    </div>
  );
}

export function RestoreRules(): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const [changed, setChanged] = useResult<RuleDifference[]>();
  const [chosen, setChosen] = useState<string[]>([]);

  async function look(): Promise<string | void> {
    const differences = await compareRules(workbook);
    setChanged(differences);
    setChosen(differences.map(({ name }) => name));
    if (differences.length === 0) return "Every rule has its default.";
  }

  async function restore(): Promise<string> {
    await restoreRules(workbook, chosen);
    return `Restored ${counted(chosen.length, "rule")}.`;
  }

  return (
    <>
      <Hint>
        Edit house rules on the Rules, Skill list and Equipment sheets. Restoring leaves the rows that you added.
      </Hint>
      <div>
        <Action task={task} work={look}>
          Show changed rules
        </Action>
      </div>
      {changed && changed.length > 0 && (
        <Confirm
          question="Replace these values with the defaults?"
          yes="Restore"
          task={task}
          work={restore}
          onClose={() => setChanged(undefined)}
        >
          <CheckList
            legend="Changed rules"
            options={changed.map(({ name, now, wanted }) => [name, `${name}: ${now} → ${wanted}`])}
            checked={chosen}
            onChange={setChosen}
          />
          <Losses chosen={chosen} />
        </Confirm>
      )}
      <Outcome task={task} />
    </>
  );
}
