import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import type { LineRange, Stack } from "@spanedit/core";
import { messageOf } from "@spanedit/core/internal";
import type { CallOptions, Editor } from "@spanedit/editor";
import { type Arguments, usageError } from "./arguments.js";
import type { Host } from "./host.js";
import { chooseStack } from "./load-stack.js";
import { Printer, ProgressLine } from "./terminal.js";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Splits at spaces outside quotes. No shell is involved, so nothing is expanded. */
function wordsOf(command: string): string[] {
  const words =
    command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? usageError("--lsp needs a command.");
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** One run of a command: its flags, its output, and what must be closed afterwards. */
export class Session {
  readonly host: Host;
  readonly flags: Arguments["flags"];
  readonly out = new Printer(process.stdout);
  readonly #progress = new ProgressLine();
  readonly #interruption = new AbortController();
  readonly #closers: (() => Promise<void>)[] = [];
  readonly #interrupt = (): void => this.#interruption.abort();

  constructor(host: Host, flags: Arguments["flags"]) {
    this.host = host;
    this.flags = flags;
  }

  get call(): CallOptions & { signal: AbortSignal } {
    return { signal: this.#interruption.signal, onProgress: this.#progress.update };
  }

  stack(): Promise<Stack> {
    return chooseStack(this.host.stacks, this.flags.get("stack"), this.flags.get("config"));
  }

  /** Paths from a model are always confined. One that a person typed is only under --root. */
  async editor(pathsFrom: "model" | "person"): Promise<Editor> {
    const root = resolve(this.flags.get("root") ?? ".");
    const stats = await stat(root).catch(() => undefined);
    if (!stats?.isDirectory()) usageError(`--root must be a folder, and ${root} is none.`);
    const stack = await this.stack();
    const command = this.flags.get("lsp");
    const server =
      command === undefined ? undefined : await this.host.languageServer(root, wordsOf(command));
    if (server) this.#closers.push(() => server.close());
    // From here on a first signal stops the work cleanly, and a second kills as usual.
    for (const signal of STOP_SIGNALS) process.once(signal, this.#interrupt);
    const allowOutsideRoot = pathsFrom === "person" && !this.flags.has("root");
    return this.host.createEditor({
      root,
      allowOutsideRoot,
      stack,
      listeners: server ? [server] : [],
    });
  }

  /** The text of a file, or of standard input for "-". */
  async input(file: string): Promise<string> {
    const reading = file === "-" ? process.stdin.toArray().then(Buffer.concat) : readFile(file);
    const bytes = await reading.catch((thrown: unknown) =>
      usageError(`Cannot read ${file}: ${messageOf(thrown)}`),
    );
    const text = await this.host
      .decode(bytes)
      .catch(() => usageError(`${file} is not UTF-8 text.`));
    return text.replace(/^\ufeff/, "");
  }

  /** The value of --old or --new, or the content of its -file twin. */
  async text(name: "old" | "new"): Promise<string | undefined> {
    const file = this.flags.get(`${name}-file`);
    if (file === undefined) return this.flags.get(name);
    if (this.flags.has(name)) usageError(`Give --${name} or --${name}-file, not both.`);
    if (this.flags.get("old-file") === "-" && this.flags.get("new-file") === "-") {
      usageError("Only one of --old-file and --new-file can be standard input.");
    }
    return this.input(file);
  }

  async requiredText(name: "old" | "new"): Promise<string> {
    return (await this.text(name)) ?? usageError(`--${name} or --${name}-file is required.`);
  }

  lines(): LineRange | undefined {
    const range = this.flags.get("lines");
    if (range === undefined) return undefined;
    const [, from, separator, to] = /^(\d+)(?:([:,-])(\d*))?$/.exec(range) ?? [];
    if (from === undefined) usageError("--lines takes a range such as 10:20, 10: or 10.");
    return [Number(from), separator ? Number(to || Number.MAX_SAFE_INTEGER) : Number(from)];
  }

  async close(): Promise<void> {
    this.#progress.clear();
    for (const close of this.#closers) await close();
    for (const signal of STOP_SIGNALS) process.off(signal, this.#interrupt);
  }
}
