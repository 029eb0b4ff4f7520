// Other moves that the steps of a sentence could make: a part of a chain, a card sent where no known verb sends
// it, or one step with a name from another. Most are nonsense, which the network learns.

import { ACE, KING, SUITS, suitColour } from '../engine/cards.ts';
import { type CardName, IT, isPile, type MovePhrase, pileName } from '../play/names.ts';
import { commandOf, isSame, type Moves, moveReading, phrasesOf } from './moves.ts';
import { numberOf, said } from './names.ts';
import { type Text, textOf, wordsOf } from './patterns.ts';
import type { Reading } from './readings.ts';
import { LAST_DISCARD, namesCard, namesIn, type Step } from './steps.ts';

/** With a `last` card, a phrase is a run. */
type Ways = Record<string, (MovePhrase & Pick<Step, 'last'>) | undefined | false>;

/** How many steps on, and how many words, a name may be taken from. */
const REACH = { steps: 3, names: 8, words: 12 } as const;

/** Each step with each of the next few. */
export function pairsOf(steps: readonly Step[], reach: number = REACH.steps): [Step, Step][] {
  return steps.flatMap((step, at) =>
    steps
      .slice(at + 1, at + 1 + reach)
      .filter(({ start }) => start >= step.end && start - step.end <= REACH.words)
      .map((next): [Step, Step] => [step, next]),
  );
}

/** A reading for each way that gives a phrase. */
export function readingsBy(steps: readonly Step[], ways: Ways): Reading[] {
  return Object.entries(ways).flatMap(([how, way]) => {
    if (!way) return [];
    const { last = steps[0].last, ...phrase } = way;
    const phrases = phrasesOf([{ ...steps[0], last, phrase: said(phrase) }]);
    return moveReading(how, steps, () => ({ kind: 'move', phrases }), phrases);
  });
}

/** One card of two names for it, if they agree: "the queen, the red one". */
export function oneCard(one: MovePhrase['card'], other: MovePhrase['card']): CardName | undefined {
  if (one?.kind !== 'card' || other?.kind !== 'card') return undefined;
  const [own, card] = [one, { ...one, ...other }].map((each) =>
    said({ ...each, count: undefined, end: (one.rank ?? other.rank) ? undefined : each.end }),
  );
  return isSame(card, { ...card, ...own })
    ? said({ ...card, colour: card.suit ? undefined : card.colour })
    : undefined;
}

/** "One" may be the card or only point to one. */
function isPointer(card: MovePhrase['card']): boolean {
  return numberOf(card) === 1;
}

function alone({ card, from, to, as }: MovePhrase, { verb, last }: Step): Ways {
  const isPlain = !to && !as && !last;
  const number = Number(numberOf(card));
  return {
    played: isPlain &&
      !verb &&
      (card ? !from : isPile(from, 'stock', 'waste', 'discard', 'column')) && { card, from },
    unplaced: card?.kind === 'card' && to && { card, from, as },
    lying: card && !from && isPile(to) && { card, from: to, as },
    going: card && isPile(from) && !to && { card, to: from },
    pointer: isPointer(card) && (from ? { from, to } : { card: IT, to }),
    shown: !card &&
      !to &&
      isPile(from) &&
      from.showing && { card: from.showing, to: said({ ...from, showing: undefined }) },
    // "Discard two" may be a pile.
    numbered: number <= LAST_DISCARD &&
      isPile(to, 'discard') &&
      !to.number &&
      !from && { to: { ...to, number } },
    discarded: isPlain && card && { card, from, to: pileName('discard') },
    // "A column of his own", "a discard that I am not using".
    spaced: [ACE, KING].includes(Number(card?.kind === 'card' && card.rank)) && {
      card,
      from,
      to: { ...pileName('any'), empty: true },
    },
    apart: number > 0 && !as && { card, from, to: { ...pileName('discard'), empty: true } },
    raised: isPlain && { card, from, to: pileName('foundation') },
  };
}

function withOther({ bare: _, ...own }: MovePhrase, lent: MovePhrase): Ways {
  const isFree = (name: MovePhrase['to']): boolean => !name || name.kind === 'it';
  const card = lent.card?.kind === 'card' ? lent.card : undefined;
  const pile = [lent.to, lent.from].find((name) => isPile(name));
  const same = isFree(own.card) || isPointer(own.card) ? card : oneCard(own.card, card);
  const moves = Boolean(own.card ?? own.from);
  const isDiscard = isPile(own.to, 'discard') && !own.to.number;
  const goes = moves && (isFree(own.to) || isDiscard);
  return {
    card: same && { ...own, card: same },
    all: same && (lent.from ?? lent.to) && { from: lent.from, to: lent.to, ...own, card: same },
    'card lying': same && !own.from && isPile(lent.to) && { ...own, card: same, from: lent.to },
    'on pile': goes && isPile(pile) && { ...own, to: isDiscard ? { ...pile, pile: 'discard' } : pile },
    'on card': goes && !isDiscard && (card ?? lent.to)?.kind === 'card' && { ...own, to: card ?? lent.to },
    'on its card': goes && card && lent.to?.kind === 'card' && { ...own, to: lent.to },
    from: !own.from &&
      isPile(pile) &&
      (own.card ?? own.to) && { ...own, from: pile, card: isFree(own.card) ? undefined : own.card },
    through: Number(numberOf(card)) > Number(numberOf(own.card)) &&
      isFree(own.to) && { card: own.card, to: isPile(lent.to) ? lent.to : undefined, last: card },
    as: own.card?.kind === 'card' &&
      own.card.rank === 'wild' &&
      !own.as &&
      card && { to: lent.to, ...own, as: card },
  };
}

/** A card that has its source or its value from a second step may have its place from a third. */
function withThird(pair: readonly Step[], ways: Ways, places: ReadonlyMap<number, Step>): Reading[] {
  const phrase = [ways.from, ways['card lying'], ways.as].find((each) => each && !each.to);
  const end = Math.max(...pair.map((step) => step.end));
  return Array.from({ length: phrase ? REACH.words : 0 }, (_, at) => places.get(end + at)).flatMap((third) =>
    third ? readingsBy([...pair, third], { three: { ...phrase, to: third.phrase.from } }) : [],
  );
}

/** "The ace up, and the same for the two". */
function likewise([one, other]: readonly Step[]): Reading[] {
  const { to } = one.phrase;
  const phrases = [one.phrase, { ...other.phrase, to }];
  const isAlike =
    one.phrase.card && isPile(to, 'build', 'foundation') && namesCard(other) && !other.phrase.to;
  return isAlike ? moveReading('likewise', [one, other], () => ({ kind: 'move', phrases }), phrases) : [];
}

/** "Both red aces up". */
function bothUp(name: Step): Reading[] {
  const { card } = name.phrase;
  if (card?.kind !== 'card' || !card.rank || !card.colour) return [];
  const suits = SUITS.filter((suit) => suitColour(suit) === card.colour);
  const phrases = suits.map(
    (suit): MovePhrase => ({ card: { kind: 'card', rank: card.rank, suit }, to: pileName('foundation') }),
  );
  return moveReading('both', [name], () => ({ kind: 'move', phrases }), phrases);
}

export function variantsOf(text: Text, moves: readonly Moves[]): Reading[] {
  const all = moves.flatMap(({ steps }) => steps);
  const whole = all.filter(({ muddled }) => !muddled);
  const phrases = new Map(whole.map(({ start, phrase }) => [start, phrase]));
  const named = namesIn(text);
  const names = named.filter(({ start, phrase }) => !isSame(phrase, phrases.get(start)));
  const places = new Map(
    named.filter(({ phrase }) => isPile(phrase.from, 'build', 'column')).map((name) => [name.start, name]),
  );
  const pairs = pairsOf(
    [...whole, ...names].sort((a, b) => a.start - b.start),
    REACH.names,
  );
  const pieces = [...all.flatMap((step) => step.pieces ?? []), ...names];
  const cut = moves.flatMap(({ steps }) => [
    ...(steps.length > 1 ? steps.map((step) => [step]) : []),
    ...(steps.length > 2 ? [steps.slice(1), steps.slice(0, -1)] : []),
  ]);
  return [
    ...[...cut, ...pieces.map((step) => [step])].flatMap((steps) =>
      moveReading('cut', steps, () =>
        commandOf(steps, textOf(wordsOf(text).slice(steps[0].start, steps.at(-1)?.end))),
      ),
    ),
    ...[...all, ...pieces].flatMap((step) => readingsBy([step], alone(step.phrase, step))),
    ...names.flatMap(bothUp),
    ...pairs.flatMap(likewise),
    ...[...pairs, ...pairs.map((pair) => pair.toReversed())].flatMap((pair) => {
      const ways = withOther(pair[0].phrase, pair[1].phrase);
      return [...readingsBy(pair, ways), ...withThird(pair, ways, places)];
    }),
  ];
}
