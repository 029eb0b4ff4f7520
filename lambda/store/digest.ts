import { createHash } from 'node:crypto';

/** The first characters of a text's SHA-256, six bits each. Item keys are made with it, so it must never change. */
export function digest(text: string, length: number): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, length);
}
