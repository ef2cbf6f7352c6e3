// What the tools share in answering a call: reading its arguments, and never throwing.

import { refuseField } from "@spanedit/core/internal";
import { type Gate, toRefusal } from "@spanedit/editor/internal";
import { type Fields, isFields, unstringified, validated } from "@spanedit/formats/internal";
import type * as z from "zod";
import { refusalText, type ToolResult } from "./result-text.js";

export interface RunOptions {
  readonly signal?: AbortSignal | undefined;
  /** Set by spanedit's adapters for other agents. */
  readonly gate?: Gate | undefined;
}

/** Never throws, whatever the model sent. `args` may also be the JSON text of the arguments. */
export type Run = (args: unknown, options?: RunOptions) => Promise<ToolResult>;

/** Arguments may come as their JSON text. Throws a refusal if that does not parse. */
export function parsedArguments(args: unknown): unknown {
  const parsed = unstringified(args);
  if (typeof parsed === "string" && parsed.trimStart().startsWith("{")) {
    refuseField("arguments", "are not valid JSON, and may be cut off. Send the whole call again.");
  }
  return parsed;
}

/** `repair` brings the shapes that models send into the schema's. Throws a refusal. */
export function inputOf<Input>(
  schema: z.ZodType<Input>,
  repair: (fields: Fields) => unknown,
  args: unknown,
): Input {
  const sent = parsedArguments(args);
  return validated(schema, isFields(sent) ? repair(sent) : sent, "arguments");
}

/** Turns whatever `work` throws into a refusal for the model. */
export function catchingRefusals<Given, Result>(
  work: (given: Given, options: RunOptions) => Promise<Result>,
): (given: Given, options?: RunOptions) => Promise<Result | (ToolResult & { ok: false })> {
  return async (given, options) => {
    try {
      if (Reflect.get(Object(options), "dryRun"))
        refuseField("dryRun", "belongs in the arguments, and not in the options.");
      return await work(given, { signal: options?.signal, gate: options?.gate });
    } catch (thrown) {
      return { ...refusalText(toRefusal(thrown)), ok: false };
    }
  };
}
