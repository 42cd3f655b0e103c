import { CELL_FUNCTIONS } from "./catalogue";
import type { Invocation } from "./definition";
import { type ErrorCode, invoke } from "./invoke";

const MESSAGE_LIMIT = 255;

function throwCellError(code: ErrorCode, message: string): never {
  const { invalidValue, notAvailable } = CustomFunctions.ErrorCode;
  throw new CustomFunctions.Error(code === "#N/A" ? notAvailable : invalidValue, message.slice(0, MESSAGE_LIMIT));
}

for (const cellFunction of CELL_FUNCTIONS) {
  // The invocation is always last. Under cached, older metadata that is where a newer optional argument would be.
  CustomFunctions.associate(cellFunction.id, (...args: unknown[]) =>
    invoke(cellFunction, args.slice(0, -1), args.at(-1) as Invocation, throwCellError),
  );
}
