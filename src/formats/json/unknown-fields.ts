import * as z from "zod";
import { nameKey } from "../../input/names";

/** A step into an object by key, or into a list by the entry's name or tab (or its place, if it has none). */
type Step = string | number;
export type UnknownField = [path: Step[], value: unknown];

type Json = Record<string, unknown>;
export const isRecord = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function unwrapped(schema: z.core.$ZodType): z.core.$ZodType {
  return schema instanceof z.ZodOptional ? unwrapped(schema.unwrap()) : schema;
}

/** Fields that the first release did not know. A file of that time may hold something else under such a name. */
export const LATER_FIELDS = new Set(
  "purse history ticked restHours houseRules description requirements offeredIn gmOnly quantity leftBehind fromPackage doubleTime gear awardedPoints records cause".split(
    " ",
  ),
);

/** The key under which a user's own field is kept, once the format has taken its name. */
export const setAside = (key: string): string => `x-${key}`;

function stepTo(entry: unknown, index: number): Step {
  const name = isRecord(entry) ? (entry.name ?? entry.tab) : undefined;
  return typeof name === "string" ? nameKey(name) : index;
}

/** The fields that a sheet has no cell for. They are stored as JSON in a spare cell, and restored on export. */
export function unknownFieldsOf(value: unknown, schema: z.core.$ZodType, path: Step[] = []): UnknownField[] {
  const inner = unwrapped(schema);
  if (inner instanceof z.ZodArray && Array.isArray(value)) {
    return value.flatMap((entry, index) => unknownFieldsOf(entry, inner.element, [...path, stepTo(entry, index)]));
  }
  if (!(inner instanceof z.ZodObject) || !isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, field]): UnknownField[] =>
    Object.hasOwn(inner.shape, key)
      ? unknownFieldsOf(field, inner.shape[key], [...path, key])
      : [[[...path, key], field]],
  );
}

function childAt(parent: unknown, step: Step): unknown {
  if (Array.isArray(parent)) return parent.find((entry, index) => stepTo(entry, index) === step);
  return isRecord(parent) && Object.hasOwn(parent, step) ? parent[step] : undefined;
}

/** Restores the fields. One whose skill or item has since been deleted is dropped. */
export function withUnknownFields<T extends object>(value: T, fields: readonly UnknownField[]): T {
  const restored = JSON.parse(JSON.stringify(value)) as T;
  for (const [path, field] of fields) {
    const owner = path.slice(0, -1).reduce(childAt, restored);
    const key = String(path.at(-1));
    if (isRecord(owner))
      Object.defineProperty(owner, Object.hasOwn(owner, key) && LATER_FIELDS.has(key) ? setAside(key) : key, {
        value: field,
        enumerable: true,
        writable: true,
        configurable: true,
      });
  }
  return restored;
}

export function withoutUnknownFields<T>(value: T, schema: z.core.$ZodType): T {
  const inner = unwrapped(schema);
  if (inner instanceof z.ZodArray && Array.isArray(value))
    return value.map((entry: unknown) => withoutUnknownFields(entry, inner.element)) as T;
  if (!(inner instanceof z.ZodObject) || !isRecord(value)) return value;
  const known = Object.entries(value).filter(([key]) => Object.hasOwn(inner.shape, key));
  return Object.fromEntries(known.map(([key, field]) => [key, withoutUnknownFields(field, inner.shape[key])])) as T;
}
