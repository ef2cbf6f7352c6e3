/**
 * Works through the items, `width` at a time. After a failure no item is started, and none is still
 * running when this rejects with the failure of the earliest item.
 */
export async function forEachAtOnce<Item>(
  items: Iterable<Item>,
  width: number,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const all = [...items];
  const pending = all.entries();
  const failures = new Map<number, unknown>();
  const worker = async (): Promise<void> => {
    for (const [index, item] of pending) {
      if (failures.size > 0) return;
      await work(item).catch((thrown: unknown) => failures.set(index, thrown));
    }
  };
  await Promise.all(Array.from({ length: Math.min(width, all.length) }, worker));
  if (failures.size > 0) throw failures.get(Math.min(...failures.keys()));
}
