import type { RequestEnvelope } from 'ask-sdk-model';
import type { Command } from '../play/command.ts';
import type { Failure } from '../store/attempts.ts';

/** What each request's log line reports, and the stack's alarms watch. */
export const METRIC_UNITS = {
  TurnMilliseconds: 'Milliseconds',
  Faults: 'Count',
  StoreThrottles: 'Count',
} as const;

export const METRIC_NAMESPACE = 'SpokenSolitaire';

/** Takes one entry for each request. */
export type Log = (entry: Record<string, unknown>) => void;

/** What is noted while a request is handled. No field may hold a user id, a token or anything said. */
export interface Notes {
  command?: Command['kind'];
  /** What became of the request: `answered`, `saved`, `repeated`, or the kind of trouble. */
  outcome?: string;
  /** The player heard an apology, or a part of the work was given up. */
  fault?: true;
  readonly storeFailures: Failure[];
  exception?: { readonly name: string; readonly at: readonly string[] };
  /** Why Alexa ended a session. */
  reason?: string;
  /** Why Alexa refused an earlier reply. */
  alexaError?: { readonly type: string; readonly message: string; readonly cause?: string };
}

const METRICS = [
  {
    Namespace: METRIC_NAMESPACE,
    Dimensions: [[]],
    Metrics: Object.entries(METRIC_UNITS).map(([Name, Unit]) => ({ Name, Unit })),
  },
];

const FRAMES_KEPT = 8;
const MESSAGE_LENGTH = 500;
/** Amazon's ids other than a request's, its two kinds of token, and quoted speech. */
const PRIVATE = /amzn1\.(?!echo-api\.request\.)[\w.-]+|Atz.\|[\w|-]+|eyJ[\w.-]+|<speak>.*?(?:<\/speak>|$)/gs;

/** A log line that is also, in CloudWatch's embedded format, the request's metrics. */
export function entryFor(
  envelope: RequestEnvelope,
  notes: Notes,
  milliseconds: number,
): Record<string, unknown> {
  const { storeFailures, fault, ...rest } = notes;
  return {
    level: fault || notes.alexaError ? 'ERROR' : 'INFO',
    requestType: envelope.request.type,
    requestId: envelope.request.requestId,
    locale: envelope.request.locale,
    ...rest,
    storeFailures: storeFailures.length > 0 ? storeFailures.map(({ name }) => name) : undefined,
    TurnMilliseconds: Math.round(milliseconds * 10) / 10,
    Faults: fault ? 1 : 0,
    StoreThrottles: storeFailures.filter(({ kind }) => kind === 'throttled').length,
    _aws: { Timestamp: Date.now(), CloudWatchMetrics: METRICS },
  };
}

/** The class and the place are kept, but not the message, which may quote what was heard. */
export function noteException(notes: Notes, thrown: unknown): void {
  const error = thrown instanceof Error ? thrown : new Error();
  const frames = (error.stack ?? '').replace(error.message, '').split('\n').slice(1);
  notes.fault = true;
  notes.exception = { name: error.name, at: frames.slice(0, FRAMES_KEPT).map((frame) => frame.trim()) };
}

export function noteAlexaError(
  notes: Notes,
  error: { type?: string; message?: string },
  cause?: string,
): void {
  const message = String(error.message ?? '').replace(PRIVATE, '[removed]');
  notes.alexaError = { type: String(error.type), message: message.slice(0, MESSAGE_LENGTH), cause };
}
