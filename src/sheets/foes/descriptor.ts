import type { FoesContent } from "../../formats/json/schemas/foes";
import type { SheetDescriptor } from "../core/descriptor";
import { OLDER_FOES } from "./older";
import { planFoesSheet } from "./plan";
import { readFoesSheet } from "./read";

export const FOES_SHEET: SheetDescriptor<FoesContent> = {
  kind: "foes",
  read: readFoesSheet,
  older: OLDER_FOES,
  plan: (name, content, context) => planFoesSheet(name, content, context.sheetsOf("foes").length === 0),
};
