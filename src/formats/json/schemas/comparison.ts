import * as z from "zod";
import { COMPARED } from "../../../character/packages/comparison";
import { list } from "../file-formats";
import { name } from "./parts";

/** By the names of their tabs. */
export const comparisonSchema = z.object({ packages: list(name, COMPARED.most), character: name.optional() });

export type ComparisonContent = z.infer<typeof comparisonSchema>;
