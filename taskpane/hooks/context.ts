import { createContext, useContext } from "react";
import type { Workbook } from "../../src/workbook/workbook";

export interface PaneState {
  workbook: Workbook;
  /** Rises whenever the workbook may have changed. */
  revision: number;
  refresh: () => void;
  visible: boolean;
  helpBase: string;
}

export const PaneContext = createContext<PaneState | undefined>(undefined);

export function usePane(): PaneState {
  const state = useContext(PaneContext);
  if (!state) throw new Error("A view must be inside the pane.");
  return state;
}
