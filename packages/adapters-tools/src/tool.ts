import { toRefusal } from "@spanedit/editor/internal";
import { type Fields, isFields, unstringified, validated } from "@spanedit/formats/internal";
import * as z from "zod";
import { refusalText, type ToolResult } from "./result-text.js";

export interface RunOptions {
  readonly signal?: AbortSignal | undefined;
}

/** Never throws, whatever the model sent. `args` may also be the JSON text of the arguments. */
export type Run = (args: unknown, options?: RunOptions) => Promise<ToolResult>;

export type JsonSchema = { type: "object"; [keyword: string]: unknown };

export interface Tool {
  readonly name: string;
  readonly description: string;
  /** Plain JSON Schema. Prefer it: a framework that validates by zod rejects what `run` repairs. */
  readonly inputSchema: JsonSchema;
  readonly zodSchema: z.ZodType;
  readonly run: Run;
}

export interface Handler<Input> {
  readonly schema: z.ZodType<Input>;
  /** Brings the shapes that models send into the schema's. */
  repair(fields: Fields): unknown;
  handle(input: Input, options: RunOptions): Promise<ToolResult>;
}

export function runnerOf<Input>({ schema, repair, handle }: Handler<Input>): Run {
  return async (args, options) => {
    try {
      const sent = unstringified(args);
      const input = validated(schema, isFields(sent) ? repair(sent) : sent, "arguments");
      return await handle(input, { signal: options?.signal });
    } catch (thrown) {
      return refusalText(toRefusal(thrown));
    }
  };
}

export function toolOf(name: string, description: string, schema: z.ZodType, run: Run): Tool {
  const { $schema: _, ...keywords } = z.toJSONSchema(schema, {
    // Every integer would otherwise cost the model the digits of the largest safe one.
    override: ({ jsonSchema }) => {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  const inputSchema: JsonSchema = { ...keywords, type: "object" };
  return { name, description, inputSchema, zodSchema: schema, run };
}

export function defineTool<Input>(
  name: string,
  description: string,
  handler: Handler<Input>,
): Tool {
  return toolOf(name, description, handler.schema, runnerOf(handler));
}
