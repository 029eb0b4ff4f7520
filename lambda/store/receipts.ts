import { createHash } from 'node:crypto';
import * as v from 'valibot';

const ANSWER = v.object({
  ssml: v.string(),
  reprompt: v.nullable(v.string()),
  /** Null leaves the session open with the microphone shut. */
  endSession: v.nullable(v.boolean()),
  /** The session's state, which only the handlers can read. */
  session: v.string(),
});

const RECEIPT = v.union([v.string(), v.object({ request: v.string(), answer: ANSWER })]);

export const RECEIPTS = v.array(RECEIPT);

/** Enough of a response to give it again. */
export type Answer = v.InferOutput<typeof ANSWER>;

/** Proof that a request's write landed: its fingerprint, with its answer while it is among the newest. */
export type Receipt = v.InferOutput<typeof RECEIPT>;

const REQUESTS_KEPT = 32;
const ANSWERS_KEPT = 3;
/** 48 bits: one chance in nine million million that a new request is taken for one of those kept. */
const FINGERPRINT_LENGTH = 8;

export function fingerprint(requestId: string): string {
  return digest(requestId, FINGERPRINT_LENGTH);
}

export function requestOf(receipt: Receipt): string {
  return typeof receipt === 'string' ? receipt : receipt.request;
}

/** Newest first. */
export function withReceipt(
  receipts: readonly Receipt[],
  request: string,
  answer: Answer | null,
  answersKept = ANSWERS_KEPT,
): Receipt[] {
  return [answer ? { request, answer } : request, ...receipts]
    .slice(0, REQUESTS_KEPT)
    .map((receipt, age) => (age < answersKept ? receipt : requestOf(receipt)));
}

/** Undefined if the request left no receipt; `answer` is null once only its fingerprint is kept. */
export function findReceipt(
  receipts: readonly Receipt[],
  request: string,
): { answer: Answer | null } | undefined {
  const receipt = receipts.find((kept) => requestOf(kept) === request);
  return receipt === undefined ? undefined : { answer: typeof receipt === 'string' ? null : receipt.answer };
}

/** The first characters of a text's SHA-256, six bits each. Item keys are made with it, so it must never change. */
export function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, length);
}
