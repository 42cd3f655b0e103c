import type { ReactElement } from "react";
import { makePrintCopy } from "../../../src/actions/export/print-copy";
import { Export } from "../../components/Export";
import { Action, Outcome } from "../../components/feedback";
import { Section } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useTask } from "../../hooks/useTask";
import { CheckWorkbook } from "./CheckWorkbook";
import { OldTabs } from "./OldTabs";
import { RestoreRules } from "./RestoreRules";

/** What concerns the workbook as a whole. */
export function WorkbookTools(): ReactElement {
  const { workbook } = usePane();
  const printing = useTask();
  const copyOpenSheet = async (): Promise<string> =>
    `"${await makePrintCopy(workbook, (await workbook.activeCell()).sheet)}" holds values only.`;
  return (
    <>
      <Section title="House rules">
        <RestoreRules />
      </Section>
      <Section title="Check workbook">
        <CheckWorkbook />
        <OldTabs />
      </Section>
      <Section title="Export and print">
        <Export label="Export campaign" />
        <div>
          <Action task={printing} work={copyOpenSheet}>
            Copy the open sheet to print
          </Action>
        </div>
        <Outcome task={printing} />
      </Section>
    </>
  );
}
