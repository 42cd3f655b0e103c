import type { ReactElement } from "react";
import { decideReaction } from "../../../src/combat/reacting";
import { readWord } from "../../../src/input/cells";
import { COUNT, MODIFIER } from "../../../src/input/limits";
import { REACTION_MODES } from "../../../src/rules/action-time";
import { Choice, TextField } from "../../components/fields";
import { Columns } from "../../components/layout";
import { emptyFields, useFields } from "../../hooks/useFields";
import { DecisionCard, type DecisionProps } from "./DecisionCard";
import { useActionFields } from "./useActionFields";

export function ReactForm({ open, actor, task }: DecisionProps): ReactElement {
  const action = useActionFields(actor.fighter, actor.fighter.actions[0]);
  const { values, bind, number, optionalNumber } = useFields({
    Reaction: actor.kata ? "instant" : "normal",
    ...emptyFields("SPD modifier", "Counts (GM)"),
  });
  return (
    <DecisionCard
      open={open}
      task={task}
      title={`${actor.fighter.name} reacts`}
      button="React"
      decide={(table) =>
        decideReaction(
          open.fight,
          actor,
          {
            action: action.read(),
            mode: readWord(values.Reaction, "Reaction", REACTION_MODES),
            speedModifier: number("SPD modifier", { ...MODIFIER, whole: true }),
            counts: optionalNumber("Counts (GM)", COUNT),
          },
          table,
        )
      }
      more={
        <>
          {action.alterations}
          <Columns>
            <TextField {...bind("SPD modifier")} placeholder="0" />
            <TextField {...bind("Counts (GM)")} />
          </Columns>
        </>
      }
    >
      <Columns>
        {action.choice}
        <Choice {...bind("Reaction")} options={["normal", ["preset", "pre-set"], "instant"]} />
      </Columns>
    </DecisionCard>
  );
}
