import type { ReactElement } from "react";
import { readMembers } from "../../../src/actions/campaign/members";
import { addPackage, BLANK_PACKAGE } from "../../../src/actions/packages/packages";
import { PACKAGE_LIBRARY, samplePackages, sourceOf } from "../../../src/character/library/packages";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice } from "../../components/fields";
import { Hint, Section } from "../../components/layout";
import { PackageContents } from "../../components/PackageContents";
import { usePane } from "../../hooks/context";
import { useFields } from "../../hooks/useFields";
import { useChosenSheet, useLoaded, useSheets } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";
import { Share } from "../share/Share";
import { ApplyPackage, type CharacterChoice } from "./ApplyPackage";
import { Compare } from "./Compare";
import { Holders } from "./Holders";
import { NameInFormulas } from "./NameInFormulas";
import { NewName } from "./NewName";
import "./packages.css";

const LIBRARY = Object.fromEntries(
  Object.entries(PACKAGE_LIBRARY).map(([group, designs]) => [
    group,
    designs.map(({ name, type }) => [name, `${name} (${type})`] as const),
  ]),
);

function NewPackage({ isFirst }: { isFirst: boolean }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { values, bind, reset } = useFields({ "Start from": "" });
  const [sample] = samplePackages(values["Start from"]);

  async function add(): Promise<void> {
    await addPackage(workbook, sample ?? BLANK_PACKAGE);
    reset();
  }

  return (
    <>
      <div className="field-and-button">
        <Choice {...bind("Start from")} options={[["", "A blank package"]]} groups={LIBRARY} />
        <Action task={task} primary={isFirst} work={add}>
          Add sheet
        </Action>
      </div>
      {sample && <PackageContents design={sample} />}
      {sample && <Hint>{sourceOf(sample)}</Hint>}
      <Outcome task={task} />
    </>
  );
}

export function PackagesView(): ReactElement {
  const sheets = useSheets();
  const [sheet, chooseSheet] = useChosenSheet(sheets, "package");
  const [chosen, choose] = useChosenSheet(sheets, "character");
  const { value: members = [] } = useLoaded("members", readMembers);
  const characters: CharacterChoice = { chosen, choose, options: members.map((member) => [member.sheet, member.name]) };
  const isComparing = sheets.of("comparison").includes(sheets.active ?? "");
  return (
    <>
      <h2 className="unseen">Packages</h2>
      <Notice intent="error">{sheets.error}</Notice>
      <NewPackage isFirst={sheet === undefined} />
      {sheet !== undefined && (
        <>
          <Choice label="Package sheet" value={sheet} onChange={chooseSheet} options={sheets.of("package")} />
          <NameInFormulas packageSheet={sheet} />
          <NewName packageSheet={sheet} onRenamed={chooseSheet} />
          <Section title="Apply to a character" open={!isComparing}>
            <ApplyPackage key={sheet} packageSheet={sheet} characters={characters} />
          </Section>
          <Section title="Who has it">
            <Holders key={sheet} packageSheet={sheet} />
          </Section>
        </>
      )}
      <Section title="Compare packages" open={isComparing || sheet === undefined}>
        <Compare packageSheets={sheets.of("package")} characters={characters} />
      </Section>
      {sheet !== undefined && <Share kind="package" sheet={sheet} />}
    </>
  );
}
