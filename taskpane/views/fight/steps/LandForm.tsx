import type { ReactElement } from "react";
import { isAttack } from "../../../../src/character/evaluate/action";
import type { Landed } from "../../../../src/combat/events/events";
import { findCombatant } from "../../../../src/combat/state/fight";
import { isGuard } from "../../../../src/combat/state/fighter";
import { decideLanding } from "../../../../src/combat/steps/landing";
import type { Referee } from "../../../../src/rules/rolling/referee";
import { COUNT, LEVELS } from "../../../../src/input/limits";
import { Choice, TextField } from "../../../components/fields";
import { Columns, Section } from "../../../components/layout";
import { rangeOptions } from "../../../components/rolling/options";
import { emptyFields, useFields } from "../../../hooks/useFields";
import { DecisionCard, type DecisionProps } from "./DecisionCard";
import { actionOption, SHOCK_OPTIONS } from "../options";
import { useMovementFields } from "./useMovementFields";

export function LandForm({ actor, ...card }: DecisionProps): ReactElement {
  const { open } = card;
  const { values, bind, number, optionalNumber } = useFields({
    Range: actor.range ?? "",
    ...emptyFields("Levels on END", "Levels on INIT", "SL (GM)", "Damage (GM)", "Shock (GM)", "Allow a defence"),
  });
  const movement = useMovementFields();
  const start = actor.activity.phase === "acting" ? actor.activity.start : undefined;
  const target = start && isAttack(start.action) ? findCombatant(open.fight, start.target) : undefined;
  const defences = target?.fighter.actions ?? [];

  const decide = (referee: Referee): Landed =>
    decideLanding(
      open.fight,
      actor,
      {
        levelsOnEnd: number("Levels on END", COUNT),
        levelsOnInit: number("Levels on INIT", COUNT),
        range: values.Range,
        movement: movement.read(),
        level: optionalNumber("SL (GM)", LEVELS),
        damage: optionalNumber("Damage (GM)", COUNT),
        shock: optionalNumber("Shock (GM)", COUNT),
        guard: defences.find(({ name }) => name === values["Allow a defence"]),
      },
      referee,
    );

  const more = (
    <Columns>
      <TextField {...bind("Levels on END")} placeholder="0" />
      <TextField {...bind("Levels on INIT")} placeholder="0" />
      <TextField {...bind("SL (GM)")} />
      {target && (
        <>
          <TextField {...bind("Damage (GM)")} />
          <Choice {...bind("Shock (GM)")} options={[["", "as rolled"], ...SHOCK_OPTIONS]} />
          <Choice {...bind("Allow a defence")} options={[["", "as timed"], ...defences.map(actionOption)]} />
        </>
      )}
    </Columns>
  );
  return (
    <DecisionCard
      {...card}
      title={`${actor.fighter.name}: ${start?.action.name} lands`}
      button="Apply result"
      decide={decide}
      more={start && !isGuard(start.action) && more}
    >
      {start?.action.missile && (
        <>
          <Choice {...bind("Range")} options={rangeOptions(open.rules)} />
          <Section title="Movement">{movement.fields}</Section>
        </>
      )}
    </DecisionCard>
  );
}
