# The blocks of Python, YAML, TOML, Markdown, C and C++ files, by parsers that are not spanedit's.
import ast
import json
import sys


def python(text, _name):
    for node in ast.walk(ast.parse(text)):
        is_elif = isinstance(node, ast.If) and text.splitlines()[node.lineno - 1].lstrip().startswith("elif")
        if isinstance(node, ast.stmt) and not is_elif:
            first = min([node.lineno] + [one.lineno for one in getattr(node, "decorator_list", [])])
            yield first, node.end_lineno, node.col_offset, node.lineno


def yaml_blocks(text, _name):
    import yaml

    def last_line(node):
        if isinstance(node, yaml.ScalarNode) or node.flow_style:
            return text[: node.end_mark.index].rstrip().count("\n") + 1
        last = node.value[-1]
        return last_line(last[1] if isinstance(last, tuple) else last)

    def visit(node):
        if isinstance(node, yaml.ScalarNode) or node.flow_style:
            return
        for entry in node.value:
            key, value = entry if isinstance(entry, tuple) else (entry, entry)
            # An alias has the marks of its anchor.
            if key.start_mark.index < node.start_mark.index or "*" in text[key.start_mark.index : value.end_mark.index + 200]:
                continue
            column = key.start_mark.column - (0 if isinstance(entry, tuple) else 2)
            yield key.start_mark.line + 1, last_line(value), column
            yield from visit(value)

    for document in list(yaml.compose_all(text)):
        yield from visit(document)


def toml(text, _name):
    """A statement ends at the first line after which the text so far parses."""
    import tomllib

    tomllib.loads(text)
    lines = text.split("\n")
    statements, first = [], None
    for number, line in enumerate(lines, 1):
        if first is None and (not line.strip() or line.strip().startswith("#")):
            continue
        first = first or number
        try:
            tomllib.loads("\n".join(lines[first - 1 : number]) + "\n")
        except tomllib.TOMLDecodeError:
            continue
        statements.append((first, number, lines[first - 1].lstrip().startswith("[")))
        first = None
    for index, (first, last, is_table) in enumerate(statements):
        for _, below, is_next_table in statements[index + 1 :] if is_table else []:
            if is_next_table:
                break
            last = below
        yield first, last, 0


def markdown(text, _name):
    from markdown_it import MarkdownIt

    lines = text.split("\n")
    if text.startswith("---\n") and "---" in lines[1:]:
        end = lines.index("---", 1) + 1
        lines[:end] = [""] * end
    tokens = MarkdownIt().enable("table").parse("\n".join(lines))
    top = [token for token in tokens if token.level == 0 and token.map]
    for index, token in enumerate(top):
        if token.type == "heading_open":
            ends = [one.map[0] for one in top[index + 1 :] if one.type == "heading_open" and one.tag <= token.tag]
            yield token.map[0] + 1, ends[0] if ends else top[-1].map[1], 0
    for token in tokens:
        if token.type in ("list_item_open", "fence") and not lines[token.map[0]].lstrip().startswith(">"):
            yield token.map[0] + 1, token.map[1], 0


def clang(_text, name):
    """Headers may be missing, so only a file with an error of syntax counts as broken."""
    import os
    from clang.cindex import CursorKind, Index

    flags = os.environ.get("CFLAGS", "").split() + ([] if name.endswith(".c") else ["-xc++", "-std=c++17"])
    unit = Index.create().parse(name, flags)
    if any(one.category_name == "Parse Issue" and one.severity >= 3 and one.spelling.startswith(("expected '}'", "extraneous")) for one in unit.diagnostics):
        raise SyntaxError(name)
    is_clean = not any(one.severity >= 3 for one in unit.diagnostics)

    def visit(parent):
        for node in parent.get_children():
            if not node.location.file or node.location.file.name != name:
                continue
            is_statement = parent.kind == CursorKind.COMPOUND_STMT and node.kind.name in ("IF_STMT", "FOR_STMT", "WHILE_STMT", "SWITCH_STMT", "DECL_STMT")
            is_declaration = node.kind.name in ("FUNCTION_DECL", "CXX_METHOD", "CONSTRUCTOR", "DESTRUCTOR", "CLASS_DECL", "STRUCT_DECL", "ENUM_DECL", "NAMESPACE", "FUNCTION_TEMPLATE", "CLASS_TEMPLATE", "TYPEDEF_DECL")
            if is_statement or is_declaration:
                yield node.extent.start.line, node.extent.end.line, node.extent.start.column - 1
            yield from visit(node)

    return visit(unit.cursor) if is_clean else []


JUDGES = {"python": python, "yaml": yaml_blocks, "toml": toml, "markdown": markdown, "clang": clang}
for name in sys.argv[2:]:
    try:
        print(json.dumps(list(JUDGES[sys.argv[1]](open(name, encoding="utf-8-sig").read(), name))))
    except Exception:
        print("null")
