import { InputError } from "../../input/errors";
import { ORDINARY } from "../../rules/building/ordinary-person";
import { SAVES } from "../../rules/building/stats";
import { added, type Term, type Working } from "../../rules/core/working";
import { conditionTerms } from "../../rules/health/condition";
import { perceptionChance } from "../../rules/rolling/perception";
import { strainOf } from "../evaluate/condition";
import type { Evaluated } from "../evaluate/evaluate";
import { PERCEPTION_ROLLS } from "./basic-rolls";
import { type Foe, foeSave } from "./foe";
import type { Opponent, WorkedRoll } from "./roll-types";
import { workRoll } from "./rolls";

/** Whom a roll is made against: a character, a row of the Foes sheet, or only a chance. */
export type Rival = { name: string; evaluated: Evaluated } | { foe: Foe } | { chance: number };

const plainRoll = (title: string, chance: Working, role: WorkedRoll["role"]): WorkedRoll => ({
  title,
  chance,
  role,
  doubleTime: false,
});

/** All that a row of the Foes sheet can answer with. */
export function foeRolls(foe: Foe): WorkedRoll[] {
  const senses = [...PERCEPTION_ROLLS].filter(([name]) => name.startsWith("PER "));
  return [
    ...senses.map(([name, { mode }]) =>
      plainRoll(name, perceptionChance(["PER", foe.per ?? ORDINARY.PER], 0, mode), "passive"),
    ),
    ...SAVES.map((save) => plainRoll(`${save} save`, added([[`${save} save`, foeSave(foe, save)]]), "passive")),
    ...foe.attacks.map(({ name, chance }) => plainRoll(name, added([[name, chance]]), "active")),
  ];
}

function defenceOf(def: number, mdf: number, condition: readonly Term[] = []): Opponent["defence"] {
  const weakness = condition.map(([label, value]): Term => [`Target ${label.toLowerCase()}`, value]);
  return { physical: [["DEF", -def], ...weakness], mental: [["MDF", -mdf], ...weakness] };
}

/** `answer` names the rival's own roll. Without one, only their DEF or MDF counts, against an attack. */
export function opponentOf(rival: Rival, answer?: string): Opponent {
  if ("chance" in rival) {
    const roll = plainRoll("", added([["Chance", rival.chance]]), "active");
    return { name: "The opponent", defence: defenceOf(0, 0), roll };
  }
  if ("foe" in rival) {
    const { name, def, mdf } = rival.foe;
    const roll = foeRolls(rival.foe).find(({ title }) => title === answer);
    if (answer && !roll) throw new InputError(`${name} has no "${answer}" on the Foes sheet.`);
    return { name, defence: defenceOf(def, mdf), roll };
  }
  const { name, evaluated } = rival;
  const { figures, rules } = evaluated;
  const condition = conditionTerms(strainOf(evaluated), "chanceToBeHit", rules);
  const roll = answer ? workRoll(evaluated, { what: answer, armed: true }) : undefined;
  return {
    name,
    defence: defenceOf(figures.value("DEF"), figures.value("MDF"), condition),
    // Piercing deepens a wound, and is no help in a contest.
    roll: roll?.extraLevel === "piercing" ? { ...roll, extraLevel: undefined } : roll,
  };
}
