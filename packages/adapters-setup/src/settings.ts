// What the formats of settings files have in common.

/** One setting: a value under `keys`, or an item of the list there. */
export type Setting =
  | { readonly keys: readonly string[]; readonly value: object; readonly item?: undefined }
  | { readonly keys: readonly string[]; readonly item: string };

/** What it takes to remove a setting again. It holds nothing of the person's own settings. */
export interface Trace {
  readonly keys: readonly string[];
  readonly item?: string | undefined;
  /** How many of the keys were there already. */
  readonly keysFound: number;
  /** The whitespace that was added beside it. */
  readonly padding: string;
}

/** Each method throws an Error that says what is wrong with the text. */
export interface SettingsFormat {
  /** The text of a file without settings. */
  readonly empty: string;
  parse(text: string): unknown;
  /** Undefined if the text has that setting, with whatever value. */
  add(text: string, setting: Setting): { text: string; trace: Trace } | undefined;
  remove(text: string, trace: Trace): string;
}

export function lineEndingOf(text: string): string {
  return /\r?\n/.exec(text)?.[0] ?? "\n";
}

export function valueAt(settings: unknown, keys: readonly string[]): unknown {
  return keys.reduce((holder, key) => Reflect.get(Object(holder), key), settings);
}
