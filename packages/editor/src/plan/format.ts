import { isBlank } from "@spanedit/core";
import { messageOf, throwRefusal, withoutByteOrderMark } from "@spanedit/core/internal";
import type { Call } from "../call/call.js";
import { untilAborted } from "../support/abort.js";
import { splicesBetween } from "../text/line-diff.js";
import type { WorkingFile } from "./working-file.js";

function refuseAsUnformatted(thrown: unknown): never {
  throwRefusal("REJECTED", `The formatter failed, so nothing was changed: ${messageOf(thrown)}`);
}

/** The formatter never sees a byte order mark, and so cannot lose one. */
export async function formatFile(
  file: WorkingFile,
  { options, signal, pacer }: Call,
): Promise<void> {
  const { format } = options;
  if (!format || !file.wantsFormat || file.isDeleted) return;
  const text = file.document.wholeText("format");
  const body = withoutByteOrderMark(text);
  const run = async (): Promise<string | undefined> => format(file.location.asGiven, body);
  const formatted = await untilAborted(run().catch(refuseAsUnformatted), signal);
  if (formatted === undefined || formatted === body) return;
  if (typeof formatted !== "string" || !formatted.isWellFormed()) {
    refuseAsUnformatted("it must return well-formed text, or undefined.");
  }
  if (isBlank(formatted) && !isBlank(body))
    refuseAsUnformatted("it returned no text, which would empty the file.");
  const mark = text.slice(0, text.length - body.length);
  file.document.splice(await pacer.run(splicesBetween(text, mark + formatted)));
  file.wasFormatted = true;
}
