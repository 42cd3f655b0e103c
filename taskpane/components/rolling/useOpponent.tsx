import type { ReactElement } from "react";
import { bestiaryIn } from "../../../src/actions/campaign/foes";
import { charactersIn } from "../../../src/actions/campaign/members";
import { readRival, type RivalSource, type TableRoll } from "../../../src/actions/character/rolls";
import { foeRolls, opponentOf, type Rival } from "../../../src/character/play/opponent";
import type { Opponent, WorkedRoll } from "../../../src/character/play/roll-types";
import { InputError } from "../../../src/input/errors";
import { MODIFIER } from "../../../src/input/limits";
import type { HouseRules } from "../../../src/rules/house/house-rules";
import { takeSnapshot } from "../../../src/workbook/snapshot";
import { Choice, type Option, TextField } from "../fields";
import { rollsOpenTo } from "./options";
import { emptyFields, useFields } from "../../hooks/useFields";
import { useLoaded } from "../../hooks/useLoaded";

const TYPED = "typed";
const NO_ROLL = "No roll";

/** The opponent's default roll is the first of these that it has. */
const LIKELY_ANSWERS: Record<WorkedRoll["role"], string[]> = {
  attack: [NO_ROLL],
  active: ["PER aware"],
  passive: ["Stealth", "AGL save"],
};

function answersOf(rival: Rival | undefined, rules: HouseRules): Record<string, string[]> {
  if (!rival || "chance" in rival) return {};
  if ("foe" in rival) return { [rival.foe.name]: [...new Set(foeRolls(rival.foe).map(({ title }) => title))] };
  return { ...rollsOpenTo([rival.evaluated], rules), "Everyday rolls": [] };
}

export interface OpponentFields {
  fields: ReactElement;
  /** This and `opponent` throw an InputError that names the bad field. */
  request: () => Pick<TableRoll, "against" | "answer">;
  opponent: () => Opponent | undefined;
}

/** Fields for the opponent and what it rolls. `rolling` lists the rollers' sheets, which cannot be the opponent. */
export function useOpponent(rolling: readonly string[], role: WorkedRoll["role"], rules: HouseRules): OpponentFields {
  const { values, bind, optionalNumber } = useFields(emptyFields("Opponent", "Their roll", "Their chance"));
  const { value: everyone } = useLoaded("opponents", async (workbook) => {
    const snapshot = await takeSnapshot(workbook, { kinds: ["foes"] });
    return { characters: charactersIn(snapshot), foes: bestiaryIn(snapshot).foes };
  });
  const option = (source: RivalSource, name: string): [string, string] => [JSON.stringify(source), name];
  const groups = {
    Characters: (everyone?.characters ?? []).flatMap(({ sheet, name }) =>
      rolling.includes(sheet) ? [] : [option({ sheet }, name)],
    ),
    "Foes sheet": (everyone?.foes ?? []).map(({ name }) => option({ foe: name }, name)),
  };
  const isTyped = values.Opponent === TYPED;
  const [key] =
    Object.values(groups)
      .flat()
      .find(([value]) => value === values.Opponent) ?? [];
  const named = key === undefined ? undefined : (JSON.parse(key) as RivalSource);
  const { value: rival, error } = useLoaded(key, async (workbook) => named && readRival(workbook, named));

  const answers = answersOf(rival, rules);
  const unanswered: Option[] = role === "attack" ? [NO_ROLL] : [];
  const offered = [...unanswered, ...Object.values(answers).flat()];
  const chosen = [values["Their roll"], ...LIKELY_ANSWERS[role], "PER aware"].find((name) => offered.includes(name));
  const answer = chosen === NO_ROLL ? undefined : chosen;

  function typedRival(): { chance: number } {
    const chance = optionalNumber("Their chance", MODIFIER);
    if (chance === undefined) throw new InputError("Type the opponent's chance.");
    return { chance };
  }

  return {
    request: () => (isTyped ? { against: typedRival() } : { against: named, answer }),
    opponent() {
      if (error) throw new InputError(error);
      return isTyped ? opponentOf(typedRival()) : rival && opponentOf(rival, answer);
    },
    fields: (
      <>
        <Choice
          {...bind("Opponent")}
          value={isTyped ? TYPED : (key ?? "")}
          options={[
            ["", "None"],
            [TYPED, "A chance that I type"],
          ]}
          groups={groups}
        />
        {isTyped && <TextField {...bind("Their chance")} />}
        {rival && <Choice {...bind("Their roll")} value={chosen ?? ""} options={unanswered} groups={answers} />}
      </>
    ),
  };
}
