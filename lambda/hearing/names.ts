// The names of cards and piles.

import { ACE, KING, SUITS, type Suit } from '../engine/cards.ts';
import {
  bareNumber,
  type CardName,
  IT,
  type It,
  type PileKind,
  type PileName,
  UNCLEAR,
  type Unclear,
} from '../play/names.ts';
import { ORDINALS, readNumber } from '../speech/numbers.ts';
import { Cursor, once, type Text } from './patterns.ts';
import { DIGITS, FACE, NUMBER, ORDINAL, SUIT, UNHEARD } from './words.ts';

/** "The top card", "everything", "three cards": whatever the rest of the sentence points to. */
export interface Cards {
  readonly kind: 'cards';
  readonly count?: number;
  /** Only a column has its free card at the bottom. */
  readonly bottom?: boolean;
}

export type Name = CardName | PileName | It | Cards | Unclear;

export interface Mention {
  readonly name: Name;
  /** "The", "my" or "a". A number without one may as well be a pile's. */
  readonly article?: string;
  /** "Sevens": asked after, but never moved. */
  readonly plural?: boolean;
}

const FACES: Readonly<Record<string, number>> = { ace: ACE, jack: 11, queen: 12, king: KING };
const RANK = `(${NUMBER}|${FACE})`;
export const RANKS = `(aces|ones|twos|threes|fours|fives|sixes|sevens|eights|nines|tens|elevens|twelves|jacks|queens
  |kings|wilds)`;
const KINDS = `(stock|deck|hand|<!all> hands {!off}|build|builds|discard|discards|waste|foundation|foundations
  |column|columns)`;
const PILE = '(pile|piles|stack|stacks|slot|slots|spot|spots)';
const EMPTY = '(empty|open|free|blank|vacant|new|fresh|spare|brand new)';
const SPACE = '(space|spaces|gap|gaps|hole|vacancy|opening)';
/** What a number counts when it is no card. */
const UNITS = `(minute~|seconds|second {!pile|build|discard|column}|sec|moment|more|times|time|moves {!to|onto|on|over|across|up|into}
  |<one> move {!the|my|it}|player~|cards|points|of (us|them|those|these)|twos|threes|fours|fives|sixes|sevens|eights
  |nines|tens|elevens|twelves|aces|jacks|queens|kings|wilds|hand $|card (at a time|after)|at a time|by one
  |thing|day~|year~|hour~|game~|round~ {!to|onto|into|on}|turns {!up}|people|o)`;

/** The number that a card's name holds when it holds nothing else, which might as well be a pile's. */
export function numberOf(name: Name | undefined): number | undefined {
  return name?.kind === 'card' ? bareNumber(name) : undefined;
}

function rankOf(word: string): number {
  return FACES[word] ?? readNumber(word);
}

export function suitOf(word: string | undefined): Suit | undefined {
  return SUITS.find((suit) => suit === word?.[0].toUpperCase());
}

/** Without the parts that were not said. */
export function said<T extends object>(parts: T): T {
  return Object.fromEntries(Object.entries(parts).filter(([, value]) => value !== undefined)) as T;
}

export function card(cursor: Cursor, other: boolean): CardName | undefined {
  if (cursor.take('wild [card|cards|one {!on|onto|to}]')) return { kind: 'card', rank: 'wild' };
  cursor.take(once`(cards|run|sequence) {${RANK}}`);
  let colour = cursor.take('red|black') as CardName['colour'];
  let suit = suitOf(cursor.take(SUIT));
  // "The red one" points at a card, and is no ace.
  const points = (colour || suit || other) && cursor.take('one {!of}|ones|card');
  // "Make it hearts, jack of clubs".
  if (suit && cursor.peek(once`${RANK} of ${SUIT}`)) return { kind: 'card', suit };
  const word = points
    ? undefined
    : cursor
        .take(
          once`<!another|this|that|which|every|some> [number] one {!${UNITS}}
            |[number] {!one} ${RANK} {!${UNITS}}`,
        )
        ?.replace('number ', '');
  if (word) suit ??= suitOf(cursor.take(once`of [the] ${SUIT}|${SUIT} {!${PILE}}`)?.split(' ').at(-1));
  if (word && !suit) colour ??= cursor.take(once`(red|black) {!one|card|${RANK}}`) as CardName['colour'];
  if (!word && !colour && !suit) return undefined;
  cursor.take('card {!by}|(stack|run) {on|onto|to|over}');
  return said({
    kind: 'card',
    rank: word ? rankOf(word) : undefined,
    colour: suit ? undefined : colour,
    suit,
    other: other || undefined,
  });
}

export function pluralCard(cursor: Cursor): CardName | undefined {
  const colour = cursor.take('red|black') as CardName['colour'];
  const word = cursor.take(colour ? once`{!ones} ${RANKS}` : RANKS)?.replace(/(?<=x)es$|s$/, '');
  return word ? said({ kind: 'card', rank: word === 'wild' ? word : rankOf(word), colour }) : undefined;
}

/** "The pile showing six", "the one that needs a seven". */
function byTop(cursor: Cursor, pile: PileName): PileName | undefined {
  const needs = cursor.take('[that|which] [is] (needs|needing|wants|waiting (for|on)) [a|an|the]');
  const shows =
    needs ??
    cursor.take(
      `[that|which] [is] (showing|shows|ending (in|with)) [a|an|the]|(that|which) (has [got]|is got
        |ends (in|with)) [a|an|the]|with (the|a|an)|((that|which) is [sitting]|sitting) (at|on|up to) [a|an]`,
    );
  const top = shows && !cursor.peek(KINDS) && card(cursor, false);
  if (!top) return undefined;
  cursor.take('on (top|it) {!of}|showing');
  if (!needs) return { ...pile, showing: top };
  const rank = Number(top.rank) - 1;
  return { ...pile, pile: 'build', ...(rank ? { showing: { kind: 'card', rank } } : { empty: true }) };
}

function pile(cursor: Cursor, article: string | undefined, filled: boolean): PileName | undefined {
  if (
    cursor.take(
      once`(${SPACE}|${EMPTY} (${SPACE}|place)) [in the build]|${EMPTY} (spot|slot) in the build|(empty|blank|open|free) one {!more}|(empty|blank) $`,
    )
  )
    return { kind: 'pile', pile: 'any', empty: true };
  const choice = cursor.take('former|latter');
  if (choice) return { kind: 'pile', pile: 'any', number: choice === 'former' ? 1 : 2, nth: true };
  const unnamed = cursor.attempt(
    () => cursor.take('one {that|which|needing|showing}') && byTop(cursor, { kind: 'pile', pile: 'any' }),
  );
  if (unnamed) return unnamed;

  cursor.take(
    `(four|seven) {builds|discards|foundations|columns|piles|(build|discard|foundation) piles}
      |top {stock|waste|discard|deck}|next {stock}`,
  );
  const empty = cursor.take(once`${EMPTY} {!stock|deck|hand|waste}`) ? (true as const) : undefined;
  const end = cursor.take('last|rightmost|far right|leftmost|far left');
  const ordinal = cursor.take(once`${ORDINAL} {!(build|discard|column|pile) ${NUMBER} (to|on|onto|then)}`);
  if (ordinal) cursor.take(once`([one|${PILE}] (of|in) (the|my)) {build|builds|discard|discards}`);
  const before = cursor.take(once`number ${NUMBER} {${KINDS}|${PILE}}`);
  let suit = suitOf(cursor.take(once`${SUIT} ['s]`));
  // "Keep that, discard the nine".
  const word = article === 'that' && cursor.peek('discard (the|my|a)') ? undefined : cursor.take(KINDS);
  const noun = cursor.take(PILE);
  // "A spot for the nine" is no pile.
  if (!word && noun && !ordinal && !empty && !suit && cursor.peek('for|of|you|i')) return undefined;
  if (!word && !noun) {
    const isNth =
      ordinal &&
      !suit &&
      !empty &&
      (cursor.take('one|option|choice') ||
        article === 'the' ||
        article === 'my' ||
        (cursor.done && !article));
    return isNth && !cursor.peek(once`card|time|thing|opponent|player|${RANK}`)
      ? { kind: 'pile', pile: 'any', number: ORDINALS.indexOf(ordinal) + 1, nth: true }
      : undefined;
  }
  const kind = (word?.replace(/s$/, '') ?? (suit ? 'foundation' : 'any')) as PileKind;
  const isOne = ['stock', 'deck', 'hand', 'waste'].includes(kind);
  const after =
    isOne || ordinal || suit
      ? undefined
      : cursor.take(once`[number] (${NUMBER}|${DIGITS}) {!of ${SUIT}|times|more}`);
  if (kind === 'foundation') suit ??= suitOf(cursor.take(once`(of|for) ${SUIT}`)?.split(' ')[1]);
  if (isOne || kind === 'discard')
    cursor.take(
      "['s] [top] (card {!by}|cards|tops)|<the (stock|hand)> one {!on|onto|to}|<waste> one|top {!of|to}",
    );

  if (kind === 'any' && !after && article === 'its') return { kind: 'pile', pile: 'foundation' };
  const isEmpty =
    empty ??
    (cursor.take(
      '(that|which) is (empty|free)|without cards|(with|(that|which) has) (nothing|no cards) [(on|in) it]',
    )
      ? true
      : undefined);
  const last = kind === 'column' ? 7 : 4;
  const digit = (before ?? after)?.split(' ').at(-1);
  const number = ordinal
    ? ORDINALS.indexOf(ordinal) + 1
    : digit
      ? readNumber(digit)
      : end && (end.includes('left') ? 1 : last);
  const name: PileName = said({
    kind: 'pile',
    pile: kind,
    number: (!isOne && number) || undefined,
    suit,
    empty: isEmpty,
  });
  return (
    (!isOne &&
      !empty &&
      !filled &&
      !(number && cursor.peek('needs|wants')) &&
      cursor.attempt(() => byTop(cursor, name))) ||
    name
  );
}

function cards(cursor: Cursor): Cards | undefined {
  const phrase = cursor.take(
    once`[whole|entire] [top|topmost|last|bottom|end|face up|exposed|next|other|same
      |first] ([${NUMBER}] (card|cards)|run|sequence|lot|bunch|stack {from|in|starting})
      |another [one] {from|off}|(top|last|bottom|end) (one|${NUMBER} {of|from|off})
      |(top|tops|bottom|end|whole|all) {of|from|off}|everything|something
      |(whatever|<play|put|move|take|use> what) [is|i have [got]] [sitting|showing|lying] {on|in|at}`,
  );
  const count = readNumber(
    phrase
      ?.split(' ')
      .find((word, at, all) => readNumber(word) > 1 || (all[at + 1] === 'card' && word === 'one')),
  );
  return phrase
    ? said({ kind: 'cards', count: count || undefined, bottom: phrase.includes('bottom') || undefined })
    : undefined;
}

/** The name at the cursor, if one stands there. In "fill the pile with the king", `filled` keeps the king out of the pile's name. */
export function mention(cursor: Cursor, filled = false): Mention | undefined {
  return cursor.attempt((): Mention | undefined => {
    if (
      cursor.take(
        `[the] it|them|<move|put|play|send|stick|on> (him|her) {$|on|onto|to|up}
          |(this|that) [same] (one {!of}|card|sucker|guy|baby|bad boy|thing)`,
      )
    )
      return { name: IT };
    const article = cursor.take(
      once`[all [four|seven] [of]] (the|my|our|that|this|those|these|its)|a|an|another {!one|from|off}|any|each
        |every|one of (my|the|those)|all of {${NUMBER}}`,
    );
    if (cursor.take(once`[(discard|build|column) [pile]] ${UNHEARD}`)) return { name: UNCLEAR, article };
    const other = Boolean(
      cursor.take(once`(other|second|spare) {${RANK} {!$}|red|black|wild}|other {${RANK}|${SUIT}}`),
    );
    // A sentence that opens with one of these, as "stupid eleven" does, is no plain order.
    if (cursor.at > 0)
      cursor.take(
        once`(real|actual|last|only|remaining|lonely|little|old|big|lucky|nice|lovely|stupid|useless|precious|spare
        |extra|new|poor) {!one} {red|black|wild|${FACE}|${NUMBER} {!cards|of|from|off}}`,
      );
    const plural = cursor.attempt(() => pluralCard(cursor));
    if (plural) return { name: plural, article, plural: !article?.startsWith('one of') };
    const name =
      cursor.attempt(() => pile(cursor, article, filled)) ??
      cursor.attempt(() =>
        cursor.peek(once`${RANK} card {!from|off|of}|(cards|run|sequence) ${RANK}`)
          ? undefined
          : cards(cursor),
      ) ??
      cursor.attempt(() => card(cursor, other));
    if (name) return { name, article };
    const isPronoun =
      (article === 'that' || article === 'this') &&
      !cursor.peek('much|many|game|deal|time|turn|go|round|move|way|is {my}');
    return isPronoun ? { name: IT } : undefined;
  });
}

/** Every card and pile that a text names. */
export function mentionsIn(text: Text): Mention[] {
  const cursor = new Cursor(text);
  return cursor.all(() => mention(cursor));
}
