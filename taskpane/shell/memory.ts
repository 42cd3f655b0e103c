type Kept = "sessionStorage" | "localStorage";

const keyOf = (name: string): string => `bardic-tales/${name}`;

/** A browser may deny storage to a framed page, as the pane is in Excel on the web. */
function withStorage<Result>(kept: Kept, access: (storage: Storage) => Result): Result | undefined {
  try {
    return access(window[kept]);
  } catch {
    return undefined;
  }
}

export const recall = (kept: Kept, name: string): string | undefined =>
  withStorage(kept, (storage) => storage.getItem(keyOf(name))) ?? undefined;

export const memorise = (kept: Kept, name: string, value: string): void =>
  withStorage(kept, (storage) => storage.setItem(keyOf(name), value));
