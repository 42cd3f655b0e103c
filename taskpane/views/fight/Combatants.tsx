import type { ReactElement } from "react";
import type { OpenFight } from "../../../src/actions/fight/fights";
import { bySide, doingOf, isOver, nextToStrike, statesOf } from "../../../src/combat/report/summary";
import { fullOf, leftOf } from "../../../src/combat/state/condition";
import type { Combatant } from "../../../src/combat/state/fight";
import { isStanding } from "../../../src/combat/state/turn-order";
import { HealthBar } from "../../components/HealthBar";

export function Combatants({ open: { fight, rules }, due }: { open: OpenFight; due?: Combatant }): ReactElement {
  const everyone = bySide(fight);
  const next = nextToStrike(fight);

  function row(combatant: Combatant): ReactElement {
    const doing = isOver(fight) ? "" : doingOf(fight, combatant);
    const states = statesOf(fight, combatant, rules).join(", ");
    return (
      <tr key={combatant.id} aria-current={combatant === due} className={isStanding(combatant) ? undefined : "fallen"}>
        <th scope="row">{combatant.fighter.name}</th>
        <td>
          <HealthBar label="HTK" left={leftOf(combatant, "HTK")} full={fullOf(combatant, "HTK")} />
        </td>
        <td>
          <span className={next.includes(combatant) ? "next-blow" : undefined}>{doing}</span>
          {doing && states && " · "}
          <span className="state">{states}</span>
        </td>
      </tr>
    );
  }

  return (
    <table className="combatants" aria-label="Combatants">
      <colgroup>
        <col />
        <col />
        <col />
      </colgroup>
      {[...new Set(everyone.map(({ side }) => side))].map((side) => (
        <tbody key={side} aria-label={side}>
          {everyone.filter((combatant) => combatant.side === side).map(row)}
        </tbody>
      ))}
    </table>
  );
}
