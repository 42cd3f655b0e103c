import type { LogContent } from "../../formats/json/schemas/log";
import type { SheetDescriptor } from "../core/descriptor";
import { planLogSheet, readLogSheet } from "./log";
import { OLDER_LOGS } from "./older";

export const LOG_SHEET: SheetDescriptor<LogContent> = {
  kind: "log",
  read: readLogSheet,
  older: OLDER_LOGS,
  plan: planLogSheet,
};
