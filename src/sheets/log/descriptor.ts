import type { LogContent } from "../../formats/json/schemas/log";
import type { SheetDescriptor } from "../core/descriptor";
import { planLogSheet, readLogSheet } from "./log";
import { LOG_MARKER } from "./marker";

export const LOG_SHEET: SheetDescriptor<LogContent> = { ...LOG_MARKER, read: readLogSheet, plan: planLogSheet };
