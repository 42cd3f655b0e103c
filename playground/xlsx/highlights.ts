import type { ConditionalFormattingRule, Cvfo } from "@cj-tech-master/excelts";
import type { IRange } from "@univerjs/core";
import {
  CFNumberOperator,
  CFRuleType,
  CFSubRuleType,
  CFTextOperator,
  CFValueType,
  type IConditionalFormattingRuleConfig as GridRule,
  type IValueConfig,
} from "@univerjs/sheets-conditional-formatting";
import { highlightFormula } from "../../src/sheets/core/changes";
import { quoted, TEXT } from "../../src/sheets/core/references";
import { typedFormula } from "../../src/sheets/core/stored-formulas";
import { addressOf, areaOf, asStored } from "./notation";
import { fileColor, fileStyle, gridColor, gridStyle } from "./styles";

/** Each test of text as the file spells it. It is recognised again on opening, since Univer is slow with formulas. */
const TEXT_TESTS: Record<CFTextOperator, (cell: string, text: string) => string> = {
  beginsWith: (cell, text) => `LEFT(${cell},LEN(${text}))=${text}`,
  endsWith: (cell, text) => `RIGHT(${cell},LEN(${text}))=${text}`,
  containsText: (cell, text) => `NOT(ISERROR(SEARCH(${text},${cell})))`,
  notContainsText: (cell, text) => `ISERROR(SEARCH(${text},${cell}))`,
  equal: (cell, text) => `${cell}=${text}`,
  notEqual: (cell, text) => `${cell}<>${text}`,
  containsBlanks: (cell) => `LEN(TRIM(${cell}))=0`,
  notContainsBlanks: (cell) => `LEN(TRIM(${cell}))>0`,
  containsErrors: (cell) => `ISERROR(${cell})`,
  notContainsErrors: (cell) => `NOT(ISERROR(${cell}))`,
};
const SIGNS: Record<string, string> = {
  equal: "=",
  notEqual: "<>",
  greaterThan: ">",
  greaterThanOrEqual: ">=",
  lessThan: "<",
  lessThanOrEqual: "<=",
};

const numberTest = (cell: string, operator: string, number: number): string =>
  `AND(ISNUMBER(${cell}),${cell}${SIGNS[operator]}${number})`;

const highestTest = (range: IRange): string => highlightFormula({ is: "the highest" }, areaOf(range)).slice(1);

const firstCellOf = (range: IRange): string => addressOf(range).split(":")[0] ?? "";

function filePoint({ type, value }: IValueConfig): Cvfo {
  return { type, value: type === CFValueType.formula ? asStored(String(value)) : value };
}

function gridPoint({ type, value }: Cvfo = { type: "min" }): IValueConfig {
  const known = type.replace(/^autoM/, "m") as CFValueType;
  return { type: known, value: known === CFValueType.formula ? typedFormula(String(value)) : value };
}

/** Undefined for a rule that is not carried over. `first` is the first of its ranges. */
export function fileHighlight(rule: GridRule, first: IRange): ConditionalFormattingRule | undefined {
  if (rule.type === CFRuleType.iconSet) return undefined;
  if (rule.type === CFRuleType.dataBar) {
    const { min, max, positiveColor, isGradient } = rule.config;
    const look = { color: fileColor(positiveColor), gradient: isGradient, minLength: 0, maxLength: 100 };
    return { type: "dataBar", cfvo: [min, max].map(filePoint), showValue: rule.isShowValue, ...look };
  }
  if (rule.type === CFRuleType.colorScale) {
    const color = rule.config.map((stop) => fileColor(stop.color) ?? {});
    return { type: "colorScale", cfvo: rule.config.map(({ value }) => filePoint(value)), color };
  }
  const style = fileStyle(rule.style, "bgColor");
  switch (rule.subType) {
    case CFSubRuleType.formula:
      return { type: "expression", formulae: [asStored(rule.value)], style };
    case CFSubRuleType.text:
      return {
        type: "expression",
        formulae: [TEXT_TESTS[rule.operator](firstCellOf(first), quoted(rule.value ?? ""))],
        style,
      };
    case CFSubRuleType.number:
      // Excel's own comparison would take a blank for 0, and text for more than any number.
      if (SIGNS[rule.operator])
        return {
          type: "expression",
          formulae: [numberTest(firstCellOf(first), rule.operator, Number(rule.value))],
          style,
        };
      return { type: "cellIs", operator: rule.operator as "equal", formulae: [rule.value ?? 0].flat(), style };
    case CFSubRuleType.rank:
      // LibreOffice's own ranking lights every cell of a range that has no number.
      if (rule.value === 1 && !rule.isPercent && !rule.isBottom)
        return { type: "expression", formulae: [highestTest(first)], style };
      return { type: "top10", rank: rule.value, percent: rule.isPercent, bottom: rule.isBottom, style };
    default:
      return undefined;
  }
}

function testOf(formula: string, range: IRange): object {
  if (formula === highestTest(range))
    return { subType: CFSubRuleType.rank, value: 1, isPercent: false, isBottom: false };
  const cell = firstCellOf(range);
  const number = Number(/[-\d.]+(?=\)$)/.exec(formula)?.[0]);
  const comparison = Object.keys(SIGNS).find((known) => numberTest(cell, known, number) === formula);
  if (comparison) return { subType: CFSubRuleType.number, operator: comparison, value: number };
  const literal = new RegExp(TEXT).exec(formula)?.[0] ?? '""';
  const operator = Object.values(CFTextOperator).find((known) => TEXT_TESTS[known](cell, literal) === formula);
  if (!operator) return { subType: CFSubRuleType.formula, value: typedFormula(formula) };
  return { subType: CFSubRuleType.text, operator, value: literal.slice(1, -1).replaceAll('""', '"') };
}

function comparisonOf(operator: string, bounds: readonly (string | number)[], range: IRange): object | undefined {
  const numbers = bounds.map(Number);
  if (numbers.every(Number.isFinite))
    return {
      subType: CFSubRuleType.number,
      operator: operator as CFNumberOperator,
      value: bounds.length > 1 ? numbers : numbers[0],
    };
  return SIGNS[operator] ? testOf(`${firstCellOf(range)}${SIGNS[operator]}${bounds[0]}`, range) : undefined;
}

/** Undefined for a rule that the playground cannot keep. */
export function gridHighlight(rule: ConditionalFormattingRule, first: IRange): GridRule | undefined {
  const painted = (test?: object): GridRule | undefined =>
    test && ({ type: CFRuleType.highlightCell, style: gridStyle(rule.style ?? {}), ...test } as GridRule);
  switch (rule.type) {
    case "dataBar": {
      const color = gridColor(rule.color) ?? "#638ec6";
      const [min, max] = (rule.cfvo ?? []).map(gridPoint);
      const look = { isGradient: rule.gradient ?? false, positiveColor: color, nativeColor: color };
      return (
        min && max && { type: CFRuleType.dataBar, isShowValue: rule.showValue ?? true, config: { min, max, ...look } }
      );
    }
    case "colorScale": {
      const stops = (rule.cfvo ?? []).map((point, index) => ({
        index,
        color: gridColor(rule.color?.[index]) ?? "#ffffff",
        value: gridPoint(point),
      }));
      return stops.length > 0 ? { type: CFRuleType.colorScale, config: stops } : undefined;
    }
    case "top10":
      return painted({
        subType: CFSubRuleType.rank,
        value: rule.rank,
        isPercent: !!rule.percent,
        isBottom: !!rule.bottom,
      });
    case "cellIs":
      return painted(comparisonOf(rule.operator ?? "equal", rule.formulae ?? [], first));
    default: {
      const [formula] = "formulae" in rule ? (rule.formulae ?? []) : [];
      return formula === undefined ? undefined : painted(testOf(String(formula), first));
    }
  }
}
