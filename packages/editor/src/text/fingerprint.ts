/**
 * Hashes a text with FNV-1a over UTF-16 units. A plan stores one for each line, so they must be
 * short and cheap, and must never change.
 */
export function fingerprintOf(line: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < line.length; index++) {
    hash = Math.imul(hash ^ line.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}
