// With --guests each browser is a player of its own, known by a cookie.

import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Refusal } from './door.ts';

const COOKIE = /(?:^|;\s*)guest=([\w-]{43})(?:;|$)/;
const COOKIE_BYTES = 32;
const YEAR_SECONDS = 365 * 86_400;

/** A new cookie is a new player with ten more tries at a room's code, so one address gets only so many. */
export const NEWCOMERS = { most: 40, withinMs: 3_600_000 } as const;

/** The browser's cookie, which is made if it has none. Each answer gives it another year. */
export function cookieOf(request: IncomingMessage, response: ServerResponse): string {
  const cookie =
    COOKIE.exec(request.headers.cookie ?? '')?.[1] ?? randomBytes(COOKIE_BYTES).toString('base64url');
  response.setHeader(
    'set-cookie',
    `guest=${cookie}; Max-Age=${YEAR_SECONDS}; Path=/; HttpOnly; SameSite=Strict`,
  );
  return cookie;
}

export class Guests {
  readonly #known = new Set<string>();
  /** When each address last brought guests that this server had not met. */
  readonly #arrivals = new Map<string, number[]>();

  /** The name that this browser's games are kept under. */
  admit(request: IncomingMessage, response: ServerResponse): string {
    const cookie = cookieOf(request, response);
    if (!this.#known.has(cookie)) {
      const address = request.socket.remoteAddress ?? '';
      const recent = (this.#arrivals.get(address) ?? []).filter(
        (time) => Date.now() - time < NEWCOMERS.withinMs,
      );
      if (recent.length >= NEWCOMERS.most)
        throw new Refusal(
          429,
          'Too many new guests have come from this address. Allow cookies, and try again in an hour.',
        );
      this.#arrivals.set(address, [...recent, Date.now()]);
      this.#known.add(cookie);
    }
    return `guest ${cookie}`;
  }
}
