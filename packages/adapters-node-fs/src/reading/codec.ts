import { say } from "@spanedit/core";
import { invalidField, RefusalError, throwRefusal } from "@spanedit/core/internal";

/** Converts a stream a piece at a time. Called with nothing, it gives what it has held back. */
type Converter<From, To> = (piece?: From) => To;

/** One encoding. A byte order mark is an ordinary character to it, so it is never lost or added. */
export interface Codec {
  /** Undefined for UTF-8. */
  readonly name: string | undefined;
  /** Refuses bytes that would not survive the round trip. */
  decode(bytes: Buffer): string;
  /** Refuses text that the encoding cannot store. */
  encode(text: string): Buffer;
  decoder(): Converter<Buffer, string>;
  encoder(): Converter<string, Buffer>;
}

/** The mark of UTF-32 starts with that of UTF-16, so it comes first. */
const ENCODING_BY_MARK = Object.entries({
  fffe0000: "utf-32le",
  "0000feff": "utf-32be",
  fffe: "utf-16le",
  feff: "utf-16be",
});

export function refuseAsUndecodable(name: string | undefined): never {
  throwRefusal(
    "UNSUPPORTED_ENCODING",
    say`The file is not valid ${name ?? "UTF-8"}, so editing it would damage it. {nameEncoding}
      "windows-1252" or "shift_jis".`,
  );
}

// `buffer.transcode` is faster on Node 20, but Bun before 1.4 lacks it.
const strictUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

function decodeUtf8(bytes: Buffer): string {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return refuseAsUndecodable(undefined);
  }
}

/** Holds back the last character itself: in stream mode TextDecoder doubles the size of ASCII. */
function utf8Decoder(): Converter<Buffer, string> {
  let held: Buffer = Buffer.alloc(0);
  return (piece) => {
    const bytes = piece ? Buffer.concat([held, piece]) : held;
    const lastStart = bytes.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
    const end = piece && lastStart !== -1 ? lastStart : bytes.length;
    held = bytes.subarray(end);
    return decodeUtf8(bytes.subarray(0, end));
  };
}

const UTF8: Codec = {
  name: undefined,
  decode: decodeUtf8,
  encode: (text) => Buffer.from(text),
  decoder: utf8Decoder,
  encoder: () => (text) => Buffer.from(text ?? ""),
};

async function namedCodec(name: string): Promise<Codec> {
  // Loaded on demand: its tables would slow every start, and most files never need them.
  const { default: iconv } = await import("iconv-lite");
  // iconv-lite also knows these, which are no text encodings.
  if (!iconv.encodingExists(name) || /^(?:base64|hex|_internal)$/i.test(name)) {
    const problem = `"${name}" is not known. Use a name such as "windows-1252" or "shift_jis".`;
    throw new RefusalError({ ...invalidField("encoding", problem), code: "UNSUPPORTED_ENCODING" });
  }
  const toText = (bytes: Buffer): string => iconv.decode(bytes, name, { stripBOM: false });
  const toBytes = (text: string): Buffer => iconv.encode(text, name, { addBOM: false });
  return {
    name,
    decode(bytes) {
      const text = toText(bytes);
      return toBytes(text).equals(bytes) ? text : refuseAsUndecodable(name);
    },
    encode(text) {
      const bytes = toBytes(text);
      if (toText(bytes) === text) return bytes;
      const lost = [...new Set(text)].find((character) => toText(toBytes(character)) !== character);
      return throwRefusal(
        "UNSUPPORTED_ENCODING",
        `The file's encoding, ${name}, cannot store ${lost ? `"${lost}"` : "the new text"}. ` +
          "Write it another way, for instance as an escape.",
      );
    },
    decoder() {
      const stream = iconv.getDecoder(name, { stripBOM: false });
      return (bytes) => (bytes ? stream.write(bytes) : (stream.end() ?? ""));
    },
    encoder() {
      const stream = iconv.getEncoder(name, { addBOM: false });
      return (text) =>
        text === undefined ? (stream.end() ?? Buffer.alloc(0)) : stream.write(text);
    },
  };
}

/** The encoding that the caller names, or that a byte order mark in `head` does, or else UTF-8. */
export async function codecFor(named: string | undefined, head?: Buffer): Promise<Codec> {
  const name =
    named ?? ENCODING_BY_MARK.find(([mark]) => head?.toString("hex", 0, 4).startsWith(mark))?.[1];
  return name === undefined || /^utf-?8$/i.test(name) ? UTF8 : namedCodec(name);
}

/** Decodes bytes by the rule for files. Rejects if they are neither UTF-8 nor marked as UTF-16 or UTF-32. */
export async function decodeText(bytes: Buffer): Promise<string> {
  return (await codecFor(undefined, bytes)).decode(bytes);
}
