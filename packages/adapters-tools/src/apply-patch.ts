import { RefusalError } from "@spanedit/core/internal";
import type { Editor } from "@spanedit/editor";
import { termsOf } from "@spanedit/editor/internal";
import { parseChanges } from "@spanedit/formats";
import { type Fields, repairFields, validated, withoutFillers } from "@spanedit/formats/internal";
import type { Change } from "@spanedit/spans";
import * as z from "zod";
import { patchesSoFar, textSoFar } from "./preview/partial-text.js";
import type { PartialRequest } from "./preview/preview.js";
import type { StreamedJson } from "./preview/streamed-json.js";
import type { ToolRequest } from "./request.js";
import { type CallReader, Retries, withOfferTaken } from "./retries.js";
import { type Definition, definitionOf, ENCODING, RETRY_FIELDS } from "./tool.js";
import { type Writing, writingMethods } from "./writing.js";

const DESCRIPTION = [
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

const CALL = z.strictObject({
  patch: z.string(),
  dryRun: z.boolean().optional().describe("Only show the diff"),
  encoding: ENCODING,
});

function repair(sent: Fields): Fields {
  const aliases = { input: "patch", diff: "patch", patchtext: "patch" };
  return repairFields(sent, ["patch", "dryRun", "encoding", "retry", "confirm"], aliases);
}

/**
 * A patch that replaces a whole file does what write_file does, so it too requires that the file
 * was read.
 */
function replacesWholeFile(changes: readonly Change[]): boolean {
  const deleted = new Set(changes.flatMap(({ kind, path }) => (kind === "delete" ? path : [])));
  return changes.some(
    (change) => change.kind === "create" && (change.overwrite || deleted.has(change.path)),
  );
}

function requestOf(
  parsed: readonly Change[],
  { dryRun, encoding }: z.infer<typeof CALL>,
): ToolRequest {
  const changes = parsed.map((change) => ({ encoding, ...change }));
  return {
    changes,
    terms: termsOf(changes),
    dryRun,
    requireRead: replacesWholeFile(changes),
  };
}

function changesIn(patch: string): Change[] {
  const parsed = parseChanges(patch);
  if (!parsed.ok) throw new RefusalError(parsed.error);
  return parsed.changes;
}

const READER: CallReader = {
  name: "apply_patch",
  schema: CALL,
  repair,
  requestOf({ fields }) {
    const call = validated(CALL, fields, "arguments");
    return requestOf(changesIn(call.patch), call);
  },
  // Changes in JSON are a patch too.
  withOffer(fields, offer) {
    const changes = changesIn(String(fields.patch)).map((change, index) =>
      index === offer.index && "oldText" in change ? withOfferTaken(change, offer) : change,
    );
    return { ...fields, patch: JSON.stringify(changes) };
  },
};

function soFar(json: StreamedJson): PartialRequest[] {
  const patch = textSoFar(repair(json.fields).patch);
  const call = validated(
    CALL.strip(),
    withoutFillers({ ...repair(json.wholeFieldsOf(json.fields, [])), patch }),
    "arguments",
  );
  return patchesSoFar(patch).map(({ changes, isSure }) => ({
    ...requestOf(changes, call),
    isSure,
  }));
}

export function applyPatch(editor: Editor): Definition & Writing {
  return {
    ...definitionOf(READER.name, DESCRIPTION, CALL.partial().extend(RETRY_FIELDS)),
    ...writingMethods(editor, new Retries(editor, READER), () => ({ soFar })),
  };
}
