import type { ReactElement } from "react";
import { applyPackage, previewPackage } from "../../../src/actions/packages/packages";
import { EffectTable } from "../../components/EffectTable";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice } from "../../components/fields";
import { Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useLoaded } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";

export interface CharacterChoice {
  /** The sheet's name. */
  chosen: string | undefined;
  choose: (sheet: string) => void;
  options: readonly (readonly [sheet: string, name: string])[];
}

export function ApplyPackage({
  packageSheet,
  characters,
}: {
  packageSheet: string;
  characters: CharacterChoice;
}): ReactElement {
  const { workbook } = usePane();
  const task = useTask();
  const { chosen, choose, options } = characters;
  const { value, error } = useLoaded(chosen && JSON.stringify([packageSheet, chosen]), (cached) =>
    previewPackage(cached, packageSheet, chosen ?? ""),
  );
  if (chosen === undefined) return <Hint>There are no characters yet.</Hint>;
  const name = options.find(([sheet]) => sheet === chosen)?.[1] ?? chosen;
  const preview = error ? undefined : value;
  const isEmpty = preview?.skills.length === 0;

  function chooseAnother(sheet: string): void {
    task.clear();
    choose(sheet);
  }

  return (
    <>
      <div className="field-and-button">
        <Choice label="Apply to" value={chosen} onChange={chooseAnother} options={options} />
        <Action
          task={task}
          primary
          disabled={!preview || preview.taken || isEmpty}
          work={() => applyPackage(workbook, packageSheet, chosen).then(() => `Applied to ${name}.`)}
        >
          Apply package
        </Action>
      </div>
      <Notice intent="error">{error}</Notice>
      <Outcome task={task} />
      {isEmpty && <Hint>Type its skills on the sheet, and what it would do appears here.</Hint>}
      {preview?.taken && (
        <Hint>{name} has this package. Update it under Who has it, or remove it in the Character tab.</Hint>
      )}
      {preview && !preview.taken && !isEmpty && <EffectTable effect={preview} />}
    </>
  );
}
