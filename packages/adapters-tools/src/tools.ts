import type { Change } from "@spanedit/core";
import type { Editor } from "@spanedit/editor";
import { rewordResult, vocabularyOf } from "@spanedit/editor/internal";
import { parseChanges } from "@spanedit/formats";
import { repairFields } from "@spanedit/formats/internal";
import * as z from "zod";
import { editFile } from "./edit-file/edit-file.js";
import { refusalText, resultText } from "./result-text.js";
import { defineTool, type Tool } from "./tool.js";
import { view } from "./view.js";
import { READ_FILE } from "./vocabularies.js";
import { write } from "./write.js";

/** A type alias, so that `Object.values` keeps the type. Later releases may add tools. */
export type Tools = Readonly<
  Record<"read_file" | "edit_file" | "write_file" | "apply_patch", Tool>
>;

const encoding = z.string().optional().describe("Only if not UTF-8");

function readFile(editor: Editor): Tool {
  const description =
    "Read a text file, or list a folder. Each line is shown after its number and a tab, which are " +
    "not part of the file.";
  return defineTool("read_file", description, {
    schema: z.strictObject({
      path: z.string(),
      offset: z.int().min(1).optional().describe("The first line to read, from 1"),
      limit: z.int().min(1).optional().describe("How many lines to read"),
      encoding,
    }),
    repair(sent) {
      const fields = repairFields(sent, ["path", "offset", "limit", "encoding"]);
      return fields.offset === 0 ? { ...fields, offset: 1 } : fields;
    },
    handle({ path, offset = 1, limit = Infinity, encoding }, options) {
      const continuation = (line: number): string => `offset ${line}`;
      const lines = { from: offset, to: offset + limit - 1 };
      return view(
        editor,
        { path, ...lines, encoding, continuation, vocabulary: READ_FILE },
        options,
      );
    },
  });
}

function writeFile(editor: Editor): Tool {
  const description =
    "Create a file, with any missing folders. To overwrite one, read it first; to change part of " +
    "it, use edit_file.";
  return defineTool("write_file", description, {
    schema: z.strictObject({ path: z.string(), content: z.string(), encoding }),
    repair: (sent) =>
      repairFields(sent, ["path", "content", "encoding"], {
        text: "content",
        filetext: "content",
        contents: "content",
      }),
    handle: ({ path, content, encoding }, options) =>
      write(editor, { path, text: content, encoding }, options),
  });
}

/** Such a patch does what write_file does, so it keeps the same rule. */
function replacesWholeFile(changes: readonly Change[]): boolean {
  const deleted = new Set(changes.flatMap(({ kind, path }) => (kind === "delete" ? path : [])));
  return changes.some(
    (change) => change.kind === "create" && (change.overwrite || deleted.has(change.path)),
  );
}

function applyPatch(editor: Editor): Tool {
  const description = [
    "Change, add, move or delete several files, all or none. Send a unified diff, or:",
    "*** Begin Patch",
    "*** Update File: path",
    "*** Move to: new/path (optional)",
    "@@ the enclosing def or class line (optional)",
    " context, enough to be unique",
    "-removed",
    "+added",
    "*** Add File: path",
    "+line",
    "*** Delete File: path",
    "*** End Patch",
  ].join("\n");
  return defineTool("apply_patch", description, {
    schema: z.strictObject({
      patch: z.string(),
      dryRun: z.boolean().optional().describe("Only show the diff"),
      encoding,
    }),
    repair: (sent) =>
      repairFields(sent, ["patch", "dryRun", "encoding"], {
        input: "patch",
        diff: "patch",
        patchtext: "patch",
      }),
    async handle({ patch, dryRun, encoding }, options) {
      const parsed = parseChanges(patch);
      if (!parsed.ok) return refusalText(parsed.error);
      const requireRead = replacesWholeFile(parsed.changes);
      const changes = parsed.changes.map((change) => ({ encoding, ...change }));
      const result = await editor.apply(changes, { ...options, dryRun, requireRead });
      return resultText(rewordResult(result, vocabularyOf(changes)), changes.length);
    },
  });
}

/** Tools for any model, confined and guarded as `editor` is. */
export function createTools(editor: Editor): Tools {
  return {
    read_file: readFile(editor),
    edit_file: editFile(editor),
    write_file: writeFile(editor),
    apply_patch: applyPatch(editor),
  };
}
