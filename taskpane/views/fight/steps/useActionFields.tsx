import type { ReactElement } from "react";
import { isAttack, ACTION_KINDS, type ActionKind, usualWsd } from "../../../../src/character/evaluate/action";
import { type Action, type Fighter, isGuard } from "../../../../src/combat/state/fighter";
import { findWord, isEmpty } from "../../../../src/input/cells";
import { InputError } from "../../../../src/input/errors";
import { AMOUNT, WSD } from "../../../../src/input/limits";
import { diceText, readDice } from "../../../../src/rules/core/dice";
import type { HouseRules } from "../../../../src/rules/house/house-rules";
import { Choice, type Option, TextField } from "../../../components/fields";
import { Columns } from "../../../components/layout";
import { emptyFields, useFields } from "../../../hooks/useFields";
import { actionOption } from "../options";

/** Changes an action's kind. It keeps the weapon's WSD, except that a guard or a kata has its own. */
function usedAs(action: Action, kind: ActionKind | undefined, rules: HouseRules): Action {
  if (!kind || kind === action.kind) return action;
  const hasOwnTime = (one: Action): boolean => isGuard(one) || one.kind === "kata";
  const changed = { ...action, kind };
  return hasOwnTime(action) || hasOwnTime(changed) ? { ...changed, wsd: usualWsd(kind, rules)[1] } : changed;
}

export interface ActionFields {
  choice: ReactElement;
  alterations: ReactElement;
  /** The action after "Use it as", but before any typed overrides. */
  chosen?: Action;
  read: () => Action;
}

/** The choice of an action, the fields that alter it, and a function that reads them. */
export function useActionFields({ actions }: Fighter, first: Action | undefined, rules: HouseRules): ActionFields {
  const { values, bind, optionalNumber } = useFields({
    Action: first?.name ?? "",
    ...emptyFields("Use it as", "WSD", "Damage", "END cost", "MEN cost"),
  });
  const listed = values.Action === first?.name ? first : actions.find(({ name }) => name === values.Action);
  const chosen = listed && usedAs(listed, findWord(values["Use it as"], ACTION_KINDS), rules);
  const options = (belongs: (action: Action) => boolean): Option[] => actions.filter(belongs).map(actionOption);

  function read(): Action {
    if (!chosen) throw new InputError("Choose an action.");
    const action: Action = {
      ...chosen,
      wsd: optionalNumber("WSD", WSD) ?? chosen.wsd,
      endCost: optionalNumber("END cost", AMOUNT) ?? chosen.endCost,
      menCost: optionalNumber("MEN cost", AMOUNT) ?? chosen.menCost,
      damage: isEmpty(values.Damage) ? chosen.damage : readDice(values.Damage, "Damage"),
    };
    if (isAttack(action) && !action.damage)
      throw new InputError("Give the attack its damage dice, under Options and overrides.");
    return action;
  }

  return {
    chosen,
    read,
    choice: (
      <Choice
        {...bind("Action")}
        groups={{
          Attacks: options(isAttack),
          Defences: options(isGuard),
          "Other skills and spells": options((action) => !isAttack(action) && !isGuard(action)),
        }}
      />
    ),
    alterations: (
      <Columns>
        <Choice {...bind("Use it as")} options={[["", `usual (${listed?.kind})`], ...ACTION_KINDS]} />
        <TextField {...bind("WSD")} placeholder={String(chosen?.wsd)} />
        <TextField {...bind("Damage")} placeholder={chosen?.damage && diceText(chosen.damage)} />
        {chosen?.menCost === undefined ? (
          <TextField {...bind("END cost")} placeholder={String(chosen?.endCost)} />
        ) : (
          <TextField {...bind("MEN cost")} placeholder={String(chosen.menCost)} />
        )}
      </Columns>
    ),
  };
}
