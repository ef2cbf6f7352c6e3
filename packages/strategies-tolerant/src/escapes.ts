import { type Edit, retry, type Strategy } from "@spanedit/core";

const ESCAPED: Readonly<Record<string, string>> = {
  n: "\n",
  r: "\r",
  t: "\t",
  '"': '"',
  "'": "'",
  "`": "`",
  "\\": "\\",
};
const ESCAPE = /\\(.?)/gs;
const CONTROL_ESCAPE = /(?<!\\)\\[nrt]/;

/** Undefined if a backslash escapes nothing: the text then was not escaped as a whole. */
function unescapeOnce(text: string): string | undefined {
  const isEscaped = [...text.matchAll(ESCAPE)].every(([, letter = ""]) => letter in ESCAPED);
  return isEscaped ? text.replace(ESCAPE, (_, letter: string) => ESCAPED[letter] ?? "") : undefined;
}

/** Whether unescaping has broken an added line, as it would puts("ok\n") or split(/\n/). */
function breaksAddedLine(oldText: string, newText: string): boolean {
  const keptLines = new Set(oldText.split(/\r?\n/));
  const added = newText.split(/\r?\n/).map((line) => (keptLines.has(line) ? "" : line));
  return added.some((line, index) => {
    const next = added[index + 1] ?? "";
    const bare = line.replace(/\\./g, "");
    const isOpen = (quote: string): boolean => bare.split(quote).length % 2 === 0;
    const splitsString = ['"', "'", "`"].some((quote) => isOpen(quote) && next.includes(quote));
    const splitsPattern =
      /[(=, ]\/[^\s/]*$/.test(line.slice(-80)) && /^\S*\//.test(next.slice(0, 80));
    const hasInnerControl = /\r|\S\t/.test(line) && !/\S\t/.test(oldText);
    return splitsString || splitsPattern || hasInnerControl;
  });
}

function unescaped(edit: Edit): Edit | undefined {
  if (!edit.oldText.includes("\\") || /[\r\n]/.test(edit.oldText)) return undefined;
  const oldText = unescapeOnce(edit.oldText);
  if (oldText === undefined || oldText.trim() === "") return undefined;
  if (!edit.newText.includes("\\")) return { ...edit, oldText };

  // A real line break shows that newText was not escaped, so its backslashes are in doubt.
  const newText = /[\r\n]/.test(edit.newText) ? undefined : unescapeOnce(edit.newText);
  if (newText === undefined || breaksAddedLine(oldText, newText)) return undefined;
  // Where oldText shows only that quotes were escaped, a \n in newText may well be source text.
  const addsControls = CONTROL_ESCAPE.test(edit.newText) && !CONTROL_ESCAPE.test(edit.oldText);
  return addsControls ? undefined : { ...edit, oldText, newText };
}

/** Both texts were escaped once too often, so they hold \n and \" for line breaks and quotes. */
export const escapes: Strategy = retry({ name: "escapes", rewrite: unescaped });
