import { createHash, type Hash, randomUUID } from "node:crypto";
import { type GitHash, VERSION_LENGTH } from "@spanedit/editor/internal";
import type { Bytes } from "./calls.js";

export function newHash(): Hash {
  return createHash("sha1");
}

export function versionFrom(hash: Hash): string {
  return hash.digest("hex").slice(0, VERSION_LENGTH);
}

export async function versionOf(bytes: Bytes): Promise<string> {
  const hash = newHash();
  for await (const part of bytes) hash.update(part);
  return versionFrom(hash);
}

/** Git hashes the length before the bytes, so they are read twice. */
export async function blobIdOf(bytes: () => Bytes, algorithm: GitHash): Promise<string> {
  let length = 0;
  for await (const part of bytes()) length += part.length;
  const hash = createHash(algorithm === "SHA-1" ? "sha1" : "sha256").update(`blob ${length}\0`);
  for await (const part of bytes()) hash.update(part);
  return hash.digest("hex");
}

export function shortHash(text: string, length: number): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** Up to 20 hexadecimal digits. UUIDs come from a pool, and so cost far less than randomBytes. */
export function randomDigits(length: number): string {
  const uuid = randomUUID();
  return (uuid.slice(0, 8) + uuid.slice(-12)).slice(0, length);
}
