import { useRef, useState } from "react";
import { messageOf } from "../../src/input/errors";
import type { Progress } from "../../src/workbook/commit";
import { usePane } from "./context";

type Work = (onProgress: Progress) => Promise<string | void>;

export interface Task {
  busy: boolean;
  /** From 0 to 1, when the work reports it. */
  progress?: number;
  message?: string;
  error?: string;
  /** Text that `work` gives back is shown as its result. */
  run: (work: Work) => void;
  retry: () => void;
  clear: () => void;
}

/** One thing that the user asked for: its progress, and then its result or its error. */
export function useTask(): Task {
  const { refresh } = usePane();
  const [state, setState] = useState<Pick<Task, "busy" | "progress" | "message" | "error">>({ busy: false });
  const last = useRef<{ work?: Work; running?: boolean }>({});

  async function perform(work: Work): Promise<void> {
    if (last.current.running) return;
    last.current = { work, running: true };
    setState({ busy: true });
    try {
      const message = await work((done, total) =>
        setState({ busy: true, progress: total > 1 ? done / total : undefined }),
      );
      setState({ busy: false, message: message ?? undefined });
    } catch (thrown) {
      setState({ busy: false, error: messageOf(thrown) });
    }
    last.current.running = false;
    refresh();
  }

  return {
    ...state,
    run: (work) => void perform(work),
    retry: () => void (last.current.work && perform(last.current.work)),
    clear: () => setState({ busy: false }),
  };
}
