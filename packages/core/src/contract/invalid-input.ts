import { type Message, say, termFor } from "./message.js";
import { makeRefusal, type Refusal, RefusalError } from "./refusal.js";

/** Names the kind of a value in an error message, without quoting what may be a whole file. */
export function describeType(value: unknown): string {
  if (value === undefined) return "missing";
  if (value === null) return "null";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

export function invalidField(field: string, problem: string | Message): Refusal {
  return { ...makeRefusal("INVALID_INPUT", say`${termFor(field)} ${problem}`), field };
}

export function wrongType(field: string, expected: string | Message, value: unknown): Refusal {
  return invalidField(field, say`must be ${expected}, but it is ${describeType(value)}.`);
}

export function checkOptional(
  field: string,
  value: unknown,
  type: "string" | "boolean" | "function",
): Refusal | undefined {
  if (value === undefined || typeof value === type) return undefined;
  return wrongType(field, type === "boolean" ? "true or false" : `a ${type}`, value);
}

export function refuseField(field: string, problem: string | Message): never {
  throw new RefusalError(invalidField(field, problem));
}
