import * as z from "zod";
import type { Run } from "./run.js";

export type JsonSchema = { type: "object"; [keyword: string]: unknown };

export interface Tool {
  readonly name: string;
  readonly description: string;
  /** Plain JSON Schema. Prefer it: a framework that validates by zod rejects what `run` repairs. */
  readonly inputSchema: JsonSchema;
  /** For strict modes, which make a model send every field: those that are optional take null. */
  readonly zodSchema: z.ZodType;
  readonly run: Run;
}

/** What a model is told of a tool. Frameworks ask for the schema of an object by its type. */
export interface Definition extends Omit<Tool, "run"> {
  readonly zodSchema: z.ZodObject;
}

export const ENCODING = z.string().optional().describe("Only if not UTF-8");

/** The fields of every writing tool for going on after a refusal. */
export const RETRY_FIELDS = {
  retry: z.string().optional(),
  confirm: z.boolean().optional().describe("Only if a refusal offers it"),
};

function objectWithNulls({ shape }: z.ZodObject): z.ZodObject {
  const fields = Object.entries(shape).map(([name, field]) => [name, withNulls(field)]);
  return z.strictObject(Object.fromEntries(fields));
}

function withNulls(schema: z.core.$ZodType): z.core.$ZodType {
  if (schema instanceof z.ZodObject) return objectWithNulls(schema);
  if (schema instanceof z.ZodArray) {
    return schema.clone({ ...schema.def, element: withNulls(schema.element) });
  }
  if (!(schema instanceof z.ZodOptional)) return schema;
  const nullish = z.nullish(withNulls(schema.unwrap()));
  return schema.description === undefined ? nullish : nullish.describe(schema.description);
}

export function definitionOf(name: string, description: string, schema: z.ZodObject): Definition {
  const { $schema: _, ...keywords } = z.toJSONSchema(schema, {
    // Every integer would otherwise cost the model the digits of the largest safe one.
    override: ({ jsonSchema }) => {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  const inputSchema: JsonSchema = { ...keywords, type: "object" };
  return { name, description, inputSchema, zodSchema: objectWithNulls(schema) };
}
