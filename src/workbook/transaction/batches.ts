/**
 * Splits `items`, in order, into batches whose total size is within `limit`. An item over the limit gets its own batch.
 */
export function inBatches<Item>(items: readonly Item[], sizeOf: (item: Item) => number, limit: number): Item[][] {
  const batches: Item[][] = [];
  let room = -1;
  for (const item of items) {
    const size = sizeOf(item);
    if (size > room) {
      batches.push([]);
      room = limit;
    }
    batches.at(-1)?.push(item);
    room -= size;
  }
  return batches;
}
