// The fallback's rules for where a block ends. Its brackets and its indentation must agree, and it
// must have a shape that shows it to be complete.

import type { Block } from "../contract/structure.js";
import type { CodeLine, CodeLines } from "./code-lines.js";

export const CLOSER: RegExp = /^[)\]}]/;
export const CLOSING_WORD: RegExp =
  /^(?:end(?:if|for\w*|while|\w+(?=\(\)))?|fi|done|esac)\b(?! *[-+*/|&:]*=|[:.[])|^<\/|^\/>/i;
export const CLAUSE: RegExp =
  /^@?(?:else|els?e?if|except|catch|finally|rescue|ensure)\b(?! ?[=.,])/i;
export const UNFINISHED: RegExp = /(?:[=\\&|]|=>| [-+*?]|\w\.)$/;
/** A statement that is whole without a semicolon. */
export const SIMPLE_STATEMENT: RegExp =
  /^(?:(?:(?:export|const|let|var|va[lr]|local|type) )*[\w$.@]+(?:: [^=]+)? :?= |(?:import|from|package|return) |(?:async )?(?:def|class) .*: \S)/;
const KEY = /^(?:- |[\w./%"-]+:(?: |$))/;
const TAKES_CLAUSES = /^@?(?:if|unless|try|for|while|begin|def|async for)\b/i;
const CONTINUATION =
  /^(?:[{>]|(?:where|throws|extends|implements|then)\b(?! ?[=.,:(])|do\b(?! ?[=.,:({]))/;
/** In a language with braces, it names only the next statement. */
const JUMP_LABEL = /^(?!(?:default|else|except|finally|try):)\w+:$/;
const LABEL = /^(?:(?:case|when)\b|[\w ]+:$|default:)/;
/** At the block's own depth, such a line may still belong to it. */
const SEQUEL =
  /^(?:[.?:|&={]\W|\.\w+\(|[-+*] |[{>]|continue ?\{|(?:begin|until|as|or|and|where|if(?:n?eq|n?def))\b|end\w*[;()]*$)/i;
const SECOND_ITEM =
  /; ?\S|\} ?(?:function|class|fn|func|const|let|var) |^[\w"]+: ?[^:<]*, ?[\w"]+:/;
/** A string of several lines that was not read as one. A lifetime of Rust is no quote. */
const UNCLOSED_QUOTE = /["`]|\$\$|[= ]'(?![a-z_]+\b)/;
const CLOSER_OF: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const DISAGREEMENT = "its brackets and its indentation disagree";

export function isDeeper(line: CodeLine, than: CodeLine): boolean {
  return line.indentation !== than.indentation && line.indentation.startsWith(than.indentation);
}

/** The brackets that are open, as lines of code are read in order. */
export class Brackets {
  isBroken = false;
  /** The code so far, with its brackets emptied. */
  outermost = "";
  readonly #awaited: string[] = [];

  get areClosed(): boolean {
    return this.#awaited.length === 0;
  }

  read(code: string): void {
    for (const character of code) {
      if (")]}".includes(character) && this.#awaited.pop() !== character) this.isBroken = true;
      if (this.areClosed) this.outermost += character;
      const closer = CLOSER_OF[character];
      if (closer) this.#awaited.push(closer);
    }
  }
}

class Scan {
  end: number;
  bodyStart: number | undefined;
  readonly #first: CodeLine;
  readonly #brackets = new Brackets();
  #last: CodeLine;
  #hasColonBody = false;
  #isClosedByWord = false;
  #hasDeeperLine = false;
  #hasStringAtMargin = false;
  #disagrees = false;
  #hasBraces = false;
  /** A comment that is not the block's own follows its last code. */
  #hasOuterComment = false;

  constructor(first: CodeLine) {
    this.#first = first;
    this.#last = first;
    this.end = first.end;
    this.#take(first);
  }

  /** Returns whether the block may go on below `line`. */
  read(line: CodeLine): boolean {
    const isInside = isDeeper(line, this.#first);
    if (line.code === "") {
      this.#hasOuterComment ||= !isInside;
      if (this.#hasColonBody && !this.#hasOuterComment) this.end = line.end;
      return true;
    }
    if (line.startsIn && !line.startsIn.isComment) {
      const isClosingQuote =
        line.indentation === this.#first.indentation && /^["'`$]/.test(line.written);
      this.#hasStringAtMargin ||= !isInside && !isClosingQuote;
    } else if (isInside) {
      this.#disagrees ||= this.#isClosed && !/^[.?:|&]/.test(line.code);
      this.#hasDeeperLine ||= this.#brackets.areClosed;
      if (this.#hasColonBody) this.bodyStart ??= this.#first.end;
    } else if (!this.#goesOnWith(line)) {
      return false;
    }
    this.#take(line);
    return true;
  }

  /** `next` is the first line of code that the block has not taken. */
  doubtBefore(next: CodeLine | undefined): Block["doubt"] {
    const unsure = (reason: string): Block["doubt"] => ({ reason, isEndSure: false });
    const brackets = this.#brackets;
    if (this.#disagrees || brackets.isBroken || !brackets.areClosed) return unsure(DISAGREEMENT);
    if (next && !this.#first.indentation.startsWith(next.indentation)) return unsure(DISAGREEMENT);
    if (next && this.#mayGoOnWith(next)) return unsure("the line below it may belong to it");
    if (JUMP_LABEL.test(this.#first.code) && (this.#hasBraces || next?.code.startsWith("}"))) {
      return unsure("it may be a label");
    }
    if (!this.#isComplete) return unsure("nothing shows where it ends");
    const isPlain = !this.#hasColonBody && !this.#isClosedByWord;
    if (isPlain && SECOND_ITEM.test(brackets.outermost.replace(/^(?:for|if|switch) [^{]*/, ""))) {
      return unsure("it shares a line with other code");
    }
    return this.#hasStringAtMargin
      ? { reason: "a string in it reaches the margin", isEndSure: true }
      : undefined;
  }

  #take(line: CodeLine): void {
    this.#last = line;
    this.#hasOuterComment = false;
    this.end = line.end;
    this.#brackets.read(line.code);
    this.#hasBraces ||= /[{;]$/.test(line.code);
    this.#disagrees ||= UNCLOSED_QUOTE.test(line.code.replaceAll('""', ""));
    if (this.bodyStart !== undefined || this.#hasDeeperLine) return;
    const isKey = line === this.#first && KEY.test(line.code) && !/[,;([{]$/.test(line.code);
    this.#hasColonBody ||= this.#brackets.areClosed && (isKey || line.code.endsWith(":"));
    if (/[{[]$/.test(line.code) || (this.#hasColonBody && line.code.endsWith(":")))
      this.bodyStart = line.end;
  }

  get #isClosed(): boolean {
    const endsStatement =
      this.#last.indentation === this.#first.indentation && /[;}]$/.test(this.#last.code);
    return (
      this.#isClosedByWord || (endsStatement && this.#brackets.areClosed && !this.#hasColonBody)
    );
  }

  /** Decides on a line that is no deeper than the first. */
  #goesOnWith(line: CodeLine): boolean {
    const { code } = line;
    const opening = this.#first.code;
    const isLevel = line.indentation === this.#first.indentation;
    if (!this.#brackets.areClosed) {
      return LABEL.test(code) || (isLevel && (CLOSER.test(code) || CONTINUATION.test(code)));
    }
    if (!isLevel || this.#isClosedByWord) return false;
    if (CLAUSE.test(code)) return TAKES_CLAUSES.test(opening);
    if (this.#hasColonBody) return /^-(?: |$)/.test(code) && /^[^-].*:$/.test(opening);
    if (this.#isClosed || (this.#last.code.endsWith(",") && !this.#hasDeeperLine)) return false;
    if (/^(?:when|in)\b/.test(code)) return /\bcase\b/.test(opening);

    const tag = /^<\/([\w.:-]+)/.exec(code)?.[1];
    const isOwnTag = tag === /^<([\w.:-]+)/.exec(opening)?.[1] || code.startsWith("/>");
    this.#isClosedByWord = this.#hasDeeperLine && isOwnTag && CLOSING_WORD.test(code);
    if (this.#isClosedByWord) this.bodyStart ??= this.#first.end;
    return this.#isClosedByWord || (CONTINUATION.test(code) && !this.#last.code.endsWith(";"));
  }

  #mayGoOnWith({ code, indentation, followsBlank }: CodeLine): boolean {
    // A label stands further out than the case that it is in.
    if (/^\w+:$/.test(code) && code !== "default:" && /^(?:case\b|default:)/.test(this.#first.code))
      return true;
    if (indentation !== this.#first.indentation) return false;
    if (CLOSER.test(code) && !this.#hasColonBody && isDeeper(this.#last, this.#first)) return true;
    if (/^(?:do|then)$/.test(code) && /^(?:for|if|until|while)\b/.test(this.#first.code))
      return true;
    // In Markdown, a list's item may go on at the margin.
    if (this.#first.code.startsWith("- ") && !followsBlank && !KEY.test(code)) return true;
    const isNextItem = this.#last.code.endsWith(",") || this.#first.code.startsWith("- ");
    if (isNextItem) return code.startsWith(">");
    const endsDoLoop = /^do\b/.test(this.#first.code) && /^while\b/.test(code);
    return endsDoLoop || [CLAUSE, CLOSING_WORD, SEQUEL].some((pattern) => pattern.test(code));
  }

  get #isComplete(): boolean {
    const opening = this.#first.code;
    const { code } = this.#last;
    if (this.#isClosedByWord) return !UNFINISHED.test(code);
    if (this.#hasColonBody) return this.#last !== this.#first || !code.endsWith(":");
    // These have a heading that ends like a statement, or a line that only a keyword would end.
    if (
      /^(?:(?:procedure|function|constructor|destructor) [^{]*;$|begin\b|[<%]|\{%)/i.test(opening)
    )
      return false;
    if (code.endsWith(",")) {
      // A selector of CSS ends in a comma too, and is no item.
      const isItem =
        KEY.test(opening) || /^(?:[{[(]|""(?:,| ?[:=]))/.test(opening) || CLOSER.test(code);
      return isItem && !this.#hasDeeperLine && !/^\[.*\],$/.test(opening);
    }
    if (code.endsWith(";")) return true;
    if (code.endsWith("}")) return !this.#hasDeeperLine || this.#isClosed;
    if (UNFINISHED.test(code) || this.#hasDeeperLine) return false;
    const isCall =
      this.#last !== this.#first && /^(?:[\w.$]+|const |var )\(/.test(opening) && CLOSER.test(code);
    return isCall || KEY.test(opening) || SIMPLE_STATEMENT.test(opening);
  }
}

/** How far the block that `first`, the line at `index`, opens reaches. */
export function extentFrom(
  lines: CodeLines,
  index: number,
  first: CodeLine,
): Pick<Block, "end" | "bodyStart" | "doubt"> {
  const scan = new Scan(first);
  let nextIndex = index + 1;
  let next = lines.at(nextIndex);
  while (next && scan.read(next)) next = lines.at(++nextIndex);
  return { end: scan.end, bodyStart: scan.bodyStart, doubt: scan.doubtBefore(next) };
}
