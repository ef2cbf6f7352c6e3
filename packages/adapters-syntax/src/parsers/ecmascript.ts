// Babel keeps up with new syntax, where tree-sitter's grammars take some valid TypeScript for
// broken.

import { createRequire } from "node:module";
import type { ParseError, ParserOptions, ParserPlugin } from "@babel/parser";
import type { Dialects, Fault, Parse } from "../parser.js";
import { withoutPosition } from "../parser.js";

// An import would first scan all of Babel for the names of its exports, which doubles its load
// time.
const { parse }: typeof import("@babel/parser") = createRequire(import.meta.url)("@babel/parser");

const PROPOSALS: readonly ParserPlugin[] = [
  "decorators",
  "decoratorAutoAccessors",
  "deferredImportEvaluation",
  "deprecatedImportAssert",
  "sourcePhaseImports",
];

/** A file may be the body of a function that a tool wraps it in. */
const ANY_SETTING: ParserOptions = {
  errorRecovery: true,
  attachComment: false,
  allowAwaitOutsideFunction: true,
  allowNewTargetOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowUndeclaredExports: true,
};

/** TypeScript merges declarations and takes decorators in ways that Babel does not follow. */
const VALID_IN_TYPESCRIPT: readonly string[] = [
  "VarRedeclaration",
  "DuplicateExport",
  "DuplicateDefaultExport",
  "UnsupportedParameterDecorator",
  "UnsupportedPropertyDecorator",
];

function faultOf({ pos, message }: ParseError): Fault {
  return { offset: pos, reason: withoutPosition(message) };
}

function faultIn(
  text: string,
  options: ParserOptions,
  ignored: readonly string[],
): Fault | undefined {
  try {
    const { errors } = parse(text, { ...ANY_SETTING, ...options });
    const error = errors?.find(({ reasonCode }) => !ignored.includes(reasonCode));
    return error && faultOf(error);
  } catch (thrown) {
    if (thrown instanceof SyntaxError) return faultOf(thrown as ParseError);
    throw thrown;
  }
}

/** Of a module and a script, the reading that gets further is the one that was meant. */
function parserWith(own: readonly ParserPlugin[], ignored: readonly string[] = []): Parse {
  const plugins = [...own, ...PROPOSALS];
  return (text) => {
    const asModule = faultIn(text, { plugins, sourceType: "module" }, ignored);
    const asScript = asModule && faultIn(text, { plugins, sourceType: "script" }, ignored);
    return asModule && asScript && asModule.offset >= asScript.offset ? asModule : asScript;
  };
}

export function dialectsOf(language: "typescript" | "tsx" | "javascript"): Dialects {
  if (language === "javascript") return () => [parserWith(["jsx"]), parserWith(["jsx", "flow"])];
  return (path) => {
    const typescript: ParserPlugin = ["typescript", { dts: /\.d\.(?:\w+\.)?[cm]?ts$/.test(path) }];
    return [
      parserWith(language === "tsx" ? [typescript, "jsx"] : [typescript], VALID_IN_TYPESCRIPT),
    ];
  };
}
