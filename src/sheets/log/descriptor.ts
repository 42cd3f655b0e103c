import type { LogContent } from "../../formats/json/schemas/log";
import type { SheetDescriptor } from "../core/descriptor";
import type { ListingLayout } from "../listing/listing";
import { planLogSheet, readLogSheet } from "./log";

const LAYOUT_1: ListingLayout = {
  keys: ["When", "Who", "What happened"],
  labels: ["Log", "Rolls, experience and rests, stored as values."],
};

export const LOG_SHEET: SheetDescriptor<LogContent> = {
  kind: "log",
  read: readLogSheet,
  older: { 1: { read: (sheet) => readLogSheet(sheet, LAYOUT_1) } },
  plan: planLogSheet,
};
