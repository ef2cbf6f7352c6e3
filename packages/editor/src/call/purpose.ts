/**
 * The key under which spanedit's own tools say, in a call's options, why they make the call. It is
 * in the options so that it passes through a host's wrapper around the editor.
 */
export const PURPOSE: unique symbol = Symbol.for("spanedit.purpose");

/**
 * "run" applies a model's changes at once. "approval" makes or commits a plan of them, which may be
 * merged into a changed file. "undo" is a host taking changes back, which the model does not see,
 * and a commit's event then has this key too.
 */
export type Purpose = "run" | "approval" | "undo";

/** The key under which a commit's event holds the id of the tool's plan that was committed. */
export const PLAN_ID: unique symbol = Symbol.for("spanedit.planId");

/**
 * The key of a listener's function that says whether a plan was committed before this editor was
 * created.
 */
export const WAS_COMMITTED: unique symbol = Symbol.for("spanedit.wasCommitted");
