import type { ReactElement } from "react";
import { applyPackage, previewPackage } from "../../../src/workbook/packages";
import { EffectTable } from "../../components/EffectTable";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice } from "../../components/fields";
import { Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { type SheetList, useChosenSheet, useLoaded } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";

export function ApplyPackage({ packageSheet, sheets }: { packageSheet: string; sheets: SheetList }): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const [character, choose] = useChosenSheet(sheets, "character");
  const { value: preview, error } = useLoaded(character, () => previewPackage(workbook, packageSheet, character ?? ""));
  if (character === undefined) return <Hint>There are no characters yet.</Hint>;
  return (
    <>
      <Choice
        label="Apply to"
        value={character}
        onChange={(name) => (task.clear(), choose(name))}
        options={sheets.of("character")}
      />
      <Notice intent="error">{error}</Notice>
      {preview?.taken && (
        <Hint>{character} has this package. Update it under Who has it, or remove it in the Character tab.</Hint>
      )}
      {preview && !preview.taken && !error && preview.skills.length > 0 && <EffectTable effect={preview} />}
      <div>
        <Action
          task={task}
          primary
          work={() => applyPackage(workbook, packageSheet, character).then(() => `Applied to ${character}.`)}
        >
          Apply package
        </Action>
      </div>
      <Outcome task={task} />
    </>
  );
}
