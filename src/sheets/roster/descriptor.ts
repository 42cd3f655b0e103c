import type { RosterContent } from "../../formats/json/schemas/roster";
import type { SheetDescriptor } from "../core/descriptor";
import { namedLinks } from "../listing/linked-rows";
import { computedOnRoster } from "./formulas";
import { ROSTER_LAYOUT_1 } from "./layout-1";
import { planRosterSheet } from "./plan";
import { readRosterSheet } from "./read";

export const ROSTER_SHEET: SheetDescriptor<RosterContent> = {
  kind: "roster",
  read: readRosterSheet,
  older: { 1: ROSTER_LAYOUT_1 },
  plan: (name, content, around) => planRosterSheet(name, content, namedLinks(around)),
  computed: computedOnRoster,
};
