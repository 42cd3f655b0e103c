import { type ReactElement, useState } from "react";
import { isAttack } from "../../../../src/character/evaluate/action";
import type { Combatant, Fight } from "../../../../src/combat/state/fight";
import { type Action } from "../../../../src/combat/state/fighter";
import { Choice } from "../../../components/fields";
import { likelyTarget, targetOptions } from "../options";

/** The target defaults from the action until the user picks one. An action with no target gives an empty object. */
export function useTarget(fight: Fight, actor: Combatant, action?: Action): { id?: number; choice?: ReactElement } {
  const [picked, pick] = useState<string>();
  if (!action || (!isAttack(action) && action.kind !== "parry")) return {};
  const value = picked ?? likelyTarget(fight, actor, action);
  return {
    id: Number(value) || undefined,
    choice: <Choice label="Against" value={value} onChange={pick} options={targetOptions(fight, actor)} />,
  };
}
