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
  const { issues } = result.error;
  const fieldAt = (steps: readonly PropertyKey[]): string => {
    const path = steps.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
    return clip(path.join("").replace(/^\./, "") || name, 100);
  };
  // A retry goes on without the unknown fields, so all of them are named, and before anything else.
  const unknown = issues.filter((one) => one.code === "unrecognized_keys");
  const [firstUnknown, ...more] = unknown.flatMap(({ path, keys }) =>
    keys.map((key) => fieldAt([...path, key])),
  );
  if (firstUnknown !== undefined) {
    const others = more.length > 0 ? `, nor is ${more.join(", ")}` : "";
    refuseField(firstUnknown, `is not a known field${others}. ${unknown[0]?.message}`);
  }
  const [issue] = issues;
  const field = fieldAt(issue?.path ?? []);
  if (issue?.code === "invalid_type" && issue.expected !== "int") {
    const article = /^[aeiou]/.test(issue.expected) ? "an" : "a";
    throw new RefusalError(wrongType(field, `${article} ${issue.expected}`, issue.input));
  }
  refuseField(field, `is not valid. ${issue?.message}.`);
}

/** A copy of `value` without the fields that `schema` does not know, at any depth. */
export function withoutUnknown<Value>(schema: z.ZodType, value: Value): Value {
  const copy = structuredClone(value);
  for (const issue of schema.safeParse(copy).error?.issues ?? []) {
    if (issue.code !== "unrecognized_keys") continue;
    const owner = issue.path.reduce((outer, step) => outer[step], Object(copy));
    for (const key of issue.keys) delete owner[key];
  }
  return copy;
}
