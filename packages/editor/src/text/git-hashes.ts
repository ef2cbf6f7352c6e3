// Compares a text with the shortened hashes by which git names files.

import type { Content, GitHash } from "./content.js";

/** Git never shortens a hash further. */
const MIN_HASH_LENGTH = 4;

export async function blobIdsOf(content: Content): Promise<string[]> {
  return [await content.blobId("SHA-1"), await content.blobId("SHA-256")];
}

export function isAmong(blobIds: readonly string[], hash: string): boolean {
  return hash.length >= MIN_HASH_LENGTH && blobIds.some((blobId) => blobId.startsWith(hash));
}

export async function hasHash(content: Content, hash: string): Promise<boolean> {
  const hasHashBy = async (algorithm: GitHash): Promise<boolean> =>
    isAmong([await content.blobId(algorithm)], hash);
  return (await hasHashBy("SHA-1")) || hasHashBy("SHA-256");
}
