import type { ReactElement } from "react";
import type { PackageEffect } from "../../src/character/packages/effect";
import { Notice } from "./feedback";
import { Bullets, Hint, Section, Table } from "./layout";
import { MovesTable } from "./MovesTable";

export function EffectTable({ effect }: { effect: PackageEffect }): ReactElement {
  const { skills, islLeft, consequences, warnings, moves } = effect;
  const hasSparePoints = skills.some(({ sparePoints }) => sparePoints > 0);
  return (
    <>
      {islLeft && (
        <p>
          Skill points left: {islLeft.before} before, <strong>{islLeft.after}</strong> after
          {islLeft.after < 0 && ", which is overspent"}.
        </p>
      )}
      <Notice intent="warning">{warnings.join("\n")}</Notice>
      {consequences.length > 0 && <Bullets label="What follows" items={consequences} />}
      <Table
        headers={["Rank of", "Before", "After", ...(hasSparePoints ? ["Between ranks"] : [])]}
        rows={skills.map(({ name, before, after, sparePoints }) => [
          name,
          before,
          after,
          ...(hasSparePoints ? [sparePoints || "–"] : []),
        ])}
      />
      {hasSparePoints && <Hint>Points between ranks count toward the next one.</Hint>}
      <Section title="Every figure that changes">
        <MovesTable moves={moves} />
      </Section>
    </>
  );
}
