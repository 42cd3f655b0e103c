import { type ReactElement, useState } from "react";
import { encounterOf, SIDES } from "../../../src/actions/fight/encounters";
import { attackOdds } from "../../../src/combat/simulation/attack-odds";
import type { Fighter } from "../../../src/combat/state/fighter";
import { percent } from "../../../src/input/wording";
import { Notice } from "../../components/feedback";
import { Choice } from "../../components/fields";
import { Hint, Table } from "../../components/layout";
import { useLoaded } from "../../hooks/useLoaded";
import { candidateGroups, useCandidates } from "../fight/useCandidates";

/** What BT.ATTACKS gives for this character, against a foe or another character. */
export function BestAttack({ sheet }: { sheet: string }): ReactElement {
  const candidates = useCandidates();
  const others = candidates?.all.filter(({ member }) => member?.sheet !== sheet) ?? [];
  const [chosen, choose] = useState("");
  const target = others.find(({ key }) => key === chosen) ?? others.find(({ member }) => !member) ?? others[0];
  const { value: attacks, error } = useLoaded(target?.key, async (workbook) => {
    const sources = [{ sheet }, target?.source ?? { sheet }];
    const entrants = sources.map((source, index) => ({ ...source, side: SIDES[index ? 1 : 0], copies: 1 }));
    const { fighters, rules } = await encounterOf(workbook, entrants);
    return attackOdds(...(fighters as [Fighter, Fighter]), rules);
  });
  return (
    <>
      {target && <Choice label="Against" value={target.key} onChange={choose} groups={candidateGroups(others)} />}
      {candidates && !target && <Hint>Add a Foes sheet under Campaign, or another character, to attack.</Hint>}
      <Notice intent="warning">{candidates?.problems.join("\n")}</Notice>
      <Notice intent="error">{error}</Notice>
      {attacks && (
        <>
          <Table
            headers={["Attack", "Hits", "Damage", "Counts", "A count"]}
            rows={attacks.map(({ name, hits, damage, counts, damagePerCount }) => [
              name,
              percent(hits),
              damage.toFixed(1),
              counts.toFixed(1),
              damagePerCount.toFixed(2),
            ])}
          />
          <Hint>
            Exact averages for a reaction and a blow, misses included, against a fresh target who does not parry. The
            most damage a count comes first.
          </Hint>
        </>
      )}
    </>
  );
}
