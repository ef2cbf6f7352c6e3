// A refused call is kept under an id. A retry then sends only its fix, or confirms what the refusal
// named: its doubts, the texts that it offered, and the changes that it showed.

import { type Refusal, say } from "@spanedit/core";
import {
  checkOptional,
  isRefusal,
  orRefusal,
  RefusalError,
  refuseField,
  throwRefusal,
  withMessage,
  wrongType,
} from "@spanedit/core/internal";
import type { Editor } from "@spanedit/editor";
import {
  type Confirmation,
  Conversation,
  type RefusedCalls,
  throwIfRefused,
} from "@spanedit/editor/internal";
import {
  type Fields,
  isFields,
  isFiller,
  withoutFillers,
  withoutUnknown,
} from "@spanedit/formats/internal";
import { type SpanEdit, takeOffer } from "@spanedit/spans";
import type * as z from "zod";
import type { ToolRequest } from "./request.js";
import { refusalText, type ToolResult } from "./result-text.js";
import { parsedArguments } from "./run.js";
import { EDIT_FILE } from "./terms.js";

/** The file's text that a refusal offered for one field of a change. */
export interface Offer {
  readonly index: number;
  readonly field: string;
  readonly text: string;
}

export interface ToolCall {
  readonly fields: Fields;
  readonly confirmed?: readonly Confirmation[] | undefined;
  /** The index of the edit whose `line` was picked from the refusal. That number refers to the text after the earlier edits. */
  readonly pickedIndex?: number | undefined;
}

export interface KeptCall extends ToolCall {
  readonly tool: string;
  readonly doubts: readonly Confirmation[];
  readonly offers: readonly Offer[];
  /** The index of the edit that was refused as ambiguous. */
  readonly ambiguousIndex: number | undefined;
}

/** How one tool reads its arguments. Its methods may throw a refusal. */
export interface CallReader {
  readonly name: string;
  readonly schema: z.ZodObject;
  /** Brings the shapes that models send into the schema's, and leaves fillers in. */
  repair(sent: Fields): Fields;
  requestOf(call: ToolCall): ToolRequest;
  /** What a retry sends to mend the refusal, as the inside of a JSON object. */
  fixFor?(refusal: Refusal): string;
  /** By default each field of the fix that is no filler replaces the kept one. */
  withFix?(kept: KeptCall, fix: Fields, isConfirming: boolean): ToolCall;
  withOffer?(fields: Fields, offer: Offer): Fields;
}

const wrappersConversations = new WeakMap<Editor, Conversation>();

/** An editor that a host has written by hand has no conversation, so it is lent one. */
export function refusedCallsOf(editor: Editor): RefusedCalls {
  const conversation =
    editor.conversation ?? wrappersConversations.get(editor) ?? new Conversation({});
  wrappersConversations.set(editor, conversation);
  return conversation.refusedCalls;
}

export function doubtsOf(refusal: Refusal): Confirmation[] {
  return [refusal, ...(refusal.others ?? [])].flatMap(({ index = 0, doubts = [] }) =>
    doubts.map((code) => ({ index, code })),
  );
}

/** The versions of the files whose changes the model was shown in full. */
function versionsOf(refusal: Refusal): Confirmation[] {
  const shown = refusalText(refusal).text;
  return [refusal, ...(refusal.others ?? [])].flatMap(({ version, message }) =>
    version !== undefined && shown.includes(message) ? { version } : [],
  );
}

/** Only an offer that the model was shown in full can be taken. */
function offersOf(refusal: Refusal): Offer[] {
  const shown = refusalText(refusal).text;
  return [refusal, ...(refusal.others ?? [])].flatMap(
    ({ index = 0, field = "oldText", nearest, message }) =>
      nearest && message.endsWith(nearest.text) && shown.includes(nearest.text)
        ? { index, field, text: nearest.text }
        : [],
  );
}

/** Throws a refusal if the change cannot be carried over. */
export function withOfferTaken<Sent extends SpanEdit>(
  edit: Sent,
  { index, field, text }: Offer,
): Sent {
  if (edit.replaceAll) {
    throwRefusal(
      "UNSAFE_REPLACEMENT",
      say`The offer is one place, and the edit is for all. Send the corrected {oldText} in a retry.`,
      { index },
    );
  }
  const taken = takeOffer(edit, text, field);
  if (!taken.ok)
    throw new RefusalError(
      withMessage({ ...taken.error, index }, `In change ${index + 1}: ${taken.error.message}`),
    );
  return taken.edit;
}

export class Retries {
  readonly #calls: RefusedCalls;
  readonly #reader: CallReader;

  constructor(editor: Editor, reader: CallReader) {
    this.#calls = refusedCallsOf(editor);
    this.#reader = reader;
  }

  /** What the call asks. It spends no id and keeps nothing, so a preview can use it. */
  peek(args: unknown): ToolRequest {
    return this.#requestOf(this.#callIn(this.#repaired(args)));
  }

  /** What the call asks, with a refusal that is kept for a retry. */
  requestFor(args: unknown): ToolRequest {
    const sent = this.#repaired(args);
    const id = String(sent.retry);
    const call = orRefusal(() => this.#callIn(sent));
    if (isRefusal(call)) {
      const retry = this.#kept(id) && { id, advice: `The id ${id} still works.` };
      return refusedRequest(call, (refusal) => refusalText(refusal, 1, retry));
    }
    this.#calls.forget(id);
    const request = orRefusal(() => this.#requestOf(call));
    const count = isRefusal(request) ? [call.fields.edits].flat().length : request.changes.length;
    const keep = (refusal: Refusal): ToolResult => this.#keep(call, refusal, count);
    return isRefusal(request) ? refusedRequest(request, keep) : { ...request, refusalText: keep };
  }

  #repaired(args: unknown): Fields {
    const sent = parsedArguments(args);
    if (!isFields(sent)) throw new RefusalError(wrongType("arguments", "an object", sent));
    return this.#reader.repair(sent);
  }

  #requestOf(call: ToolCall): ToolRequest {
    return { ...this.#reader.requestOf(call), confirmed: call.confirmed };
  }

  #changesIn({ fields }: ToolCall): ToolRequest["changes"] {
    const request = orRefusal(() => this.#reader.requestOf({ fields }));
    return isRefusal(request) ? [] : request.changes;
  }

  #kept(id: string): KeptCall | undefined {
    const kept = this.#calls.get<KeptCall>(id);
    return kept?.tool === this.#reader.name ? kept : undefined;
  }

  #callIn({ retry, confirm, ...fix }: Fields): ToolCall {
    if (isFiller(retry)) return { fields: withoutFillers(fix) };
    throwIfRefused(isFiller(confirm) ? undefined : checkOptional("confirm", confirm, "boolean"));
    const reader = this.#reader;
    const kept =
      this.#kept(String(retry)) ??
      refuseField(
        "retry",
        "is unknown to this tool, or has been used. Use the newest id, or send the whole call.",
      );
    const informative = Object.entries(fix).filter(([, value]) => !isFiller(value));
    const call = reader.withFix?.(kept, fix, confirm === true) ?? {
      fields: { ...kept.fields, ...Object.fromEntries(informative) },
    };

    // What was said of a change no longer holds once a fix has altered it.
    const [before, after] = [this.#changesIn(kept), this.#changesIn(call)];
    const isAsSent = ({ index }: { index: number }): boolean =>
      JSON.stringify(before[index]) === JSON.stringify(after[index]);
    const confirmed = [...(kept.confirmed ?? []), ...(confirm ? kept.doubts : [])].filter(
      (one) => "version" in one || isAsSent(one),
    );
    let { fields } = call;
    for (const offer of confirm ? kept.offers.filter(isAsSent) : [])
      fields = reader.withOffer?.(fields, offer) ?? fields;
    return { ...call, fields, confirmed };
  }

  #keep({ fields, confirmed }: ToolCall, refusal: Refusal, count: number): ToolResult {
    const { name, schema } = this.#reader;
    const isPickedByLine =
      refusal.code === "MULTIPLE_MATCHES" && /^(?:oldText|insert)/.test(refusal.field ?? "oldText");
    const kept: KeptCall = {
      tool: name,
      fields: withoutUnknown(schema, fields),
      confirmed,
      doubts: [...doubtsOf(refusal), ...versionsOf(refusal)],
      offers: offersOf(refusal),
      ambiguousIndex: isPickedByLine ? refusal.index : undefined,
    };
    // A counter would start again with the process, and an old id would then run another call.
    const id = `r${crypto.randomUUID().slice(0, 6)}`;
    const retry = this.#calls.keep(id, kept)
      ? { id, advice: this.#adviceOn(id, kept, refusal) }
      : undefined;
    return refusalText(refusal, count, retry);
  }

  #adviceOn(id: string, { fields, doubts, offers }: KeptCall, refusal: Refusal): string {
    const reader = this.#reader;
    const fix = `Send only the fix: {"retry":"${id}", ${reader.fixFor?.(refusal) ?? "changed fields"}}`;
    const canTake = (offer: Offer): boolean =>
      !isRefusal(orRefusal(() => ({ taken: reader.withOffer?.(fields, offer) })));
    const uses = [
      ...(offers.length > 0 && offers.every(canTake)
        ? ["to make your change in the offered text"]
        : []),
      ...(doubts.some((one) => "code" in one)
        ? ["if what is doubted is meant exactly as sent"]
        : []),
      ...(doubts.some((one) => "version" in one)
        ? ["to make your change in the file as it now is"]
        : []),
    ];
    return uses.length === 0
      ? fix
      : `${fix}\nOr, ${uses.join(", and ")}: {"retry":"${id}","confirm":true}`;
  }
}

/** A request that is refused before the editor is asked. */
function refusedRequest(refusal: Refusal, answer: (refusal: Refusal) => ToolResult): ToolRequest {
  return { changes: [], terms: EDIT_FILE, refusal, refusalText: answer };
}
