import type { Change } from "@spanedit/core";
import type { Editor } from "@spanedit/editor";
import { parseChanges } from "@spanedit/formats";
import { repairEdits, repairFields } from "@spanedit/formats/internal";
import * as z from "zod";
import { refusalText, resultText } from "./result-text.js";
import { defineTool, type Tool } from "./tool.js";
import { view } from "./view.js";
import { write } from "./write.js";

/** A type alias, so that `Object.values` keeps the type. Later releases may add tools. */
export type Tools = Readonly<
  Record<"read_file" | "edit_file" | "write_file" | "apply_patch", Tool>
>;

function readFile(editor: Editor): Tool {
  const description =
    "Read a text file, or list a folder. Each line is shown after its number and a tab, which are " +
    "not part of the file.";
  return defineTool("read_file", description, {
    schema: z.strictObject({
      path: z.string(),
      offset: z.int().min(1).optional().describe("The first line to read, from 1"),
      limit: z.int().min(1).optional().describe("How many lines to read"),
    }),
    repair(sent) {
      const fields = repairFields(sent, ["path", "offset", "limit"]);
      return fields.offset === 0 ? { ...fields, offset: 1 } : fields;
    },
    handle({ path, offset = 1, limit = Infinity }, options) {
      const continuation = (line: number): string => `offset ${line}`;
      return view(editor, { path, from: offset, to: offset + limit - 1, continuation }, options);
    },
  });
}

function editFile(editor: Editor): Tool {
  const description =
    "Replace text in an existing file. Each oldText must match one place: copy it from the file, " +
    "without line numbers, with just enough lines to be unique. Edits apply in order, all or none. " +
    "A refusal says what to send instead.";
  const edit = z.strictObject({
    oldText: z.string(),
    newText: z.string().describe('Written literally; "" deletes'),
    replaceAll: z.boolean().optional().describe("Replace every match"),
  });
  return defineTool("edit_file", description, {
    schema: z.strictObject({
      path: z.string(),
      edits: z.array(edit).min(1),
      dryRun: z.boolean().optional().describe("Only show the diff"),
    }),
    repair: (sent) => repairEdits(sent, ["path", "dryRun"]),
    async handle({ path, edits, dryRun }, options) {
      const changes = edits.map((one) => ({ path, ...one }));
      return resultText(await editor.apply(changes, { ...options, dryRun }), changes.length);
    },
  });
}

function writeFile(editor: Editor): Tool {
  const description =
    "Create a file, with any missing folders. To overwrite one, read it first; to change part of " +
    "it, use edit_file.";
  return defineTool("write_file", description, {
    schema: z.strictObject({ path: z.string(), content: z.string() }),
    repair: (sent) =>
      repairFields(sent, ["path", "content"], {
        text: "content",
        filetext: "content",
        contents: "content",
      }),
    handle: ({ path, content }, options) => write(editor, path, content, options),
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
    }),
    repair: (sent) =>
      repairFields(sent, ["patch", "dryRun"], {
        input: "patch",
        diff: "patch",
        patchtext: "patch",
      }),
    async handle({ patch, dryRun }, options) {
      const parsed = parseChanges(patch);
      if (!parsed.ok) return refusalText(parsed.error);
      const requireRead = replacesWholeFile(parsed.changes);
      const result = await editor.apply(parsed.changes, { ...options, dryRun, requireRead });
      return resultText(result, parsed.changes.length);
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
