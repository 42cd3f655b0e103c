import type { DataValidation, DataValidationOperator } from "@cj-tech-master/excelts";
import { textContent, type XmlElement } from "@cj-tech-master/excelts/xml";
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
import { childrenOf, isOn, localName } from "./package-parts";

const TYPES = pairing([
  [DataValidationType.LIST, "list"],
  [DataValidationType.WHOLE, "whole"],
  [DataValidationType.DECIMAL, "decimal"],
  [DataValidationType.TEXT_LENGTH, "textLength"],
  [DataValidationType.CUSTOM, "custom"],
]);
const LONGEST_INLINE_LIST = 255;

type Messages = Pick<DataValidation, "error" | "errorTitle" | "prompt" | "promptTitle">;
const messagesOf = ({ error, errorTitle, prompt, promptTitle }: Messages): Messages => ({
  error,
  errorTitle,
  prompt,
  promptTitle,
});

/** Undefined for a rule that a file cannot hold. */
export function fileValidation(rule: ISheetDataValidationRule): DataValidation | undefined {
  const type = TYPES.toFile(rule.type);
  const given = [rule.formula1, rule.formula2].flatMap((formula) => formula || []);
  if (!type || given[0] === undefined) return undefined;
  const options = type === "list" && !given[0].startsWith("=") ? deserializeListOptions(given[0]) : undefined;
  if (options && (options.join().length > LONGEST_INLINE_LIST || options.some((option) => option.includes(","))))
    return undefined;
  const refuses = rule.errorStyle === DataValidationErrorStyle.STOP;
  return {
    type,
    operator: rule.operator as DataValidationOperator | undefined,
    formulae: options ? [quoted(options.join())] : given.map(asStored),
    allowBlank: rule.allowBlank ?? true,
    showErrorMessage: refuses || rule.showErrorMessage,
    errorStyle: refuses || !rule.showErrorMessage ? undefined : "warning",
    showInputMessage: rule.showInputMessage,
    ...messagesOf(rule),
  };
}

function gridOperand(text: string, isList: boolean): string {
  if (isList && text.startsWith('"')) return JSON.stringify(text.slice(1, -1).replaceAll('""', '"').split(/ *, */));
  return Number.isFinite(Number(text)) ? text : typedFormula(text);
}

/** From the plain form or the x14 extension. Undefined for a rule that the playground cannot keep. */
export function gridValidation(
  element: XmlElement,
  uid: string,
  ranges: IRange[],
): ISheetDataValidationRule | undefined {
  const { attributes } = element;
  const type = TYPES.fromFile(attributes.type);
  if (!type) return undefined;
  const [formula1, formula2] = childrenOf(element)
    .filter((child) => localName(child).startsWith("formula"))
    .map((formula) => gridOperand(textContent(formula).trim(), attributes.type === "list"));
  const showErrorMessage = isOn(attributes.showErrorMessage);
  const refuses = showErrorMessage && (attributes.errorStyle ?? "stop") === "stop";
  return {
    uid,
    type,
    ranges,
    formula1,
    formula2,
    operator: (attributes.operator ?? (formula2 && "between")) as IDataValidationRuleBase["operator"],
    allowBlank: isOn(attributes.allowBlank),
    errorStyle: refuses ? DataValidationErrorStyle.STOP : DataValidationErrorStyle.WARNING,
    showErrorMessage,
    showInputMessage: isOn(attributes.showInputMessage),
    ...messagesOf(attributes),
    renderMode: DataValidationRenderMode.TEXT,
  };
}
