import { byId, showText } from "../dom.js";

/** Keeps a byte order mark, and gives up on bytes that are not UTF-8 where it would change them. */
async function textOf(file: File): Promise<string | undefined> {
  try {
    const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    return decoder.decode(await file.arrayBuffer());
  } catch {
    return undefined;
  }
}

export function onFileOpened(onOpen: (path: string, text: string) => void): void {
  const chooser = byId("chooser", HTMLInputElement);
  const problem = byId("open-problem", HTMLElement);
  byId("open", HTMLButtonElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    const text = await textOf(file);
    // Emptied, so that the same file can be chosen again.
    chooser.value = "";
    showText(problem, text === undefined ? `${file.name} could not be read as UTF-8 text.` : "");
    if (text !== undefined) onOpen(file.name, text);
  });
}
