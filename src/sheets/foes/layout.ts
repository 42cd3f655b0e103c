import { MOST_FOE_ATTACKS, OTHER_SAVES } from "../../character/play/foe";
import { ORDINARY } from "../../rules/building/ordinary-person";
import { indices } from "../core/cells";
import type { ListingLayout } from "../listing/listing";

export const FOE_HEADER = "Foe";
export const DEFAULTS_LABEL = "If left blank";

export const BODY_HEADERS = ["HTK", "POW", "END", "DEF", "Absorption", "SYS save", "PER"] as const;
export const MIND_HEADERS = ["MEN", "MDF"] as const;
export const SAVE_HEADERS = OTHER_SAVES.map((save) => `${save} save`);
export const ATTACK_PARTS = ["Attack", "Chance", "SPD", "WSD", "Damage", "Type", "Piercing"] as const;
export type AttackPart = (typeof ATTACK_PARTS)[number];
export const ATTACK_NUMBERS = indices(1, MOST_FOE_ATTACKS);

export const attackHeader = (part: AttackPart, attack: number): string => `${part} ${attack}`;

export const FOES_HEADERS: readonly string[] = [
  FOE_HEADER,
  ...BODY_HEADERS,
  ...ATTACK_NUMBERS.flatMap((attack) => ATTACK_PARTS.map((part) => attackHeader(part, attack))),
  ...MIND_HEADERS,
  ...SAVE_HEADERS,
  "Notes",
];

export const FOES_TITLE = "Foes";
export const FOES_HINT = "A name is enough. The figures for blank cells are house defaults: change them as you like.";
export const SAVES_HINT = "A blank save is the same as the foe's SYS save.";

export const FOES_LAYOUT: ListingLayout = { headings: FOES_HEADERS, labels: [FOES_TITLE, FOES_HINT, SAVES_HINT] };

/** The rows for foes that bt_Foes covers at least. A function may be passed 10,000 cells. */
export const NAMED_ROWS = 200;

/** The pools and saves are those of a person with 10 in every stat. Those of the first attack serve for all three. */
export const STANDARD_DEFAULTS: Readonly<Record<string, string | number>> = {
  HTK: ORDINARY.HTK,
  POW: ORDINARY.POW,
  END: ORDINARY.END,
  DEF: 0,
  Absorption: 0,
  "SYS save": ORDINARY.save,
  PER: ORDINARY.PER,
  "Attack 1": "Attack",
  "Chance 1": 50,
  "SPD 1": 6,
  "WSD 1": 8,
  "Damage 1": "2d4",
  "Type 1": "melee",
  MEN: ORDINARY.MEN,
  MDF: ORDINARY.MDF,
};
