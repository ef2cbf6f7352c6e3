// Babel keeps up with new syntax, where tree-sitter's grammars take some valid TypeScript for
// broken.

import type { ParseError, ParserOptions, ParserPlugin } from "@babel/parser";
import { lineStartAt, restOfLine } from "@spanedit/core/internal";
import { tooDeep } from "../loading.js";
import { type Dialects, type Fault, type Parse, withoutPosition } from "./fault.js";

type Babel = typeof import("@babel/parser");

/** Babel tries each `<T>(` both as a cast and as a function, so its time doubles with each level. */
const MAX_NESTED_GENERICS = 12;

const SAYS_FLOW = /@(?:no)?flow\b|^(?:import|export) (?:type|typeof|opaque) [\w{*]/m;
const NEWER_FLOW =
  /\b(?:component|hook|renders|as|is|implies|keyof|infer|extends|readonly|match|namespace|const \w+[,>])[ ?*(]|\[\w+ in |\[\+?\w+\??: /;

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

/** It refuses at once what would only run out of time, and is the one bound that a browser has. */
function requireFewGenerics(text: string): void {
  const depths = [0];
  for (const [bracket] of text.matchAll(/>\(|[()[\]{}]/g)) {
    const depth = (depths.at(-1) ?? 0) + (bracket === ">(" ? 1 : 0);
    if (depth > MAX_NESTED_GENERICS) throw tooDeep();
    if (")]}".includes(bracket)) depths.pop();
    else depths.push(depth);
  }
}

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
    requireFewGenerics(text);
    const asModule = faultIn(babel, text, { plugins, sourceType: "module" }, ignored);
    const asScript = asModule && faultIn(babel, text, { plugins, sourceType: "script" }, ignored);
    return asModule && asScript && asModule.offset >= asScript.offset ? asModule : asScript;
  };
}

/** Babel has not kept up with Flow, so a fault is none where the line has syntax that it lacks. */
function flowParserWith(babel: Babel): Parse {
  const parse = parserWith(babel, ["jsx", "flow"]);
  return (text) => {
    const fault = parse(text);
    return fault && NEWER_FLOW.test(restOfLine(text, lineStartAt(text, fault.offset)))
      ? undefined
      : fault;
  };
}

export function dialectsOf(babel: Babel, language: string | undefined): Dialects {
  if (language === "javascript") {
    const [plain, flow] = [parserWith(babel, ["jsx"]), flowParserWith(babel)];
    return () => [(text) => (SAYS_FLOW.test(text) ? flow : plain)(text), flow];
  }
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
