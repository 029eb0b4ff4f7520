// A phrase is held against the legal moves. One agrees: it is made. Several: the part that differs is asked
// about. None: the rules say why.

import { type Card, rankOf, type Suit } from '../../engine/cards.ts';
import { cardsOf, DRAW, type Move, PASS, playOf } from '../../engine/moves.ts';
import { ownHand, type Series } from '../../engine/series.ts';
import type { Reading, Refused } from '../../play/contract.ts';
import {
  bareNumber,
  type Call,
  type CardName,
  type ClearPhrase,
  isPile,
  type MovePhrase,
  matches,
  nameOf,
  type Part,
  type PileName,
  pileName,
} from '../../play/names.ts';
import type { Mismatch, Plain, PlainDoubt, PlainId } from '../contract.ts';
import { bareSuit, cardsIn, named, withSuit } from './cards.ts';

export const HAND = pileName('hand');

/** What the legal moves call for: a card, several cards to pass, a bid or trumps. */
export function dueAmong(legal: readonly Move[]): 'card' | 'cards' | 'bid' | 'trumps' {
  const last = legal.at(-1);
  if (last?.kind === 'bid' || last?.kind === 'trumps') return last.kind;
  return last?.kind === 'pass' && last.cards ? 'cards' : 'card';
}

export function mismatch(because: Mismatch): Refused<PlainId> {
  return { refused: [{ kind: 'mismatch', because }] };
}

export function notHeld(name: CardName): Refused<PlainId> {
  return { refused: [{ kind: 'not-held', name }] };
}

export function attempt({ rules }: Plain, view: Series, move: Move): { move: Move } | Refused<PlainId> {
  const refusal = rules.refusal(view, move);
  return refusal ? { refused: [{ kind: 'refused', refusal }] } : { move };
}

export function phraseOf(move: Move): ClearPhrase {
  switch (move.kind) {
    case 'play':
      return {
        card: nameOf(move.card),
        from: HAND,
        ...(move.suit && { as: { kind: 'card', suit: move.suit } }),
      };
    case 'pass':
      return { call: { verb: 'pass', cards: move.cards?.map(nameOf) } };
    case 'bid':
      return { call: { verb: 'bid', tricks: move.tricks } };
    case 'trumps':
      return { call: { verb: 'suit', suit: move.suit } };
    case 'draw':
      return { call: { verb: 'draw' } };
  }
}

export function interpret(game: Plain, view: Series, phrase: ClearPhrase): Reading<PlainId> {
  const legal = game.rules.legalMoves(view);
  if (legal.length === 0) return attempt(game, view, PASS);
  const call = phrase.call ?? bareCall(legal, phrase);
  return call ? readCall(game, view, legal, call) : readCard(game, view, legal, phrase);
}

/** While a bid or trumps are due, a number or a suit said alone is that. */
function bareCall(legal: readonly Move[], { card, from }: ClearPhrase): Call | undefined {
  const due = dueAmong(legal);
  if (!card || from) return undefined;
  if (due === 'bid' && bareNumber(card)) return { verb: 'bid', tricks: bareNumber(card) };
  return due === 'trumps' && bareSuit(card) ? { verb: 'suit', suit: card.suit } : undefined;
}

function readCall(game: Plain, view: Series, legal: readonly Move[], call: Call): Reading<PlainId> {
  const due = dueAmong(legal);
  switch (call.verb) {
    case 'draw':
      return game.rules.refusal(view, DRAW)?.cause === 'not-now'
        ? mismatch('no-drawing')
        : attempt(game, view, DRAW);
    case 'pass':
      return attempt(game, view, call.cards?.length ? { kind: 'pass', cards: [] } : PASS);
    case 'keep': {
      const drawn = due === 'card' && legal.some(({ kind }) => kind === 'pass') ? cardsIn(legal) : [];
      const isMeant = drawn.some((card) => (call.cards ?? []).every((name) => matches(card, name)));
      return isMeant ? { move: PASS } : mismatch('nothing-to-keep');
    }
    case 'bid': {
      const least = legal.find(({ kind }) => kind === 'bid');
      if (!least) return mismatch('no-bids');
      if (call.tricks === undefined) return { part: 'as', doubt: { about: 'bid' } };
      return attempt(game, view, call.tricks === 'least' ? least : { kind: 'bid', tricks: call.tricks });
    }
    case 'suit': {
      const { suit } = call;
      if (due === 'trumps')
        return suit ? { move: { kind: 'trumps', suit } } : { part: 'as', doubt: { about: 'suit' } };
      // A wild card is never spent unasked.
      const guess = legal.find((move) => suit && move.kind === 'play' && move.suit === suit);
      return guess ? { perhaps: phraseOf(guess), guess, because: [] } : mismatch('no-suit-to-name');
    }
  }
}

function readCard(game: Plain, view: Series, legal: readonly Move[], phrase: ClearPhrase): Reading<PlainId> {
  const found = findCard(game, view, legal, phrase);
  if (!('card' in found)) return found;
  const { card } = found;
  const { to, as } = phrase;
  const namesSuit = isWild(legal, card);
  const suit: Suit | undefined = bareSuit(as) ?? (namesSuit ? bareSuit(to) : undefined);
  if (to?.kind === 'card' && !suit && !isOnTable(game, view, to)) return mismatch('not-on-table');
  if (namesSuit && !suit) return { part: 'as', doubt: { about: 'suit', card } };
  return attempt(game, view, { ...playOf(card), ...(namesSuit && { suit }) });
}

function isWild(legal: readonly Move[], card: Card): boolean {
  return legal.some((move) => move.kind === 'play' && move.card === card && move.suit);
}

function isOnTable({ commentary }: Plain, view: Series, name: CardName): boolean {
  const middle = commentary.middle(view, []);
  const cards = 'trick' in middle ? middle.trick : middle.pile.slice(-1);
  return cards.some((card) => card && matches(card, name));
}

/** The one card that a phrase means, among those that may be played. */
export function findCard(
  game: Plain,
  view: Series,
  legal: readonly Move[],
  { card: said = { kind: 'card' }, from }: ClearPhrase,
): { readonly card: Card } | Refused<PlainId> | { readonly part: Part; readonly doubt: PlainDoubt } {
  if (from && !isPile(from, 'hand')) return mismatch('only-hand');
  const name = withSuit(said, view);
  if (!name) return mismatch('no-trumps');
  if (name.count !== undefined && name.count !== 1) return mismatch('one-at-a-time');
  const playable = cardsIn(legal.filter(({ kind }) => kind === 'play'));
  const under = name.ducks && game.commentary.ducking?.(view, playable);
  if (under?.length === 0) return mismatch('no-ducking');
  const tame = under
    ? named(game, under, { ...name, end: 'high' })
    : name.end
      ? named(
          game,
          playable.filter((card) => !isWild(legal, card)),
          name,
        )
      : [];
  const cards = tame.length > 0 ? tame : named(game, playable, name);
  const [card] = cards;
  if (!card) {
    const [held] = named(game, ownHand(view), name);
    return held ? (attempt(game, view, playOf(held)) as Refused<PlainId>) : notHeld(name);
  }
  const isEqual = (other: Card): unknown =>
    other === card || (rankOf(other) === rankOf(card) && game.commentary.alike?.(view, card, other));
  return cards.every(isEqual) ? { card } : { part: 'card', doubt: { about: 'card', cards } };
}

/** Puts an answer into a phrase. Null when the name is no answer, and so a new command. */
export function refine(phrase: MovePhrase, part: Part, name: CardName | PileName): MovePhrase | null {
  const { call, card } = phrase;
  if (name.kind !== 'card') return part === 'to' || part === 'from' ? { ...phrase, [part]: name } : null;
  if (call?.verb === 'bid') return bareNumber(name) ? { call: { ...call, tricks: bareNumber(name) } } : null;
  if (call?.verb === 'suit') return bareSuit(name) ? { call: { ...call, suit: name.suit } } : null;
  if (call?.verb === 'pass') {
    const [first, ...rest] = call.cards ?? [];
    return { call: { ...call, cards: [narrowed(first, name), ...rest] } };
  }
  if (part === 'card') return { ...phrase, card: narrowed(card?.kind === 'card' ? card : undefined, name) };
  return part === 'as' && !bareSuit(name) ? null : { ...phrase, [part]: name };
}

function narrowed(name: CardName | undefined, answer: CardName): CardName {
  return answer.rank && answer.suit ? answer : { ...name, ...answer };
}

/** How a move that was asked about stands to the hint. Undefined when the phrase is no move that can be made. */
export function judge(
  game: Plain,
  view: Series,
  phrase: ClearPhrase,
  hinted: Move,
): 'yes' | 'either' | 'no' | undefined {
  const { call, card: name } = phrase;
  if (hinted.kind === 'pass' && hinted.cards) {
    const names = (call && 'cards' in call ? call.cards : name && [name]) ?? [];
    const isAmong = (cards: readonly Card[]): boolean =>
      names.every((each) => named(game, ownHand(view), each).some((card) => cards.includes(card)));
    if (names.length === 0 || !isAmong(ownHand(view))) return undefined;
    return isAmong(hinted.cards) === (call?.verb !== 'keep') ? 'yes' : 'no';
  }
  const reading = interpret(game, view, phrase);
  if ('refused' in reading) return undefined;
  if ('part' in reading) {
    const { doubt } = reading;
    if (doubt?.about === 'bid') return hinted.kind === 'bid' ? 'yes' : 'no';
    const cards =
      doubt?.about === 'card' ? doubt.cards : doubt?.about === 'suit' && doubt.card && [doubt.card];
    return cards ? (cardsOf(hinted).some((card) => cards.includes(card)) ? 'yes' : 'no') : undefined;
  }
  const move = 'move' in reading ? reading.move : reading.guess;
  if (game.rules.formatMove(move) === game.rules.formatMove(hinted)) return 'yes';
  const areCards = move.kind === 'play' && hinted.kind === 'play';
  return areCards && game.commentary.alike?.(view, move.card, hinted.card) ? 'either' : 'no';
}
