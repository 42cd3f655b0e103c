import { type CellValue, isBlank, labelKey, type RawGrid, readNumber, readText, readWord } from "../../input/cells";
import { InputError, within } from "../../input/errors";
import { AMOUNT, type Bounds, MODIFIER, RANK, WSD } from "../../input/limits";
import { suggestion } from "../../input/names";
import { ORDINARY, TYPED_SPD } from "../../rules/building/ordinary-person";
import { diceText, readDice } from "../../rules/core/dice";
import { usableEndurance } from "../../rules/health/endurance";
import type { HouseRules } from "../../rules/house/house-rules";
import { type Action, type Fighter, standardCost } from "./fighter";

const BLOCK_SAVES = ["SYS", "DEX", "AGL", "STR", "MAG"] as const;
const ATTACK_TYPES = ["melee", "piercing", "mental"] as const;
const REQUIRED = ["Chance", "WSD", "Damage", "HTK", "SYS save"];

/** A fighter and one attack, as two columns of labels and values. */
export function combatBlockOf(fighter: Fighter, attack: Action): [string, CellValue][] {
  return [
    ["Name", fighter.name || "Fighter"],
    ["Chance", attack.chance],
    ["SPD", attack.spd],
    ["WSD", attack.wsd],
    ["Damage", attack.damage ? diceText(attack.damage) : ""],
    ["Damage bonus", attack.damageBonus ?? 0],
    ["Type", attack.kind === "mental strike" ? "mental" : attack.piercing ? "piercing" : "melee"],
    ["Rank", attack.rank],
    ["INIT bonus", attack.initBonus ?? 0],
    ["ACT bonus", attack.actBonus ?? 0],
    ["HTK", fighter.htk],
    ["POW", fighter.pow],
    ["END", usableEndurance(fighter.end, fighter.ext ?? 0, fighter.metaExt ?? 0)],
    ["MEN", usableEndurance(fighter.men, fighter.mext ?? 0, fighter.metaExt ?? 0)],
    ["DEF", fighter.def],
    ["MDF", fighter.mdf],
    ["PAB", fighter.pab],
    ["MAB", fighter.mab],
    ["Armour", fighter.armour],
    ...BLOCK_SAVES.map((save): [string, number] => [`${save} save`, fighter.saves[save] ?? 0]),
  ];
}

function readBlock(rows: RawGrid, rules: HouseRules): Fighter {
  const cells = new Map(rows.map(([label, cell]) => [labelKey(label), cell]));
  const cell = (label: string): unknown => cells.get(labelKey(label));
  const missing = REQUIRED.find((label) => !cells.has(labelKey(label)));
  if (missing)
    throw new InputError(
      `It needs rows of labels and values for ${REQUIRED.join(", ")}, as BT.COMBAT gives. "${missing}" is missing.`,
    );
  const number = (label: string, fallback: number = 0, bounds: Bounds = MODIFIER): number =>
    cells.has(labelKey(label)) ? readNumber(cell(label), label, bounds) : fallback;
  const type = isBlank(cell("Type")) ? "melee" : readWord(cell("Type"), "Type", ATTACK_TYPES);
  const attack: Action = {
    name: "attack",
    kind: type === "mental" ? "mental strike" : "strike",
    piercing: type === "piercing",
    rank: number("Rank", 0, RANK),
    chance: number("Chance"),
    spd: number("SPD", 0, TYPED_SPD),
    wsd: number("WSD", 1, WSD),
    initBonus: number("INIT bonus", 0, { min: -100, max: 100, whole: true }),
    actBonus: number("ACT bonus", 0, { min: -100, max: 100 }),
    ...standardCost(type === "mental", rules),
    damage: readDice(cell("Damage"), "Damage"),
    damageBonus: number("Damage bonus"),
  };
  const fighter: Fighter = {
    name: readText(cell("Name"), "Name"),
    htk: number("HTK", 0, { ...AMOUNT, min: 1 }),
    pow: number("POW", ORDINARY.POW, { ...AMOUNT, min: 1 }),
    end: number("END", ORDINARY.END),
    men: number("MEN", ORDINARY.MEN),
    def: number("DEF"),
    mdf: number("MDF", ORDINARY.MDF),
    pab: number("PAB"),
    mab: number("MAB"),
    armour: number("Armour"),
    saves: Object.fromEntries(BLOCK_SAVES.map((save) => [save, number(`${save} save`, ORDINARY.save)])),
    quickdraw: 0,
    wounds: 0,
    powWounds: 0,
    endSpent: 0,
    menSpent: 0,
    fightsOn: rules.downAtHtk === "no",
    actions: [attack],
  };
  const known = combatBlockOf(fighter, attack).map(([label]) => label);
  const [stray] =
    rows.find(
      ([label, value]) => !isBlank(label) && !isBlank(value) && !known.map(labelKey).includes(labelKey(label)),
    ) ?? [];
  if (stray !== undefined)
    throw new InputError(`"${String(stray)}" is not part of a combat block.${suggestion(String(stray), known)}`);
  return fighter;
}

export function readCombatBlock(rows: RawGrid, label: string, rules: HouseRules): Fighter {
  return within(label, () => readBlock(rows, rules));
}
