import * as z from "zod";
import { attempt, InputError } from "../../../input/errors";
import { type Bounds, HEIGHT } from "../../../input/limits";
import { readHeight, readPounds } from "../../../input/measures";

/** Also takes text with a unit, as a cell does. */
function measure(read: (text: string) => number, { min, max }: Bounds): z.ZodType<number> {
  function converted(value: unknown): unknown {
    const amount = typeof value === "string" ? attempt(() => read(value)) : value;
    return amount instanceof InputError ? value : amount;
  }
  return z.preprocess(converted, z.number().min(min).max(max));
}

export const inches = measure((text) => readHeight(text, "Height"), HEIGHT);
export const pounds = (bounds: Bounds): z.ZodType<number> =>
  measure((text) => readPounds(text, "Weight", bounds), bounds);
