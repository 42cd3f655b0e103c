/** Runs of `items`, in order, each as long as `limit` allows. An item over the limit goes alone. */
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
