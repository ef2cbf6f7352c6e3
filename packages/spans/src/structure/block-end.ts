// Finds where a block ends. Its brackets and its indentation must agree, or else the end is in
// doubt.

import { Brackets } from "./brackets.js";
import { type CodeLine, codeLines } from "./code-lines.js";
import type { Dialect } from "./dialects.js";
import {
  CLAUSE,
  CLOSER,
  CLOSING_KEYWORD,
  CLOSING_WORD,
  CONTINUATION,
  ENDS_ELEMENT,
  ENDS_IN_KEYWORD,
  LABEL,
  NEVER_STARTS_A_STATEMENT,
  ONLY_MODIFIERS,
  OPEN_LIST,
  OPENING_KEYWORD,
  OPERATOR_AT_END,
  OPERATOR_AT_START,
  SECOND_ITEM,
  SECOND_STATEMENT,
  TAKES_CLAUSES,
  YAML_ITEM,
} from "./line-shapes.js";

export interface BlockEnd {
  /**
   * The offset after the last line's break. If there is a doubt, it is the likeliest end, or
   * undefined.
   */
  readonly end: number | undefined;
  readonly doubt: string | undefined;
}

export const STRING_AT_MARGIN: string = "a string in it reaches the margin";
export const OPENS_NONE: string = "that line opens none";
const DISAGREEMENT = "its brackets and its indentation disagree";
const UNFINISHED = "its last line seems unfinished";
const SHARED_LINE = "it shares a line with other code";
const FURTHER_CLAUSE = "it has a further clause, such as else, that may or may not be meant";

const MINIFIED_LINE_LENGTH = 1_000;

class BlockScan {
  end: number | undefined;
  doubt: string | undefined;
  readonly #first: CodeLine;
  readonly #dialect: Dialect;
  readonly #brackets = new Brackets();
  #last: CodeLine;
  /** Its header ended in a colon, so its body is whatever stands deeper. */
  #hasIndentedBody = false;
  #isClosedByWord = false;
  /**
   * A comment that is not the block's own follows its last code, so later comments are not its own
   * either.
   */
  #hasOuterComment = false;
  /** Its code so far, without what stands in brackets. */
  #outermost = "";

  constructor(first: CodeLine, dialect: Dialect) {
    this.#first = first;
    this.#last = first;
    this.#dialect = dialect;
    this.#hasIndentedBody = dialect.endsBy === "indentation";
    const goesOnFromAbove = CONTINUATION.test(first.code) && !/^(?:\{|do\b)/.test(first.code);
    if (CLOSER.test(first.code) || goesOnFromAbove || /^\*[ /]/.test(first.code)) {
      this.doubt = OPENS_NONE;
    }
    this.#take(first);
  }

  /** Returns whether the block may go on below `line`. */
  read(line: CodeLine): boolean {
    if (this.#brackets.isBroken) return false;
    if (line.written === "") return true;
    if (line.code === "") {
      this.#hasOuterComment ||= !this.#isDeeper(line);
      if (this.#hasIndentedBody && !this.#hasOuterComment) this.end = line.end;
      return true;
    }
    if (line.startsIn === "string" || !this.#brackets.areClosed) this.#checkDepth(line);
    else if (!this.#goesOnWith(line)) return false;
    this.#take(line);
    return true;
  }

  finish(): BlockEnd {
    const last = this.#last;
    if (this.#brackets.isBroken || !this.#brackets.areClosed) {
      return { end: undefined, doubt: this.doubt ?? DISAGREEMENT };
    }
    if (!this.#isComplete()) this.doubt ??= last === this.#first ? OPENS_NONE : UNFINISHED;
    if (last.leavesOpen || last.code.length > MINIFIED_LINE_LENGTH) this.doubt ??= SHARED_LINE;
    const isOwnLine = last === this.#first && !ENDS_IN_KEYWORD.test(last.code);
    if (isOwnLine && SECOND_ITEM.test(this.#outermost)) this.doubt ??= SHARED_LINE;
    return { end: this.end, doubt: this.doubt };
  }

  /**
   * Whether the block is a markup element. In a language with semicolons, a leading "<" starts type
   * parameters instead.
   */
  get #isElement(): boolean {
    return this.#first.code.startsWith("<") && this.#dialect.endsBy !== "semicolon";
  }

  #isDeeper({ indentation }: CodeLine): boolean {
    return (
      indentation !== this.#first.indentation && indentation.startsWith(this.#first.indentation)
    );
  }

  #isLevel({ indentation }: CodeLine): boolean {
    return indentation === this.#first.indentation;
  }

  #take(line: CodeLine): void {
    this.#last = line;
    this.#hasOuterComment = false;
    this.end = line.end;
    if (this.#dialect.endsBy === "indentation") return;
    const outermost = this.#brackets.read(line.code);
    this.#outermost += ` ${outermost}`;
    if (line.isMisread) this.doubt ??= "a quote in it is never closed";
    if (this.#hasIndentedBody) return;
    if (this.#isElement && this.#isLevel(line)) this.#isClosedByWord = ENDS_ELEMENT.test(line.code);
    if (SECOND_STATEMENT.test(outermost)) this.doubt ??= SHARED_LINE;
    const mayEndHeader =
      this.#dialect.opensBodyByColon === true || (line === this.#first && LABEL.test(line.code));
    this.#hasIndentedBody = mayEndHeader && this.#brackets.areClosed && line.code.endsWith(":");
  }

  /** Checks the indentation of a line that an open bracket or string already ties to the block. */
  #checkDepth(line: CodeLine): void {
    if (this.#isDeeper(line)) return;
    const { written, code } = line;
    if (line.startsIn === "string") {
      const isClosingQuote = this.#isLevel(line) && /^["'`]/.test(written) && !line.leavesOpen;
      if (!isClosingQuote) this.doubt = STRING_AT_MARGIN;
    } else if (!this.#isLevel(line)) {
      this.doubt ??= DISAGREEMENT;
    } else if (CLAUSE.test(code)) {
      this.doubt ??= FURTHER_CLAUSE;
    } else if (![CLOSER, LABEL, CONTINUATION].some((pattern) => pattern.test(code))) {
      this.doubt ??= DISAGREEMENT;
    }
  }

  /**
   * Decides by its indentation and its first word whether a line outside all brackets continues the
   * block.
   */
  #goesOnWith(line: CodeLine): boolean {
    const { code } = line;
    if (this.#isDeeper(line)) {
      const endsByWord = this.#dialect.endsBy === "keyword" || this.#isElement;
      const awaitsWord =
        endsByWord && !this.#first.code.endsWith("{") && !this.#isLevel(this.#last);
      if (this.#isClosed && !awaitsWord && !OPERATOR_AT_START.test(code)) {
        this.doubt ??= DISAGREEMENT;
      }
      return true;
    }
    if (!this.#isLevel(line)) {
      if (!this.#first.indentation.startsWith(line.indentation)) this.doubt ??= DISAGREEMENT;
      return false;
    }
    if (this.#dialect.endsBy === "indentation") {
      const holdsList =
        !YAML_ITEM.test(this.#first.code) && /:(?: +[&!]\S+)?$/.test(this.#first.code);
      return CLOSER.test(code) || (holdsList && YAML_ITEM.test(code));
    }
    if (this.#isClosedByWord) return false;
    if (this.#isElement) return /^(?:<\/|\/?>)/.test(code);
    if (CLAUSE.test(code) || (/^do\b/.test(this.#first.code) && /^while\b/.test(code))) {
      if (!TAKES_CLAUSES.test(this.#first.code)) return false;
      // In Ruby, a method's rescue clause is plainly a part of the method.
      if (!/^def\b/.test(this.#first.code) || this.#hasIndentedBody) this.doubt ??= FURTHER_CLAUSE;
      return true;
    }
    if (CLOSER.test(code)) this.doubt ??= DISAGREEMENT;
    return !this.#hasIndentedBody && (this.#isClosedBy(code) || this.#isContinuedBy(code));
  }

  get #isClosed(): boolean {
    return this.#isClosedByWord || (!this.#hasIndentedBody && /[;}]$/.test(this.#last.code));
  }

  #isClosedBy(code: string): boolean {
    const closing = this.#dialect.endsBy === "keyword" ? CLOSING_KEYWORD : CLOSING_WORD;
    if (!closing.test(code)) return false;
    // After a complete line at its own depth, the word may close a block that is not indented.
    if (this.#isClosed && this.#isLevel(this.#last)) this.doubt ??= DISAGREEMENT;
    this.#isClosedByWord = true;
    return true;
  }

  #isContinuedBy(code: string): boolean {
    const last = this.#last.code;
    if (this.#dialect.endsBy === "keyword" && /^(?:when|in)\b/.test(code)) {
      return /\bcase\b/.test(this.#first.code);
    }
    if (last.endsWith(";")) return false;
    // A brace that closes a type argument, or an operand, does not close the block.
    if (code.startsWith(">")) return true;
    if (this.#isClosed) {
      if (NEVER_STARTS_A_STATEMENT.test(code)) this.doubt ??= UNFINISHED;
      return false;
    }
    // After a comma, a brace starts the next item, unless a header is still open.
    const isNextItem = last.endsWith(",") && !this.#isDeeper(this.#last);
    if (CONTINUATION.test(code) && (!isNextItem || last.startsWith("where"))) return true;
    if (!isNextItem && OPERATOR_AT_START.test(code) && !code.startsWith("...")) {
      this.doubt ??= UNFINISHED;
    }
    return false;
  }

  #isComplete(): boolean {
    const { code } = this.#last;
    const { endsBy, commaContinuesItem } = this.#dialect;
    if (endsBy === "indentation" || this.#isClosedByWord) return true;
    if (this.#isElement || OPERATOR_AT_END.test(code) || code.endsWith(":")) return false;
    if (this.#hasIndentedBody) return true;
    if (ONLY_MODIFIERS.test(this.#outermost.trim())) return false;
    if (code.endsWith(",") && (commaContinuesItem || OPEN_LIST.test(this.#outermost))) return false;
    if (endsBy === "semicolon") return /[;},]$/.test(code);
    if (endsBy === "line break") return true;
    if (!OPENING_KEYWORD.test(this.#first.code)) return /[)\]}]$/.test(code);
    return this.#last === this.#first && ENDS_IN_KEYWORD.test(code);
  }
}

/** `opening` is the start of the block's first line of code. */
export function endOfBlock(text: string, opening: number, dialect: Dialect): BlockEnd {
  let scan: BlockScan | undefined;
  for (const line of codeLines(text, opening, dialect)) {
    if (!scan) scan = new BlockScan(line, dialect);
    else if (!scan.read(line)) break;
  }
  return scan?.finish() ?? { end: undefined, doubt: OPENS_NONE };
}
