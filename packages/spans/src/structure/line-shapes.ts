// Patterns for what a line's code says about the lines around it. They are matched against code
// without comments, in which each string is "".

export const CLOSER: RegExp = /^[)\]}]/;
export const CLOSING_WORD: RegExp = /^(?:end|fi|done|esac)[\s;,)]*$|^<\/|^\/>/;
/** Where blocks end by keywords, anything may follow one, as in "done < file". */
export const CLOSING_KEYWORD: RegExp = /^(?:end|fi|done|esac)\b(?! *[-+*/|&]*=)/;
export const OPENING_KEYWORD: RegExp =
  /^(?:if|unless|while|until|for|case|def|class|module|begin)\b/;
export const ENDS_IN_KEYWORD: RegExp = /\b(?:end|fi|done|esac);?$/;
export const ENDS_ELEMENT: RegExp = /(?:\/>|<\/[\w.:-]*>)[;,]?$/;

export const CLAUSE: RegExp =
  /^(?:\} ?)?(?:else|elif|elsif|except|catch|finally|rescue|ensure)\b(?! ?[=.,])/;
export const TAKES_CLAUSES: RegExp =
  /^(?:if|else|elif|try|do|for|while|except|catch|begin|def|unless|async for)\b/;
export const LABEL: RegExp = /^(?:(?:case|when)\b|\w+:$|default:)/;
export const YAML_ITEM: RegExp = /^-(?:\s|$)/;

/** What may go on with a declaration at its own depth. */
export const CONTINUATION: RegExp =
  /^(?:[{>]|(?:where|throws|extends|implements|then|do)\b(?! ?[=.,:(]))/;
export const OPERATOR_AT_START: RegExp = /^(?:[.?:|&=]|[-+*] )/;
export const OPERATOR_AT_END: RegExp = /(?:[=\\&|]|=>| [-+*?]|\w\.)$/;
export const NEVER_STARTS_A_STATEMENT: RegExp =
  /^(?:[?=]|[:|&]+ |\.[A-Za-z_]\w*\(|(?:as|satisfies|extends) )/;
export const ONLY_MODIFIERS: RegExp =
  /^(?:template ?<.*>|(?:(?:export|default|async|static|public|private|protected|abstract|pub|extern|unsafe) *)+(?:"")?)$/;

// The next three are matched against code whose brackets have been emptied.

/**
 * A final comma usually ends an item of an outer list. After one of these, it continues a list
 * inside the block.
 */
export const OPEN_LIST: RegExp =
  /^\s*(?:export )?(?:const|let|var|import) | (?:throws|implements|extends|permits|where) [^{]*$|<[^>]*$/;
export const SECOND_STATEMENT: RegExp =
  /^[)\]}] ?[,;] ?\S|\};? ?(?:export|function|class|fn|func|const|let|var|public|private) /;
/** Matches a one-line block that holds two keys or two plain statements. */
export const SECOND_ITEM: RegExp =
  /^\s*[\w"]+: ?[^:<]*, ?[\w"]+:|^(?!\s*(?:if|for|while|switch)\b)[^{:]*; ?\S/;
