import { createEditor, createMemoryFileSystem, parseChanges } from "spanedit";

/** The files after `input` is parsed and applied, or the error. */
export async function filesAfter(files, input, options) {
  const parsed = parseChanges(input);
  if (!parsed.ok) return parsed.error;
  const memory = createMemoryFileSystem(files);
  const result = await createEditor({ root: "/", fs: memory }).apply(parsed.changes, options);
  return (
    result.error ??
    Object.fromEntries([...memory.files].map(([path, text]) => [path.slice(1), text]))
  );
}

export const lines = (...parts) => `${parts.join("\n")}\n`;
