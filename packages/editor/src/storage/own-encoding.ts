import { throwRefusal } from "@spanedit/core/internal";
import { throwIfRefused } from "../support/errors.js";
import type { Location } from "../types/location.js";
import type { FileData, Storage, StoredFile } from "./storage.js";

async function headOf({ content }: FileData): Promise<string> {
  for await (const chunk of content.chunks()) return chunk;
  return "";
}

/**
 * The encoding in which a file is valid without being told, if it reads differently in the one that
 * was named. Text in an older encoding is hardly ever valid as UTF-8, unless it is plain ASCII.
 */
export async function contradictedEncoding(
  storage: Storage,
  at: Location,
  named: FileData,
): Promise<string | undefined> {
  const unnamed = named.encoding && (await storage.open(at).catch(() => undefined));
  if (!unnamed || unnamed.undecodable || unnamed.isBinary) return undefined;
  const [own, other] = [await headOf(unnamed).catch(() => ""), await headOf(named)];
  const isAlike = own.includes("\ufffd") || own.startsWith(other) || other.startsWith(own);
  return isAlike ? undefined : (unnamed.encoding ?? "UTF-8");
}

/** The start of UTF-16 or UTF-32 without a byte order mark, read as bytes. */
export const WIDE_TEXT: RegExp = /^\0{0,3}(?:[\t-~](?:\0{3}|\0)){3}/;

/** Refuses a file that could not be decoded. No encoding would help with a binary one. */
export function requireText({ undecodable, isBinary, content }: StoredFile): void {
  if (!undecodable) return;
  const start = content.text?.slice(0, 20) ?? "";
  if ((isBinary && !WIDE_TEXT.test(start)) || start.startsWith("%PDF-")) refuseAsBinary();
  throwIfRefused(undecodable);
}

export function refuseAsBinary(): never {
  throwRefusal(
    "UNSUPPORTED_ENCODING",
    "This is a binary file, and not text. It can only be moved or deleted.",
  );
}
