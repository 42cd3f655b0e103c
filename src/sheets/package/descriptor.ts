import type { SheetDescriptor } from "../core/descriptor";
import { packageFigures } from "./figures";
import { packageFormulas } from "./formulas";
import { planPackageSheet } from "./plan";
import { type PackageContent, readPackageContent } from "./read";

export const PACKAGE_SHEET: SheetDescriptor<PackageContent> = {
  kind: "package",
  read: readPackageContent,
  older: { 1: { read: readPackageContent }, 2: { read: readPackageContent } },
  plan: planPackageSheet,
  computed: packageFormulas,
  figures: packageFigures,
};
