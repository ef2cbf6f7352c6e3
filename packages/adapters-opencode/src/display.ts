// The metadata from which opencode shows a change, in a prompt and in a result.

import { relative, resolve } from "node:path";
import type { FileResult } from "@spanedit/editor";
import type { Project } from "./opencode-api.js";

const TYPES = { edited: "update", created: "add", deleted: "delete", moved: "move" } as const;

/** opencode's rules and titles have paths from the top of the repository. */
export function fromWorktree({ directory, worktree }: Project, path: string): string {
  return relative(worktree, resolve(directory, path));
}

function countRows(diff: string, sign: string): number {
  const rows = diff.split("\n").slice(2);
  return rows.filter((row) => row.startsWith(sign)).length;
}

export function metadataOf(project: Project, results: readonly FileResult[]): object {
  const files = results.map(({ path, from, action, diff }) => ({
    filePath: resolve(project.directory, from ?? path),
    relativePath: fromWorktree(project, path),
    ...(from !== undefined && { movePath: resolve(project.directory, path) }),
    type: TYPES[action],
    patch: diff,
    additions: countRows(diff, "+"),
    deletions: countRows(diff, "-"),
  }));
  const [first] = files;
  if (!first) return {};
  return {
    filepath: first.filePath,
    diff: files.map(({ patch }) => patch).join(""),
    filediff: { ...first, file: first.filePath },
    files,
    // Without this field, opencode takes a write for one that is still under way.
    diagnostics: {},
  };
}
