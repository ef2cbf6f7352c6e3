import type { Editor, Plan } from "@spanedit/editor";
import { commitPlan, planRequest, type ToolPlanResult } from "./approval.js";
import { type Arrival, createPreview, type Preview } from "./preview/preview.js";
import { runRequest, type ToolRequest } from "./request.js";
import type { ToolResult } from "./result-text.js";
import { catchingRefusals, type Run, type RunOptions } from "./run.js";

/** The methods of a tool that changes files. */
export interface Writing {
  readonly run: Run;
  /** Works out what `run` would do, and writes nothing. It never throws. */
  readonly plan: (args: unknown, options?: RunOptions) => Promise<ToolPlanResult>;
  /**
   * Writes a plan's lines, once, even if other lines of its files have changed. It never throws.
   */
  readonly commit: (plan: Plan, options?: RunOptions) => Promise<ToolResult>;
  /** Follows one call while its arguments arrive. */
  readonly preview: () => Preview;
}

/** Both methods may throw a refusal. */
export interface Requests {
  requestFor(args: unknown): ToolRequest;
  /** Leaves no trace in the conversation. */
  peek(args: unknown): ToolRequest;
}

/** `startArrival` is called for each preview. */
export function writingMethods(
  editor: Editor,
  requests: Requests,
  startArrival: () => Omit<Arrival, "whole">,
): Writing {
  const whole: Arrival["whole"] = ({ fields }) => requests.peek(fields);
  return {
    run: catchingRefusals((args, options) =>
      runRequest(editor, requests.requestFor(args), options),
    ),
    plan: catchingRefusals((args, options) =>
      planRequest(editor, requests.requestFor(args), options),
    ),
    commit: catchingRefusals((plan: Plan, options) => commitPlan(editor, plan, options)),
    preview: () => createPreview(editor, { whole, ...startArrival() }),
  };
}
