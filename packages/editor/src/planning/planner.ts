import type { CreateChange, EditChange } from "@spanedit/core";
import { RefusalError, refuse } from "@spanedit/core/internal";
import { stopIfAborted } from "../abort.js";
import type { EditorContext } from "../context.js";
import { concerning } from "../errors.js";
import type { ApplyOptions } from "../options.js";
import type { Location } from "../storage/storage.js";
import { formatFile } from "./formatting.js";
import { checkFreshness, REMATCHED, refuseAsStale } from "./freshness.js";
import { placeWithHint } from "./hints.js";
import { insertion } from "./insertion.js";
import { madeEdit } from "./made-edit.js";
import { checkOneEncoding } from "./one-encoding.js";
import type { Request } from "./requests.js";
import { checkDeletion, overwrite, splice } from "./unmatched.js";
import { subjectOf, type WorkingFile } from "./working-file.js";
import { type Slot, Workspace } from "./workspace.js";

/** Makes a batch's changes in memory. It never writes. */
class Planner {
  readonly workspace: Workspace;
  readonly #context: EditorContext;
  readonly #call: ApplyOptions;

  constructor(context: EditorContext, call: ApplyOptions) {
    this.workspace = new Workspace(context.storage, call);
    this.#context = context;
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
    const remark = "newText" in change ? "An edit never creates a file." : "";
    const file = slot.file ?? (await this.#context.refuseAsMissing(at, remark));
    if (file.origin?.stored.isWritable === false) {
      refuse("PERMISSION_DENIED", "This file is read-only.");
    }
    checkOneEncoding(file, change);
    const requireRead = Boolean(this.#context.options.requireRead || this.#call.requireRead);
    const freshness = await checkFreshness(this.#context, file, request, requireRead);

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

  async #create(slot: Slot, change: CreateChange, index: number): Promise<void> {
    if (change.ifVersion !== undefined) refuseAsStale();
    const { text, encoding, mode, verbatim } = change;
    const content = await this.#context.storage.encode(text, encoding);
    this.workspace.create(slot, content, { encoding, mode, index }).wantsFormat = !verbatim;
  }

  async #move(file: WorkingFile, { at, index }: Request, to: Location): Promise<void> {
    const isAtOrigin = file.origin?.location.real === at.real;
    if (isAtOrigin && (await this.#context.storage.isRespelling(at, to))) {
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
    const { stack, strictStack } = this.#context.options;
    const stacks = { stack: isStale ? strictStack : stack, strictStack };
    const placed = await placeWithHint(file.document, change, stacks);
    if ("code" in placed) {
      if (isStale) refuseAsStale();
      throw new RefusalError(placed);
    }
    const warnings = isStale ? [...placed.warnings, REMATCHED] : placed.warnings;
    file.edits.push(madeEdit(placed, warnings, file.document));
    file.document.splice(placed.splices);
    file.wantsFormat = true;
  }
}

export async function planRequests(
  context: EditorContext,
  requests: readonly Request[],
  call: ApplyOptions,
): Promise<Workspace> {
  const planner = new Planner(context, call);
  for (const request of requests) {
    stopIfAborted(call.signal);
    const subject = { path: request.change.path, index: request.index };
    await concerning(subject, () => planner.make(request));
  }
  for (const file of planner.workspace.files) {
    await concerning(subjectOf(file), () => formatFile(file, context.options.format, call.signal));
  }
  return planner.workspace;
}
