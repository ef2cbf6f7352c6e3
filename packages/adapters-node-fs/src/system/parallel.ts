const MAX_WORKERS = 8;
const ITEMS_PER_WORKER = 32;

/**
 * Works through a long list several items at a time, so that their syncs overlap. A short list goes
 * in order. After a failure no item is started, and none is still running when this rejects.
 */
export async function forEachInParallel<Item>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const pending = [...items].reverse();
  const failures: unknown[] = [];
  const worker = async (): Promise<void> => {
    while (failures.length === 0) {
      const item = pending.pop();
      if (item === undefined) return;
      await work(item).catch((thrown: unknown) => failures.push(thrown));
    }
  };
  const workerCount = Math.min(MAX_WORKERS, Math.ceil(pending.length / ITEMS_PER_WORKER));
  await (workerCount > 1 ? Promise.all(Array.from({ length: workerCount }, worker)) : worker());
  if (failures.length > 0) throw failures[0];
}
