// The structure and the syntax check, on one set of parsers and their trees.

import { commonEnds } from "@spanedit/core/internal";
import type { Check } from "@spanedit/editor";
import type { Outline, Structure } from "@spanedit/spans";
import type { Dialects, Parse } from "./faults/fault.js";
import { checkSyntax, findingAbout, isWorthChecking } from "./faults/new-fault.js";
import { dialectsOfGrammar } from "./faults/tree.js";
import { type Language, languageOf } from "./languages.js";
import { andThen, type Eventually, loadingOnce, type Platform } from "./loading.js";
import { TreeOutline } from "./trees/tree-outline.js";

/** A longer text is left to indentation and brackets. */
const MAX_PARSED_LENGTH = 2_000_000;

/** The structure of real parsers. Each loads on first use. */
export interface Parsers extends Structure {
  /** Loads the parsers for a file's language, after which `applyEdit` can use them. */
  load(path: string): Promise<void>;
}

export interface SyntaxCheckOptions {
  /** Refuse an edit that breaks a file. By default it lands, with a warning. */
  readonly refuse?: boolean | undefined;
}

interface Syntax {
  readonly parsers: Parsers;

  createSyntaxCheck(options?: SyntaxCheckOptions): Check;
}

/** A text that is nested too deeply, or takes too long, is no reason to stop its edit. */
function unlessTooHard<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof RangeError) return undefined;
    throw thrown;
  }
}

type Reader = (text: string) => Outline | undefined;

export function syntaxOn(platform: Platform): Syntax {
  const grammarNamed = loadingOnce(async (name: string) =>
    (await import("./trees/grammar.js")).Grammar.load(platform.readGrammar(name)),
  );

  const readerOf = loadingOnce(async (language: Language): Promise<Reader> => {
    if (language.grammar === undefined) {
      const { outlineOfMarkdown } = await import("./markdown.js");
      return (text) => unlessTooHard(() => platform.inTime(() => outlineOfMarkdown(text)));
    }
    const grammar = await grammarNamed(language.grammar);
    const partReaders = new Map<string, Reader | undefined>();
    for (const extension of Object.values(language.embeds ?? {})) {
      const embeddedLanguage = languageOf(`.${extension}`);
      partReaders.set(extension, embeddedLanguage && (await readerOf(embeddedLanguage)));
    }
    return (text) =>
      unlessTooHard(
        () =>
          new TreeOutline(grammar, language, text, (part, extension) =>
            partReaders.get(extension)?.(part),
          ),
      );
  });

  /** These parsers are plain JavaScript, so they can be stopped anywhere. A grammar keeps its own time. */
  async function dialectsOfJudge({ judge, grammar }: Language): Promise<Dialects> {
    if (judge === "json") return (await import("./faults/json.js")).dialects;
    if (judge === "yaml") return (await import("./faults/yaml.js")).dialects;
    return (await import("./faults/ecmascript.js")).dialectsOf(await platform.loadBabel(), grammar);
  }

  const dialectsOf = loadingOnce(async (language: Language): Promise<Dialects> => {
    const { judge, grammar } = language;
    if (judge === undefined)
      return grammar === undefined
        ? () => []
        : dialectsOfGrammar(await grammarNamed(grammar), language);
    const dialects = await dialectsOfJudge(language);
    return (path) => dialects(path).map((parse) => (text) => platform.inTime(() => parse(text)));
  });

  /** Babel is slow to warm up, and a deletion can break only the top-level statements beside it. */
  function suspectPartOf(
    { judge, grammar }: Language,
    before: string,
    after: string,
  ): Eventually<string> {
    const { head, tail } = commonEnds(before, after);
    if (judge !== "ecmascript" || !grammar || head + tail < after.length) return after;
    return andThen(grammarNamed(grammar), (loaded) => {
      const root = unlessTooHard(() => loaded.rootOf(after));
      if (!root || root.hasError) return after;
      const touched = root.firstChildForIndex(head) ?? root.lastChild;
      return after.slice(touched?.previousSibling?.startIndex, touched?.nextSibling?.endIndex);
    });
  }

  const parsers: Parsers = {
    async load(path) {
      const language = languageOf(path);
      if (language) await Promise.all([readerOf(language), dialectsOf(language)]);
    },
    read(text, path) {
      const language = text.length <= MAX_PARSED_LENGTH ? languageOf(path) : undefined;
      return language && andThen(readerOf(language), (read) => read(text));
    },
    findBreak(before, after, path) {
      const [language, file] = [languageOf(path), { path, before, after }];
      if (!language || !isWorthChecking(file)) return undefined;
      const judged = (dialects: readonly Parse[], text: string): string | undefined =>
        unlessTooHard(() => findingAbout({ ...file, after: text }, dialects, dialects))?.message;
      return andThen(dialectsOf(language), (dialects) =>
        andThen(suspectPartOf(language, before, after), (part) => {
          if (part !== after && !judged(dialects(path), part)) return undefined;
          return judged(dialects(path), after);
        }),
      );
    },
  };

  async function checkedDialects(path: string): Promise<readonly Parse[]> {
    const language = languageOf(path);
    return language?.isChecked ? (await dialectsOf(language))(path) : [];
  }

  function createSyntaxCheck({ refuse = false }: SyntaxCheckOptions = {}): Check {
    return (file) => checkSyntax(file, checkedDialects, refuse);
  }
  return { parsers, createSyntaxCheck };
}
