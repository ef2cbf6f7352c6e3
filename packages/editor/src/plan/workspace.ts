// The changing state of a batch while it is planned. No later stage imports this file.

import { throwRefusal } from "@spanedit/core/internal";
import type { EditChange } from "@spanedit/spans";
import { BreakGuard, firstAnchorOf } from "@spanedit/spans/internal";
import type { Call } from "../call/call.js";

import type { FileData, StoredFile } from "../storage/storage.js";
import type { ErrorContext } from "../support/errors.js";
import { documentOf } from "../text/document-of.js";
import type { MergeBase } from "../text/merge-base.js";
import type { Location } from "../types/location.js";

import { isEdit, type ResolvedChange } from "./resolve.js";
import { SimilarNames } from "./similar-names.js";
import { lineNamedBy, takeAsSeen } from "./staleness.js";
import type { WorkingFile } from "./working-file.js";

/** A path that the batch touches: what it held before, and what it holds now. */
export interface PathState {
  readonly location: Location;
  readonly index: number;
  readonly before: StoredFile | undefined;
  file: WorkingFile | undefined;
  /** The last file that the batch has deleted here. */
  deleted?: WorkingFile;
}

interface Opening {
  readonly location: Location;
  readonly encoding: string | undefined;
}

export function contextOf({ location, index }: WorkingFile | PathState): ErrorContext {
  return { path: location.asGiven, index };
}

function refuseAliased(): never {
  throwRefusal(
    "INVALID_INPUT",
    "This batch reaches one file by two names, and also moves or deletes it. Use two batches.",
  );
}

/** The files of one batch, each read once, with its changes made in memory only. */
export class Workspace {
  readonly call: Call;
  readonly files: WorkingFile[] = [];
  readonly names: SimilarNames;
  /** By path, the data for merging a planned splice into a file that has changed. */
  readonly mergeBases: ReadonlyMap<string, MergeBase>;
  /** By real path. */
  readonly paths = new Map<string, PathState>();
  /**
   * The edits to come, by real path. An entry is removed once its file has prepared its searches.
   */
  readonly #expected = new Map<string, EditChange[]>();
  readonly #openedAhead = new Map<
    Location,
    { encoding: string | undefined; file: Promise<StoredFile | undefined> }
  >();
  readonly #countsLines: boolean;
  readonly #filesById = new Map<string, WorkingFile>();

  constructor(
    call: Call,
    changes: readonly ResolvedChange[],
    mergeBases: readonly (MergeBase & { readonly path: string })[] = [],
  ) {
    this.call = call;
    this.#countsLines = changes.some(({ change }) => lineNamedBy(change) !== undefined);
    this.names = new SimilarNames(call);
    this.mergeBases = new Map(mergeBases.map((base) => [base.path, base]));
    for (const { change, at } of changes) {
      if (!isEdit(change)) continue;
      const edits = this.#expected.get(at.real) ?? [];
      edits.push(change);
      this.#expected.set(at.real, edits);
    }
  }

  /** Opens each file as the first change that reaches it would. */
  async openAhead(changes: readonly ResolvedChange[]): Promise<void> {
    const firsts = new Map<string, Opening>();
    for (const { change, at, to, from } of changes) {
      for (const location of [at, to, from]) {
        if (!firsts.has(location.real))
          firsts.set(location.real, { location, encoding: change.encoding });
      }
    }
    const { storage } = this.call;
    const opened = await this.call.askAhead(new Set(firsts.values()), ({ location, encoding }) =>
      storage.open(location, encoding),
    );
    for (const [{ location, encoding }, file] of opened)
      this.#openedAhead.set(location, { encoding, file });
  }

  /** Lets a file find the anchors of all its edits in one pass. Only the first call does that. */
  async prepareSearches({ document }: WorkingFile, { real }: Location): Promise<void> {
    const edits = this.#expected.get(real);
    if (!edits) return;
    this.#expected.delete(real);
    const contexts = edits.flatMap(({ hint }) => hint?.hunk?.above ?? []);
    const anchors = edits.flatMap(({ hint }) => [
      ...(hint?.after ?? []),
      hint?.hunk?.heading ?? "",
    ]);
    await this.call.pacer.run(
      document.prepareSearches({
        oldTexts: [
          ...edits.map((edit) => firstAnchorOf(edit)[1]),
          ...contexts.map(({ text }) => text),
          ...anchors.map((anchor) => anchor.trim()).filter(Boolean),
        ],

        stack: this.call.options.stack,
      }),
    );
  }

  /** The state of `location`, which is one of the paths of `resolved`. */
  async stateAt(location: Location, resolved: ResolvedChange): Promise<PathState> {
    const known = this.paths.get(location.real);
    if (known) return known;
    const { encoding } = resolved.change;
    const ahead = this.#openedAhead.get(location);
    const before = await (ahead && ahead.encoding === encoding
      ? ahead.file
      : this.call.storage.open(location, encoding));
    const file = before && this.#fileFor(before, location, resolved);
    if (file && !file.hasAlias)
      await takeAsSeen(this.call, file, resolved.change, this.#countsLines);
    const state: PathState = { location, index: resolved.index, before, file };
    this.paths.set(location.real, state);
    return state;
  }

  create(state: PathState, data: FileData, resolved: ResolvedChange): WorkingFile {
    state.file = this.#add(data, resolved.at, resolved);
    state.file.isWrittenWhole = true;
    return state.file;
  }

  delete(file: WorkingFile, at: Location): void {
    this.#vacate(file, at);
    file.isDeleted = true;
    const state = this.paths.get(at.real);
    if (state) state.deleted = file;
  }

  move(file: WorkingFile, { at, to }: ResolvedChange, destination: PathState): void {
    this.#vacate(file, at);
    destination.file = file;
    file.location = to;
  }

  changeCase(file: WorkingFile, { at, to }: ResolvedChange): void {
    this.#leave(file, at);
    file.isCaseOnlyRename = true;
    file.location = to;
  }

  #vacate(file: WorkingFile, at: Location): void {
    this.#leave(file, at);
    const state = this.paths.get(at.real);
    if (state) state.file = undefined;
  }

  #leave(file: WorkingFile, at: Location): void {
    if (at.isLink) {
      throwRefusal(
        "NOT_A_FILE",
        "This is a symbolic link. Links are edited through, but never moved or deleted.",
      );
    }
    if (file.hasAlias || file.isCaseOnlyRename) refuseAliased();
    // The batch may first have reached the file through a link, but it is the file itself that is
    // moved or deleted.
    if (file.origin?.location.isLink) file.origin = { ...file.origin, location: at };
  }

  #fileFor(stored: StoredFile, location: Location, resolved: ResolvedChange): WorkingFile {
    const sameFile = this.#filesById.get(stored.id);
    if (sameFile) {
      if (sameFile.isDeleted || sameFile.location !== sameFile.origin?.location) refuseAliased();
      sameFile.hasAlias = true;
      return sameFile;
    }
    const file = this.#add(stored, location, resolved);
    file.origin = { location, file: stored };
    this.#filesById.set(stored.id, file);
    return file;
  }

  #add(data: FileData, location: Location, { change, index }: ResolvedChange): WorkingFile {
    const file: WorkingFile = {
      origin: undefined,
      location,
      data,
      document: documentOf(data.content, this.call.pacer),
      isEncodingNamed: change.encoding !== undefined,
      edits: [],
      warnings: [],
      breakGuard: new BreakGuard(),
      mode: data.mode,
      confirmedVersions: new Set(),
      index,
      isDeleted: false,
      isCaseOnlyRename: false,
      hasAlias: false,
      wantsFormat: false,
      isWrittenWhole: false,
    };
    this.files.push(file);
    return file;
  }
}
