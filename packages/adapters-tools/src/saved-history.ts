import type { Change } from "@spanedit/spans";
import * as z from "zod";

/** What `JSON.stringify` writes of a History. */
export interface SavedHistory {
  readonly formatVersion: 1;
  /** Oldest first. */
  readonly turns: readonly {
    /** One undo list for each batch, oldest first. */
    readonly undos: readonly (readonly Change[])[];
    /** Why the turn cannot be taken back. */
    readonly obstacle?: string | undefined;
  }[];
  /** Whether the next batch belongs to the last turn. */
  readonly isOpen: boolean;
  /** The ids of the tools' plans that have been committed, so that none is again. */
  readonly plans: readonly string[];
}

export const SAVED = z.object({
  formatVersion: z.literal(1),
  turns: z.array(
    z.object({ undos: z.array(z.array(z.unknown())), obstacle: z.string().optional() }),
  ),
  isOpen: z.boolean(),
  plans: z.array(z.string()),
});

export function parseSavedHistory(saved: SavedHistory | string): z.infer<typeof SAVED> {
  const value: Partial<SavedHistory> | null = typeof saved === "string" ? JSON.parse(saved) : saved;
  const parsed = SAVED.safeParse(value);
  if (parsed.success) return parsed.data;
  const isLater = Number(value?.formatVersion) > 1;
  throw new TypeError(
    isLater
      ? `createHistory: this history has format ${value?.formatVersion}. Upgrade spanedit to open it.`
      : "createHistory: saved must be what JSON.stringify(history) gave.",
  );
}
