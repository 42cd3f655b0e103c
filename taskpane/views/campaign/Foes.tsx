import type { ReactElement } from "react";
import { addSampleFoes, readBestiary, turnIntoFoe } from "../../../src/actions/campaign/foes";
import { SAMPLE_FOES } from "../../../src/character/library/foes";
import { findByName } from "../../../src/input/names";
import { counted } from "../../../src/input/wording";
import type { Member } from "../../../src/sheets/roster/member";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice } from "../../components/fields";
import { Columns, Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useFields } from "../../hooks/useFields";
import { useLoaded, useSheets } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";

export function Foes({ members }: { members: readonly Member[] }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const hasSheet = useSheets().of("foes").length > 0;
  const { value: bestiary, error } = useLoaded("foes", readBestiary);
  const { values, bind } = useFields({ "Copy the figures of": "" });
  const who = members.find(({ sheet }) => sheet === values["Copy the figures of"]) ?? members[0];
  const hasSamples = SAMPLE_FOES.every(({ name }) => findByName(bestiary?.foes ?? [], name));
  return (
    <>
      <Hint>
        {hasSheet && bestiary ? `The Foes sheet has ${counted(bestiary.foes.length, "foe")}. ` : ""}A foe is one row,
        and needs only a name. Any number of it can enter a fight.
      </Hint>
      <Notice intent="error">{error}</Notice>
      <Notice intent="warning">{bestiary?.problems.join("\n")}</Notice>
      <div>
        <Action task={task} work={() => addSampleFoes(workbook)}>
          {hasSheet ? (hasSamples ? "Open the Foes sheet" : "Add the sample foes") : "Make the Foes sheet"}
        </Action>
      </div>
      {who && (
        <Columns>
          <Choice
            {...bind("Copy the figures of")}
            value={who.sheet}
            options={members.map(({ sheet, name }) => [sheet, name])}
          />
          <Action task={task} work={async () => `"${await turnIntoFoe(workbook, who.sheet)}" is on the Foes sheet.`}>
            Make a foe
          </Action>
        </Columns>
      )}
      <Outcome task={task} />
    </>
  );
}
