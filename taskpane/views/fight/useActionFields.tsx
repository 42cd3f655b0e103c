import type { ReactElement } from "react";
import { type Action, ACTION_KINDS, type Fighter, isAttack, isGuard } from "../../../src/combat/fighter";
import { isEmpty, readWord } from "../../../src/input/cells";
import { InputError } from "../../../src/input/errors";
import { AMOUNT, WSD } from "../../../src/input/limits";
import { diceText, readDice } from "../../../src/rules/dice";
import { Choice, type Option, TextField } from "../../components/fields";
import { Columns } from "../../components/layout";
import { emptyFields, useFields } from "../../hooks/useFields";

export const actionOption = ({ name, chance }: Action): Option => [name, `${name} (${chance}%)`];

/** The choice of an action, the fields that alter it, and a function that reads them. */
export function useActionFields(
  { actions }: Fighter,
  first: Action | undefined,
): { choice: ReactElement; alterations: ReactElement; chosen?: Action; read: () => Action } {
  const { values, bind, optionalNumber } = useFields({
    Action: first?.name ?? "",
    ...emptyFields("Use it as", "WSD", "Damage", "END cost"),
  });
  const chosen = values.Action === first?.name ? first : actions.find(({ name }) => name === values.Action);
  const options = (belongs: (action: Action) => boolean): Option[] => actions.filter(belongs).map(actionOption);

  function read(): Action {
    if (!chosen) throw new InputError("Choose an action.");
    const action: Action = {
      ...chosen,
      kind: values["Use it as"] ? readWord(values["Use it as"], "Use it as", ACTION_KINDS) : chosen.kind,
      wsd: optionalNumber("WSD", WSD) ?? chosen.wsd,
      endCost: optionalNumber("END cost", AMOUNT) ?? chosen.endCost,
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
          "Other skills": options((action) => !isAttack(action) && !isGuard(action)),
        }}
      />
    ),
    alterations: (
      <Columns>
        <Choice {...bind("Use it as")} options={[["", `usual (${chosen?.kind})`], ...ACTION_KINDS]} />
        <TextField {...bind("WSD")} placeholder={String(chosen?.wsd)} />
        <TextField {...bind("Damage")} placeholder={chosen?.damage && diceText(chosen.damage)} />
        <TextField {...bind("END cost")} placeholder={String(chosen?.endCost)} />
      </Columns>
    ),
  };
}
