import * as z from "zod";
import type { RuleBook } from "../../../rules/house/rule-book";
import { forEachTable } from "../../../rules/house/tables";
import { cell, list } from "../file-formats";

const rows = list(list(cell, 20), 5000);

/** Cells as typed, so that whatever a Rules sheet holds comes back. A table's cells follow the order of its columns. */
export const ruleBookSchema = z.object({
  settings: rows,
  tables: z.object(forEachTable(() => rows)),
}) satisfies z.ZodType<RuleBook>;

/** In the file of one character or package: the changed settings, and the rows that it uses which are not standard. */
export const carriedRulesSchema = z
  .object({ rules: z.record(z.string(), cell), tables: ruleBookSchema.shape.tables.partial() })
  .partial();
export type CarriedRules = z.infer<typeof carriedRulesSchema>;
