/** What one request to the skill may spend on the database, and where it hears how that went. */
export interface Budget {
  /** A reading of `performance.now()`. No call outlasts it. */
  readonly deadline: number;
  /** How long a first attempt may go unanswered before a second is made beside it. */
  readonly attemptMs: number;
  onFailure?(failure: Failure): void;
}

export interface Failure {
  /**
   * `rejected` will not pass on a second try. After it, `throttled` and `unreached`, the call is known to have
   * had no effect. A `broken` one may have had its effect, and an `unanswered` one may have it yet.
   */
  readonly kind: 'rejected' | 'throttled' | 'unreached' | 'broken' | 'unanswered';
  /** The error's code or class, never its message, which may quote the request. */
  readonly name: string;
}

const MOST_ATTEMPTS = 5;
const FIRST_PAUSE_MS = 20;
/** How fast the pauses grow. A table's capacity refills by the second, so throttling is waited out for longer. */
const GROWTH = { throttled: 4, other: 2 } as const;
const THROTTLES = ['ProvisionedThroughputExceededException', 'ThrottlingException', 'RequestLimitExceeded'];
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN'];

/**
 * Makes a call that is safe to repeat until it succeeds. Null when it is rejected, or the attempts or the
 * time run out.
 *
 * A slow attempt is not cancelled for the next, and the first answer wins. Cancelling would throw away the
 * work of a database that is only busy, and keep it so.
 */
export function attempt<T>(budget: Budget, call: (signal: AbortSignal) => Promise<T>): Promise<T | null> {
  return new Promise((resolve) => {
    const stragglers = new AbortController();
    let made = 0;
    let unanswered = 0;
    let finished = false;
    let timer: NodeJS.Timeout | undefined;

    function finish(value: T | null): void {
      if (finished) return;
      finished = true;
      clearTimeout(timer);
      if (unanswered > 0) {
        budget.onFailure?.({ kind: 'unanswered', name: 'Timeout' });
        stragglers.abort();
      }
      resolve(value);
    }

    function againAfter(milliseconds: number): void {
      clearTimeout(timer);
      const left = budget.deadline - performance.now();
      if (made < MOST_ATTEMPTS && milliseconds < left) timer = setTimeout(start, milliseconds);
      else if (unanswered > 0) timer = setTimeout(finish, left, null);
      else finish(null);
    }

    function fail(error: Error): void {
      if (finished) return;
      const failure = failureOf(error);
      budget.onFailure?.(failure);
      const growth = failure.kind === 'throttled' ? GROWTH.throttled : GROWTH.other;
      if (failure.kind === 'rejected') finish(null);
      // Random, so that requests throttled together do not all come back together.
      else againAfter(FIRST_PAUSE_MS * growth ** (made - 1) * (0.5 + Math.random()));
    }

    function start(): void {
      made++;
      unanswered++;
      call(stragglers.signal)
        .finally(() => unanswered--)
        .then(finish, fail);
      againAfter(budget.attemptMs * made);
    }

    if (performance.now() < budget.deadline) start();
    else finish(null);
  });
}

function failureOf(error: Error & { code?: string; $metadata?: { httpStatusCode?: number } }): Failure {
  const name = error.code ?? error.name;
  const status = error.$metadata?.httpStatusCode ?? 0;
  if (THROTTLES.includes(name) || status === 429) return { kind: 'throttled', name };
  if (NEVER_CONNECTED.includes(name)) return { kind: 'unreached', name };
  const refused = (status >= 400 && status < 500) || name === 'CredentialsProviderError';
  return { kind: refused ? 'rejected' : 'broken', name };
}
