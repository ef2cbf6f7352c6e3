// A call in two steps, with a person's approval between them.

import type { Editor, Plan } from "@spanedit/editor";
import { answerTo, askUnlessRefused, type ToolRequest } from "./request.js";
import { planText, resultText, type ToolResult } from "./result-text.js";
import type { RunOptions } from "./run.js";

/** If it is ok, `text` is for the person who approves. If not, it is for the model. */
export type ToolPlanResult =
  | { readonly ok: true; readonly text: string; readonly plan: Plan }
  | (ToolResult & { readonly ok: false; readonly plan?: undefined });

/** A plan with the options of the call that made it. Options that are not set are left out. */
interface ToolPlan extends Plan {
  readonly dryRun?: true;
  readonly requireRead?: true;
}

export async function planRequest(
  editor: Editor,
  request: ToolRequest,
  options: RunOptions,
): Promise<ToolPlanResult> {
  const { changes, terms, dryRun, requireRead, confirmed } = request;
  const planOptions = { ...options, purpose: "approval", terms, requireRead, confirmed } as const;
  const planned = await askUnlessRefused(request, () => editor.plan(changes, planOptions));
  if (!planned.ok) return { ...answerTo(request, planned), ok: false };

  const plan: ToolPlan = {
    ...planned.plan,

    ...(dryRun && { dryRun }),
    ...(requireRead && { requireRead }),
  };
  const heading = dryRun ? "Dry run: nothing will be written.\n" : "";
  return { ok: true, text: heading + planText(plan, planned.warnings), plan };
}

export async function commitPlan(
  editor: Editor,
  plan: ToolPlan,
  options: RunOptions,
): Promise<ToolResult> {
  const { dryRun, requireRead } = plan ?? {};
  return resultText(
    await editor.commit(plan, { ...options, purpose: "approval", dryRun, requireRead }),
  );
}
