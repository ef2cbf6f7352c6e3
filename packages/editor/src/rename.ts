// Renames a symbol by its meaning. A listener's language server says what changes, and that becomes one batch.

import {
  isBlank,
  lineEndingFinder,
  type Refusal,
  type Splice,
  splitLines,
  withLineEnding,
} from "@spanedit/core";
import {
  applySplices,
  checkOptional,
  checkSpelling,
  clip,
  invalidField,
  messageOf,
  RefusalError,
  throwRefusal,
  withoutByteOrderMark,
  wrongType,
} from "@spanedit/core/internal";
import type { Change } from "@spanedit/spans";
import { checkLine, checkWithin, nameOfSymbol } from "@spanedit/spans/internal";
import type { Call } from "./call/call.js";
import { walk } from "./call/walk.js";
import { checkPath } from "./input/paths.js";
import { sourceOf } from "./looking.js";
import { applyChanges } from "./pipeline.js";
import { requireText } from "./storage/own-encoding.js";
import type { StoredFile } from "./storage/storage.js";
import { untilAborted } from "./support/abort.js";
import { throwIfRefused, toRefusal, withErrorContext } from "./support/errors.js";
import { wordPattern } from "./text/words.js";
import type { RenameAnswer, RenameQuestion } from "./types/listener.js";
import type { Location } from "./types/location.js";
import type { Rename } from "./types/options.js";
import type { Mention, RenameResult } from "./types/results.js";

/** Not every server checks the new name. */
const NAME = /^(?:#|r#)?[\p{L}_$][\p{L}\p{N}\p{M}_$]*[?!]?$/u;

function checkRename(rename: Rename): Refusal | undefined {
  if (typeof rename !== "object" || rename === null)
    return wrongType("rename", "{ path, symbol, to }", rename);
  const { path, symbol, to, within, line, encoding } = rename;
  if (typeof symbol !== "string") return wrongType("symbol", "a string", symbol);
  if (typeof to !== "string") return wrongType("to", "a string", to);
  if (isBlank(symbol)) return invalidField("symbol", "is blank, so it names nothing.");
  if (!NAME.test(to)) return invalidField("to", "must be the new name alone.");
  return (
    checkPath("path", path) ??
    checkWithin("within", within) ??
    checkLine("line", line) ??
    checkOptional("encoding", encoding, "string") ??
    checkSpelling(rename, ["path", "symbol", "to", "within", "line", "encoding"], ["dryRun"])
  );
}

const MAX_MENTIONS = 100;

interface Opened {
  readonly location: Location;
  readonly file: StoredFile;
}

/** The files that a rename looks at. Each is read once, so the answer is for known versions. */
class Project {
  readonly #call: Call;
  readonly #encoding: string | undefined;
  readonly #byRealPath = new Map<string, Opened>();

  constructor(call: Call, encoding: string | undefined) {
    this.#call = call;
    this.#encoding = encoding;
  }

  get files(): Opened[] {
    return [...this.#byRealPath.values()];
  }

  async open(path: string): Promise<Opened> {
    return withErrorContext({ path }, async () => {
      const location = await this.#call.locate(path);
      const opened = this.#byRealPath.get(location.real) ?? (await this.#read(location));
      if (!opened) return this.#call.refuseAsMissing(location);
      requireText(opened.file);
      if (opened.file.content.text === undefined)
        throwRefusal("LIMIT_EXCEEDED", "The file is too large for a language server.");
      this.#byRealPath.set(location.real, opened);
      return opened;
    });
  }

  /** Keeps each text file under the root that has the word. */
  async findMentionsOf(word: RegExp): Promise<void> {
    const { storage, pacer } = this.#call;
    for (const path of await walk(this.#call, { takes: () => true, mayTakeIn: () => true })) {
      await pacer.checkpoint();
      const location = await storage.locate(`./${path}`);
      if (location.isLink || this.#byRealPath.has(location.real)) continue;
      const opened = await this.#read(location).catch(() => undefined);
      if (opened && !opened.file.isBinary && word.test(opened.file.content.text ?? ""))
        this.#byRealPath.set(location.real, opened);
    }
  }

  /** The encoding that was named is for the files that are not UTF-8. */
  async #read(location: Location): Promise<Opened | undefined> {
    const { storage } = this.#call;
    await storage.recover([location]);
    const unnamed = await storage.open(location);
    const needsName = unnamed?.undecodable && !unnamed.isBinary && this.#encoding;
    const file = needsName ? await storage.open(location, this.#encoding) : unnamed;
    return file && { location, file };
  }
}

function pathOf({ relative, real }: Location): string {
  return relative?.replace(/^~/, "./~") ?? real;
}

function withoutHiddenName(thrown: unknown): never {
  const { code } = toRefusal(thrown);
  if (code !== "PERMISSION_DENIED" && code !== "OUTSIDE_ROOT") throw thrown;
  throwRefusal(
    code,
    "The rename reaches a file that is outside the root or may not be read, so nothing was renamed.",
  );
}

async function answerTo(
  { options, signal }: Call,
  question: RenameQuestion,
): Promise<RenameAnswer> {
  for (const listener of options.listeners ?? []) {
    const asking = (async () => listener.rename?.(question))().catch((thrown: unknown) => {
      if (thrown instanceof RefusalError) throw thrown;
      throwRefusal("REJECTED", `Nothing was renamed. ${messageOf(thrown)}`);
    });
    const answer = await untilAborted(asking, signal);
    if (answer) return answer;
  }
  throwRefusal(
    "REJECTED",
    "No language server is set up for this kind of file, so it cannot be renamed by meaning.",
  );
}

/** A server's text has no byte order mark, and its new lines may end in any way. */
function inFile(text: string, splices: readonly Splice[]): Splice[] {
  const mark = text.length - withoutByteOrderMark(text).length;
  const endingAt = lineEndingFinder(text);
  return splices.map(({ start, end, text: added }) => ({
    start: start + mark,
    end: end + mark,
    text: withLineEnding(added, endingAt(start + mark) ?? "\n"),
  }));
}

/** A folder moves file by file. */
async function movesOf(call: Call, from: string, to: string): Promise<Change[]> {
  const [source, target] = [pathOf(await call.locate(from)), pathOf(await call.locate(to))];
  const names = await call.list(source).catch(() => []);
  if (names.length === 0) return [{ kind: "move", path: source, to: target }];
  const moves: Change[] = [];
  for (const name of names.map((one) => one.replace(/\/$/, "")))
    moves.push(...(await movesOf(call, `${source}/${name}`, `${target}/${name}`)));
  return moves;
}

function mentionsIn(path: string, text: string, word: RegExp): Mention[] {
  return splitLines(text).flatMap((row, index) =>
    word.test(row) ? { path, line: index + 1, text: clip(row.trim(), 160).toWellFormed() } : [],
  );
}

export async function rename(
  call: Call,
  request: Rename,
  isDryRun: boolean,
): Promise<RenameResult> {
  throwIfRefused(checkRename(request));
  call.isRenaming = true;
  const { path, to, encoding } = request;
  const project = new Project(call, encoding);
  const origin = await project.open(path);
  const text = origin.file.content.text ?? "";
  const version = await origin.file.content.version();
  if (
    request.line !== undefined &&
    (call.seenOf(origin.location)?.version ?? version) !== version
  ) {
    throwRefusal(
      "STALE_CONTENT",
      "The file has changed since it was read, so its lines may have other numbers. Read it again.",
      { path },
    );
  }
  const range = await withErrorContext({ path }, () =>
    call.pacer.run(nameOfSymbol(sourceOf(call, origin.location, origin.file.content), request)),
  );
  const name = text.slice(range.start, range.end);
  if (name === to) throwRefusal("NO_CHANGE", `The symbol is called ${to} already.`, { path });
  const word = wordPattern(name);
  await project.findMentionsOf(word);

  const answer = await answerTo(call, {
    absolutePath: origin.location.real,
    offset: range.start - (text.length - withoutByteOrderMark(text).length),
    name,
    newName: to,
    mentions: project.files.map(({ location }) => location.real),
    textOf: async (absolutePath) => {
      const { file } = await project.open(absolutePath).catch(withoutHiddenName);
      return withoutByteOrderMark(file.content.text ?? "");
    },
  });

  const changes: Change[] = [];
  const renamed = new Map<string, string>();
  for (const edit of answer.edits) {
    const { location, file } = await project.open(edit.absolutePath);
    const before = file.content.text ?? "";
    const splices = inFile(before, edit.splices);
    const after = applySplices(before, splices);
    const fault = await call.options.structure?.findBreak?.(
      withoutByteOrderMark(before),
      withoutByteOrderMark(after),
      location.real,
    );
    if (fault)
      throwRefusal("UNSAFE_REPLACEMENT", `The name ${to} would break the file. ${fault}`, {
        path: pathOf(location),
      });
    renamed.set(location.real, after);
    changes.push({
      kind: "splice",
      path: pathOf(location),
      encoding: file.encoding,
      ifVersion: await file.content.version(),
      splices,
    });
  }
  for (const move of answer.moves) changes.push(...(await movesOf(call, move.from, move.to)));

  const result = await applyChanges(call, changes, isDryRun);
  if (!result.ok) return result;
  const newPaths = new Map(result.files.map((file) => [file.from, file.path]));
  const mentions = project.files.flatMap(({ location, file }) =>
    mentionsIn(
      newPaths.get(pathOf(location)) ?? pathOf(location),
      renamed.get(location.real) ?? file.content.text ?? "",
      word,
    ),
  );
  return {
    ...result,
    name,
    remaining: mentions.slice(0, MAX_MENTIONS),
    remainingCount: mentions.length,
  };
}
