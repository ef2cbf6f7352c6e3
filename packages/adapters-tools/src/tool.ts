import * as z from "zod";
import type { Run } from "./run.js";

export type JsonSchema = { type: "object"; [keyword: string]: unknown };

export interface Tool {
  readonly name: string;
  readonly description: string;
  /** Plain JSON Schema. Prefer it: a framework that validates by zod rejects what `run` repairs. */
  readonly inputSchema: JsonSchema;
  /** For frameworks that want zod. The optional fields also take null. */
  readonly zodSchema: z.ZodType;
  /** JSON Schema for the strict modes of Anthropic and OpenAI. Every field is required, and left empty if unused. */
  readonly strictSchema: JsonSchema;
  readonly run: Run;
}

/** What a model is told of a tool. Frameworks ask for the schema of an object by its type. */
export interface Definition extends Omit<Tool, "run"> {
  readonly zodSchema: z.ZodObject;
}

export const ENCODING = z.string().optional().describe("Only if not UTF-8");

export const WITHIN = z.union([z.string(), z.array(z.string())]).optional();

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

/** Vertex takes no union with a description, and Anthropic's strict mode no bound on a number. `run` checks both. */
function jsonSchemaOf(schema: z.ZodObject, isStrict: boolean): JsonSchema {
  const { $schema: _, ...keywords } = z.toJSONSchema(schema, {
    override({ jsonSchema }) {
      const { anyOf, properties } = jsonSchema;
      // The one union is of a string and a list of them.
      Object.assign(jsonSchema, anyOf?.at(-1));
      for (const keyword of ["anyOf", "minimum", "maximum", "minItems"]) delete jsonSchema[keyword];
      if (isStrict && properties) jsonSchema.required = Object.keys(properties);
    },
  });
  return { ...keywords, type: "object" };
}

export function definitionOf(name: string, description: string, schema: z.ZodObject): Definition {
  return {
    name,
    description,
    inputSchema: jsonSchemaOf(schema, false),
    strictSchema: jsonSchemaOf(schema, true),
    zodSchema: objectWithNulls(schema),
  };
}
