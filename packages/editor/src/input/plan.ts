import type { Refusal } from "@spanedit/core";
import { invalidField } from "@spanedit/core/internal";
import type { Plan } from "../types/results.js";

export function checkPlan(plan: Plan): Refusal | undefined {
  if (typeof plan?.formatVersion === "number" && plan.formatVersion !== 1) {
    return invalidField("plan", `has format ${plan.formatVersion}. Upgrade spanedit to commit it.`);
  }
  const isPlan =
    plan?.formatVersion === 1 &&
    Array.isArray(plan.changes) &&
    Array.isArray(plan.files) &&
    plan.files.every((file) => Array.isArray(file?.edits) && Array.isArray(file.warnings ?? []));
  return isPlan ? undefined : invalidField("plan", "must be the `plan` that plan() returned.");
}
