import type { CellValue } from "../src/input/cells";
import { FUNCTION_PREFIX, RULES_NAME } from "../src/sheets/core/function-names";

export interface Parameter<Value = unknown> {
  name: string;
  description: string;
  /**
   * What a range means. Left out, `read` takes one value, and a range gives a result for each cell. A list and a block
   * are read whole, except that a list with a row for each primary is read row by row.
   */
  takes?: "list" | "block";
  optional?: boolean;
  /** An argument that is an error is read like any other, and does not fail the call. */
  takesErrors?: boolean;
  /** Offered as suggestions. */
  words?: readonly string[];
  read(argument: unknown): Value;
}

export interface Example {
  /** As typed between the brackets. */
  with: string;
  /** The value, or for a table one of its rows. */
  gives: CellValue | readonly CellValue[];
  meaning: string;
}

export type Result = CellValue | CellValue[][];

export interface Invocation {
  onCanceled?: () => void;
}

type ValuesOf<Parameters extends readonly Parameter[]> = {
  [Index in keyof Parameters]: ReturnType<Parameters[Index]["read"]>;
};

interface Declaration<Parameters extends readonly Parameter[]> {
  name: string;
  description: string;
  /** Plain words that the finder should match. */
  keywords: string;
  parameters: Parameters;
  example: Example;
  /** It gives a table, even for single values. */
  spills?: boolean;
  cancellable?: boolean;
  run(...values: [...ValuesOf<Parameters>, invocation: Invocation]): Result | Promise<Result>;
}

export interface CellFunction extends Omit<Declaration<readonly Parameter[]>, "run"> {
  id: string;
  /** Takes what each parameter has read; throws InputError. */
  run(values: readonly unknown[], invocation: Invocation): Result | Promise<Result>;
  /** Reads one set of arguments, and runs. */
  evaluate(args: readonly unknown[], invocation: Invocation): Result | Promise<Result>;
}

/** The one declaration behind a function's checks, metadata, help page and entry in the finder. */
export function define<const Parameters extends readonly Parameter[]>({
  run,
  ...declaration
}: Declaration<Parameters>): CellFunction {
  const name = FUNCTION_PREFIX + declaration.name;
  const runOn: CellFunction["run"] = (values, invocation) => run(...(values as ValuesOf<Parameters>), invocation);
  return {
    ...declaration,
    name,
    id: name.replaceAll(".", "_"),
    run: runOn,
    evaluate: (args, invocation) =>
      runOn(
        declaration.parameters.map((parameter, index) => parameter.read(args[index] ?? null)),
        invocation,
      ),
  };
}

/** It gives one value, and so one for each cell of a range. */
export const spreads = ({ spills, parameters }: CellFunction): boolean =>
  !spills && parameters.some(({ takes }) => !takes);

export function signatureOf({ name, parameters }: CellFunction): string {
  return `${name}(${parameters.map((parameter) => (parameter.optional ? `[${parameter.name}]` : parameter.name)).join(", ")})`;
}

export function exampleResult({ example: { gives } }: CellFunction): string {
  const written = (cell: CellValue): string => (typeof cell === "string" ? `"${cell}"` : String(cell).toUpperCase());
  return typeof gives === "object" ? `a table with the row ${gives.map(written).join(", ")}` : written(gives);
}

function argumentCount(typed: string): number {
  return typed
    .replace(/"[^"]*"/g, "")
    .replace(/\{[^}]*\}|\([^)]*\)/g, "")
    .split(",").length;
}

/** The function's example, with the house rules in their place when asked for. */
export function formulaFor({ name, parameters, example }: CellFunction, withRules: boolean): string {
  const placeOf = (wanted: string): number => parameters.findIndex((parameter) => parameter.name === wanted);
  const skipped = placeOf("rules") - argumentCount(example.with);
  const rules = withRules && skipped >= 0 ? `${",".repeat(skipped + 1)} ${RULES_NAME}` : "";
  return `=${name}(${example.with}${rules})`;
}
