import type { Splice } from "@spanedit/core";
import { RefusalError, refusal } from "@spanedit/core/internal";
import { compare, wholeFileHunks } from "../diff/compare.js";
import { concerning } from "../errors.js";
import type { FileResult } from "../results.js";
import type { Content, Location } from "../storage/storage.js";
import { reportOn } from "./made-edit.js";
import { subjectOf, type WorkingFile } from "./working-file.js";
import type { Workspace } from "./workspace.js";

/** What a batch, taken as a whole, does to one file. */
export interface Outcome {
  readonly file: WorkingFile;
  readonly action: FileResult["action"];
  /** The text that it ends with. */
  readonly content: Content;
}

export interface DescribedOutcome extends Outcome {
  readonly result: FileResult;
  /** The splices that lead back to the text that it began with. */
  readonly inverse: Splice[];
}

async function changesText({ document }: WorkingFile): Promise<boolean> {
  const { original, splices } = document;
  if (splices.some(({ start, end, text }) => text.length !== end - start)) return true;
  if (original.text !== undefined) {
    return splices.some(({ start, end, text }) => original.text?.slice(start, end) !== text);
  }
  const { inverse } = await compare(document, splices);
  return splices.some((splice, index) => splice.text !== inverse[index]?.text);
}

async function outcomeOf(file: WorkingFile): Promise<Outcome | undefined> {
  const { origin, location, document, isDeleted, isRespelled } = file;
  if (isDeleted) return origin && { file, action: "deleted", content: document.original };
  const isChanged = await changesText(file);
  const content = isChanged ? document.original.spliced(document.splices) : document.original;
  if (!origin) return { file, action: "created", content };
  if (isRespelled || location.real !== origin.location.real) {
    return { file, action: "moved", content };
  }
  return isChanged ? { file, action: "edited", content } : undefined;
}

export async function outcomesOf({ files }: Workspace): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const file of files) {
    const outcome = await concerning(subjectOf(file), () => outcomeOf(file));
    if (outcome) outcomes.push(outcome);
  }
  if (outcomes.length > 0) return outcomes;
  const unchanged = refusal("NO_CHANGE", "These changes would leave every file as it is.");
  throw new RefusalError({ ...(files[0] && subjectOf(files[0])), ...unchanged });
}

/** A path as git writes it in a diff's header. */
function headerPath(prefix: string, location: Location | undefined): string {
  if (!location) return "/dev/null";
  return location.relative === undefined ? location.spelled : prefix + location.relative;
}

async function describeOne(outcome: Outcome): Promise<DescribedOutcome> {
  const { file, action, content } = outcome;
  const { origin, document, edits } = file;
  const isWhole = action === "created" || action === "deleted";
  const splices = isWhole || content === document.original ? [] : document.splices;
  const now = action === "deleted" ? undefined : file.location;
  // Hashing first lets a write get under way before the lines are counted.
  const version = now ? await content.version() : null;
  const { hunks, inverse } = await compare(document, splices);

  const header = `--- ${headerPath("a/", origin?.location)}\n+++ ${headerPath("b/", now)}\n`;
  const result: FileResult = {
    path: (now ?? origin?.location ?? file.location).spelled,
    action,
    ...(action === "moved" && { from: origin?.location.spelled }),
    version,
    diff: header + (isWhole ? wholeFileHunks(action, content.text ?? "") : hunks),
    edits: edits.map(reportOn),
  };
  return { ...outcome, result, inverse };
}

export async function describeAll(outcomes: readonly Outcome[]): Promise<DescribedOutcome[]> {
  const described: DescribedOutcome[] = [];
  for (const outcome of outcomes) {
    described.push(await concerning(subjectOf(outcome.file), () => describeOne(outcome)));
  }
  return described;
}
