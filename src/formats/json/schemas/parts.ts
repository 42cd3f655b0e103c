import * as z from "zod";
import { findWord, readNumber } from "../../../input/cells";
import { attempt, InputError } from "../../../input/errors";
import { type Bounds, LIMITS } from "../../../input/limits";
import { tidy } from "../../../input/names";

export const name = z.string().overwrite(tidy).min(1).max(LIMITS.nameLength);

const ANY_NUMBER: Bounds = { min: -Infinity, max: Infinity };

/** Also takes a number written in quotes. */
export function number({ min, max, whole }: Bounds): z.ZodType<number> {
  function unquoted(value: unknown): unknown {
    const read = typeof value === "string" ? attempt(() => readNumber(value, "", ANY_NUMBER)) : value;
    return read instanceof InputError ? value : read;
  }
  return z.preprocess(unquoted, (whole ? z.int() : z.number()).min(min).max(max));
}

/** Ignores case and spare spaces. */
export function word<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z.preprocess((value) => findWord(value, words) ?? value, z.enum(words));
}

export function sameFor<const Key extends string, Schema>(keys: readonly Key[], schema: Schema): Record<Key, Schema> {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;
}

type Optional<Shape extends z.ZodRawShape> = { [Key in keyof Shape]: z.ZodOptional<Shape[Key]> };

export function optional<Shape extends z.ZodRawShape>(shape: Shape): Optional<Shape> {
  return Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, z.optional(schema)])) as Optional<Shape>;
}
