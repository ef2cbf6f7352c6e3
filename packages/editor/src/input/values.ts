export function isIntegerFrom(least: number, value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= least;
}

export function isStringList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
