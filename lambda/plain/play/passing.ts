// Choosing the cards to pass: all in one sentence, or a few at a time, with changes of mind until the last.

import { type Card, without } from '../../engine/cards.ts';
import { cardsOf, type Move } from '../../engine/moves.ts';
import { ownHand, type Series } from '../../engine/series.ts';
import type { Gathering, Refused } from '../../play/contract.ts';
import { type CardName, type ClearPhrase, matches, nameOf } from '../../play/names.ts';
import type { Plain, PlainId } from '../contract.ts';
import { named, sorted } from './cards.ts';
import { attempt, dueAmong, mismatch, notHeld } from './matcher.ts';

export function gather(
  game: Plain,
  view: Series,
  before: readonly CardName[],
  phrases: readonly ClearPhrase[],
): Gathering<PlainId> | { readonly move: Move } | Refused<PlainId> | undefined {
  const legal = game.rules.legalMoves(view);
  const isChoice = ({ call }: ClearPhrase): boolean => !call || call.verb === 'pass' || call.verb === 'keep';
  if (dueAmong(legal) !== 'cards' || !phrases.every(isChoice)) return undefined;
  const [hand, size] = [ownHand(view), cardsOf(legal[0]).length];

  let chosen = before.flatMap((name) => named(game, hand, name));
  for (const name of phrases.flatMap((phrase) => keptIn(phrase, before))) {
    if (!chosen.some((card) => matches(card, name))) return mismatch('not-chosen');
    chosen = without(chosen, named(game, chosen, name));
  }

  const names = phrases.flatMap(passedIn).flatMap((name) => copiesOf(game, hand, name));
  // A whole pass in one sentence replaces what was chosen before.
  if (names.length === size) chosen = [];
  const picked: Card[] = [];
  const unsettled: CardName[] = [];
  let candidates: Card[] | undefined;
  const exactFirst = names.toSorted((a, b) => Number(isExact(b)) - Number(isExact(a)));
  for (const [index, name] of exactFirst.entries()) {
    const fresh = named(game, without(hand, [...picked, ...chosen]), name);
    const cards = fresh.length > 0 ? fresh : named(game, without(hand, picked), name);
    if (cards.length === 0) return named(game, hand, name).length > 0 ? tooFew(name) : notHeld(name);
    if (cards.length <= exactFirst.slice(index).filter((each) => each === name).length) picked.push(cards[0]);
    else {
      candidates ??= cards;
      unsettled.push(name);
    }
  }

  const cards = [...new Set([...chosen, ...picked])];
  if (cards.length + unsettled.length > size) {
    const { refused } = mismatch('too-many');
    return {
      refused: [...refused, { kind: 'chosen', cards: before.flatMap((name) => named(game, hand, name)) }],
    };
  }
  if (cards.length === size) return attempt(game, view, { kind: 'pass', cards: sorted(cards) });
  const gathered = { chosen: cards.map(nameOf) };
  if (!candidates) return { ...gathered, facts: [{ kind: 'chosen', cards }] };
  return {
    ...gathered,
    facts: [],
    unsettled: {
      phrase: { call: { verb: 'pass', cards: unsettled } },
      doubt: { about: 'card', cards: without(candidates, cards) },
    },
  };
}

function passedIn({ call, card }: ClearPhrase): readonly CardName[] {
  return (call?.verb === 'pass' ? call.cards : card && [card]) ?? [];
}

function keptIn({ call }: ClearPhrase, chosen: readonly CardName[]): readonly CardName[] {
  return (call?.verb === 'keep' ? (call.cards ?? chosen) : call?.verb === 'pass' && call.kept) || [];
}

/** "Both aces" is one name, twice. */
function copiesOf(game: Plain, hand: readonly Card[], { count = 1, ...name }: CardName): CardName[] {
  const wanted = count === 'all' ? Math.max(1, named(game, hand, name).length) : count;
  return Array<CardName>(Math.min(wanted, hand.length)).fill(name);
}

function isExact({ rank, suit }: CardName): boolean {
  return rank !== undefined && suit !== undefined;
}

function tooFew(name: CardName): Refused<PlainId> {
  return notHeld({ ...name, other: true });
}
