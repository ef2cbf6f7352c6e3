import type { Pacer } from "../support/pacer.js";
import type { Content } from "./content.js";
import type { Document } from "./document.js";
import { InMemoryDocument } from "./in-memory-document.js";
import { StreamedDocument } from "./streamed-document.js";

export function documentOf(original: Content, pacer: Pacer): Document {
  if (original.text === undefined) return new StreamedDocument(original, pacer);
  return new InMemoryDocument(original, original.text, pacer);
}
