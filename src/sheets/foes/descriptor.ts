import type { FoesContent } from "../../formats/json/schemas/foes";
import type { SheetDescriptor } from "../core/descriptor";
import { FOES_MARKER } from "./marker";
import { planFoesSheet } from "./plan";
import { readFoesSheet } from "./read";

export const FOES_SHEET: SheetDescriptor<FoesContent> = { ...FOES_MARKER, read: readFoesSheet, plan: planFoesSheet };
