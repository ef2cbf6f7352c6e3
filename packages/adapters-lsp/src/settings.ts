/** A key may stand for several levels, as "python.analysis.strict" does in an editor's settings. */
export function nestedSettings(
  settings: Readonly<Record<string, unknown>>,
): Record<string, unknown> {
  const tree: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(structuredClone(settings))) {
    const names = key.split(".");
    let branch = tree;
    for (const name of names.slice(0, -1)) {
      branch[name] = { ...Object(branch[name]) };
      branch = branch[name] as Record<string, unknown>;
    }
    branch[names.at(-1) ?? key] = value;
  }
  return tree;
}

/**
 * A whole section that is not set is empty, as in an editor. Some servers check nothing on null.
 */
export function settingAt(settings: object, section: string | undefined): unknown {
  const names = section ? section.split(".") : [];
  let value: unknown = settings;
  for (const name of names) {
    value = typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
  }
  return value ?? (names.length === 1 ? {} : null);
}
