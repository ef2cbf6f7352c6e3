// opencode leaves it to each tool to ask for permission. This asks as its own tools do.

import { dirname, isAbsolute, join, sep } from "node:path";
import type { FileResult, Plan } from "@spanedit/editor";
import type { Gate, Location } from "@spanedit/editor/internal";
import { fromWorktree, metadataOf } from "./display.js";
import type { Question, ToolContext } from "./opencode-api.js";

export class Permissions implements Gate {
  /** The files whose change was approved. */
  files: readonly FileResult[] = [];
  /** opencode ends the turn if a person has said no, which it knows by its own error. */
  rejection: unknown;
  readonly #context: ToolContext;

  constructor(context: ToolContext) {
    this.#context = context;
  }

  /** A refusal quotes the file, so it takes the permission to read. That to write comes with the diff. */
  async permit(location: Location, access: "read" | "write"): Promise<true> {
    if (access === "write") return true;
    const { absolute, real } = location;
    if (this.#isExternal(location)) {
      const patterns = [join(dirname(real), "*")];
      const metadata = { filepath: real, parentDir: dirname(real) };
      await this.#ask({ permission: "external_directory", patterns, always: patterns, metadata });
    }
    const patterns = this.#patternsOf([absolute, location.relative ?? real]);
    await this.#ask({ permission: "read", patterns, always: ["*"], metadata: {} });
    return true;
  }

  /** A prompt shows the diff of one file, so each file has its own. */
  async approve({ files }: Plan): Promise<true> {
    for (const file of files) {
      const patterns = this.#patternsOf([file.path, file.realPath, file.from]);
      const metadata = metadataOf(this.#context, [file]);
      await this.#ask({ permission: "edit", patterns, always: ["*"], metadata });
    }
    this.files = files;
    return true;
  }

  #isExternal({ real, relative }: Location): boolean {
    if (relative !== undefined) return false;
    const { worktree } = this.#context;
    const path = fromWorktree(this.#context, real);
    return dirname(worktree) === worktree || path.startsWith(`..${sep}`) || isAbsolute(path);
  }

  #patternsOf(paths: readonly (string | undefined)[]): string[] {
    const given = paths.filter((path) => path !== undefined);
    return [...new Set(given.map((path) => fromWorktree(this.#context, path)))];
  }

  async #ask(question: Question): Promise<void> {
    try {
      await this.#context.ask(question);
    } catch (thrown) {
      this.rejection ??= thrown;
      throw thrown;
    }
  }
}
