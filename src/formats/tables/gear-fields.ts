import { type ActionCard, type Item, WEAPON_TYPES } from "../../character/model/character";
import { isEmpty, readNumber } from "../../input/cells";
import { AMOUNT, type Bounds, MODIFIER, QUANTITY, WEIGHT, WSD } from "../../input/limits";
import { readPercentile } from "../../rules/core/dice";
import { field, type Field, flagField, numberField, poundsField, textField, wordField } from "./detail-fields";

/** For a column in which 0 is an answer of its own: no arrows left, or no difficulty where the Rules sheet has one. */
function zeroField<Key extends string>(key: Key, label: string, bounds: Bounds, ...aliases: string[]): Field<Key> {
  return { key, label, aliases, read: (cell) => (isEmpty(cell) ? undefined : readNumber(cell, label, bounds)) };
}

/** In the order of a generated sheet, as are the items' columns. */
export const CARD_FIELDS: readonly Field<keyof ActionCard>[] = [
  textField("skill", "Skill used"),
  textField("weapon", "Weapon or spell", "Weapon", "Spell"),
  field("roll", "Roll", (cell) => readPercentile(cell, "Roll")),
  textField("situation", "Situation"),
  numberField("targetDef", "Target's DEF", MODIFIER),
  numberField("modifiers", "Modifiers", MODIFIER),
  flagField("doubleTime", "Double time"),
  field("secondRoll", "Second roll", (cell) => readPercentile(cell, "Second roll")),
  numberField("speedPenalty", "SPD penalty", MODIFIER),
];

export const ITEM_FIELDS: readonly Field<keyof Item>[] = [
  textField("name", "Item"),
  poundsField("weight", "Weight (lb)", WEIGHT, "Wt", "Lbs", "Pounds"),
  zeroField("quantity", "Qty", QUANTITY, "Quantity", "Count", "Number", "Amount"),
  flagField("leftBehind", "Left behind"),
  flagField("packed", "Packed"),
  numberField("absorption", "Absorption", AMOUNT, "Armour", "Armor"),
  textField("damage", "Damage"),
  numberField("wsd", "WSD", WSD),
  zeroField("diffMod", "Difficulty", MODIFIER),
  textField("fromPackage", "From package", "Package"),
  wordField("type", "Type", WEAPON_TYPES),
];
