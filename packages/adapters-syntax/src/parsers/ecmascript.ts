// Babel keeps up with new syntax, where tree-sitter's grammars take some valid TypeScript for broken.

import { type ParseError, type ParserOptions, type ParserPlugin, parse } from "@babel/parser";
import type { Dialects, Fault, Parse } from "../parser.js";

const PROPOSALS: readonly ParserPlugin[] = [
  "decorators",
  "decoratorAutoAccessors",
  "deferredImportEvaluation",
  "deprecatedImportAssert",
  "sourcePhaseImports",
];

/** A file may be a module, a script, or the body of a function that a tool wraps it in. */
const ANY_SETTING: ParserOptions = {
  sourceType: "unambiguous",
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
  return { offset: pos, reason: message.replace(/\.? \(\d+:\d+\)$/, "") };
}

function parserWith(plugins: readonly ParserPlugin[], ignored: readonly string[] = []): Parse {
  return (text) => {
    try {
      const { errors } = parse(text, { ...ANY_SETTING, plugins: [...plugins, ...PROPOSALS] });
      const error = errors?.find(({ reasonCode }) => !ignored.includes(reasonCode));
      return error && faultOf(error);
    } catch (thrown) {
      if (thrown instanceof SyntaxError) return faultOf(thrown as ParseError);
      throw thrown;
    }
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
