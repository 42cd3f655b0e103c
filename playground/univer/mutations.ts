import { CommandType, type ICommandInfo } from "@univerjs/core";

interface Places {
  subUnitId?: string;
  sheet?: { id?: string };
  from?: { subUnitId?: string };
  to?: { subUnitId?: string };
}

/** Whether a command changes the workbook, and not just the cell editor or the engine's own records. */
export function changesWorkbook({ type, id }: ICommandInfo): boolean {
  return type === CommandType.MUTATION && !/^doc\.|^formula\.(?!.*defined-name)|mark-dirty$/.test(id);
}

export function sheetsChangedBy(command: ICommandInfo): string[] {
  const { subUnitId, sheet, from, to } = (command.params ?? {}) as Places;
  return changesWorkbook(command)
    ? [subUnitId, sheet?.id, from?.subUnitId, to?.subUnitId].flatMap((id) => id ?? [])
    : [];
}
