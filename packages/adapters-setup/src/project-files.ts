import { lstat, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { RefusalError, throwRefusal } from "@spanedit/core/internal";
import type { Editor, ReadResult } from "@spanedit/editor";
import type { Change } from "@spanedit/spans";

type Read = Extract<ReadResult, { ok: true }>;

/** A project's files with the texts that they are to have, which become one batch. */
export class ProjectFiles {
  readonly #root: string;
  readonly #editor: Editor;
  readonly #reads = new Map<string, Read | undefined>();
  /** Undefined where there is to be no file. */
  readonly texts: Map<string, string | undefined> = new Map();

  constructor(root: string, editor: Editor) {
    this.#root = root;
    this.#editor = editor;
  }

  async load(path: string): Promise<void> {
    const read = await this.#editor.read(path);
    if (!read.ok && read.error.code !== "FILE_NOT_FOUND") throw new RefusalError(read.error);
    if (!read.ok && (await this.isLink(path)))
      throwRefusal("FILE_NOT_FOUND", "This is a link to a file that does not exist.", { path });
    this.#reads.set(path, read.ok ? read : undefined);
    this.texts.set(path, read.ok ? read.text : undefined);
  }

  async isLink(path: string): Promise<boolean> {
    return (await lstat(join(this.#root, path)).catch(() => undefined))?.isSymbolicLink() ?? false;
  }

  get changes(): Change[] {
    return [...this.texts].flatMap(([path, text]): Change | [] => {
      const read = this.#reads.get(path);
      if (text === read?.text) return [];
      if (!read) return { kind: "create", path, text: text ?? "", verbatim: true };
      if (text === undefined) return { kind: "delete", path, ifVersion: read.version };
      const splices = [{ start: read.offset, end: read.offset + read.text.length, text }];
      return { kind: "splice", path, ifVersion: read.version, splices };
    });
  }

  /** Removes the folders that the deleted files leave empty. */
  async removeEmptyFolders(): Promise<void> {
    for (const { path } of this.changes.filter(({ kind }) => kind === "delete")) {
      for (let folder = dirname(path); folder !== "."; folder = dirname(folder))
        await rmdir(join(this.#root, folder)).catch(() => undefined);
    }
  }
}
