import { type ReactElement, useState } from "react";
import { applyPackage, previewPackage } from "../../../src/actions/packages/packages";
import { counted } from "../../../src/input/wording";
import { EffectTable } from "../../components/EffectTable";
import { Action, Notice, Outcome } from "../../components/feedback";
import { Choice, Segments } from "../../components/fields";
import { Hint } from "../../components/layout";
import { usePane } from "../../hooks/context";
import { useLoaded } from "../../hooks/useLoaded";
import { useTask } from "../../hooks/useTask";

const NATIVE_WAYS = ["Add as a second", "Swap for the first"] as const;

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
  const [way, setWay] = useState<(typeof NATIVE_WAYS)[number]>(NATIVE_WAYS[0]);
  // Both previews are loaded together, so that switching between them does not blank the choice.
  const { value, error } = useLoaded(chosen && JSON.stringify([packageSheet, chosen]), async (cached) => {
    const added = await previewPackage(cached, packageSheet, chosen ?? "");
    return { added, swapped: added.secondNative && (await previewPackage(cached, packageSheet, chosen ?? "", true)) };
  });
  if (chosen === undefined) return <Hint>There are no characters yet.</Hint>;
  const name = options.find(([sheet]) => sheet === chosen)?.[1] ?? chosen;
  const swap = way === "Swap for the first" && value?.swapped !== undefined;
  const preview = error ? undefined : value?.[swap ? "swapped" : "added"];
  const secondNative = preview?.secondNative;
  const isEmpty = preview?.skills.length === 0;

  function chooseAnother(sheet: string): void {
    task.clear();
    setWay(NATIVE_WAYS[0]);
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
          work={() => applyPackage(workbook, packageSheet, chosen, swap).then(() => `Applied to ${name}.`)}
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
      {secondNative && (
        <>
          <Notice intent="info">
            {name} already has a native package, {secondNative.first}. Only one is free, so a second costs{" "}
            {counted(secondNative.cost, "point")}.
          </Notice>
          <Segments label="A second native package" options={NATIVE_WAYS} value={way} onChange={setWay} />
        </>
      )}
      {preview && !preview.taken && !isEmpty && <EffectTable effect={preview} />}
    </>
  );
}
