import type { RosterContent } from "../../formats/json/schemas/roster";
import type { SheetDescriptor } from "../core/descriptor";
import { namedLinks } from "../listing/linked-rows";
import { computedOnRoster } from "./formulas";
import { OLDER_ROSTERS, rosterFigures } from "./older";
import { planRosterSheet } from "./plan";
import { readRosterSheet } from "./read";

export const ROSTER_SHEET: SheetDescriptor<RosterContent> = {
  kind: "roster",
  read: readRosterSheet,
  older: OLDER_ROSTERS,
  plan: (name, content, context) => planRosterSheet(name, content, namedLinks(context)),
  computed: computedOnRoster,
  figures: rosterFigures,
};
