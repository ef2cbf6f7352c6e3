import { existsSync, readFileSync } from "node:fs";
import * as z from "zod";

const FIXTURE = z.object({
  name: z.string(),
  /** The strategy that it needs. A stack without that one may refuse it. */
  strategy: z.string().optional(),
  text: z.string(),
  oldText: z.string(),
  newText: z.string(),
  /** The text afterwards, or else the code of the refusal. */
  want: z.string().optional(),
  code: z.string().optional(),
});
const FIXTURES = z.object({ formatVersion: z.literal(1), fixtures: z.array(FIXTURE) });
const EXAMPLES = z.array(z.object({ text: z.string(), oldText: z.string().min(1) })).default([]);
const BASELINE = z.object({
  formatVersion: z.literal(1),
  values: z.record(z.string(), z.number()),
});
const REPORTED_CASE = z.object({
  needs: z.string(),
  text: z.string(),
  oldText: z.string(),
  newText: z.string(),
  replaceAll: z.boolean().optional(),
  want: z.string().nullable(),
});

export type Fixture = z.infer<typeof FIXTURE> & { readonly isExample?: true };
export type Example = z.infer<typeof EXAMPLES>[number];
export type Baseline = z.infer<typeof BASELINE>;
type ReportedCase = z.infer<typeof REPORTED_CASE>;

/** Reads `file`, or else the copy of `name` that was built in from bench/. */
function readJson<Value>(schema: z.ZodType<Value>, name: string, file: string | undefined): Value {
  const parsed = schema.safeParse(
    JSON.parse(readFileSync(file ?? new URL(name, import.meta.url), "utf8")),
  );
  if (parsed.success) return parsed.data;
  throw new Error(`${file ?? name} is not valid:\n${z.prettifyError(parsed.error)}`);
}

export function readFixtures(file: string | undefined): Fixture[] {
  return readJson(FIXTURES, "fixtures.json", file).fixtures;
}

export function examplesIn(exported: unknown, file: string): Example[] {
  const parsed = EXAMPLES.safeParse(exported);
  if (parsed.success) return parsed.data;
  throw new Error(
    `The examples of ${file} must be a list of { text, oldText }:\n${z.prettifyError(parsed.error)}`,
  );
}

export function readBaseline(file: string | undefined): Baseline {
  if (file !== undefined && !existsSync(file)) {
    throw new Error(
      `There is no ${file}. A run without --check records a baseline.json in the folder that --out names.`,
    );
  }
  return readJson(BASELINE, "baseline.json", file);
}

export function readReportedCases(): ReportedCase[] {
  const lines = readFileSync(new URL("reported.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => REPORTED_CASE.parse(JSON.parse(line)));
}
