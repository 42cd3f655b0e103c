import { Checkbox } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import type { Started } from "../../../../src/combat/events/events";
import { presetsAllowed } from "../../../../src/combat/state/fighter";
import { decideAction, USUAL_SEQUENCE } from "../../../../src/combat/steps/acting";
import type { Referee } from "../../../../src/rules/rolling/referee";
import { COUNT, MODIFIER, WSD } from "../../../../src/input/limits";
import { DRAW_INCHES } from "../../../../src/rules/action/action-time";
import { SEQUENCE_LENGTH } from "../../../../src/rules/action/kata";
import { CheckList, TextField } from "../../../components/fields";
import { Columns } from "../../../components/layout";
import { emptyFields, useFields } from "../../../hooks/useFields";
import { DecisionCard, type DecisionProps } from "./DecisionCard";
import { useActionFields } from "./useActionFields";
import { useTarget } from "./useTarget";

const SPENDING = [
  "ACT on chance",
  "ACT on damage",
  "Chance sold for ACT",
  "Damage sold for ACT",
  "Chance modifier",
  "Counts to wait",
  "Counts (GM)",
] as const;
const USUAL_INCHES = 12;

export function ActForm({ actor, ...card }: DecisionProps): ReactElement {
  const { fight, rules } = card.open;
  const { fighter, activity } = actor;
  const reaction = activity.phase === "reacting" ? activity.reaction : undefined;
  const action = useActionFields(fighter, reaction?.action, rules);
  const target = useTarget(fight, actor, action.chosen);
  const { bind, number, optionalNumber } = useFields({
    Sequences: "1",
    "Actions in each": String(USUAL_SEQUENCE),
    ...emptyFields("Length (inches)", ...SPENDING),
  });
  const [drawing, setDrawing] = useState(false);
  const [presets, setPresets] = useState<string[]>();
  const inches = action.chosen?.inches || USUAL_INCHES;
  const isKata = action.chosen?.kind === "kata";

  const decide = (referee: Referee): Started =>
    decideAction(
      fight,
      actor,
      {
        action: action.read(),
        target: target.id,
        actOnChance: number("ACT on chance", COUNT),
        actOnDamage: number("ACT on damage", COUNT),
        chanceSold: number("Chance sold for ACT", COUNT),
        damageSold: number("Damage sold for ACT", COUNT),
        modifier: number("Chance modifier", MODIFIER),
        wait: optionalNumber("Counts to wait", COUNT),
        counts: optionalNumber("Counts (GM)", WSD),
        drawInches: drawing ? (optionalNumber("Length (inches)", DRAW_INCHES) ?? inches) : undefined,
        kataSequences: isKata ? number("Sequences", { min: 1, max: 100, whole: true }) : undefined,
        kataActions: isKata ? number("Actions in each", SEQUENCE_LENGTH) : undefined,
        presets,
      },
      referee,
    );

  return (
    <DecisionCard
      {...card}
      title={`${fighter.name} acts`}
      button="Start action"
      decide={decide}
      unfolded={!reaction?.intent && !actor.onOrders && reaction?.action.kind !== "kata"}
      more={
        <>
          <Columns>
            {SPENDING.map((label) => (
              <TextField key={label} {...bind(label)} />
            ))}
          </Columns>
          <Checkbox label="Draw the weapon first" checked={drawing} onChange={() => setDrawing(!drawing)} />
          {drawing && <TextField {...bind("Length (inches)")} placeholder={String(inches)} />}
          {action.alterations}
          {reaction?.mode === "normal" && (
            <CheckList
              legend={`Hold pre-set, up to ${presetsAllowed(fighter)}`}
              options={fighter.actions.map(({ name }) => name)}
              checked={presets ?? actor.presets}
              onChange={setPresets}
            />
          )}
        </>
      }
    >
      <Columns>
        {action.choice}
        {target.choice}
      </Columns>
      {isKata && (
        <Columns>
          <TextField {...bind("Sequences")} />
          <TextField {...bind("Actions in each")} />
        </Columns>
      )}
    </DecisionCard>
  );
}
