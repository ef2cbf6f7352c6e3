import type { FileData, Location, Storage } from "./storage.js";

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
