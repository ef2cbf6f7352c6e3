import type { LineRange } from "@spanedit/core";
import type { Warning } from "@spanedit/spans";
import type { BreakGuard } from "@spanedit/spans/internal";
import type { CellView } from "../notebook/cell-view.js";
import type { FileData, StoredFile } from "../storage/storage.js";
import type { Document } from "../text/document.js";
import type { Location } from "../types/location.js";
import type { Merge, PendingEditReport, SeenText } from "./change-set.js";
import type { ResolvedChange } from "./resolve.js";

/** The text that a caller has seen of a file that has changed since. */
interface AsSeen extends SeenText {
  /** The file as it is. */
  readonly current: Document;
  /** The lines of the seen text that have placed a change. For a notebook, its cells' lines themselves. */
  readonly pinned: LineRange[];
  readonly pinnedSource: string[];
}

/** One file as a batch sees it, through all its names and moves. */
export interface WorkingFile {
  /** Where and what it was before the batch. Undefined if the batch created it. */
  origin: { readonly location: Location; readonly file: StoredFile } | undefined;
  /** Where it is now, or where it was when it was deleted. */
  location: Location;
  /** As it was read or created. `document` has the changes since. */
  readonly data: FileData;
  document: Document;
  /** Set while `document` is the text of a notebook's cells. */
  cells?: { readonly view: CellView; readonly json: Document } | undefined;
  /** True if a change named the encoding, and false if it was detected. */
  readonly isEncodingNamed: boolean;
  readonly edits: PendingEditReport[];
  readonly warnings: Warning[];
  readonly breakGuard: BreakGuard;
  /** Its permission bits as they are now. */
  mode: number | undefined;
  /** The versions that guards have found it at during the batch. */
  readonly confirmedVersions: Set<string>;
  /** The index of the first change that concerns it. */
  readonly index: number;
  isDeleted: boolean;
  isCaseOnlyRename: boolean;
  /** The batch reached it by two hard links. */
  hasAlias: boolean;
  wantsFormat: boolean;
  wasFormatted?: true;
  isWrittenWhole: boolean;
  /** The last change that was not exact, as those of a plan and an undo are. */
  lastChange?: ResolvedChange;
  merge?: Merge;
  /** Set if the batch is planned on this text, and then carried over. */
  asSeen?: AsSeen;
  /** That text with the batch's own changes. */
  seenAfter?: SeenText;
}
