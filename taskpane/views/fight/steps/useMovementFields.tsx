import { type ReactElement, useState } from "react";
import { RANK } from "../../../../src/input/limits";
import type { Shot } from "../../../../src/rules/action/movement";
import { CheckList, TextField } from "../../../components/fields";
import { Columns } from "../../../components/layout";
import { emptyFields, useFields } from "../../../hooks/useFields";

const SPEED = { min: 0, max: 10_000 };
const ACROSS = 90;
const FACTS = [
  ["shooterMoving", "The shooter is moving"],
  ["manoeuvring", "The target is dodging or falling"],
  ["tracked", "The target is tracked (Targeting Perception)"],
  ["unstable", "The shooter's footing is unstable"],
] as const;

/** The book's movement modifiers for a shot, and a function that reads them. */
export function useMovementFields(): { fields: ReactElement; read: () => Shot } {
  const { bind, number, optionalNumber } = useFields(
    emptyFields("Target's feet a count", "Difference in speed", "Angle to the shot", "Shoot-While-Move rank"),
  );
  const [facts, setFacts] = useState<string[]>([]);

  function read(): Shot {
    const targetSpeed = number("Target's feet a count", SPEED);
    return {
      targetSpeed,
      speedDifference: optionalNumber("Difference in speed", SPEED) ?? targetSpeed,
      angle: optionalNumber("Angle to the shot", { min: 0, max: ACROSS }) ?? ACROSS,
      shootWhileMoveRank: number("Shoot-While-Move rank", RANK),
      shooterMoving: facts.includes("shooterMoving"),
      manoeuvring: facts.includes("manoeuvring"),
      tracked: facts.includes("tracked"),
      unstable: facts.includes("unstable"),
    };
  }

  const fields = (
    <>
      <Columns>
        <TextField {...bind("Target's feet a count")} placeholder="0" />
        <TextField {...bind("Difference in speed")} placeholder="the target's" />
        <TextField {...bind("Angle to the shot")} placeholder="90°, across" />
        <TextField {...bind("Shoot-While-Move rank")} placeholder="0" />
      </Columns>
      <CheckList legend="For this shot" options={FACTS} checked={facts} onChange={setFacts} />
    </>
  );
  return { fields, read };
}
