// Where tree-sitter says that each declaration starts and ends. Rows count from 0.

export const LANGUAGES = {
  typescript: {
    extension: ".ts",
    declarations:
      /^(?:(?:generator_)?function|(?:abstract_)?class|interface|enum|type_alias)_declaration$|^method_definition$/,
    atTopLevel: /^lexical_declaration$/,
  },
  python: { extension: ".py", declarations: /^(?:function|class)_definition$/ },
  go: { extension: ".go", declarations: /^(?:function|method|type)_declaration$/ },
  rust: {
    extension: ".rs",
    declarations: /^(?:function|struct|enum|impl|trait|mod)_item$|^macro_definition$/,
  },
  java: {
    extension: ".java",
    declarations: /^(?:class|interface|enum|record|method|constructor)_declaration$/,
  },
};

const WRAPPER = /^(?:export_statement|decorated_definition|ambient_declaration)$/;
const DECORATOR = /^(?:decorator|attribute_item|annotation|marker_annotation)$/;
const BODY = /^(?:block|statement_list)$/;
const ABOUT_THE_MODULE = /^\/[/*]!/;
const COMMENT = /comment$/;

function withWrappers(node) {
  return WRAPPER.test(node.parent.type) ? withWrappers(node.parent) : node;
}

/** A Rust comment includes its line break. */
function lastRowOf({ endPosition }) {
  return endPosition.column === 0 ? endPosition.row - 1 : endPosition.row;
}

/** The first row that is neither a decorator nor a comment. */
function openingRowOf(node) {
  if (node.childCount === 0) return node.startPosition.row;
  const own = node.children.filter(({ type }) => !DECORATOR.test(type) && !COMMENT.test(type));
  return own.map(openingRowOf).find((row) => row !== undefined);
}

/** The first statement of a Python or Go body has its comments beside the body. */
function nodeAbove(node) {
  return node.previousSibling ?? (BODY.test(node.parent?.type) ? nodeAbove(node.parent) : null);
}

function codeAbove(node) {
  const above = nodeAbove(node);
  return above && COMMENT.test(above.type) ? codeAbove(above) : above;
}

function startsLine({ startPosition: { row, column } }, lines) {
  return lines[row].slice(0, column).trim() === "";
}

/** Decorators belong to it, and so do comments on their own lines with no blank line below. */
function firstRowOf(node, lines) {
  let row = node.startPosition.row;
  for (let above = nodeAbove(node); above; above = nodeAbove(above)) {
    const itsRow = above.startPosition.row;
    const remarksOnDecorator = COMMENT.test(above.type) && DECORATOR.test(codeAbove(above)?.type);
    if (remarksOnDecorator) continue;
    const isOwnComment = COMMENT.test(above.type) && !ABOUT_THE_MODULE.test(above.text);
    const isAttached = isOwnComment && lastRowOf(above) >= row - 1;
    if (!startsLine(above, lines) || !(isAttached || DECORATOR.test(above.type))) break;
    row = itsRow;
  }
  return row;
}

export function* declarationsIn(root, language, lines) {
  // A list that grows, since real files nest deeper than the call stack allows.
  const nodes = [...root.namedChildren];
  for (const child of nodes) {
    for (const inner of child.namedChildren) nodes.push(inner);
    const isConstant =
      language.atTopLevel?.test(child.type) && withWrappers(child).parent.type === "program";
    if (!isConstant && !language.declarations.test(child.type)) continue;
    const whole = withWrappers(child);
    // A line names the first declaration on it, so no other can be asked for.
    if (startsLine(whole, lines)) {
      const opening = openingRowOf(whole);
      yield { first: firstRowOf(whole, lines), opening, last: lastRowOf(whole) };
    }
  }
}
