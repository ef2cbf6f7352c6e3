import fs from "node:fs/promises";

/**
 * Linux shows the umask. Elsewhere Node can read it only by clearing it for an instant, in which
 * another thread might create a file, so that way is second.
 */
export async function withUmask(mode: number): Promise<number> {
  const status = await fs.readFile("/proc/self/status", "utf8").catch(() => "");
  const octal = /^Umask:\s*(\d+)/m.exec(status)?.[1];
  return mode & ~(octal === undefined ? process.umask() : Number.parseInt(octal, 8));
}
