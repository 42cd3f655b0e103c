import { attempt, InputError } from "../../src/input/errors";
import { WARNING_MARK } from "../../src/input/wording";
import { readRulesArgument } from "../../src/rules/house/packed-rules";
import { ruleProblems } from "../../src/rules/house/rule-problems";
import { rulesTextOf } from "../../src/rules/house/rules-text";
import { define, type Parameter } from "../definition";
import { grid } from "../parameters";
import type { RawGrid } from "../../src/input/cells";

/** A deleted sheet arrives as an error, which must harm only what uses that sheet. */
const sheet = (name: string, description: string): Parameter<RawGrid> => ({
  ...grid(name, description),
  optional: true,
  takesErrors: true,
});

export const RULES_FUNCTIONS = [
  define({
    name: "RULESCHECK",
    description: "The first thing wrong with the house rules or their tables, in words; empty if there is none.",
    keywords: "problems warnings weapons spells valid",
    parameters: [grid("rules", "The house rules, bt_Rules.")],
    example: { with: '{"Stat pool",120}', gives: "", meaning: "Nothing is wrong" },
    run(cells) {
      const found = attempt(() => ruleProblems(readRulesArgument(cells)));
      const [first, ...others] = found instanceof InputError ? [found.message] : found;
      if (first === undefined) return "";
      return `${WARNING_MARK} ${first}${others.length > 0 ? ` (and ${others.length} more)` : ""}`;
    },
  }),
  define({
    name: "RULESTEXT",
    description: "How the rules differ from the standard ones, as one text that any function takes as its rules.",
    keywords: "house rules sheet",
    parameters: [
      grid("settings", "The Rules sheet, from its first heading to the end of the house rules."),
      sheet("skillList", "The table of the Skill list sheet."),
      sheet("equipment", "The tables of the Equipment sheet."),
    ],
    example: {
      with: '{"Stat pool",120}',
      gives: '‖{"settings":[["Stat pool",120]]}',
      meaning: "One changed setting, and the standard tables",
    },
    run: (settings, skillList, equipment) =>
      rulesTextOf({ Rules: settings, "Skill list": skillList, Equipment: equipment }),
  }),
];
