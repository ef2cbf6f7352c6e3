// Babel keeps up with new syntax, where tree-sitter's grammars take some valid TypeScript for
// broken.

import type { ParseError, ParserOptions, ParserPlugin } from "@babel/parser";
import { type Dialects, type Fault, type Parse, requireShallow, withoutPosition } from "./fault.js";

type Babel = typeof import("@babel/parser");

/** Babel tries each `<T>(` both as a cast and as a function, so its time doubles with each level. */
const MAX_NESTED_GENERICS = 12;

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
  { parse }: Babel,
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
function parserWith(
  babel: Babel,
  own: readonly ParserPlugin[],
  ignored: readonly string[] = [],
): Parse {
  const plugins = [...own, ...PROPOSALS];
  return (text) => {
    requireShallow(text, /(?<=>)\(/, MAX_NESTED_GENERICS);
    const asModule = faultIn(babel, text, { plugins, sourceType: "module" }, ignored);
    const asScript = asModule && faultIn(babel, text, { plugins, sourceType: "script" }, ignored);
    return asModule && asScript && asModule.offset >= asScript.offset ? asModule : asScript;
  };
}

export function dialectsOf(babel: Babel, language: string | undefined): Dialects {
  if (language === "javascript")
    return () => [parserWith(babel, ["jsx"]), parserWith(babel, ["jsx", "flow"])];
  return (path) => {
    const typescript: ParserPlugin = ["typescript", { dts: /\.d\.(?:\w+\.)?[cm]?ts$/.test(path) }];
    return [
      parserWith(
        babel,
        language === "tsx" ? [typescript, "jsx"] : [typescript],
        VALID_IN_TYPESCRIPT,
      ),
    ];
  };
}
