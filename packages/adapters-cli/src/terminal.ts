import type { Progress } from "@spanedit/editor";
import { withControlsShown } from "@spanedit/editor/internal";

const COLOURS = { red: 31, green: 32, yellow: 33, cyan: 36, bold: 1, dim: 2 } as const;
const PROGRESS_DELAY_MS = 300;
const PROGRESS_INTERVAL_MS = 100;

export type Colour = keyof typeof COLOURS;

/** One output stream. It shows control characters, since any text may come from a file. */
export class Printer {
  readonly #stream: NodeJS.WriteStream;
  readonly #hasColour: boolean;

  constructor(stream: NodeJS.WriteStream) {
    this.#stream = stream;
    this.#hasColour = Boolean(stream.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
    // A reader that has seen enough, such as head, is no reason to fail an edit.
    stream.on("error", () => undefined);
  }

  /** Prints one line made of `parts`, each plain or with a colour. */
  line(...parts: (string | [Colour, string])[]): void {
    const painted = parts.map((part) => {
      if (typeof part === "string") return withControlsShown(part);
      const text = withControlsShown(part[1]);
      return this.#hasColour ? `\x1b[${COLOURS[part[0]]}m${text}\x1b[0m` : text;
    });
    this.#stream.write(`${painted.join("")}\n`);
  }
}

/** A line on a terminal's standard error that shows long work, and is gone afterwards. */
export class ProgressLine {
  #nextAt = Date.now() + PROGRESS_DELAY_MS;
  #isShown = false;

  readonly update = ({ pass, bytesDone, bytesTotal }: Progress): void => {
    if (Date.now() < this.#nextAt || !process.stderr.isTTY) return;
    this.#nextAt = Date.now() + PROGRESS_INTERVAL_MS;
    this.#isShown = true;
    const percent = Math.floor((100 * bytesDone) / Math.max(bytesTotal, 1));
    process.stderr.write(`\rPass ${pass}: ${percent}% of ${Math.round(bytesTotal / 1e6)} MB\x1b[K`);
  };

  clear(): void {
    if (this.#isShown) process.stderr.write("\r\x1b[K");
    this.#isShown = false;
  }
}
