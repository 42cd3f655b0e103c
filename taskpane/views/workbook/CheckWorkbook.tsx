import type { ReactElement } from "react";
import {
  addMissingRules,
  findMissingRules,
  type MissingRules,
  type FunctionsWithRules,
} from "../../../src/actions/formulas/missing-rules";
import { type CheckResult, checkWorkbook, type Finding, repairWorkbook } from "../../../src/actions/maintenance/check";
import { counted } from "../../../src/input/wording";
import { Action, Confirm, Notice, Outcome } from "../../components/feedback";
import { Bullets, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useResult } from "../../hooks/useResult";
import { useTask } from "../../hooks/useTask";

const functionsWithRules = async (): Promise<FunctionsWithRules> =>
  (await import("../../../functions/functions-with-rules")).FUNCTIONS_WITH_RULES;

export function CheckWorkbook(): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const [result, setResult] = useResult<CheckResult>();
  const [withoutRules = [], setWithoutRules] = useResult<MissingRules[]>();
  const { findings = [], unchecked = [] } = result ?? {};

  async function check(): Promise<string | void> {
    const found = await checkWorkbook(workbook);
    const formulas = await findMissingRules(workbook, await functionsWithRules());
    setResult(found);
    setWithoutRules(formulas);
    if (found.findings.length + found.unchecked.length + formulas.length === 0)
      return "Every computed cell is in order.";
  }

  async function addRules(): Promise<string> {
    return `Added bt_Rules to ${counted(await addMissingRules(workbook, await functionsWithRules(), withoutRules), "formula")}.`;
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
      <Hint>
        Finds computed cells that were typed over, bad cells in the rules, and formulas that are stuck at #NAME? or
        ignore your house rules.
      </Hint>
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
      {withoutRules.length > 0 && (
        <Confirm
          question={`Add bt_Rules to ${counted(withoutRules.length, "formula")}?`}
          yes="Add bt_Rules"
          task={task}
          work={addRules}
          onClose={() => setWithoutRules(undefined)}
        >
          <Hint>Without bt_Rules, a formula follows the standard rules and ignores your house rules.</Hint>
          <Bullets
            label="Formulas that ignore the house rules"
            items={withoutRules.map(
              ({ sheet, cell, formula, isCertain }) =>
                `${sheet}, ${cell}: ${formula} ${isCertain ? "would" : "may"} change.`,
            )}
          />
        </Confirm>
      )}
      <Outcome task={task} />
    </>
  );
}
