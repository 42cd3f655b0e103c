import type { LogContent } from "../../formats/json/schemas/log";
import type { SheetDescriptor } from "../core/descriptor";
import { planLogSheet, readLogSheet } from "./log";

export const LOG_SHEET: SheetDescriptor<LogContent> = { kind: "log", read: readLogSheet, plan: planLogSheet };
