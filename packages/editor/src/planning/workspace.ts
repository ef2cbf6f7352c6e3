import { refuse } from "@spanedit/core/internal";
import type { CallOptions } from "../options.js";
import type { Content, Location, Storage, StoredFile } from "../storage/storage.js";
import { Document } from "./document.js";
import type { Placement, WorkingFile } from "./working-file.js";

/** A path that the batch touches: what it held before, and what it holds now. */
export interface Slot {
  readonly location: Location;
  readonly index: number;
  readonly before: StoredFile | undefined;
  file: WorkingFile | undefined;
}

type Traits = Pick<WorkingFile, "encoding" | "mode" | "index">;
type Beginning = Traits & Pick<WorkingFile, "origin" | "location" | "isEncodingNamed">;

function untouchedFile(content: Content, beginning: Beginning): WorkingFile {
  return {
    ...beginning,
    document: new Document(content),
    edits: [],
    confirmedVersions: new Set(),
    isDeleted: false,
    isRespelled: false,
    hasAlias: false,
    wantsFormat: false,
  };
}

/** The files of one batch, each read once, with its changes made in memory only. */
export class Workspace {
  readonly files: WorkingFile[] = [];
  readonly placements: Placement[] = [];
  /** By real path. */
  readonly slots = new Map<string, Slot>();
  readonly #byId = new Map<string, WorkingFile>();
  readonly #storage: Storage;
  readonly #call: CallOptions;

  constructor(storage: Storage, call: CallOptions) {
    this.#storage = storage;
    this.#call = call;
  }

  async slotAt(location: Location, encoding: string | undefined, index: number): Promise<Slot> {
    const known = this.slots.get(location.real);
    if (known) return known;
    const stored = await this.#storage.open(location, encoding, this.#call);
    const file = stored && this.#fileFor(stored, location, index, encoding !== undefined);
    const slot: Slot = { location, index, before: stored, file };
    this.slots.set(location.real, slot);
    return slot;
  }

  create(slot: Slot, content: Content, traits: Traits): WorkingFile {
    this.#refuseNesting(slot);
    const { location } = slot;
    const isEncodingNamed = traits.encoding !== undefined;
    const file = untouchedFile(content, {
      ...traits,
      origin: undefined,
      location,
      isEncodingNamed,
    });
    slot.file = file;
    this.files.push(file);
    this.placements.push({ kind: "create", file, path: location.spelled });
    return file;
  }

  delete(file: WorkingFile, at: Location): void {
    this.#vacate(file, at);
    file.isDeleted = true;
    this.placements.push({ kind: "delete", file, path: at.spelled });
  }

  move(file: WorkingFile, from: Location, destination: Slot, to: Location): void {
    this.#refuseNesting(destination);
    this.#vacate(file, from);
    destination.file = file;
    this.#relocate(file, from, to);
  }

  respell(file: WorkingFile, from: Location, to: Location): void {
    this.#refuseUnlessMovable(file, from);
    file.isRespelled = true;
    this.#relocate(file, from, to);
  }

  #relocate(file: WorkingFile, from: Location, to: Location): void {
    file.location = to;
    this.placements.push({ kind: "move", file, path: from.spelled, to: to.spelled });
  }

  #vacate(file: WorkingFile, at: Location): void {
    this.#refuseUnlessMovable(file, at);
    const slot = this.slots.get(at.real);
    if (slot) slot.file = undefined;
  }

  #refuseUnlessMovable(file: WorkingFile, at: Location): void {
    if (at.isLink) {
      refuse(
        "NOT_A_FILE",
        "This is a symbolic link. Links are edited through, but never moved or deleted.",
      );
    }
    if (file.hasAlias || file.isRespelled) refuseAliased();
  }

  /** A batch cannot make both a file and a folder of one name. */
  #refuseNesting({ location: { real } }: Slot): void {
    const isInside = (path: string, folder: string): boolean =>
      path.startsWith(folder) && /[\\/]/.test(path.charAt(folder.length));
    for (const [path, { file }] of this.slots) {
      if (file && (isInside(real, path) || isInside(path, real))) {
        refuse("NOT_A_FILE", "This batch uses one name for both a file and a folder.");
      }
    }
  }

  #fileFor(
    stored: StoredFile,
    location: Location,
    index: number,
    isEncodingNamed: boolean,
  ): WorkingFile {
    const sameFile = this.#byId.get(stored.id);
    if (sameFile) {
      if (sameFile.isDeleted || sameFile.location !== sameFile.origin?.location) refuseAliased();
      sameFile.hasAlias = true;
      return sameFile;
    }
    const { content, encoding, mode } = stored;
    const origin = { location, stored };
    const file = untouchedFile(content, {
      origin,
      location,
      encoding,
      isEncodingNamed,
      mode,
      index,
    });
    this.#byId.set(stored.id, file);
    this.files.push(file);
    return file;
  }
}

function refuseAliased(): never {
  refuse(
    "INVALID_INPUT",
    "This batch reaches one file by two names, and also moves or deletes it. Use two batches.",
  );
}
