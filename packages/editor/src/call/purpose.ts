/**
 * The key, in a call's options, of why spanedit's own tools make it. It travels in the options so
 * that it passes through a host's wrapper around the editor.
 */
export const PURPOSE: unique symbol = Symbol.for("spanedit.purpose");

/**
 * "approval": a plan that may be merged into a changed file, and its commit. "undo": a host takes
 * changes back, unseen by the model. A commit's event has this key too.
 */
export type Purpose = "approval" | "undo";

/** The key, in a commit's event, of the id of the tool's plan that it wrote. */
export const PLAN_ID: unique symbol = Symbol.for("spanedit.planId");

/** The key of a listener's function that says whether a plan landed before this editor was made. */
export const WAS_COMMITTED: unique symbol = Symbol.for("spanedit.wasCommitted");
