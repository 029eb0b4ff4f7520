/** What one request to the skill may spend on the database, and where it hears how that went. */
export interface Budget {
  /** A reading of `performance.now()`. No call outlasts it. */
  readonly deadline: number;
  /** The longest wait for one attempt. */
  readonly attemptMs: number;
  onFailure?(failure: Failure): void;
}

export interface Failure {
  /**
   * `rejected` will not pass on a second try. After `throttled` and `unreached` the call is known to have
   * had no effect; after `doubtful` it may have had one.
   */
  readonly kind: 'rejected' | 'throttled' | 'unreached' | 'doubtful';
  /** The error's code or class, never its message, which may quote the request. */
  readonly name: string;
}

const MOST_ATTEMPTS = 5;
const FIRST_PAUSE_MS = 20;
const THROTTLES = ['ProvisionedThroughputExceededException', 'ThrottlingException', 'RequestLimitExceeded'];
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN'];
const TIMED_OUT: Failure = { kind: 'doubtful', name: 'Timeout' };

/**
 * Makes a call that is safe to repeat until it succeeds. Null when it is rejected, or the attempts or the
 * time run out.
 */
export async function attempt<T>(
  budget: Budget,
  call: (signal: AbortSignal) => Promise<T>,
): Promise<T | null> {
  for (let made = 1; performance.now() < budget.deadline; made++) {
    const result = await within(Math.min(budget.attemptMs, budget.deadline - performance.now()), call);
    if ('value' in result) return result.value;
    budget.onFailure?.(result);
    // Random, so that requests throttled together do not all come back together.
    const pause = FIRST_PAUSE_MS * 2 ** (made - 1) * (0.5 + Math.random());
    if (result.kind === 'rejected' || made === MOST_ATTEMPTS || performance.now() + pause >= budget.deadline)
      break;
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return null;
}

/** The timer settles it even where the SDK does not watch the signal, as while it looks for credentials. */
function within<T>(
  milliseconds: number,
  call: (signal: AbortSignal) => Promise<T>,
): Promise<{ value: T } | Failure> {
  return new Promise((resolve) => {
    const controller = new AbortController();
    const timer = setTimeout(() => {
      resolve(TIMED_OUT);
      controller.abort();
    }, milliseconds);
    call(controller.signal)
      .then((value) => ({ value }), failureOf)
      .then(resolve)
      .finally(() => clearTimeout(timer));
  });
}

function failureOf(error: Error & { code?: string; $metadata?: { httpStatusCode?: number } }): Failure {
  const name = error.code ?? error.name;
  const status = error.$metadata?.httpStatusCode ?? 0;
  if (THROTTLES.includes(name) || status === 429) return { kind: 'throttled', name };
  if (NEVER_CONNECTED.includes(name)) return { kind: 'unreached', name };
  const refused = (status >= 400 && status < 500) || name === 'CredentialsProviderError';
  return { kind: refused ? 'rejected' : 'doubtful', name };
}
