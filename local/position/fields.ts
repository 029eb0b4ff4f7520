import * as v from 'valibot';
import { isCard } from '../../lambda/engine/cards.ts';

/** A position that cannot be played. Its message gives the field and the cause. */
export class PositionError extends Error {
  constructor(field: string, cause: string) {
    super(`${field}: ${cause}`);
  }
}

/** A card as written in a position, with its field. An unknown card is null. */
export interface Entry<Card> {
  readonly field: string;
  readonly card: Card | null;
}

export function entriesOf<Card>(field: string, cards: readonly (Card | null)[]): Entry<Card>[] {
  return cards.map((card, index) => ({ field: `${field}[${index}]`, card }));
}

/** Refuses the first unknown card among these. */
export function requireKnown<Card>(entries: readonly Entry<Card>[], cause: string): void {
  const unknown = entries.find(({ card }) => card === null);
  if (unknown) throw new PositionError(unknown.field, cause);
}

const LONGEST_QUOTE = 30;

function quoted(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isRecord(value)) return 'an object';
  const text = typeof value === 'string' ? JSON.stringify(value) : String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function mustBe(wanted: string): (issue: { input: unknown }) => string {
  return ({ input }) => `must be ${wanted}, not ${quoted(input)}`;
}

export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** An object whose keys may be in any case. Other keys are ignored. */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const names = new Map(Object.keys(entries).map((name) => [name.toLowerCase(), name]));
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, mustBe('an object')),
    v.transform((record): unknown =>
      Object.fromEntries(
        Object.entries(record).map(([key, value]) => [names.get(key.toLowerCase()) ?? key, value]),
      ),
    ),
    v.object(entries, 'is missing'),
  );
}

export function list<Item>(item: Schema<Item>): Schema<Item[]> {
  return v.array(item, mustBe('a list'));
}

export function listOf<Item>(item: Schema<Item>, name: string, least: number, most = least): Schema<Item[]> {
  const count = least === most ? least : `${least} to ${most}`;
  return v.pipe(
    list(item),
    v.check(
      ({ length }) => length >= least && length <= most,
      ({ input }) => `must have ${count} ${name}, not ${input.length}`,
    ),
  );
}

/** Far above any real score, and low enough that adding to it stays exact. */
const LARGEST_NUMBER = 1_000_000_000;

/** Takes a number that was written in quotes for that number. */
export const UNQUOTED: Schema<unknown> = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value)),
);

export function wholeNumber(least: number, most = LARGEST_NUMBER): Schema<number> {
  return v.pipe(
    UNQUOTED,
    v.custom<number>(
      (value) => typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most,
      mustBe(`a whole number from ${least} to ${most.toLocaleString('en-US')}`),
    ),
  );
}

export const FLAG: Schema<boolean> = v.boolean(mustBe('true or false'));

/** A card in any case, or null for `?` and `??`. `read` is given the upper-case text. */
export function cardOrUnknown<Card>(
  read: (text: string) => Card | undefined,
  wanted: string,
): Schema<Card | null> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
      const card = text === '?' || text === '??' ? null : read(text.toUpperCase());
      if (card !== undefined) return card;
      addIssue({ message: mustBe(wanted) });
      return NEVER;
    }),
  );
}

/** A card of the usual pack. */
export const CARD = cardOrUnknown((text) => {
  const card = text.replace(/^10/, 'T');
  return isCard(card) ? card : undefined;
}, 'a card such as "9H", "TC" or "??"');
export const CARDS = list(CARD);

/** One of some words, in any case. */
export function oneOf<Word extends string>(words: readonly Word[]): Schema<Word> {
  const quotedWords = words.map((word) => `"${word}"`);
  const message = mustBe(`${quotedWords.slice(0, -1).join(', ')} or ${quotedWords.at(-1)}`);
  const find = (text: string): string =>
    words.find((word) => word.toLowerCase() === text.trim().toLowerCase()) ?? text;
  return v.pipe(v.string(message), v.transform(find), v.picklist(words, message));
}

export function parseFields<Output>(schema: Schema<Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const field = path.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  throw new PositionError(field.slice(1) || 'position', message);
}
