import { useState } from "react";
import { isSupport } from "../../../src/character/advice/best-arrangement";
import { workAction } from "../../../src/character/evaluate/action";
import type { Evaluated } from "../../../src/character/evaluate/evaluate";
import { effectOf, needsActivating } from "../../../src/character/evaluate/skill-use";
import { usualWeapon } from "../../../src/character/evaluate/usual-actions";
import { sortedSkillNames } from "../../../src/character/report/report";
import { attempt, InputError } from "../../../src/input/errors";
import type { HouseRules } from "../../../src/rules/house/house-rules";
import { skillKey } from "../../../src/rules/house/skill-key";
import { CheckList, Choice } from "../fields";
import { rangeOptions, type RollPart, sortedOptions, weaponsOpenTo } from "./options";

const USUAL = "";
const NONE = "(none)";

interface Picks {
  skill?: string;
  weapon?: string;
  range?: string;
  supports?: string[];
}

/** The weapon, range and supports of a skill's roll. They start afresh when another skill is chosen. */
export function useSkillFields(
  characters: readonly Evaluated[],
  skill: string | undefined,
  rules: HouseRules,
): RollPart {
  const [state, setState] = useState<Picks>({});
  const picks = state.skill === skill ? state : { skill };
  const { weapon = USUAL, range = "", supports } = picks;
  const pick = (changed: Picks): void => setState({ ...picks, ...changed });
  if (skill === undefined) return { request: () => ({}) };

  const named = weapon === USUAL || weapon === NONE ? undefined : weapon;
  const usual = characters.map((evaluated) => usualWeapon(evaluated, skill));
  const usualNames = sortedOptions(usual.flatMap((name) => name ?? []));
  const actions = characters.flatMap((evaluated, index) => {
    const action = attempt(() => workAction(evaluated, { skill, weapon: weapon === USUAL ? usual[index] : named }));
    return action instanceof InputError ? [] : action;
  });
  const isCombat = actions.some(({ use }) => ["PCF", "MCF"].includes(use.skill.factor.code));
  const isShot = actions.some(({ implement }) => implement?.use === "missile" || implement?.use === "thrown");

  const known = characters.flatMap(sortedSkillNames).filter((name) => name !== skill);
  const onRows = new Set(actions.flatMap(({ use }) => use.skill.entry.supports ?? []).map(skillKey));
  const offered = sortedOptions(known.filter((name) => isSupport(name) || onRows.has(skillKey(name))));
  const counting = offered.filter((name) => onRows.has(skillKey(name)) && !needsActivating(effectOf(name, rules)));

  return {
    request: () => ({ weapon: named, armed: weapon === USUAL, supports, range: (isShot && range) || undefined }),
    fields: (
      <>
        {(isCombat || usualNames.length > 0 || named) && (
          <Choice
            label="Weapon"
            value={weapon}
            onChange={(value) => pick({ weapon: value })}
            options={[
              [USUAL, usualNames.length > 1 ? "Each their own" : `Usual: ${usualNames[0] ?? "none"}`],
              [NONE, "None"],
            ]}
            groups={weaponsOpenTo(characters, rules)}
          />
        )}
        {isShot && (
          <Choice
            label="Range"
            value={range}
            onChange={(value) => pick({ range: value })}
            options={rangeOptions(rules)}
          />
        )}
      </>
    ),
    more: offered.length > 0 && (
      <CheckList
        legend="Supports in use (tick a kata or Florentine once it is active)"
        options={offered}
        checked={supports ?? counting}
        onChange={(checked) => pick({ supports: sortedOptions(checked) })}
      />
    ),
    moreInUse: supports && (supports.length > 0 ? supports : ["no support"]),
  };
}
