import fs from "node:fs/promises";
import path from "node:path";
import type { Storage } from "@spanedit/editor/internal";
import { codecFor } from "./codec.js";
import { HeldContent } from "./content.js";
import { isRespelling, locate } from "./locate.js";
import { openFile, type Sizes } from "./open.js";
import { NodeTransaction } from "./writing/transaction.js";

export async function listFolder(folder: string): Promise<string[]> {
  const entries = await fs.readdir(folder, { withFileTypes: true });
  return entries.map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name));
}

export function nodeStorage(root: string, sizes: Sizes): Storage {
  const absoluteRoot = path.resolve(root);
  return {
    locate: (spelled) => locate(absoluteRoot, spelled),
    open: (location, encoding, call) => openFile(location, encoding, sizes, call ?? {}),
    async encode(text, encoding) {
      const codec = await codecFor(encoding);
      return new HeldContent(text, [codec.encode(text)], codec);
    },
    list: (folder) => listFolder(folder.real),
    isRespelling,
    begin: (locations, signal) => NodeTransaction.begin(locations, signal),
  };
}
