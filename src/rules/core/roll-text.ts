import type { Roll } from "../rolling/success";

/** "43", or "01 then 65". */
export const rollText = ({ first, second }: Roll): string =>
  first === 1 && second !== undefined ? `01 then ${second}` : String(first);
