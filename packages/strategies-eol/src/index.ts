import { type Candidate, type Edit, type Finder, fold, type Strategy } from "@spanedit/core";

const CRLF_OR_CR = /\r\n?/g;
const CRLF = /\r\n/g;

const lineFeeds: Strategy = fold({ name: "eol", pattern: CRLF_OR_CR, to: (): string => "\n" });

/** A lone CR in newText is a line break only if oldText uses it as one. Otherwise it is data. */
function withLineFeeds(edit: Edit): Edit {
  const breaksInNewText = /\r(?!\n)/.test(edit.oldText) ? CRLF_OR_CR : CRLF;
  return {
    ...edit,
    oldText: edit.oldText.replace(CRLF_OR_CR, "\n"),
    newText: edit.newText.replace(breaksInNewText, "\n"),
  };
}

/** CRLF, CR and LF are the same line break. Each line of the file keeps its own. */
export const eol: Strategy = {
  name: "eol",
  loose: /[\r\n]/,
  find(text: string, edit: Edit, stricter: Finder): Iterable<Candidate> {
    if (!/[\r\n]/.test(edit.oldText)) return [];
    if (text.includes("\r")) return lineFeeds.find(text, withLineFeeds(edit), stricter);
    return edit.oldText.includes("\r") ? stricter(text, withLineFeeds(edit)) : [];
  },
};
