import type { Diagnostic, Diagnostics } from "../types/results.js";

const MAX_NAMED = 5;

function named(files: readonly { readonly path: string }[]): string {
  const more = files.length > MAX_NAMED ? ` and ${files.length - MAX_NAMED} more` : "";
  const paths = files.slice(0, MAX_NAMED).map(({ path }) => path);
  return paths.join(", ") + more;
}

/** The new problems in other files, errors first. */
export function problemsElsewhere({
  otherFiles = [],
}: Diagnostics): (Diagnostic & { path: string })[] {
  const problems = otherFiles.flatMap(({ path, items }) =>
    items.map((item) => ({ ...item, path })),
  );
  return problems.sort(
    (one, other) => Number(other.severity === "error") - Number(one.severity === "error"),
  );
}

/**
 * Says which other files were checked and which were not, so that an unchecked file is not taken
 * for a clean one.
 */
export function describeOtherFiles({ otherFiles = [] }: Diagnostics): string[] {
  const checked = otherFiles.filter(({ status }) => status !== "unknown");
  const unchecked = otherFiles.filter(({ status }) => status === "unknown");
  const doubt = checked.some(({ status }) => status === "unconfirmed") ? " (unconfirmed)" : "";
  return [
    ...(checked.length > 0 ? [`Also checked${doubt}: ${named(checked)}.`] : []),
    ...(unchecked.length > 0
      ? [`Not checked: ${named(unchecked)}. ${unchecked[0]?.reason ?? ""}`]
      : []),
  ];
}
