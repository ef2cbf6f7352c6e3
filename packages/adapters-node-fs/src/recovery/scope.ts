import { abridged } from "@spanedit/editor/internal";
import type { KeptFile } from "../journal/take-back.js";
import { pathInside } from "../system/paths.js";

/** A batch that has been taken back. Its paths start from the root, where they are inside it. */
export interface TakenBack {
  readonly files: readonly string[];
  readonly kept: readonly KeptFile[];
}

export interface RecoveryScope {
  /** Real paths. */
  readonly root: string;
  readonly extraRoots: readonly string[];
  readonly isConfined: boolean;
  readonly signal?: AbortSignal | undefined;
  onTakenBack(batch: TakenBack): void;
  /** Hears of a lock folder with files that no journal explains. Only a person may remove those. */
  onStrayFiles?(message: string): void;
}

export function reportTakenBack(
  scope: RecoveryScope,
  files: readonly string[],
  kept: readonly KeptFile[],
): void {
  const shown = (file: string): string => pathInside(scope.root, file) ?? file;
  scope.onTakenBack({
    files: [...new Set(files)].map(shown),
    kept: kept.map(({ path, original }) => ({
      path: shown(path),
      ...(original !== undefined && { original: shown(original) }),
    })),
  });
}

function describeKept({ path, original }: KeptFile): string {
  const left = `${path} was changed by someone else meanwhile, and is left as it is.`;
  return original === undefined
    ? left
    : `${left} Its text from before the batch is in ${original}.`;
}

export function describeTakenBack({ files, kept }: TakenBack): string {
  const summary = `An interrupted batch was taken back: ${abridged(files).join(", ")}.`;
  return [summary, ...kept.map(describeKept)].join("\n");
}
