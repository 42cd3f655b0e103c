import { type ReactElement, useState } from "react";
import { readNumber } from "../../src/input/cells";
import { LIMITS } from "../../src/input/limits";
import type { Entrant } from "../../src/workbook/fights";
import { Choice, TextField } from "./fields";
import { Columns, Hint } from "./layout";

export const SIDES = ["Party", "Foes", "Others"];
export const COPIES = { min: 1, max: LIMITS.combatants, whole: true };

/** A form for who takes part, and a function that reads it. */
export function useEntrants(characters: readonly string[]): [ReactElement, () => Entrant[]] {
  const [picks, setPicks] = useState<ReadonlyMap<string, { side: string; copies: string }>>(new Map());
  const pickOf = (sheet: string): { side: string; copies: string } => picks.get(sheet) ?? { side: "", copies: "1" };
  const change = (sheet: string, part: "side" | "copies") => (value: string) =>
    setPicks(new Map(picks).set(sheet, { ...pickOf(sheet), [part]: value }));

  const form = (
    <>
      {characters.length === 0 && <Hint>There are no characters yet. Import some first.</Hint>}
      {characters.map((sheet) => (
        <Columns key={sheet}>
          <Choice
            label={sheet}
            value={pickOf(sheet).side}
            onChange={change(sheet, "side")}
            options={[["", "Not in it"], ...SIDES]}
          />
          {pickOf(sheet).side && (
            <TextField label={`Copies of ${sheet}`} value={pickOf(sheet).copies} onChange={change(sheet, "copies")} />
          )}
        </Columns>
      ))}
    </>
  );
  const read = (): Entrant[] =>
    SIDES.flatMap((side) =>
      characters
        .filter((sheet) => pickOf(sheet).side === side)
        .map((sheet) => ({ sheet, side, copies: readNumber(pickOf(sheet).copies, `Copies of ${sheet}`, COPIES) })),
    );
  return [form, read];
}
