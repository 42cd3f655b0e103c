import type { SheetDescriptor } from "../core/descriptor";
import type { CharacterContent } from "./content";
import { characterFormulas } from "./formulas";
import { readLayout1 } from "./layout-1";
import { planCharacterSheet } from "./plan";
import { readContent } from "./read";

export const CHARACTER_SHEET: SheetDescriptor<CharacterContent> = {
  kind: "character",
  read: readContent,
  plan: planCharacterSheet,
  computed: characterFormulas,
  older: { 1: { read: readLayout1 } },
};
