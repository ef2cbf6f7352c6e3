import { fold, type Strategy } from "@spanedit/core";

const STRAIGHT: Readonly<Record<string, string>> = {
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
  "…": "...",
};

/** ‘ ’ “ ” … are the same as ' " ... in either direction. The file keeps its own. */
export const quoteNormalize: Strategy = fold({
  name: "quote-normalize",
  pattern: /[‘’“”…]/,
  to: (mark: string): string => STRAIGHT[mark] ?? mark,
  // A dot beside an ellipsis is loose too: the file may have "…." where oldText has ".…".
  loose: /['"‘’“”]|[.…]{2,}|…/,
});
