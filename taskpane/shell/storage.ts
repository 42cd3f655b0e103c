type StorageArea = "sessionStorage" | "localStorage";

const keyOf = (name: string): string => `bardic-tales/${name}`;

/** A browser may deny storage to a framed page, as the pane is in Excel on the web. */
function withStorage<Result>(area: StorageArea, access: (storage: Storage) => Result): Result | undefined {
  try {
    return access(window[area]);
  } catch {
    return undefined;
  }
}

export const readStored = (area: StorageArea, name: string): string | undefined =>
  withStorage(area, (storage) => storage.getItem(keyOf(name))) ?? undefined;

export const writeStored = (area: StorageArea, name: string, value: string): void =>
  withStorage(area, (storage) => storage.setItem(keyOf(name), value));
