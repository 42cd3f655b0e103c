import { CELL_FUNCTIONS, isForSheets } from "./catalogue";
import { type CellFunction, type Parameter, spreads } from "./definition";

export const helpPath = ({ id }: CellFunction): string => `help/${id}.html`;

const enumId = ({ id }: CellFunction, { name }: Parameter): string => `${id}_${name}`;

function parameterMetadata(cellFunction: CellFunction, parameter: Parameter): object {
  const { name, description, words, optional } = parameter;
  return {
    name,
    description,
    // "any" lets text reach our own checks, whose message names the argument.
    ...(words ? { type: "string", customEnumId: enumId(cellFunction, parameter) } : { type: "any" }),
    // Even where only one value will do, since Excel's own answer to a range is a bare #CALC!.
    dimensionality: "matrix",
    ...(optional && { optional }),
  };
}

/** The contents of functions.json. */
export function functionMetadata(baseUrl: string): object {
  return {
    // Without it, one error in a range would fail the whole call, and nothing would say where.
    allowErrorForDataTypeAny: true,
    functions: CELL_FUNCTIONS.map((cellFunction) => ({
      id: cellFunction.id,
      name: cellFunction.name,
      description: cellFunction.description,
      helpUrl: baseUrl + helpPath(cellFunction),
      parameters: cellFunction.parameters.map((parameter) => parameterMetadata(cellFunction, parameter)),
      result: cellFunction.spills || spreads(cellFunction) ? { dimensionality: "matrix" } : {},
      ...(cellFunction.cancellable && { options: { cancelable: true } }),
      ...(isForSheets(cellFunction) && { options: { excludeFromAutoComplete: true } }),
    })),
    enums: CELL_FUNCTIONS.flatMap((cellFunction) =>
      cellFunction.parameters
        .filter(({ words }) => words)
        .map((parameter) => ({
          id: enumId(cellFunction, parameter),
          type: "string",
          values: parameter.words?.map((word) => ({
            name: word.replace(/\W+/g, "_"),
            stringValue: word,
            tooltip: word,
          })),
        })),
    ),
  };
}
