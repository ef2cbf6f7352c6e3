import { button, element } from "../dom.js";
import { type Draft, filesOf, pathOf } from "../draft.js";
import type { ChangeRow } from "../engine/answer.js";
import type { PlaceActions } from "./place-list.js";

const MAX_ROWS = 200;

/** A file that the page lacks can be the one that it shows, under another name, or one more. */
function buttonsFor(
  { path, isMissing }: ChangeRow,
  draft: Draft,
  isInUse: boolean,
  actions: PlaceActions,
): HTMLElement[] {
  const show = (): void => actions.showFile(path);
  if (!isMissing) {
    const isElsewhere = path !== pathOf(draft) && Object.hasOwn(filesOf(draft), path);
    return isElsewhere ? [button("Show file", show, `Show file: ${path}`)] : [];
  }
  const rename = button(
    "It is the file shown",
    () => actions.takeOffer({ path }),
    `Name the file ${path}`,
  );
  return [button("Add this file", show, `Add the file ${path}`), ...(isInUse ? [] : [rename])];
}

/** One item for each change of a reply. A file's buttons stand at its first. */
export function changeItems(
  rows: readonly ChangeRow[],
  draft: Draft,
  actions: PlaceActions,
): HTMLElement[] {
  const isInUse = rows.some(({ path }) => path === pathOf(draft));
  const items = rows.slice(0, MAX_ROWS).map((row, index) => {
    const isFirstOfFile = rows.findIndex(({ path }) => path === row.path) === index;
    return element(
      "li",
      { className: `heading-row ${row.isRefused ? "bad" : ""}` },
      element("span", { className: "name" }, `${index + 1}. ${row.path}: ${row.outcome}`),
      ...(isFirstOfFile ? buttonsFor(row, draft, isInUse, actions) : []),
    );
  });
  return rows.length > MAX_ROWS
    ? [...items, element("li", {}, `And ${rows.length - MAX_ROWS} more.`)]
    : items;
}
