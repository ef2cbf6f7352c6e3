import type { CreateChange, EditChange } from "@spanedit/core";
import { messageOf, RefusalError, refuse, withoutByteOrderMark } from "@spanedit/core/internal";
import { stopIfAborted, untilAborted } from "../abort.js";
import { concerning } from "../errors.js";
import type { ApplyOptions } from "../options.js";
import type { EditReport } from "../results.js";
import type { Location } from "../storage/storage.js";
import type { Workplace } from "../workplace.js";
import { checkFreshness, REMATCHED, refuseAsStale } from "./freshness.js";
import { placeWithHint } from "./hints.js";
import { insertion } from "./insertion.js";
import type { Request } from "./requests.js";
import { splicesBetween } from "./rewrite.js";
import { checkDeletion, overwrite, splice } from "./unmatched.js";
import type { WorkingFile } from "./working-file.js";
import { type Slot, Workspace } from "./workspace.js";

/** Makes a batch's changes in memory. It never writes. */
class Planner {
  readonly workspace: Workspace;
  readonly #workplace: Workplace;
  readonly #call: ApplyOptions;

  constructor(workplace: Workplace, call: ApplyOptions) {
    this.workspace = new Workspace(workplace.storage, call);
    this.#workplace = workplace;
    this.#call = call;
  }

  async make(request: Request): Promise<void> {
    const { change, at, index } = request;
    const slot = await this.workspace.slotAt(at, change.encoding, index);
    if (change.kind === "create" && !slot.file) return this.#create(slot, change, index);
    // An empty file has no text for an edit to name, and none to lose.
    if (change.kind === "create" && !change.overwrite && slot.file?.document.isEmpty !== true) {
      refuse("FILE_EXISTS", "This file exists already. Edit it instead, or choose another name.");
    }
    const file = slot.file ?? (await this.#workplace.refuseAsMissing(at));
    if (file.origin?.stored.isWritable === false) {
      refuse("PERMISSION_DENIED", "This file is read-only.");
    }
    const requireRead = Boolean(this.#workplace.options.requireRead || this.#call.requireRead);
    const freshness = await checkFreshness(this.#workplace, file, at, change, requireRead);

    switch (change.kind) {
      case "create":
        return overwrite(file, change);
      case "insert":
        file.wantsFormat ||= !change.verbatim;
        return file.document.splice([await insertion(file.document, change)]);
      case "splice":
        return splice(file, change);
      case "delete":
        checkDeletion(file, change);
        return this.workspace.delete(file, at);
      case "move":
        return this.#move(file, request, request.to ?? at);
      default:
        return this.#edit(file, change, freshness === "stale");
    }
  }

  async format(file: WorkingFile): Promise<void> {
    const { format } = this.#workplace.options;
    if (!format || !file.wantsFormat || file.isDeleted) return;
    const text = file.document.textFor("format");
    const body = withoutByteOrderMark(text);
    const run = async (): Promise<string | undefined> => format(file.location.spelled, body);
    const formatted = await untilAborted(run().catch(refuseAsUnformatted), this.#call.signal);
    if (formatted === undefined || formatted === body) return;
    if (typeof formatted !== "string" || !formatted.isWellFormed()) {
      refuseAsUnformatted("it must return well-formed text, or undefined.");
    }
    const mark = text.slice(0, text.length - body.length);
    file.document.splice(splicesBetween(text, mark + formatted));
  }

  async #create(slot: Slot, change: CreateChange, index: number): Promise<void> {
    if (change.ifVersion !== undefined) refuseAsStale();
    const { text, encoding, mode, verbatim } = change;
    const content = await this.#workplace.storage.encode(text, encoding);
    this.workspace.create(slot, content, { encoding, mode, index }).wantsFormat = !verbatim;
  }

  async #move(file: WorkingFile, { at, index }: Request, to: Location): Promise<void> {
    const isAtOrigin = file.origin?.location.real === at.real;
    if (isAtOrigin && (await this.#workplace.storage.isRespelling(at, to))) {
      return this.workspace.respell(file, at, to);
    }
    if (to.real === at.real) refuse("NO_CHANGE", `"${to.spelled}" is where the file is already.`);
    const destination = await this.workspace.slotAt(to, file.encoding, index);
    if (destination.file) {
      refuse(
        "FILE_EXISTS",
        `"${to.spelled}" exists already. Delete it first, or choose another name.`,
      );
    }
    this.workspace.move(file, at, destination, to);
  }

  async #edit(file: WorkingFile, change: EditChange, isStale: boolean): Promise<void> {
    const { stack, strictStack } = this.#workplace.options;
    const stacks = { stack: isStale ? strictStack : stack, strictStack };
    const placed = await placeWithHint(file.document, change, stacks);
    if ("code" in placed) {
      if (isStale) refuseAsStale();
      throw new RefusalError(placed);
    }
    const { strategy, splices, first } = placed;
    const warnings = isStale ? [...placed.warnings, REMATCHED] : placed.warnings;
    const report = (): EditReport => {
      return { strategy, line: first.passage.lineAt(first.start), count: splices.length, warnings };
    };
    // Only the original's passage is held anyway. Any other would be kept alive by the wait.
    const known = first.passage === file.document.originalLines ? undefined : report();
    file.edits.push(known ? constant(known) : report);
    file.document.splice(splices);
    file.wantsFormat = true;
  }
}

function constant<Value>(value: Value): () => Value {
  return () => value;
}

function refuseAsUnformatted(thrown: unknown): never {
  refuse("REJECTED", `The formatter failed, so nothing was changed: ${messageOf(thrown)}`);
}

export async function planRequests(
  workplace: Workplace,
  requests: readonly Request[],
  call: ApplyOptions,
): Promise<Workspace> {
  const planner = new Planner(workplace, call);
  for (const request of requests) {
    stopIfAborted(call.signal);
    const subject = { path: request.change.path, index: request.index };
    await concerning(subject, () => planner.make(request));
  }
  for (const file of planner.workspace.files) {
    const subject = { path: file.location.spelled, index: file.index };
    await concerning(subject, () => planner.format(file));
  }
  return planner.workspace;
}
