import type { ReactElement } from "react";
import { Section } from "../../components/layout";
import { Share } from "../share/Share";
import { CheckWorkbook } from "./CheckWorkbook";
import { OldTabs } from "./OldTabs";
import { RestoreRules } from "./RestoreRules";

export function WorkbookTools(): ReactElement {
  return (
    <>
      <Section title="House rules">
        <RestoreRules />
      </Section>
      <Section title="Check workbook">
        <CheckWorkbook />
        <OldTabs />
      </Section>
      <Share kind="campaign" />
    </>
  );
}
