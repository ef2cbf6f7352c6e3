import type { Failure } from "@spanedit/core";
import type { Flag } from "./arguments.js";
import type { Session } from "./session.js";

/** A result as `--json` prints it, with the way to show it to a person. */
export type Outcome = { readonly result: object; show(): void; exitCode?: number } | Failure;

export interface Command {
  readonly usage: string;
  readonly summary: string;
  readonly operand: "required" | "optional" | "none";
  readonly flags: readonly Flag[];
  readonly examples: readonly string[];
  run(session: Session, operand: string): Promise<Outcome>;
}
