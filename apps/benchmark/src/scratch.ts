import fs from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export async function inScratchFolder<Value>(
  work: (folder: string) => Promise<Value>,
): Promise<Value> {
  const folder = await fs.mkdtemp(join(tmpdir(), "spanedit-benchmark-"));
  try {
    return await work(folder);
  } finally {
    await fs.rm(folder, { recursive: true, force: true });
  }
}
