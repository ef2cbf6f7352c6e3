// Adds a member to JSON with comments, and cuts it out again. jsonc-parser's own `modify` formats the
// lines around a change, so it cannot give the same bytes back.

import jsonc, { type Node, type ParseError } from "jsonc-parser";
import { lineEndingOf, type Setting, type SettingsFormat, type Trace } from "./settings.js";

/** The rest of a line, if that is blank or a comment. */
const REST_OF_LINE = /^[ \t]*(?:\/\/.*|\/\*.*\*\/[ \t]*)?(?=\r?\n)/;
const COMMA_AHEAD = /^(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*?,/;

function treeOf(text: string): Node {
  const errors: ParseError[] = [];
  const root = jsonc.parseTree(text, errors);
  const [error] = errors;
  if (error) {
    const reason = jsonc
      .printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    const line = text.slice(0, error.offset).split("\n").length;
    throw new Error(`it is not valid JSON: ${reason} on line ${line}`);
  }
  if (root?.type !== "object") throw new Error("it does not hold an object");
  return root;
}

/** The nodes from the root down along `keys`, as far as they exist. Of two equal keys the last counts. */
function nodesAlong(root: Node, keys: readonly string[]): Node[] {
  const nodes = [root];
  for (const key of keys) {
    const members = nodes.at(-1)?.children ?? [];
    const value = members.findLast((member) => member.children?.[0]?.value === key)?.children?.[1];
    if (!value) break;
    nodes.push(value);
  }
  return nodes;
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function indentationAt(text: string, offset: number): string {
  const line = text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset);
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

/** The text of the outermost member that is missing. `unit` is "" for one line. */
function memberText(setting: Setting, missingKeys: readonly string[], unit: string): string {
  const [key, ...innerKeys] = missingKeys;
  if (key === undefined) return JSON.stringify(setting.item);
  const leaf: object = setting.item === undefined ? setting.value : [setting.item];
  const value = innerKeys.reduceRight((inner, name) => ({ [name]: inner }), leaf);
  return `${JSON.stringify(key)}: ${JSON.stringify(value, null, unit)}`;
}

/** The new member goes first, so that no line of the others needs a comma. */
function add(text: string, setting: Setting): { text: string; trace: Trace } | undefined {
  const { keys, item } = setting;
  const root = treeOf(text);
  const nodes = nodesAlong(root, keys);
  const holder = nodes.at(-1) ?? root;
  const keysFound = nodes.length - 1;
  const missingKeys = keys.slice(keysFound);
  const isList = missingKeys.length === 0;
  if (isList && (item === undefined || holder.children?.some(({ value }) => value === item)))
    return undefined;
  if (holder.type !== (isList ? "array" : "object"))
    throw new Error(
      `${keys.slice(0, keysFound).join(".")} is not ${isList ? "a list" : "an object"}`,
    );

  const withInserted = (
    at: number,
    added: string,
    padding = "",
  ): { text: string; trace: Trace } => ({
    text: text.slice(0, at) + added + padding + text.slice(at),
    trace: { keys, item, keysFound, padding },
  });
  const [first] = holder.children ?? [];
  const inside = holder.offset + 1;
  const restOfLine = REST_OF_LINE.exec(text.slice(inside, first?.offset ?? endOf(holder)))?.[0];
  if (first && restOfLine === undefined)
    return withInserted(first.offset, `${memberText(setting, missingKeys, "")}, `);

  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = lineEndingOf(text) + indentationAt(text, holder.offset);
  const inner = first ? lineEndingOf(text) + indentationAt(text, first.offset) : outer + unit;
  const member = memberText(setting, missingKeys, unit).replaceAll("\n", inner);
  const padding = restOfLine === undefined ? outer : "";
  return withInserted(
    inside + (restOfLine?.length ?? 0),
    inner + member + (first ? "," : ""),
    padding,
  );
}

/** Cuts a member out with one comma. The comments beside it stay. */
function without(text: string, member: Node, padding: string): string {
  const siblings = member.parent?.children ?? [];
  let before = text.slice(0, member.offset);
  let after = text.slice(endOf(member));
  const previous = siblings.at(-2);
  if (siblings.at(-1) !== member) {
    after = after.replace(COMMA_AHEAD, (found) => found.slice(0, -1));
  } else if (previous) {
    const gap = before.slice(endOf(previous)).replace(COMMA_AHEAD, (found) => found.slice(0, -1));
    before = before.slice(0, endOf(previous)) + gap;
  }
  const lineStart = /\r?\n[ \t]*$/.exec(before);
  if (!lineStart || !/^[ \t]*\r?\n/.test(after)) return before + after.replace(/^ /, "");
  const isPadded = siblings.length === 1 && after.startsWith(padding);
  return before.slice(0, lineStart.index) + after.slice(isPadded ? padding.length : 0);
}

function remove(text: string, { keys, item, keysFound, padding }: Trace): string {
  const nodes = nodesAlong(treeOf(text), keys);
  const last = nodes[keys.length];
  let member =
    item === undefined ? last?.parent : last?.children?.find(({ value }) => value === item);
  if (!member) return text;
  // An object or a list that was made for it goes too, unless it holds more by now.
  for (const holder of nodes.slice(keysFound + 1).reverse()) {
    if (holder !== member.parent) continue;
    const around =
      text.slice(holder.offset + 1, member.offset) + text.slice(endOf(member), endOf(holder) - 1);
    if (around.trim() !== "") return without(text, member, "");
    member = holder.parent ?? member;
  }
  return without(text, member, padding);
}

export const JSON_SETTINGS: SettingsFormat = {
  empty: "{}\n",
  parse: (text) => jsonc.getNodeValue(treeOf(text)),
  add,
  remove,
};
