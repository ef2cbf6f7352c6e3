import fs from "node:fs/promises";

/**
 * Applies the umask. Linux shows it in /proc. Elsewhere Node can read it only by clearing it for an
 * instant, during which another thread might create a file, so that is only the fallback.
 */
export async function withUmask(mode: number): Promise<number> {
  const status = await fs.readFile("/proc/self/status", "utf8").catch(() => "");
  const octal = /^Umask:\s*(\d+)/m.exec(status)?.[1];
  return mode & ~(octal === undefined ? process.umask() : Number.parseInt(octal, 8));
}
