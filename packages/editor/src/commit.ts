import type { Refusal } from "@spanedit/core";
import { RefusalError, refusal, refuse } from "@spanedit/core/internal";
import { concerning, refusalOf } from "./errors.js";
import type { Outcome } from "./planning/outcomes.js";
import { type Subject, subjectOf } from "./planning/working-file.js";
import type { Workspace } from "./planning/workspace.js";
import type { Operation, Step, Storage, Transaction } from "./storage/storage.js";

export interface StagedStep {
  readonly step: Step;
  readonly subject: Subject;
}

/**
 * Existing files change first and removals come last. So a creation, which a minimal file system
 * cannot take back, is put off, and a crash may leave a moved file at both names but never at none.
 */
function operationsFor({ slots }: Workspace, outcomes: readonly Outcome[]): [Operation, Subject][] {
  const updates: [Operation, Subject][] = [];
  const additions: [Operation, Subject][] = [];
  for (const { file, action, content } of outcomes) {
    if (action === "deleted") continue;
    const { origin, location, encoding, mode, isRespelled } = file;
    const path = isRespelled && origin ? origin.location.real : location.real;
    const previous = slots.get(path)?.before;
    const source = origin && { path: origin.location.real, file: origin.stored };
    if (content !== previous?.content) {
      const put: Operation = { kind: "put", path, content, encoding, previous, source, mode };
      (previous ? updates : additions).push([put, subjectOf(file)]);
    }
    if (isRespelled) {
      additions.push([{ kind: "respell", path, to: location.absolute }, subjectOf(file)]);
    }
  }
  const removals = [...slots].flatMap(([path, slot]): [Operation, Subject][] =>
    slot.before && !slot.file
      ? [[{ kind: "remove", path, previous: slot.before }, subjectOf(slot)]]
      : [],
  );
  return [...updates, ...additions, ...removals];
}

/** Does all the work that can fail for want of space or permission, and changes no file yet. */
export async function stage(
  transaction: Transaction,
  workspace: Workspace,
  outcomes: readonly Outcome[],
): Promise<StagedStep[]> {
  const steps: StagedStep[] = [];
  for (const [operation, subject] of operationsFor(workspace, outcomes)) {
    steps.push({ subject, step: await concerning(subject, () => transaction.stage(operation)) });
  }
  return steps;
}

/** Locks keep other editors out, but not other programs. */
export async function confirmUnchanged(storage: Storage, { slots }: Workspace): Promise<void> {
  for (const slot of slots.values()) {
    await concerning(subjectOf(slot), async () => {
      const hasChanged = slot.before ? slot.before.hasChanged() : storage.open(slot.location);
      if (!(await hasChanged)) return;
      refuse(
        "STALE_CONTENT",
        "Another program changed the file just now. Read it again, then redo the change.",
      );
    });
  }
}

async function rollBack(attempted: readonly StagedStep[], cause: Refusal): Promise<Refusal> {
  const changedPaths: string[] = [];
  const problems: string[] = [];
  for (const { step, subject } of attempted.toReversed()) {
    await step.rollback().catch((thrown: unknown) => {
      changedPaths.push(subject.path);
      problems.push(`${subject.path}: ${refusalOf(thrown).message}`);
    });
  }
  if (changedPaths.length === 0) return cause;
  const message = `${cause.message} These files could not be restored, and stand changed:`;
  return { ...cause, ...refusal("IO_ERROR", [message, ...problems].join("\n")), changedPaths };
}

/** Commits every step, or takes back those that were made. */
export async function commitSteps(steps: readonly StagedStep[]): Promise<void> {
  for (const [position, { step, subject }] of steps.entries()) {
    try {
      await step.commit();
    } catch (thrown) {
      const cause = { ...subject, ...refusalOf(thrown) };
      throw new RefusalError(await rollBack(steps.slice(0, position + 1), cause));
    }
  }
}
