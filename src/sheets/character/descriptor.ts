import type { SheetDescriptor } from "../core/descriptor";
import type { CharacterContent } from "./content";
import { planCharacterSheet } from "./drawing/plan";
import { characterFormulas } from "./formulas";
import { OLDER_LAYOUTS, readContent } from "./read";
import { shownFigures } from "./results/shown-figures";

export const CHARACTER_SHEET: SheetDescriptor<CharacterContent> = {
  kind: "character",
  read: readContent,
  plan: planCharacterSheet,
  computed: characterFormulas,
  figures: shownFigures,
  older: Object.fromEntries(Object.keys(OLDER_LAYOUTS).map((version) => [version, { read: readContent }])),
};
