// The names of cards in a hand: "the nine", "my two highest hearts", "the ace and king of clubs".

import type { Suit } from '../../engine/cards.ts';
import type { CardName } from '../../play/names.ts';
import { readNumber } from '../../speech/numbers.ts';
import { card, pluralCard, RANKS, said, suitOf } from '../names.ts';
import { Cursor, once, type Stretch, type Text } from '../patterns.ts';
import { FACE, NUMBER, SUIT } from '../words.ts';

export interface Held extends Stretch {
  readonly name: CardName;
  readonly article?: string;
}

const ENDS = {
  low: 'low|lowest|small~|least|littler|littlest|tiny|tiniest|cheap~|weakest|worst|baby|lower|lesser|puniest|teeniest|wee|little {!one {of}}|bottom',
  high: 'high|highest|big|bigger|biggest|larger|top {!card|of}|largest|strongest|higher|greater|topmost|tallest|best {!card|one|move|play}',
} as const;
const END = `(${ENDS.low}|${ENDS.high})`;
const RANK = `(${NUMBER}|${FACE})`;
const FLOURISH = `(last|only|remaining|lone|lonely|old|lucky|good|nice|lovely|stupid|nasty|rotten|horrible|dreaded
  |precious|spare|other|own|very|drawn|(little|big|high|low) {{!one} ${RANK} {!${SUIT}|cards|$}|${FACE}}
  |(little|big) {{!one} ${RANK} $})`;

export function suitAt(cursor: Cursor, pattern = SUIT): Suit | undefined {
  return suitOf(
    cursor
      .take(pattern)
      ?.split(' ')
      .find((word) => /^(spades|hearts|diamonds|clubs)$/.test(word)),
  );
}

/** "Two clubs" is one card, unless several are being given away or they are "my two clubs". */
function countAt(cursor: Cursor, mayCount: boolean): CardName['count'] {
  if (cursor.take('both [of] [my|the]|pair of')) return 2;
  if (cursor.take('(all|every) [of] [my|the|our|me]')) return 'all';
  const counted = `{${END}|trumps|cards|[red|black] ${RANKS}|of my${mayCount ? `|${SUIT}` : ''}}`;
  const word = cursor.take(`(two|three) ${counted}|<${END}> <!little|big> (two|three) {!of ${SUIT}}`);
  if (word) cursor.take('of my');
  return word ? readNumber(word) : undefined;
}

function heldAt(cursor: Cursor, several = false): Held | undefined {
  return cursor.attempt((): Held | undefined => {
    const start = cursor.at;
    const article = cursor.take(
      'the|my|a|an|that|this|those|these|any|some [of that]|something|anything|(whatever|whichever) is|another|one of (my|the|those)',
    );
    // A sentence that opens with one, as "good old seven" does, is no plain order.
    while (cursor.at > 0 && cursor.take(FLOURISH));
    const mayCount = article === 'my' || (several && article !== 'the');
    let count = countAt(cursor, mayCount);
    const end = cursor.choose(ENDS);
    count ??= countAt(cursor, mayCount);
    if (end) cursor.take(once`[one|card] (of|in) [my|the] {${SUIT}|trumps}`);
    const isTrump = cursor.take('trumps');
    const isPointer =
      ((end || isTrump) && cursor.take('one|ones|card|cards')) ||
      (isTrump && cursor.peek(once`${RANK} of ${SUIT}`));
    const plural = isPointer ? undefined : cursor.attempt(() => pluralCard(cursor));
    const named = isPointer ? undefined : (plural ?? cursor.attempt(() => card(cursor, false)));
    const trump = Boolean(isTrump || (named && !named.suit && cursor.take('of trumps'))) || undefined;
    if (!named && !end && !trump) return undefined;
    if (plural && !article?.startsWith('one of')) count ??= 'all';
    // "My clubs and the jack of diamonds" are all the clubs.
    if (several && article === 'my' && named?.suit && !named.rank && !end && cursor.peek('and'))
      count ??= 'all';
    if (end) cursor.take('[one|card] [that] i (have [got]|can|hold)');
    return {
      name: said({ kind: 'card', ...named, end: named?.rank && named.suit ? undefined : end, trump, count }),
      article,
      start,
      end: cursor.at,
    };
  });
}

/** No more cards than this are named in one breath. */
const MOST_CARDS = 5;

/** One card or more. A suit that only the last of them has is for all: "the ace and king of hearts". */
export function heldListAt(cursor: Cursor, several = false): Held[] {
  const list: Held[] = [];
  while (list.length < MOST_CARDS) {
    const next = cursor.attempt(() => {
      const isLinked =
        list.length > 0 && cursor.take('and [then|also|finally]|plus|(along|together) with|as well as');
      const held = heldAt(cursor, several || list.length > 0);
      // A suit alone after a card is the suit that it names, unless cards are being given away.
      const isCalled = list.length > 0 && !several && held?.name.suit && isSuit(held);
      const follows =
        (held?.name.rank || held?.article) &&
        list[0]?.name.rank &&
        (list[0].name.rank !== 1 || held.name.rank !== 1 || list[0].name.suit);
      return !isCalled && (isLinked || list.length === 0 || follows) && held;
    });
    if (!next) break;
    list.push(next);
  }
  for (let at = list.length - 2; at >= 0; at--) {
    const [held, next] = list.slice(at);
    const { rank, suit, colour, count, trump } = held.name;
    // "The queen and the ace of hearts" may as well mean the queen that matters most.
    const isOwn = suit || colour || count || trump || !rank || (rank === 12 && next.article);
    const shared = !isOwn && next.name.rank && next.name.suit;
    if (shared) list[at] = { ...held, name: { ...held.name, suit: shared } };
  }
  return list;
}

/** Whether it is a suit and no more, which may be a card or the naming of a suit. */
function isSuit({ name, article }: Held): boolean {
  return !article && name.suit !== undefined && Object.keys(name).length === 2;
}

/** Every card that a text names. */
export function heldIn(text: Text): CardName[] {
  const cursor = new Cursor(text);
  return cursor.all(() => heldAt(cursor)).map(({ name }) => name);
}
