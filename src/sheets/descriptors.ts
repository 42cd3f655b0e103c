import { CHARACTER_SHEET } from "./character/descriptor";
import { COMPARISON_SHEET } from "./comparison/descriptor";
import type { SheetKind } from "./core/kinds";
import { FIGHT_SHEET } from "./fight/descriptor";
import { FOES_SHEET } from "./foes/descriptor";
import { LOG_SHEET } from "./log/descriptor";
import { PACKAGE_SHEET } from "./package/descriptor";
import { PARTY_SHEET } from "./party/descriptor";
import { ROSTER_SHEET } from "./roster/descriptor";
import { RULES_SHEET } from "./rules/descriptor";
import { LIST_SHEETS } from "./rules/lists";

export const DESCRIPTORS = {
  character: CHARACTER_SHEET,
  rules: RULES_SHEET,
  ...LIST_SHEETS,
  package: PACKAGE_SHEET,
  comparison: COMPARISON_SHEET,
  roster: ROSTER_SHEET,
  party: PARTY_SHEET,
  foes: FOES_SHEET,
  fight: FIGHT_SHEET,
  log: LOG_SHEET,
} satisfies Record<SheetKind, unknown>;
