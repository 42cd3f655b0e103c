import { useCallback, useRef, useState } from "react";
import { messageOf } from "../../src/input/errors";
import type { Progress } from "../../src/workbook/transaction/commit";
import type { Watched } from "../shell/watcher";
import { usePane, useWatched } from "./context";

/** If it returns text, that is shown as its result. */
export type Work = (onProgress: Progress) => Promise<string | void>;

export interface Task {
  busy: boolean;
  /** From 0 to 1, when the work reports it. */
  progress?: number;
  message?: string;
  error?: string;
  /** How many times its work has succeeded. */
  successes: number;
  run: (work: Work) => void;
  /** Set after a failure, for as long as the button that failed is mounted. */
  retry?: () => void;
  forget: (work: Work) => void;
  clear: () => void;
}

interface Status extends Pick<Task, "progress" | "message" | "error"> {
  failed?: Work;
  isOutdated?: (now: Watched) => boolean;
}

/** A message from work that only read is cleared by the next edit. One from work that wrote is cleared by an undo. */
function outdatedAfter(start: Watched, end: Watched): Status["isOutdated"] {
  const onlyLooked = start.revision === end.revision;
  return (now) => (onlyLooked ? now.revision !== end.revision : now.undos !== end.undos);
}

/** One thing that the user asked for: its progress, and then its result or its error. */
export function useTask(): Task {
  const { watcher } = usePane();
  const [{ failed, isOutdated, ...status }, setStatus] = useState<Status>({});
  const [busy, setBusy] = useState(false);
  const [successes, setSuccesses] = useState(0);
  const running = useRef(false);
  const outdated = useWatched((now) => isOutdated?.(now));
  const forget = useCallback(
    (work: Work) => setStatus((was) => (was.failed === work ? { ...was, failed: undefined } : was)),
    [],
  );

  async function perform(work: Work): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setStatus({});
    const start = watcher.state;
    try {
      const message = await watcher.act(() =>
        work((done, total) => setStatus({ progress: total > 1 ? done / total : undefined })),
      );
      setStatus({ message: message ?? undefined, isOutdated: outdatedAfter(start, watcher.state) });
      setSuccesses((count) => count + 1);
    } catch (thrown) {
      setStatus({ error: messageOf(thrown), failed: work });
    }
    running.current = false;
    setBusy(false);
  }

  return {
    ...(!outdated && status),
    busy,
    successes,
    run: (work) => void perform(work),
    retry: failed && (() => void perform(failed)),
    forget,
    clear: () => setStatus({}),
  };
}
