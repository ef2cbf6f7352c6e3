// Adds a table at the end of a TOML file, and cuts it out again.

import { parse as parseToml, stringify, TomlError } from "smol-toml";
import {
  lineEndingOf,
  type Setting,
  type SettingsFormat,
  type Trace,
  valueAt,
} from "./settings.js";

const HEADER = /^[ \t]*\[\[?[\w\s"'.-]+\]\]?[ \t]*(?:#.*)?$/;

function parse(text: string): unknown {
  try {
    return parseToml(text, { integersAsBigInt: "asNeeded" });
  } catch (thrown) {
    if (!(thrown instanceof TomlError)) throw thrown;
    const reason = thrown.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
    throw new Error(`it is not valid TOML: ${reason} on line ${thrown.line}`);
  }
}

function isValid(text: string): boolean {
  try {
    parse(text);
    return true;
  } catch {
    return false;
  }
}

function add(text: string, setting: Setting): { text: string; trace: Trace } | undefined {
  const { keys } = setting;
  if (setting.item !== undefined || valueAt(parse(text), keys) !== undefined) return undefined;
  const ending = lineEndingOf(text);
  const padding = text === "" ? "" : ending.repeat(text.endsWith("\n") ? 1 : 2);
  const table = `[${keys.join(".")}]\n${stringify(setting.value).trimEnd()}\n`;
  const added = text + padding + table.replaceAll("\n", ending);
  if (!isValid(added))
    throw new Error(
      `${keys[0]} is not written as tables, so none can be added to it. Write each of its entries as [${keys[0]}.NAME]`,
    );
  return { text: added, trace: { keys, keysFound: 0, padding } };
}

/** The tables inside it go too, since the agent stores its approvals there. */
function remove(text: string, { keys, padding }: Trace): string {
  const kept: string[] = [];
  let isOurs = false;
  /** Blank lines and comments go only if more of the table follows them. */
  let pending: string[] = [];
  for (const { 0: line, index } of text.matchAll(/[^\n]*\n|[^\n]+/g)) {
    // A line inside a string or a list may look like a header, but the text above it does not parse.
    if (HEADER.test(line.trimEnd()) && isValid(text.slice(0, index))) {
      const name = line.replace(/#.*|[\s"'[\]]/g, "");
      const wasOurs: boolean = isOurs;
      isOurs = `${name}.`.startsWith(`${keys.join(".")}.`);
      if (!(wasOurs && isOurs)) kept.push(...pending);
      pending = [];
    }
    if (!isOurs) kept.push(line);
    else pending = /^\s*(?:#|$)/.test(line) ? [...pending, line] : [];
  }
  const rest = [...kept, ...pending].join("");
  if (valueAt(parse(rest), keys) !== undefined)
    throw new Error(`${keys.join(".")} is no longer a table of its own`);
  const wasLast = isOurs && pending.length === 0;
  return wasLast && rest.endsWith(padding) ? rest.slice(0, rest.length - padding.length) : rest;
}

export const TOML_SETTINGS: SettingsFormat = { empty: "", parse, add, remove };
