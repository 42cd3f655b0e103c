import { Checkbox } from "@fluentui/react-components";
import { type ReactElement, useState } from "react";
import type { Present } from "../../src/actions/campaign/members";
import type { TableRoll } from "../../src/actions/character/rolls";
import { isSupport } from "../../src/character/advice/best-arrangement";
import { workAction } from "../../src/character/evaluate/action";
import { effectOf } from "../../src/character/evaluate/skill-use";
import { usualWeapon } from "../../src/character/evaluate/usual-actions";
import { ACTIVATE_SUPPORT, EVERYDAY_ROLLS } from "../../src/character/play/everyday-rolls";
import type { Amount, Opponent, RollRequest } from "../../src/character/play/roll-types";
import { helpersFor, workGroupRoll } from "../../src/character/play/rolls";
import type { TypedRoll } from "../../src/character/play/throwing";
import { findWord } from "../../src/input/cells";
import { attempt, InputError } from "../../src/input/errors";
import { type Bounds, COUNT, HOURS, MODIFIER, WEIGHT } from "../../src/input/limits";
import { listed } from "../../src/input/wording";
import type { HouseRules } from "../../src/rules/house/house-rules";
import { skillKey } from "../../src/rules/house/skill-key";
import { readTypedDice } from "../../src/rules/rolling/referee";
import type { DiceBoxes } from "../hooks/useDice";
import { emptyFields, useFields } from "../hooks/useFields";
import { useOpponent } from "../hooks/useOpponent";
import { CheckList, Choice, TextField } from "./fields";
import { Columns } from "./layout";
import { rangeOptions, rollsOpenTo, sortedOptions, weaponsOpenTo } from "./roll-options";

export const OPPONENTS_DIE = "Their d100";

/** What is typed in the box with this label, and for the opponent if there is a contest. */
export function typedRoll(dice: DiceBoxes, label: string, opponent?: Opponent): TypedRoll {
  return {
    ...readTypedDice(dice.text(label), "roll", label),
    ...(opponent?.roll && readTypedDice(dice.text(OPPONENTS_DIE), "guard", OPPONENTS_DIE)),
  };
}

const AMOUNTS = {
  sequences: ["Sequences", { min: 1, max: 100, whole: true }],
  hoursAwake: ["Hours awake", HOURS],
  hoursShort: ["Hours of sleep missed", HOURS],
  pounds: ["Pounds", WEIGHT],
  runUp: ["Run-up in yards", COUNT],
} as const satisfies Record<Amount, readonly [label: string, Bounds]>;

type AmountField = readonly [label: (typeof AMOUNTS)[Amount][0], Bounds];

const NO_WEAPON = "(none)";
const CHOICES = ["Weapon", "Range", "Helped by", "Situation", "Modifier", "Shock to", "Exertion"] as const;

export interface RollForm {
  fields?: ReactElement;
  /** Both throw an InputError that names a field. */
  request: () => TableRoll;
  opponent?: () => Opponent | undefined;
}

/** What is rolled, for one character or for a group. A field shows only where it bears on the roll chosen. */
export function useRollFields(rolling: readonly Omit<Present, "name">[], rules: HouseRules, usual: string): RollForm {
  const characters = rolling.map(({ evaluated }) => evaluated);
  const { values, set, bind, number, optionalNumber } = useFields({
    "Skill or save": usual,
    ...emptyFields(...CHOICES, ...Object.values(AMOUNTS).map(([label]) => label)),
  });
  const [pickedSupports, pickSupports] = useState<string[]>();
  const [doubleTime, setDoubleTime] = useState(false);
  const [failedBefore, setFailedBefore] = useState(false);

  const groups = rollsOpenTo(characters, rules);
  const what = Object.values(groups).flat().includes(values["Skill or save"]) ? values["Skill or save"] : usual;
  const isIn = (...names: string[]): boolean => names.some((group) => groups[group]?.includes(what));
  const isSkill = isIn("Skills", "Spells", "Untrained");
  const isShock = what === "SYS save";

  const helpers = sortedOptions(characters.flatMap((evaluated) => helpersFor(evaluated, what)));
  const isActivation = what === ACTIVATE_SUPPORT;
  const helper = helpers.find((name) => name === values["Helped by"]) ?? (isActivation ? helpers[0] : undefined);
  const asks = (isSkill ? [] : (EVERYDAY_ROLLS.get(what)?.asks ?? [])).filter(
    (asked) => asked !== "sequences" || effectOf(helper ?? "", rules) === "kata",
  );
  const amounts = asks.filter((asked) => asked !== "failedBefore");

  const usualWeapons = isSkill ? sortedOptions(characters.flatMap((one) => usualWeapon(one, what) ?? [])) : [];
  const weapon = values.Weapon && values.Weapon !== NO_WEAPON ? values.Weapon : undefined;
  const armed = values.Weapon === "";
  const actions = characters.flatMap((evaluated) => {
    const held = weapon ?? (armed ? usualWeapon(evaluated, what) : undefined);
    const action = isSkill ? attempt(() => workAction(evaluated, { skill: what, weapon: held })) : undefined;
    return !action || action instanceof InputError ? [] : action;
  });
  const takesWeapon =
    usualWeapons.length > 0 || actions.some(({ use }) => ["PCF", "MCF"].includes(use.skill.factor.code));
  const isShot = actions.some(({ implement }) => implement?.use === "missile" || implement?.use === "thrown");
  const onRows = characters.flatMap(({ skills }) => skills.get(skillKey(what))?.entry.supports ?? []);
  const marked = characters.flatMap(({ skills }) => [...skills.values()].map(({ name }) => name).filter(isSupport));
  const supports = isSkill ? sortedOptions([...marked, ...onRows]).filter((name) => name !== what) : [];
  const counting = actions.flatMap(({ use }) =>
    onRows.filter((name) => !use.inactive.some(([idle]) => skillKey(idle) === skillKey(name))),
  );

  const situation = rules.situations.names.find((name) => name === values.Situation);
  const own = (): RollRequest => ({
    what,
    helper,
    situation,
    doubleTime,
    modifiers: number("Modifier", MODIFIER),
    ...(isSkill && { weapon, armed, supports: pickedSupports, range: (isShot && values.Range) || undefined }),
    ...(isShock && {
      shockTo: findWord(values["Shock to"], ["HTK", "POW"]),
      exertion: findWord(values.Exertion, ["heavy", "resting"]),
    }),
    ...Object.fromEntries(amounts.map((amount) => [amount, optionalNumber(...(AMOUNTS[amount] as AmountField))])),
    failedBefore,
  });
  const sample = attempt(() => characters[0] && workGroupRoll(characters[0], own()));
  const role = sample && !(sample instanceof InputError) ? sample.role : "active";
  const opposed = useOpponent(
    rolling.map(({ sheet }) => sheet),
    role,
    rules,
  );
  // An everyday roll and a shock save have outcomes of their own.
  const canOppose = !isShock && !isIn("Everyday rolls");

  function choose(name: string): void {
    set("Skill or save", name);
    set("Weapon", "");
    pickSupports(undefined);
  }
  const extras = [
    doubleTime && "double time",
    pickedSupports && "own supports",
    isShock && values["Shock to"],
    isShock && values.Exertion,
  ];
  const inUse = listed(extras.filter((extra): extra is string => !!extra));

  return {
    request: () => ({ ...own(), ...(canOppose && opposed.request()) }),
    opponent: () => (canOppose ? opposed.opponent() : undefined),
    fields: (
      <>
        <Columns>
          <Choice {...bind("Skill or save")} value={what} onChange={choose} groups={groups} />
          <TextField {...bind("Modifier")} placeholder="0" />
          {takesWeapon && (
            <Choice
              {...bind("Weapon")}
              options={[
                ["", usualWeapons.length > 1 ? "Each their own" : `Usual: ${usualWeapons[0] ?? "none"}`],
                [NO_WEAPON, "None"],
              ]}
              groups={weaponsOpenTo(characters, rules)}
            />
          )}
          {isShot && <Choice {...bind("Range")} options={rangeOptions(rules)} />}
          {helpers.length > 0 && (
            <Choice
              {...bind("Helped by")}
              {...(isActivation
                ? { label: "Support", options: helpers }
                : { options: [["", "As on the sheet"], ...helpers] })}
              value={helper ?? ""}
            />
          )}
          {amounts.map((amount) => (
            <TextField key={amount} {...bind(AMOUNTS[amount][0])} placeholder={String(AMOUNTS[amount][1].min)} />
          ))}
          <Choice {...bind("Situation")} value={situation ?? ""} options={[["", "None"], ...rules.situations.names]} />
          {canOppose && opposed.fields}
        </Columns>
        {asks.includes("failedBefore") && (
          <Checkbox
            label="The last roll to notice it failed too"
            checked={failedBefore}
            onChange={() => setFailedBefore(!failedBefore)}
          />
        )}
        <details className="inline">
          <summary>More options{inUse && `: ${inUse}`}</summary>
          <div className="stack">
            {isShock && (
              <Columns>
                <Choice
                  {...bind("Shock to")}
                  options={[
                    ["", "The worse wounded"],
                    ["HTK", "The body (HTK)"],
                    ["POW", "The mind (POW)"],
                  ]}
                />
                <Choice
                  {...bind("Exertion")}
                  options={[
                    ["", "Light, or none"],
                    ["heavy", "Heavy (-1 SL)"],
                    ["resting", "Resting (+2 SL)"],
                  ]}
                />
              </Columns>
            )}
            {supports.length > 0 && (
              <CheckList
                legend="Supports in use. Tick one that needs activating only once it is active"
                options={supports}
                checked={pickedSupports ?? counting}
                onChange={(checked) => pickSupports(sortedOptions(checked))}
              />
            )}
            <Checkbox label="Take double time" checked={doubleTime} onChange={() => setDoubleTime(!doubleTime)} />
          </div>
        </details>
      </>
    ),
  };
}
