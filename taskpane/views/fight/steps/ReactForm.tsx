import { Checkbox } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import type { OpenFight } from "../../../../src/actions/fight/fights";
import { isAttack } from "../../../../src/character/evaluate/action";
import type { Reacted } from "../../../../src/combat/events/events";
import { findCombatant } from "../../../../src/combat/state/fight";
import { isStanding } from "../../../../src/combat/state/turn-order";
import { decideReaction, likelyAction, usualMode } from "../../../../src/combat/steps/reacting";
import type { Referee } from "../../../../src/rules/rolling/referee";
import { findWord } from "../../../../src/input/cells";
import { COUNT, MODIFIER } from "../../../../src/input/limits";
import { REACTION_MODES } from "../../../../src/rules/action/action-time";
import { Choice, TextField } from "../../../components/fields";
import { Columns } from "../../../components/layout";
import { emptyFields, useFields } from "../../../hooks/useFields";
import { DecisionCard, type DecisionProps } from "./DecisionCard";
import { useActionFields } from "./useActionFields";
import { useTarget } from "./useTarget";

/** A player who paused last time to spend ACT probably will again. A kata always pauses, so it is ignored. */
function stoppedLastTime({ done }: OpenFight, id: number): boolean {
  const reactions = done.flatMap(({ entry, unattended }) => (entry.type === "react" && !unattended ? entry : []));
  const last = reactions.findLast((reaction) => reaction.id === id && reaction.action.kind !== "kata");
  return last !== undefined && !last.intent;
}

export function ReactForm({ actor, ...card }: DecisionProps): ReactElement {
  const { fight, rules } = card.open;
  const { fighter, lastAttack } = actor;
  const action = useActionFields(fighter, likelyAction(actor), rules);
  const target = useTarget(fight, actor, action.chosen);
  const { values, bind, number, optionalNumber } = useFields(emptyFields("Reaction", "SPD modifier", "Counts (GM)"));
  const stoppedBefore = stoppedLastTime(card.open, actor.id);
  const [stopping, setStopping] = useState(stoppedBefore);
  const mode =
    findWord(values.Reaction, REACTION_MODES) ?? (action.chosen ? usualMode(actor, action.chosen) : "normal");
  const isKata = action.chosen?.kind === "kata";
  const { chosen } = action;
  const victim = chosen && isAttack(chosen) && !stopping ? findCombatant(fight, target.id) : undefined;
  const isRepeat = chosen?.name === lastAttack?.action.name && target.id === lastAttack?.target;

  const stop = (
    <Checkbox
      label="Stop before acting, to spend ACT, draw or declare pre-sets"
      checked={stopping || isKata}
      disabled={isKata}
      onChange={() => setStopping(!stopping)}
    />
  );

  const decide = (referee: Referee, rolled?: true): Reacted =>
    decideReaction(
      fight,
      actor,
      {
        action: action.read(),
        mode,
        intent: stopping || isKata ? undefined : { target: target.id, rolled },
        speedModifier: number("SPD modifier", { ...MODIFIER, whole: true }),
        counts: optionalNumber("Counts (GM)", COUNT),
      },
      referee,
    );

  return (
    <DecisionCard
      {...card}
      title={`${fighter.name} reacts${mode === "normal" ? "" : { preset: ", pre-set", instant: " at once" }[mode]}`}
      button="React"
      decide={decide}
      repeat={
        victim && isStanding(victim)
          ? {
              label: `${isRepeat ? "Repeat" : "React"} and roll: ${chosen?.name} at ${victim.fighter.name} (R)`,
              decide: (referee) => decide(referee, true),
            }
          : undefined
      }
      more={
        <>
          {!stoppedBefore && stop}
          <Columns>
            <Choice {...bind("Reaction")} value={mode} options={["normal", ["preset", "pre-set"], "instant"]} />
            <TextField {...bind("SPD modifier")} placeholder="0" />
            <TextField {...bind("Counts (GM)")} />
          </Columns>
          {action.alterations}
        </>
      }
    >
      <Columns>
        {action.choice}
        {target.choice}
      </Columns>
      {stoppedBefore && stop}
    </DecisionCard>
  );
}
