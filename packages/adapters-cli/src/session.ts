import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import type { Stack } from "@spanedit/core";
import { messageOf, type Terms } from "@spanedit/core/internal";
import type { CallOptions, Editor, EditorOptions } from "@spanedit/editor";
import type { Allowed } from "@spanedit/spans";
import { type Arguments, usageError } from "./arguments.js";
import type { Host } from "./host.js";
import { serverSetupFrom } from "./language-server.js";
import { chooseStack } from "./load-stack.js";
import { Printer, ProgressLine } from "./terminal.js";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** One run of a command: its flags, its output, and what must be closed afterwards. */
export class Session {
  readonly host: Host;
  readonly flags: Arguments["flags"];
  readonly terms: Terms;
  readonly out = new Printer(process.stdout);
  readonly #progress = new ProgressLine();
  readonly #interruption = new AbortController();
  /**
   * Versions are kept by main root, so that what a model has read is remembered when the client's
   * other roots change.
   */
  readonly #versionsByRoot = new Map<string, Map<string, string>>();
  readonly #closers: (() => Promise<void>)[] = [];
  readonly #interrupt = (): void => this.#interruption.abort();

  constructor(host: Host, flags: Arguments["flags"], terms: Terms) {
    this.terms = terms;
    this.host = host;
    this.flags = flags;
  }

  get call(): CallOptions & { signal: AbortSignal } {
    return {
      signal: this.#interruption.signal,
      onProgress: this.#progress.update,
      terms: this.terms,
    };
  }

  /** The editor and `explain` check that these are codes. */
  get allow(): Allowed | undefined {
    return this.flags
      .get("allow")
      ?.trim()
      .split(/[\s,]+/) as Allowed | undefined;
  }

  stack(): Promise<Stack> {
    return chooseStack(this.host.stacks, this.flags.get("stack"), this.flags.get("config"));
  }

  async root(): Promise<string> {
    if (this.flags.get("root") === "") usageError("--root is empty. Name a folder.");
    const root = resolve(this.flags.get("root") ?? ".");
    const stats = await stat(root).catch(() => undefined);
    if (!stats?.isDirectory()) usageError(`--root must be a folder, and ${root} is none.`);
    return root;
  }

  /**
   * Creates an editor. Paths from a model are always confined to the root, and paths that a person
   * typed only if --root is given. `roots`, if there are any, replace that flag.
   */
  async editor(pathsFrom: "model" | "person", roots: readonly string[] = []): Promise<Editor> {
    const [root = await this.root(), ...extraRoots] = roots;
    const stack = await this.stack();
    const setup = await serverSetupFrom(this.flags);
    const server = setup && (await this.host.languageServer(root, setup));
    if (server) this.#closers.push(() => server.close());
    // From here on a first signal stops the work cleanly, and a second kills as usual.
    for (const signal of STOP_SIGNALS) {
      process.off(signal, this.#interrupt).once(signal, this.#interrupt);
    }
    const allowOutsideRoot = pathsFrom === "person" && !this.flags.has("root");
    const deny = this.flags.get("deny")?.split("\n");
    const readOnly = this.flags.get("read-only")?.split("\n");
    const versions = this.#versionsByRoot.get(root) ?? new Map<string, string>();
    this.#versionsByRoot.set(root, versions);
    const listeners = server ? [server] : [];
    try {
      return this.host.createEditor({
        root,
        extraRoots,
        allowOutsideRoot,
        deny,
        readOnly,
        allow: this.allow,
        // The editor checks it.
        onStale: this.flags.get("on-stale") as EditorOptions["onStale"],
        versions,
        stack,
        checks: this.flags.has("no-syntax-check") ? [] : [this.host.syntaxCheck],
        listeners,
      });
    } catch (thrown) {
      usageError(
        messageOf(thrown)
          .replace(/^createEditor: readOnly/, "--read-only")
          .replace(/^createEditor: onStale/, "--on-stale")
          .replace(/^createEditor: /, "--"),
      );
    }
  }

  async close(): Promise<void> {
    this.#progress.clear();
    for (const close of this.#closers) await close();
    for (const signal of STOP_SIGNALS) process.off(signal, this.#interrupt);
  }
}
