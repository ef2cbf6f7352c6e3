import { type Draft, EMPTY_DRAFT } from "./draft.js";

const KEY = "spanedit-playground";

export interface Work {
  readonly draft: Draft;
  /** The title of the example that the draft still is, or "" once it has been changed. */
  readonly example: string;
  /** The user's drafts that were replaced, the latest last. */
  readonly setAside: readonly Draft[];
}

interface StoredWork extends Work {
  readonly formatVersion: number;
}

function isDraft(value: unknown): value is Draft {
  const fields: Record<string, unknown> = Object(value);
  return Object.entries(EMPTY_DRAFT).every(([name, empty]) => typeof fields[name] === typeof empty);
}

/** What this tab held when it was left, if that could be stored and can be read. */
export function loadWork(): Work | undefined {
  try {
    const work: StoredWork = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    if (work.formatVersion !== 1) return undefined;
    return isDraft(work.draft) && work.setAside.every(isDraft) ? work : undefined;
  } catch {
    return undefined;
  }
}

function tryToSave(work: Work): boolean {
  try {
    // Older work must not come back in place of work that is too large to store.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify({ ...work, formatVersion: 1 }));
    return true;
  } catch {
    return false;
  }
}

/** Keeps the work for as long as the tab lives. Where room is short, the draft comes first. */
export function saveWork(work: Work): void {
  if (!tryToSave(work)) tryToSave({ ...work, setAside: [] });
}
