// The tools as guests in another program's agent, which has its own conversations, read tool and permissions.

import type { Editor } from "@spanedit/editor";
import { BYTE_ENCODING } from "@spanedit/editor/internal";

/** A read is noted in at most this many runs, between which stand lines that the host has cut. */
const MAX_RUNS = 50;
const LINE_BREAK = /\r\n?|\n/;

/** The same editor, for one of the conversations that share it. A person works beside them, so it rematches. */
export function inConversation(editor: Editor, conversationId: string | undefined): Editor {
  const own = { conversationId, usualOnStale: "rematch" } as const;
  return {
    ...editor,
    ...(editor.conversation && { conversation: editor.conversation.branch(conversationId) }),
    read: (path, options) => editor.read(path, { ...options, ...own }),
    list: (path) => editor.list(path),
    apply: (changes, options) => editor.apply(changes, { ...options, ...own }),
    rename: (rename, options) => editor.rename(rename, { ...options, ...own }),
  };
}

function countEqualLines(lines: readonly string[], others: readonly string[]): number {
  const firstUnequal = lines.findIndex((line, index) => line !== others[index]);
  return firstUnequal === -1 ? lines.length : firstUnequal;
}

/**
 * Counts a read that the host's own tool has made. Only the lines that `shown` has as the file
 * has them count, so neither a line that was cut nor one that has changed since does.
 */
export async function noteRead(
  editor: Editor,
  path: string,
  firstLine: number,
  shown: string,
): Promise<void> {
  const shownLines = shown.replace(/^\uFEFF/, "").split(LINE_BREAK);
  let done = 0;
  let encoding: string | undefined;
  for (let run = 0; run < MAX_RUNS && done < shownLines.length; run++) {
    let count = 0;
    const countShown = (text: string): number => {
      const lines = text.replace(/\r?\n$|\r$/, "").split(LINE_BREAK);
      count = countEqualLines(lines, shownLines.slice(done));
      return count;
    };
    const lines = [firstLine + done, firstLine + shownLines.length - 1] as const;
    const read = await editor.read(path, { lines, countShown, encoding });
    if (read.ok) done += count + 1;
    // The host has shown such a file garbled, but its plain lines as they are.
    else if (read.error.code === "UNSUPPORTED_ENCODING" && !encoding) encoding = BYTE_ENCODING;
    else return;
  }
}
