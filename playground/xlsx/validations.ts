import type { DataValidation, DataValidationOperator } from "@cj-tech-master/excelts";
import {
  DataValidationErrorStyle,
  DataValidationRenderMode,
  DataValidationType,
  type IDataValidationRuleBase,
  type IRange,
  type ISheetDataValidationRule,
} from "@univerjs/core";
import { deserializeListOptions } from "@univerjs/sheets";
import { quoted } from "../../src/sheets/core/references";
import { typedFormula } from "../../src/sheets/core/stored-formulas";
import { asStored, pairing } from "./notation";

const TYPES = pairing([
  [DataValidationType.LIST, "list"],
  [DataValidationType.WHOLE, "whole"],
  [DataValidationType.DECIMAL, "decimal"],
  [DataValidationType.TEXT_LENGTH, "textLength"],
  [DataValidationType.CUSTOM, "custom"],
]);
const LONGEST_INLINE_LIST = 255;

/** Undefined for a rule that a file cannot hold. */
export function fileValidation(rule: ISheetDataValidationRule): DataValidation | undefined {
  const type = TYPES.toFile(rule.type);
  const given = [rule.formula1, rule.formula2].flatMap((formula) => formula || []);
  if (!type || given[0] === undefined) return undefined;
  const options = type === "list" && !given[0].startsWith("=") ? deserializeListOptions(given[0]) : undefined;
  if (options && (options.join().length > LONGEST_INLINE_LIST || options.some((option) => option.includes(","))))
    return undefined;
  return {
    type,
    operator: rule.operator as DataValidationOperator | undefined,
    formulae: options ? [quoted(options.join())] : given.map(asStored),
    allowBlank: rule.allowBlank ?? true,
    showErrorMessage: rule.errorStyle === DataValidationErrorStyle.STOP,
    error: rule.error,
  };
}

function gridOperand(stored: unknown, isList: boolean): string | undefined {
  if (stored === undefined) return undefined;
  const text = String(stored);
  if (isList && text.startsWith('"')) return JSON.stringify(text.slice(1, -1).replaceAll('""', '"').split(/ *, */));
  return Number.isFinite(Number(text)) ? text : typedFormula(text);
}

/** Undefined for a rule that the playground cannot keep. */
export function gridValidation(rule: DataValidation, uid: string, range: IRange): ISheetDataValidationRule | undefined {
  const type = TYPES.fromFile(rule.type);
  if (!type || rule.type === "any") return undefined;
  const [formula1, formula2] = (rule.formulae ?? []).map((stored) => gridOperand(stored, rule.type === "list"));
  const refuses = rule.showErrorMessage && (rule.errorStyle ?? "stop") === "stop";
  return {
    uid,
    type,
    ranges: [range],
    formula1,
    formula2,
    operator: rule.operator as IDataValidationRuleBase["operator"],
    allowBlank: rule.allowBlank,
    errorStyle: refuses ? DataValidationErrorStyle.STOP : DataValidationErrorStyle.WARNING,
    showErrorMessage: Boolean(refuses),
    error: rule.error,
    renderMode: DataValidationRenderMode.TEXT,
  };
}
