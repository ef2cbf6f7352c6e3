// The undo lists of a model's latest calls, for a tool that takes them back.

import type { Change } from "@spanedit/spans";

const MAX_CALLS = 50;
const MAX_LENGTH = 8_000_000;

export class Undos {
  /** As JSON, oldest first, which is easy to measure and keeps no larger string alive. */
  #calls: string[] = [];

  /** An empty list stands for a call that cannot be undone. Those before it then cannot either. */
  push(undo: readonly Change[]): void {
    const json = JSON.stringify(undo);
    if (undo.length === 0 || json.length > MAX_LENGTH) this.#calls = ["[]"];
    else this.#calls.push(json);
    while (this.#calls.length > MAX_CALLS || this.#length > MAX_LENGTH) this.#calls.shift();
  }

  pop(): Change[] | undefined {
    const json = this.#calls.pop();
    return json === undefined ? undefined : JSON.parse(json);
  }

  get #length(): number {
    return this.#calls.reduce((sum, json) => sum + json.length, 0);
  }
}
