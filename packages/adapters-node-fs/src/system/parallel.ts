import { forEachAtOnce } from "@spanedit/editor/internal";

const MAX_WORKERS = 8;
const ITEMS_PER_WORKER = 32;

/** Works through a long list several items at a time, so that their syncs overlap. A short list goes in order. */
export function forEachInParallel<Item>(
  items: Iterable<Item>,
  work: (item: Item) => Promise<unknown>,
): Promise<void> {
  const all = [...items];
  return forEachAtOnce(all, Math.min(MAX_WORKERS, Math.ceil(all.length / ITEMS_PER_WORKER)), work);
}
