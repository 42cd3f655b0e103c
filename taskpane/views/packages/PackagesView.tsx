import type { ReactElement } from "react";
import { PACKAGE_LIBRARY, samplePackages } from "../../../src/character/library/packages";
import { addPackage, BLANK_PACKAGE, exportPackage } from "../../../src/workbook/packages";
import { Export } from "../../components/Export";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice } from "../../components/fields";
import { Hint, Section } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useFields } from "../../hooks/useFields";
import { useChosenSheet, useSheets } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";
import { ApplyPackage } from "./ApplyPackage";
import { Holders } from "./Holders";

const LIBRARY = Object.fromEntries(
  Object.entries(PACKAGE_LIBRARY).map(([group, designs]) => [
    group,
    designs.map(({ name, type }) => [name, `${name} (${type})`] as const),
  ]),
);

export function PackagesView(): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const sheets = useSheets();
  const [sheet, choose] = useChosenSheet(sheets, "package");
  const { values, bind } = useFields({ "Start from": "" });
  const [design = BLANK_PACKAGE] = samplePackages(values["Start from"]);
  return (
    <>
      <h2>Packages</h2>
      <Notice intent="error">{sheets.error}</Notice>
      <Choice {...bind("Start from")} options={[["", "A blank package"]]} groups={LIBRARY} />
      <Hint>The library is this project's own samples, since the book's appendices are lost.</Hint>
      <div>
        <Action
          task={task}
          primary={!sheet}
          work={async () => `Design it on the sheet "${await addPackage(workbook, design)}".`}
        >
          Add package sheet
        </Action>
      </div>
      <Outcome task={task} />
      {sheet !== undefined && (
        <>
          <Choice label="Package sheet" value={sheet} onChange={choose} options={sheets.of("package")} />
          <Section title="Apply to a character" open>
            <ApplyPackage key={sheet} packageSheet={sheet} sheets={sheets} />
          </Section>
          <Section title="Who has it">
            <Holders key={sheet} packageSheet={sheet} />
          </Section>
          <Section title="Export">
            <Export
              key={sheet}
              label="Export package"
              fileName={sheet}
              produce={() => exportPackage(workbook, sheet)}
            />
          </Section>
        </>
      )}
    </>
  );
}
