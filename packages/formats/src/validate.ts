import { clip, RefusalError, refuseField, wrongType } from "@spanedit/core/internal";
import * as z from "zod";

/** Returns what `schema` makes of `value`, or refuses by the name of the first field at fault. */
export function validated<Output>(schema: z.ZodType<Output>, value: unknown, name: string): Output {
  const result = schema.safeParse(value, {
    reportInput: true,
    error: ({ code, inst }) =>
      code === "unrecognized_keys" && inst instanceof z.ZodObject
        ? `The fields are ${Object.keys(inst.shape).join(", ")}.`
        : undefined,
  });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const steps = [
    ...(issue?.path ?? []),
    ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : []),
  ];
  const path = steps.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  const field = clip(path.join("").replace(/^\./, "") || name, 100);
  if (issue?.code === "unrecognized_keys") {
    refuseField(field, `is not a known field. ${issue.message}`);
  }
  if (issue?.code === "invalid_type" && issue.expected !== "int") {
    const article = /^[aeiou]/.test(issue.expected) ? "an" : "a";
    throw new RefusalError(wrongType(field, `${article} ${issue.expected}`, issue.input));
  }
  refuseField(field, `is not valid. ${issue?.message}.`);
}
