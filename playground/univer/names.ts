import { generateRandomId, ICommandService, type Injector, IUndoRedoService, sequenceExecute } from "@univerjs/core";
import { IDefinedNamesService, RemoveDefinedNameMutation, SetDefinedNameMutation } from "@univerjs/engine-formula";
import { SCOPE_WORKBOOK_VALUE_DEFINED_NAME } from "@univerjs/sheets";
import type { ChangeOf } from "../../src/sheets/core/changes";

/**
 * Uses mutations directly. Univer's commands for a name parse every formula in the workbook, and break those that use a
 * deleted name, whereas Excel leaves them alone.
 */
export function changeName(
  injector: Injector,
  unitId: string,
  change: ChangeOf<"add name" | "repoint name" | "delete name">,
): void {
  const found = injector.get(IDefinedNamesService).getValueByName(unitId, change.name);
  const before = found ? [{ ...found, unitId }] : [];
  const entry = found || { id: generateRandomId(), name: change.name, localSheetId: SCOPE_WORKBOOK_VALUE_DEFINED_NAME };
  const after = "target" in change ? [{ ...entry, unitId, formulaOrRefString: change.target.formula.slice(1) }] : [];
  const replacing = (old: object[], added: object[]): { id: string; params: object }[] => [
    ...old.map((params) => ({ id: RemoveDefinedNameMutation.id, params })),
    ...added.map((params) => ({ id: SetDefinedNameMutation.id, params })),
  ];
  const redoMutations = replacing(before, after);
  sequenceExecute(redoMutations, injector.get(ICommandService));
  injector
    .get(IUndoRedoService)
    .pushUndoRedo({ unitID: unitId, redoMutations, undoMutations: replacing(after, before) });
}
