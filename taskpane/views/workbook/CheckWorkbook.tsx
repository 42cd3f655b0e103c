import type { ReactElement } from "react";
import { type CheckResult, checkWorkbook, type Finding, repairWorkbook } from "../../../src/actions/maintenance/check";
import { counted } from "../../../src/input/wording";
import { Action, Confirm, Notice, Outcome } from "../../components/feedback";
import { Bullets, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useResult } from "../../hooks/useResult";
import { useTask } from "../../hooks/useTask";

export function CheckWorkbook(): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const [result, setResult] = useResult<CheckResult>();
  const { findings = [], unchecked = [] } = result ?? {};

  async function check(): Promise<string | void> {
    const found = await checkWorkbook(workbook);
    setResult(found);
    if (found.findings.length + found.unchecked.length === 0) return "Every computed cell is in order.";
  }

  async function repair(agreed: readonly Finding[]): Promise<string> {
    const { restored, enteredAgain } = await repairWorkbook(workbook, agreed);
    return [
      (restored > 0 || enteredAgain === 0) && `Restored ${counted(restored, "cell")}.`,
      enteredAgain > 0 &&
        `Entered ${counted(enteredAgain, "formula")} again. One that still shows #NAME? has a misspelt name in it.`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  return (
    <>
      <Hint>Finds computed cells that were typed or pasted over, and formulas stuck at #NAME? on any sheet.</Hint>
      <div>
        <Action task={task} work={check}>
          Check now
        </Action>
      </div>
      <Notice intent="warning">{unchecked.join("\n")}</Notice>
      {findings.length > 0 && (
        <Confirm
          question={`Mend ${counted(findings.length, "fault")}?`}
          yes="Restore"
          task={task}
          work={() => repair(findings)}
          onClose={() => setResult(undefined)}
        >
          <Hint>These cells get their formulas back, and lose what was typed over them. Every input stays.</Hint>
          <Bullets
            label="Cells to restore"
            items={findings.map(
              ({ sheet, cell, fault }) => `${sheet}, ${cell}: ${fault}${fault.endsWith("?") ? "" : "."}`,
            )}
          />
        </Confirm>
      )}
      <Outcome task={task} />
    </>
  );
}
