const CLOSER_OF: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

/** The brackets that are open, as lines of code are read in order. */
export class Brackets {
  /** True once a closing bracket has been read that matches no open one. */
  isBroken = false;
  readonly #awaited: string[] = [];

  get areClosed(): boolean {
    return this.#awaited.length === 0;
  }

  /** Returns the code with its brackets emptied: what stands at the outermost level. */
  read(code: string): string {
    let outermost = "";
    for (const character of code) {
      if (")]}".includes(character) && this.#awaited.pop() !== character) this.isBroken = true;
      if (this.areClosed) outermost += character;
      const closer = CLOSER_OF[character];
      if (closer) this.#awaited.push(closer);
    }
    return outermost;
  }
}
