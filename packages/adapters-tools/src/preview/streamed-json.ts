import { type Fields, isFields } from "@spanedit/formats/internal";
import { parse } from "jsonriver";

/** Where a value stands in the JSON: its keys and indexes from the top. */
export type JsonPath = readonly (string | number)[];

/** A JSON object that is arriving in chunks. Each character is parsed once. */
export class StreamedJson {
  /** What has arrived. Its last string may be unfinished. It is changed in place. */
  fields: Fields = {};
  state: "open" | "whole" | "invalid" = "open";
  /** How many values have arrived whole. */
  wholeCount = 0;
  readonly #wholePaths = new Set<string>();
  #giveChunk: (chunk: string) => void = () => undefined;
  #onIdle: () => void = () => undefined;
  #idle: Promise<void> = this.#untilIdle();

  constructor() {
    void this.#parse();
  }

  /** Calls must not overlap. */
  async push(chunk: string): Promise<void> {
    await this.#idle;
    if (this.state !== "open") return;
    this.#idle = this.#untilIdle();
    this.#giveChunk(chunk);
    await this.#idle;
  }

  isWhole(path: JsonPath): boolean {
    return this.#wholePaths.has(JSON.stringify(path));
  }

  /** The fields of the object at `path`, without the one that is unfinished. */
  wholeFieldsOf(object: Fields, path: JsonPath): Fields {
    return Object.fromEntries(
      Object.entries(object).filter(([name]) => this.isWhole([...path, name])),
    );
  }

  #untilIdle(): Promise<void> {
    return new Promise((resolve) => {
      this.#onIdle = resolve;
    });
  }

  /** The parser pulls its input, so it has used up one chunk when it asks for the next. */
  async *#chunks(): AsyncGenerator<string> {
    while (this.state === "open") {
      yield await new Promise<string>((resolve) => {
        this.#giveChunk = resolve;
        this.#onIdle();
      });
    }
  }

  #noteWhole(path: JsonPath): void {
    this.#wholePaths.add(JSON.stringify(path));
    this.wholeCount++;
    if (path.length === 0) this.state = "whole";
  }

  async #parse(): Promise<void> {
    try {
      const values = parse(this.#chunks(), {
        completeCallback: (_value, path) => this.#noteWhole(path.segments()),
      });
      for await (const value of values) {
        if (isFields(value)) this.fields = value;
      }
    } catch {
      this.state = "invalid";
    }
    this.#onIdle();
  }
}
