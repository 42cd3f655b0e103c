import type { SheetDescriptor } from "../core/descriptor";
import type { CharacterContent } from "./content";
import { characterFormulas } from "./formulas";
import { knownInLayout1, readLayout1 } from "./layout-1";
import { CHARACTER_MARKER } from "./marker";
import { planCharacterSheet } from "./plan";
import { readContent } from "./read";

export const CHARACTER_SHEET: SheetDescriptor<CharacterContent> = {
  ...CHARACTER_MARKER,
  read: readContent,
  plan: planCharacterSheet,
  computed: characterFormulas,
  older: { 1: { read: readLayout1, known: knownInLayout1 } },
};
