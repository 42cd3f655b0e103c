import type { ReactElement } from "react";
import type { PackageEffect } from "../../src/character/packages/effect";
import { Bullets, Hint, Section, Table } from "./layout";
import { MovesTable } from "./MovesTable";

export function EffectTable({ effect }: { effect: PackageEffect }): ReactElement {
  const { skills, islLeft, consequences, moves } = effect;
  return (
    <>
      {islLeft && (
        <p>
          Skill points left: {islLeft.before} before, <strong>{islLeft.after}</strong> after
          {islLeft.after < 0 && ", which is overspent"}.
        </p>
      )}
      {consequences.length > 0 && <Bullets label="What follows" items={consequences} />}
      <Table
        headers={["Rank of", "Before", "After", "Stranded"]}
        rows={skills.map(({ name, before, after, stranded }) => [name, before, after, stranded || "–"])}
      />
      {skills.some(({ stranded }) => stranded > 0) && (
        <Hint>Stranded points lie between two ranks, and count toward the next.</Hint>
      )}
      <Section title="Every figure that moves">
        <MovesTable moves={moves} />
      </Section>
    </>
  );
}
