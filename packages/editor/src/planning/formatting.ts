import { messageOf, refuse, withoutByteOrderMark } from "@spanedit/core/internal";
import { untilAborted } from "../abort.js";
import type { EditorOptions } from "../options.js";
import { splicesBetween } from "./rewrite.js";
import type { WorkingFile } from "./working-file.js";

function refuseAsUnformatted(thrown: unknown): never {
  refuse("REJECTED", `The formatter failed, so nothing was changed: ${messageOf(thrown)}`);
}

/** The formatter never sees a byte order mark, and so cannot lose one. */
export async function formatFile(
  file: WorkingFile,
  format: EditorOptions["format"],
  signal: AbortSignal | undefined,
): Promise<void> {
  if (!format || !file.wantsFormat || file.isDeleted) return;
  const text = file.document.textFor("format");
  const body = withoutByteOrderMark(text);
  const run = async (): Promise<string | undefined> => format(file.location.spelled, body);
  const formatted = await untilAborted(run().catch(refuseAsUnformatted), signal);
  if (formatted === undefined || formatted === body) return;
  if (typeof formatted !== "string" || !formatted.isWellFormed()) {
    refuseAsUnformatted("it must return well-formed text, or undefined.");
  }
  const mark = text.slice(0, text.length - body.length);
  file.document.splice(splicesBetween(text, mark + formatted));
}
