import { diffWords } from "diff";
import type { Character, SkillPackage } from "../../character/model/character";
import { sameJson } from "../../input/same-json";
import { signed } from "../../input/wording";
import { exact } from "../../rules/core/rounding";
import type { HouseRules } from "../../rules/house/house-rules";
import { statsOf } from "../../rules/building/stats";
import { isRecord } from "../json/unknown-fields";
import { DETAIL_FIELDS, shortLabel } from "../tables/detail-fields";
import { CARD_FIELDS, ITEM_FIELDS } from "../tables/gear-fields";
import { type Difference, differencesBetween } from "./three-way";

/** A difference, described for the user. */
export interface Change {
  id: string;
  what: string;
  here: string;
  /** The value if the change is accepted. */
  after: string;
  /** How a sum came about, such as "+50 here and -20 in the copy". */
  working?: string;
  /** True for notes, where both sides' text can be kept. */
  isText?: boolean;
  /** A clash is what both sides changed. A loss removes or lowers something. */
  kind: "clash" | "loss" | "change";
}

const NONE = "none";
const LABELS = [...DETAIL_FIELDS, ...ITEM_FIELDS, ...CARD_FIELDS];
/** Fields left out of a label, as in "Sword" rather than "Sword, rank". */
const IMPLIED_FIELDS = ["rank", "level"];

function labelOf(field: string, isDetail: boolean): string {
  const known = (isDetail ? LABELS : LABELS.toReversed()).find(({ key }) => key === field);
  const spelledOut = field.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return known ? shortLabel(known) : spelledOut.replace(/^./, (first) => first.toUpperCase());
}

function whatOf({ part, name = "", field = "" }: Difference): string {
  const inEntry = (entry: string): string =>
    field === "" || IMPLIED_FIELDS.includes(field) ? entry : `${entry}, ${labelOf(field, false)}`;
  return {
    details: labelOf(field, true),
    stats: field,
    adjustments: `${field} adjust`,
    saveSkills: `${field} save skill`,
    skills: inEntry(name),
    advantages: inEntry(name),
    packages: `Package: ${name}`,
    equipment: inEntry(`Gear: ${name}`),
    actions: inEntry(`Card: ${name}`),
    ticked: `Tick for experience: ${name}`,
  }[part];
}

function inWords(value: unknown): string {
  if (value === undefined || value === false) return NONE;
  if (value === true) return "yes";
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  if (!isRecord(value)) return String(value);
  const { rank, level, quantity, skills, name } = value;
  if (quantity !== undefined) return `× ${inWords(quantity)}`;
  return [name, rank ?? level ?? skills].flatMap((part) => (part ? inWords(part) : [])).join(" ") || "yes";
}

/** In a clash, the amount alone may not show what differs, so the other edited fields are listed too. */
function sideInWords(side: unknown, { field, base, isClash }: Difference): string {
  if (field === "supports" && sameJson(side, [])) return "switched off";
  // The skill may well have a rank from a package.
  if (field === "rank" && !side) return "no rank bought";
  if (field || !isClash || !isRecord(side) || !isRecord(base)) return inWords(side);
  const edits = Object.keys({ ...base, ...side })
    .filter((key) => !sameJson(side[key], base[key]) && ![...IMPLIED_FIELDS, "quantity", "skills"].includes(key))
    .map((key) => `${labelOf(key, false)} ${inWords(side[key])}`);
  return [inWords(side), ...edits].join(", ");
}

/** The words that only one text has, in brackets, each with a few of those around them. */
function changedWords(here: string, theirs: string): Pick<Change, "here" | "after"> & { isLoss: boolean } {
  const parts = diffWords(here, theirs, { maxEditLength: 1000 }) ?? [
    { value: here, removed: true, added: false },
    { value: theirs, removed: false, added: true },
  ];
  function shortened(text: string, index: number): string {
    const words = text.split(/(?<=\s)/);
    const around = [
      ...(index > 0 ? words.slice(0, 4) : []),
      "… ",
      ...(index < parts.length - 1 ? words.slice(-4) : []),
    ];
    return words.length > around.length ? around.join("") : text;
  }
  const marked = (text: string): string => (here && theirs ? text.replace(/\S.*\S|\S/s, "[$&]") : text);
  const without = (other: "added" | "removed"): string =>
    parts
      .map((part, index) =>
        part[other] ? "" : part.added || part.removed ? marked(part.value) : shortened(part.value, index),
      )
      .join("")
      .trim() || NONE;
  return {
    here: without("added"),
    after: without("removed"),
    isLoss: parts.some(({ removed, value }) => removed && /\w/.test(value)),
  };
}

export function changeFor(difference: Difference): Change {
  const { id, field, base, here, theirs, result, isClash } = difference;
  const { isLoss, ...sides } =
    field === "notes" || field === "description"
      ? changedWords(String(here ?? ""), String(result ?? ""))
      : {
          here: sideInWords(here, difference),
          after: sideInWords(result, difference),
          isLoss: result === undefined || (typeof here === "number" && Number(result) < here),
        };
  const since = (side: unknown): string => signed(exact(Number(side ?? 0) - Number(base ?? 0)));
  const isSum = ["purse", "awardedPoints", "quantity"].includes(field ?? "") && !isClash && here !== base;
  return {
    id,
    what: whatOf(difference),
    ...sides,
    ...(isSum && { working: `${since(here)} here and ${since(theirs)} in the copy` }),
    ...(field === "notes" && { isText: true }),
    kind: isClash ? "clash" : isLoss ? "loss" : "change",
  };
}

export const changeInWords = ({ what, here, after, working }: Change): string =>
  `${what}: ${here} → ${after}${working ? ` (${working})` : ""}`;

/** A package's skills and gear compare as a character's do. */
export function packageChanges(here: SkillPackage, theirs: SkillPackage, rules: HouseRules): Change[] {
  const holder = ({ skills, gear }: SkillPackage): Character => ({
    name: "",
    stats: statsOf(() => 1),
    skills,
    equipment: gear,
  });
  const details = (["type", "description", "requirements", "offeredIn", "gmOnly"] as const)
    .filter((field) => inWords(here[field]) !== inWords(theirs[field]))
    .map((field): Difference => {
      const sides = { base: here[field], here: here[field], theirs: theirs[field], result: theirs[field] };
      return { id: field, part: "details", field, ...sides, isClash: false };
    });
  return [...details, ...differencesBetween(holder(here), holder(theirs), rules)].map(changeFor);
}
