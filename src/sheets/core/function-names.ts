/** The one place that knows the prefix of the cell functions. */
export const FUNCTION_PREFIX = "BT.";

export const RULES_NAME = "bt_Rules";
export const FOES_NAME = "bt_Foes";

export function call(name: string, ...args: string[]): string {
  return `${FUNCTION_PREFIX}${name}(${args.join(",")})`;
}
