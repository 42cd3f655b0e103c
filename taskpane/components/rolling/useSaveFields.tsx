import type { Evaluated } from "../../../src/character/evaluate/evaluate";
import { effectOf } from "../../../src/character/evaluate/skill-use";
import { ACTIVATE_SUPPORT, EVERYDAY_ROLLS } from "../../../src/character/play/everyday-rolls";
import type { Amount } from "../../../src/character/play/roll-types";
import { helpersFor } from "../../../src/character/play/rolls";
import { findWord } from "../../../src/input/cells";
import { type Bounds, COUNT, HOURS, WEIGHT } from "../../../src/input/limits";
import type { HouseRules } from "../../../src/rules/house/house-rules";
import { emptyFields, useFields } from "../../hooks/useFields";
import { Choice, type Option, TextField } from "../fields";
import { Columns } from "../layout";
import { type RollPart, sortedOptions } from "./options";

const AMOUNTS = {
  sequences: ["Sequences", { min: 1, max: 100, whole: true }],
  hoursAwake: ["Hours awake", HOURS],
  hoursShort: ["Hours of sleep missed", HOURS],
  pounds: ["Pounds", WEIGHT],
  runUp: ["Run-up in yards", COUNT],
} as const satisfies Record<Amount, readonly [label: string, Bounds]>;

const SHOCKED: Option[] = [
  ["", "The worse wounded"],
  ["HTK", "The body (HTK)"],
  ["POW", "The mind (POW)"],
];
const EXERTIONS: Option[] = [
  ["", "Light, or none"],
  ["heavy", "Heavy (-1 SL)"],
  ["resting", "Resting (+2 SL)"],
];
const CHOICES = ["Helped by", "Failed once already", "Shock to", "Exertion"] as const;

/** What a save, a perception or an everyday roll asks for. */
export function useSaveFields(characters: readonly Evaluated[], what: string, rules: HouseRules): RollPart {
  const { values, bind, optionalNumber } = useFields(
    emptyFields(...CHOICES, ...Object.values(AMOUNTS).map(([label]) => label)),
  );
  const isActivation = what === ACTIVATE_SUPPORT;
  const helpers = [...new Set(characters.flatMap((evaluated) => helpersFor(evaluated, what)))];
  const helper = helpers.find((name) => name === values["Helped by"]) ?? (isActivation ? helpers[0] : undefined);
  const asks = EVERYDAY_ROLLS.get(what)?.asks ?? [];
  const isKata = effectOf(helper ?? "", rules) === "kata";
  const amounts = asks.filter((asked) => asked !== "failedBefore").filter((asked) => asked !== "sequences" || isKata);
  const isShock = what === "SYS save";
  const shockTo = isShock ? findWord(values["Shock to"], ["HTK", "POW"]) : undefined;
  const exertion = isShock ? findWord(values.Exertion, ["heavy", "resting"]) : undefined;

  return {
    request: () => ({
      helper,
      shockTo,
      exertion,
      failedBefore: values["Failed once already"] === "yes",
      ...Object.fromEntries(amounts.map((key) => [key, optionalNumber(AMOUNTS[key][0], AMOUNTS[key][1])])),
    }),
    fields: (
      <>
        {helpers.length > 0 && (
          <Choice
            {...bind("Helped by")}
            label={isActivation ? "Support" : "Helped by"}
            value={helper ?? ""}
            options={isActivation ? helpers : [["", "As on the sheet"], ...sortedOptions(helpers)]}
          />
        )}
        {amounts.map((key) => (
          <TextField key={key} {...bind(AMOUNTS[key][0])} placeholder={String(AMOUNTS[key][1].min)} />
        ))}
        {asks.includes("failedBefore") && <Choice {...bind("Failed once already")} options={[["", "no"], "yes"]} />}
      </>
    ),
    more: isShock && (
      <Columns>
        <Choice {...bind("Shock to")} options={SHOCKED} />
        <Choice {...bind("Exertion")} options={EXERTIONS} />
      </Columns>
    ),
    moreInUse: [shockTo && `shock to ${shockTo}`, exertion].flatMap((words) => words ?? []),
  };
}
