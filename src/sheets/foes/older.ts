import type { FoesContent } from "../../formats/json/schemas/foes";
import { ORDINARY } from "../../rules/building/ordinary-person";
import type { SheetDescriptor } from "../core/descriptor";
import { type ListingLayout, ownColumnsApart, rekeyed } from "../listing/listing";
import { FOES_HEADERS } from "./layout";
import { readFoesSheet } from "./read";

const LAYOUT_1: ListingLayout = {
  headings: [
    ...["Foe", "HTK", "POW", "END", "DEF", "Absorption", "SYS save", "MEN", "MDF", "Notes"],
    ...["Attack", "Chance", "SPD", "WSD", "Damage", "Type"].flatMap((part) => [1, 2, 3].map((n) => `${part} ${n}`)),
  ],
  labels: ["Foes", "A name is enough. The figures for blank cells are house defaults: change them as you like."],
};

/** For an older sheet or file, which has no default for PER, and may have a GM's column under a new header. */
export function foesWithOwnColumnsApart({ rows, defaults, ownColumns = [], ...rest }: FoesContent): FoesContent {
  const keyFor = ownColumnsApart(ownColumns, FOES_HEADERS);
  const lacksPer = defaults?.PER === undefined || ownColumns.includes("PER");
  return {
    defaults: defaults && { ...rekeyed(defaults, keyFor), ...(lacksPer && { PER: ORDINARY.PER }) },
    ownColumns: ownColumns.map(keyFor),
    rows: rows.map((cells) => rekeyed(cells, keyFor)),
    ...rest,
  };
}

export const OLDER_FOES: SheetDescriptor<FoesContent>["older"] = {
  1: { read: (sheet) => foesWithOwnColumnsApart(readFoesSheet(sheet, LAYOUT_1, "If left blank")) },
};
