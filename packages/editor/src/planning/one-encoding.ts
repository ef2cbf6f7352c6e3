import type { Change } from "@spanedit/core";
import { refuseField } from "@spanedit/core/internal";
import type { WorkingFile } from "./working-file.js";

function plainName(encoding = "utf-8"): string {
  return encoding.toLowerCase().replace(/[^a-z\d]/g, "");
}

/**
 * A file is decoded once, by the first change that reaches it. A later change that names no
 * encoding follows that one, except for a splice: it stands for exact bytes.
 */
export function checkOneEncoding(file: WorkingFile, { kind, encoding }: Change): void {
  if (encoding === undefined && (kind !== "splice" || !file.isEncodingNamed)) return;
  if (plainName(encoding) === plainName(file.encoding)) return;
  refuseField(
    "encoding",
    `differs from ${file.encoding ?? "UTF-8"}, in which an earlier change of this batch has the ` +
      "file. Name the same one in all its changes, or use two batches.",
  );
}
