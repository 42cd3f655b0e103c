import { type ActionCard, type Item, WEAPON_TYPES } from "../../character/model/character";
import { isEmpty, readText } from "../../input/cells";
import { AMOUNT, MODIFIER, QUANTITY, WEIGHT, WSD } from "../../input/limits";
import { readPounds } from "../../input/measures";
import { readPercentile } from "../../rules/core/dice";
import {
  field,
  type Field,
  flagField,
  numberField,
  poundsField,
  textField,
  wordField,
  zeroField,
} from "./detail-fields";
import { namesIn } from "./name-lists";

/** A card as its cells hold it. */
export type CardCells = Omit<ActionCard, "supports"> & { supports?: string };

const NO_SUPPORTS = "–";

export const cardCells = ({ supports, ...card }: ActionCard): CardCells =>
  supports ? { ...card, supports: supports.join("; ") || NO_SUPPORTS } : card;

export const cardOf = (
  { supports, ...card }: CardCells,
  isSkill: (name: string) => boolean = () => false,
): ActionCard => (supports ? { ...card, supports: namesIn(supports, isSkill) } : card);

/** In the order of a generated sheet, as are the items' columns. */
export const CARD_FIELDS: readonly Field<keyof ActionCard>[] = [
  textField("skill", "Action", "Skill used"),
  textField("weapon", "With", "Weapon or spell", "Weapon", "Spell"),
  field("roll", "Roll", (cell) => readPercentile(cell, "Roll")),
  textField("situation", "Situation"),
  numberField("targetDef", "Target's DEF", MODIFIER),
  numberField("modifiers", "Modifiers", MODIFIER),
  flagField("doubleTime", "Double time"),
  field("secondRoll", "Second roll", (cell) => readPercentile(cell, "Second roll")),
  numberField("speedPenalty", "SPD penalty", MODIFIER),
  field("supports", "Supports", (cell) => readText(cell, "Supports", 2000)),
];

export const ITEM_FIELDS: readonly Field<keyof Item>[] = [
  textField("name", "Item"),
  {
    ...poundsField("weight", "Weight (lb)", WEIGHT, "Wt", "Lbs", "Pounds"),
    read: (cell) => (isEmpty(cell) ? undefined : readPounds(cell, "Weight (lb)", WEIGHT)),
  },
  zeroField("quantity", "Qty", QUANTITY, "Quantity", "Count", "Number", "Amount"),
  flagField("leftBehind", "Left behind"),
  flagField("packed", "Packed"),
  zeroField("absorption", "Absorption", AMOUNT, "Armour", "Armor"),
  textField("damage", "Damage"),
  numberField("wsd", "WSD", WSD),
  zeroField("diffMod", "Difficulty", MODIFIER),
  textField("fromPackage", "From package", "Package"),
  wordField("type", "Type", WEAPON_TYPES),
];
