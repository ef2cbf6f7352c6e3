// A batch is refused for its first fault. Work goes on past a faulty change, to name the others.

import { isBlank, type Refusal, say } from "@spanedit/core";
import { joinMessages, makeRefusal, withMessage } from "@spanedit/core/internal";
import type { Change, EditChange } from "../contract/change.js";
import { type Allowed, isDoubt, type Remark, type Warning } from "../contract/remark.js";
import { destinationOf, firstAnchorOf } from "../contract/span-edit.js";

const MAX_FAULTS = 50;
const MAX_DOUBTS_OF_A_CHANGE = 5;

/** These codes concern a whole file, so each further change of that file would repeat them. */
const ABOUT_A_FILE: readonly string[] = [
  "FILE_NOT_FOUND",
  "NOT_A_FILE",
  "NOT_READ",
  "STALE_CONTENT",
  "OUTSIDE_ROOT",
  "PERMISSION_DENIED",
  "UNSUPPORTED_ENCODING",
];

interface Fault {
  readonly refusal: Refusal;
  /** The change that was not made. It may be malformed. */
  readonly change: Partial<Change>;
}

function isEdit(change: Partial<Change>): change is Partial<EditChange> {
  return (change.kind ?? "edit") === "edit";
}

/** Whether `later` needs the file or the text that `earlier` would have left. */
function buildsOn(later: Fault, { change, refusal }: Fault): boolean {
  const { code, path } = later.refusal;
  if (!isEdit(change)) {
    const pathsOf = (one: Partial<Change>): unknown[] => [
      one.path,
      ...("to" in one ? [one.to] : []),
    ];
    return pathsOf(change).some((one) => one === path || pathsOf(later.change).includes(one));
  }
  if (code === "FILE_NOT_FOUND")
    return path !== undefined && (change.renameTo ?? destinationOf(change)?.path) === path;
  const { newText } = change;
  if (code !== "NOT_FOUND" || path !== refusal.path || typeof newText !== "string") return false;
  const sought = isEdit(later.change) ? firstAnchorOf({ oldText: "", ...later.change })[1] : "";
  return (
    !isBlank(newText) && sought !== "" && (newText.includes(sought) || sought.includes(newText))
  );
}

function repeats({ refusal }: Fault, earlier: Fault): boolean {
  const { code, path, index } = earlier.refusal;
  if (refusal.index === index) return true;
  return ABOUT_A_FILE.includes(code) && refusal.code === code && refusal.path === path;
}

/** One refusal for all the doubts about one change, so that they can be confirmed at once. */
function withDoubt(earlier: Refusal, later: Refusal): Refusal {
  const said = later.path === earlier.path ? later : say`In ${later.path ?? ""}: ${later}`;
  return {
    ...withMessage(earlier, joinMessages([earlier, said], "\n")),
    doubts: [...new Set([earlier, later].flatMap(({ doubts = [] }) => doubts))],
    ...(later.losesText && { losesText: true }),
  };
}

export class Faults {
  readonly #faults: Fault[] = [];
  /** By the index of their change. */
  readonly #doubts = new Map<number | undefined, Refusal[]>();

  get isEmpty(): boolean {
    return this.#faults.length + this.#doubts.size === 0;
  }

  get isFull(): boolean {
    return this.#faults.length + this.#doubts.size >= MAX_FAULTS;
  }

  /** Records why a change was not made, unless an earlier fault explains that. */
  add({ others = [], ...refusal }: Refusal, change: Partial<Change>): void {
    const fault = { refusal, change: { ...change } };
    if (this.#faults.some((earlier) => repeats(fault, earlier) || buildsOn(fault, earlier))) return;
    this.#faults.push(fault, ...others.map((other) => ({ refusal: other, change: {} })));
  }

  /**
   * Records the doubts among a change's remarks, and returns its warnings. A doubted change is still
   * made in memory, so that the later ones meet the text that they were written for.
   */
  review(
    remarks: readonly Remark[],
    allow: Allowed,
    where: Pick<Refusal, "path" | "index">,
  ): Warning[] {
    for (const { code, losesText, ...said } of remarks.filter(isDoubt)) {
      const known = this.#doubts.get(where.index) ?? [];
      const isNew =
        known.length < MAX_DOUBTS_OF_A_CHANGE || !known.some((one) => one.code === code);
      if (allow.includes(code) || !isNew) continue;
      const refusal = { ...makeRefusal(code, said), ...where, doubts: [code] };
      this.#doubts.set(where.index, [...known, losesText ? { ...refusal, losesText } : refusal]);
    }
    return remarks.flatMap((remark) => (isDoubt(remark) ? [] : remark));
  }

  /** The first fault, with the others. */
  get refusal(): Refusal | undefined {
    const [first, ...others] = [
      ...[...this.#doubts.values()].map((doubts) => doubts.reduce(withDoubt)),
      ...this.#faults.map(({ refusal }) => refusal),
    ]
      .sort((one, other) => (one.index ?? 0) - (other.index ?? 0))
      .slice(0, MAX_FAULTS);
    return first && others.length > 0 ? { ...first, others } : first;
  }
}
