// Keeps the user's work in the browser. Each visit has a record in IndexedDB, which takes large
// texts and outlives the tab. But writing it takes a moment that a reload may not leave, so what
// fits is also put in the tab's sessionStorage as the page goes.

import { clear, delMany, entries, set } from "idb-keyval";
import { type Draft, EMPTY_DRAFT, hasSameTexts } from "./draft.js";

const KEY = "spanedit-playground";
const VISIT_KEY = "spanedit-playground-visit";
const LIST_FIELDS: readonly string[] = ["otherFiles", "allow"];

export interface Work {
  readonly draft: Draft;
  /** The title of the example that the draft still is, or "" once its texts have been changed. */
  readonly example: string;
  /** The user's drafts that were replaced, the latest last. */
  readonly setAside: readonly Draft[];
}

interface StoredWork extends Work {
  readonly formatVersion: number;
  readonly savedAt?: number;
}

/** A draft need not have the lists, which are empty then. */
function isDraft(value: unknown): boolean {
  const fields: Record<string, unknown> = Object(value);
  return Object.entries(EMPTY_DRAFT).every(
    ([name, empty]) => LIST_FIELDS.includes(name) || typeof fields[name] === typeof empty,
  );
}

function workIn(stored: StoredWork | undefined): Work | undefined {
  if (stored?.formatVersion !== 1 || ![stored.draft, stored.setAside].flat().every(isDraft))
    return undefined;
  const whole = (draft: Draft): Draft => ({ ...EMPTY_DRAFT, ...draft });
  return {
    draft: whole(stored.draft),
    example: stored.example,
    setAside: stored.setAside.map(whole),
  };
}

/** A browser may forbid all storage. */
function inTab<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** The latest work, with that of the other visits set aside. */
function joined(works: readonly Work[]): Work | undefined {
  const latest = works.at(-1);
  if (!latest) return undefined;
  const drafts = works.flatMap(({ draft, example, setAside }) => [
    ...setAside,
    ...(example === "" ? [draft] : []),
  ]);
  const isRepeated = (draft: Draft, index: number): boolean =>
    [...drafts.slice(index + 1), latest.draft].some((later) => hasSameTexts(draft, later));
  return { ...latest, setAside: drafts.filter((draft, index) => !isRepeated(draft, index)) };
}

export class WorkStore {
  readonly #visit = `${Date.now()}-${Math.random()}`;
  /** The records whose work this visit has taken over. They go once its own is written. */
  #takenOver: IDBValidKey[] = [];

  /** What this tab held before a reload, or else what earlier visits have left. */
  async load(): Promise<Work | undefined> {
    const earlierVisit = inTab((storage) => storage.getItem(VISIT_KEY));
    const inThisTab = inTab((storage) => workIn(JSON.parse(storage.getItem(KEY) ?? "{}")));
    const records = await Promise.resolve()
      .then(() => entries<string, StoredWork>())
      .catch(() => []);
    const readable = records.filter(([, stored]) => workIn(stored));
    const own = readable.filter(([visit]) => visit === earlierVisit);
    const taken = inThisTab || own.length > 0 ? own : readable;
    this.#takenOver = taken.map(([visit]) => visit);
    const byAge = taken
      .map(([, stored]) => stored)
      .sort((one, other) => (one.savedAt ?? 0) - (other.savedAt ?? 0));
    return inThisTab ?? joined(byAge.flatMap((stored) => workIn(stored) ?? []));
  }

  /** Resolves with whether the work is now kept. */
  async save(work: Work, isLatest: () => boolean): Promise<boolean> {
    try {
      await set(this.#visit, { ...work, formatVersion: 1, savedAt: Date.now() });
      inTab((storage) => storage.setItem(VISIT_KEY, this.#visit));
      // After a crash, an older copy in the tab would come back in place of this one.
      if (isLatest()) inTab((storage) => storage.removeItem(KEY));
      await delMany(this.#takenOver.splice(0));
      return true;
    } catch {
      return false;
    }
  }

  saveInTab(work: Work): void {
    // Older work must not come back in place of work that is too large for this storage.
    inTab((storage) => storage.removeItem(KEY));
    inTab((storage) => storage.setItem(KEY, JSON.stringify({ ...work, formatVersion: 1 })));
  }

  async forgetAll(): Promise<void> {
    inTab((storage) => storage.removeItem(KEY));
    await Promise.resolve()
      .then(() => clear())
      .catch(() => undefined);
  }
}
