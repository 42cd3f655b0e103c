import type { ReactElement } from "react";
import type { PackageEffect } from "../../src/character/packages";
import { Hint, Table } from "./layout";

export function EffectTable({ effect: { skills, islLeft } }: { effect: PackageEffect }): ReactElement {
  return (
    <>
      <Table
        caption="Ranks"
        headers={["Skill", "Before", "After", "Stranded"]}
        rows={skills.map(({ name, before, after, stranded }) => [name, before, after, stranded || "–"])}
      />
      {skills.some(({ stranded }) => stranded > 0) && (
        <Hint>Stranded points lie between two ranks, and count toward the next.</Hint>
      )}
      {islLeft && (
        <p>
          ISL left: {islLeft.before} before, <strong>{islLeft.after}</strong> after
          {islLeft.after < 0 && ", which is overspent"}.
        </p>
      )}
    </>
  );
}
