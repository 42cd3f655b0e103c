import * as z from "zod";
import { type Item, WEAPON_TYPES } from "../../../character/model/character";
import { AMOUNT, MODIFIER, QUANTITY, WEIGHT, WSD } from "../../../input/limits";
import { pounds } from "./measures";
import { name, number, optional, word } from "./parts";

export const itemSchema = z.looseObject({
  name,
  ...optional({
    damage: z.preprocess((value) => (typeof value === "number" ? String(value) : value), name),
    wsd: number(WSD),
    diffMod: number(MODIFIER),
    type: word(WEAPON_TYPES),
    weight: pounds(WEIGHT),
    absorption: number(AMOUNT),
    packed: z.boolean(),
    quantity: number(QUANTITY),
    leftBehind: z.boolean(),
    fromPackage: name,
  }),
}) satisfies z.ZodType<Item>;
