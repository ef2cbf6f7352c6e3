import { makeRefusal, type Refusal, RefusalError } from "./refusal.js";

/** Names the kind of a value in an error message, without quoting what may be a whole file. */
export function describeType(value: unknown): string {
  if (value === undefined) return "missing";
  if (value === null) return "null";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

export function invalidField(field: string, problem: string): Refusal {
  return { ...makeRefusal("INVALID_INPUT", `${field} ${problem}`), field };
}

export function wrongType(field: string, expected: string, value: unknown): Refusal {
  return invalidField(field, `must be ${expected}, but it is ${describeType(value)}.`);
}

export function checkOptional(
  field: string,
  value: unknown,
  type: "string" | "boolean" | "function",
): Refusal | undefined {
  if (value === undefined || typeof value === type) return undefined;
  return wrongType(field, type === "boolean" ? "true or false" : `a ${type}`, value);
}

export function refuseField(field: string, problem: string): never {
  throw new RefusalError(invalidField(field, problem));
}
