import type { FoesContent } from "../../formats/json/schemas/foes";
import type { SheetDescriptor } from "../core/descriptor";
import { planFoesSheet } from "./plan";
import { readFoesSheet } from "./read";

export const FOES_SHEET: SheetDescriptor<FoesContent> = { kind: "foes", read: readFoesSheet, plan: planFoesSheet };
