import type { CommittedFile } from "@spanedit/editor";
import picomatch from "picomatch";
import {
  FileChangeType,
  type FileOperationRegistrationOptions,
  type FileSystemWatcher,
  type ServerCapabilities,
  WatchKind,
} from "vscode-languageserver-protocol";
import { URI } from "vscode-uri";
import { type LspConnection, notify } from "./connection.js";
import { uriOf } from "./uris.js";

/** `posix` makes [!a] a negation, as the specification has it. */
const GLOB_SYNTAX = { dot: true, posix: true };

const WATCH_KINDS = {
  [FileChangeType.Created]: WatchKind.Create,
  [FileChangeType.Changed]: WatchKind.Change,
  [FileChangeType.Deleted]: WatchKind.Delete,
};

/** Servers spell a Windows drive letter in either case. */
function withSmallDrive(path: string): string {
  return path.replace(/^\/?([A-Za-z]):(?=\/|$)/, (_, drive: string) => `/${drive.toLowerCase()}:`);
}

function matchesGlob(path: string, glob: string, nocase = false): boolean {
  return picomatch.isMatch(withSmallDrive(URI.file(path).path), withSmallDrive(glob), {
    ...GLOB_SYNTAX,
    nocase,
  });
}

function isAskedFor(path: string, asked: FileOperationRegistrationOptions | undefined): boolean {
  return (asked?.filters ?? []).some(
    ({ scheme = "file", pattern: { glob, matches, options } }) =>
      scheme === "file" && matches !== "folder" && matchesGlob(path, glob, options?.ignoreCase),
  );
}

function isWatched(
  path: string,
  type: FileChangeType,
  { globPattern, kind }: FileSystemWatcher,
): boolean {
  if (kind !== undefined && (kind & WATCH_KINDS[type]) === 0) return false;
  if (typeof globPattern === "string") return matchesGlob(path, globPattern);
  const { baseUri, pattern } = globPattern;
  const basePath = withSmallDrive(
    URI.parse(typeof baseUri === "string" ? baseUri : baseUri.uri).path,
  );
  const base = basePath.endsWith("/") ? basePath : `${basePath}/`;
  const full = withSmallDrive(URI.file(path).path);
  return full.startsWith(base) && picomatch.isMatch(full.slice(base.length), pattern, GLOB_SYNTAX);
}

function diskEventsOf({
  action,
  absolutePath,
  absoluteFrom,
}: CommittedFile): [string, FileChangeType][] {
  if (action === "edited") return [[absolutePath, FileChangeType.Changed]];
  if (action === "deleted") return [[absolutePath, FileChangeType.Deleted]];
  const created: [string, FileChangeType] = [absolutePath, FileChangeType.Created];
  return absoluteFrom === undefined ? [created] : [[absoluteFrom, FileChangeType.Deleted], created];
}

/** Tells a server of the files that came, went or changed, as far as it has asked to know. */
export function sendFileEvents(
  connection: LspConnection,
  files: readonly CommittedFile[],
  capabilities: ServerCapabilities,
  watchers: readonly FileSystemWatcher[],
): void {
  const { didCreate, didDelete, didRename } = capabilities.workspace?.fileOperations ?? {};
  const operations = [
    ["deleted", "workspace/didDeleteFiles", didDelete],
    ["moved", "workspace/didRenameFiles", didRename],
    ["created", "workspace/didCreateFiles", didCreate],
  ] as const;
  for (const [action, method, asked] of operations) {
    const entries = files
      .filter(
        (file) =>
          file.action === action && isAskedFor(file.absoluteFrom ?? file.absolutePath, asked),
      )
      .map(({ absolutePath, absoluteFrom }) =>
        absoluteFrom === undefined
          ? { uri: uriOf(absolutePath) }
          : { oldUri: uriOf(absoluteFrom), newUri: uriOf(absolutePath) },
      );
    if (entries.length > 0) notify(connection, method, { files: entries });
  }
  const changes = files
    .flatMap(diskEventsOf)
    .filter(([path, type]) => watchers.some((watcher) => isWatched(path, type, watcher)))
    .map(([path, type]) => ({ uri: uriOf(path), type }));
  if (changes.length > 0) notify(connection, "workspace/didChangeWatchedFiles", { changes });
}
