/** Something the user can put right. The message names the cause and is shown as it is. */
export class InputError extends Error {}

/** A value that is still to come, such as a roll. Cells show it as #N/A rather than #VALUE!. */
export class MissingInput extends InputError {}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Hands back an InputError as a value, for lists in which one bad entry must not stop the rest. */
export function attempt<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof InputError) return thrown;
    throw thrown;
  }
}

/** Of several attempts, the results of those that succeeded. */
export function successesOf<T>(results: readonly (T | InputError)[]): T[] {
  return results.filter((result): result is T => !(result instanceof InputError));
}

/** Of several attempts, the messages of those that failed. */
export function errorMessagesOf(results: readonly unknown[]): string[] {
  return results.flatMap((result) => (result instanceof InputError ? result.message : []));
}

/** Puts a place, such as "Row 7", in front of any InputError. */
export function within<T>(place: string, read: () => T): T {
  const result = attempt(read);
  if (!(result instanceof InputError)) return result;
  result.message = `${place}: ${result.message}`;
  throw result;
}
