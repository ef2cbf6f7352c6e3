// Shows a call and its diff as pi shows those of its own edit tool.

import type { FileResult } from "@spanedit/editor";
import { withControlsShown } from "@spanedit/editor/internal";
import type { Arguments, PiComponent, PiTheme } from "./pi-api.js";

/** pi's form of a diff has no headers. Each line has its sign, its number and its text. */
function numberedRows(diff: string): string[] {
  const rows: string[] = [];
  let oldLine = 0;
  let newLine = 0;
  for (const row of diff.split(/\r?\n/).slice(2)) {
    const header = /^@@ -(\d+)\S* \+(\d+)/.exec(row);
    if (header) {
      [oldLine, newLine] = [Number(header[1]), Number(header[2])];
      if (rows.length > 0) rows.push("      ...");
    }
    const sign = row.charAt(0);
    if (!/[-+ ]/.test(sign)) continue;
    const number = String(sign === "+" ? newLine : oldLine).padStart(4);
    rows.push(`${sign}${number} ${withControlsShown(row.slice(1))}`);
    if (sign !== "+") oldLine++;
    if (sign !== "-") newLine++;
  }
  return rows;
}

export function detailsOf(files: readonly FileResult[]): { diff: string; patch: string } {
  const rows = files.flatMap(({ path, action, diff }) => {
    const needsHeading = files.length > 1 || action !== "edited";
    const heading = needsHeading ? [`${action}: ${withControlsShown(path)}`] : [];
    return [...heading, ...numberedRows(diff)];
  });
  return { diff: rows.join("\n"), patch: files.map(({ diff }) => diff).join("") };
}

/** pi's own heading would preview the edit with pi's matcher, and so show what may never be written. */
export function editHeading(args: Arguments | undefined, theme: PiTheme): PiComponent {
  const path = withControlsShown(typeof args?.path === "string" ? args.path : "");
  return {
    render(width) {
      // pi stops at a line that is too wide, and a character outside ASCII may take two columns.
      const room = (width - "edit ".length) / (/[^ -~]/.test(path) ? 2 : 1);
      const shown = [...path].slice(-Math.max(1, Math.floor(room))).join("");
      return [`${theme.fg("toolTitle", theme.bold("edit"))} ${theme.fg("accent", shown)}`];
    },
    invalidate: (): void => undefined,
  };
}
