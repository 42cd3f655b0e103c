import { Checkbox } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import type { EvaluatedMember } from "../../../src/actions/campaign/members";
import type { TableRoll } from "../../../src/actions/character/rolls";
import type { Opponent, RollRequest } from "../../../src/character/play/roll-types";
import { workGroupRoll } from "../../../src/character/play/rolls";
import type { TypedRoll } from "../../../src/character/play/throwing";
import { attempt, InputError } from "../../../src/input/errors";
import { MODIFIER } from "../../../src/input/limits";
import { listed } from "../../../src/input/wording";
import type { HouseRules } from "../../../src/rules/house/house-rules";
import { readTypedDice } from "../../../src/rules/rolling/referee";
import type { DiceBoxes } from "../../hooks/useDice";
import { useFields } from "../../hooks/useFields";
import { Choice, TextField } from "../fields";
import { Columns } from "../layout";
import { rollsOpenTo } from "./options";
import { useOpponent } from "./useOpponent";
import { useSaveFields } from "./useSaveFields";
import { useSkillFields } from "./useSkillFields";

export const OPPONENTS_DIE = "Their d100";

/** What is typed in the box with this label, and for the opponent if there is a contest. */
export function typedRoll(dice: DiceBoxes, label: string, opponent?: Opponent): TypedRoll {
  return {
    ...readTypedDice(dice.text(label), "roll", label),
    ...(opponent?.roll && readTypedDice(dice.text(OPPONENTS_DIE), "guard", OPPONENTS_DIE)),
  };
}

export interface RollForm {
  fields?: ReactElement;
  /** This and `opponent` throw an InputError that names the bad field. */
  request: () => TableRoll;
  opponent?: () => Opponent | undefined;
}

/** What is rolled, for one character or for a group. A field shows only where it bears on the roll chosen. */
export function useRollFields(
  rolling: readonly Omit<EvaluatedMember, "name">[],
  rules: HouseRules,
  usual: string,
): RollForm {
  const characters = rolling.map(({ evaluated }) => evaluated);
  const { values, bind, number } = useFields({ "Skill or save": usual, Situation: "", Modifier: "" });
  const [doubleTime, setDoubleTime] = useState(false);
  const groups = rollsOpenTo(characters, rules);
  const what = Object.values(groups).flat().includes(values["Skill or save"]) ? values["Skill or save"] : usual;
  const isIn = (...names: string[]): boolean => names.some((group) => groups[group]?.includes(what));
  const situation = rules.situations.names.find((name) => name === values.Situation);

  const asSkill = useSkillFields(characters, isIn("Skills", "Spells", "Untrained") ? what : undefined, rules);
  const asSave = useSaveFields(characters, what, rules);
  const part = isIn("Perception", "Saves", "Everyday rolls") ? asSave : asSkill;
  const own = (): RollRequest => ({
    what,
    situation,
    doubleTime,
    modifiers: number("Modifier", MODIFIER),
    ...part.request(),
  });

  const first = attempt(() => characters[0] && workGroupRoll(characters[0], own()));
  const role = first && !(first instanceof InputError) ? first.role : "active";
  const opposed = useOpponent(
    rolling.map(({ sheet }) => sheet),
    role,
    rules,
  );
  // Everyday rolls and shock saves have their own outcomes, and cannot be opposed.
  const canOppose = what !== "SYS save" && !isIn("Everyday rolls");
  const inUse = listed([situation ?? [], part.moreInUse ?? [], doubleTime ? "double time" : []].flat());

  return {
    request: () => ({ ...own(), ...(canOppose && opposed.request()) }),
    opponent: () => (canOppose ? opposed.opponent() : undefined),
    fields: (
      <>
        <Columns>
          <Choice {...bind("Skill or save")} value={what} groups={groups} />
          <TextField {...bind("Modifier")} placeholder="0" />
          {part.fields}
          {canOppose && opposed.fields}
        </Columns>
        <details className="inline">
          <summary>Situation and more{inUse && `: ${inUse}`}</summary>
          <div className="stack">
            <Choice
              {...bind("Situation")}
              value={situation ?? ""}
              options={[["", "None"], ...rules.situations.names]}
            />
            {part.more}
            <Checkbox label="Take double time" checked={doubleTime} onChange={() => setDoubleTime(!doubleTime)} />
          </div>
        </details>
      </>
    ),
  };
}
