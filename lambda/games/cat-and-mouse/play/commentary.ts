import { VIEWER } from '../../../engine/games.ts';
import type { FactOf, Lesson } from '../../../play/contract.ts';
import { type ClearPhrase, phraseFor, pileName } from '../../../play/names.ts';
import type { Event } from '../rules/apply.ts';
import { HIGHEST, sorted, WILD } from '../rules/cards.ts';
import { type Move, sourcesOf } from '../rules/moves.ts';
import { HAND_SIZE, knownCards, PILES, type View } from '../rules/table.ts';
import { bestDiscardPile } from '../strategy/discard.ts';
import type { Fact } from './facts.ts';
import { cardFrom, legalPlays, longestRun, nameOf, naturalPlays, needAt, oneEach, spotOf } from './plays.ts';

const STOCK: ClearPhrase = { from: pileName('stock') };

export function opponentsPart(events: readonly Event[], seat?: number): Event[] {
  return events.filter(
    (event) => 'seat' in event && event.seat !== VIEWER && (seat ?? event.seat) === event.seat,
  );
}

/** The builds if others have changed them, then whether the stock card fits, or what does. */
export function remarks(view: View, events: readonly Event[]): Fact[] {
  const changed: Fact[] = opponentsPart(events).some(({ kind }) => kind === 'played')
    ? [{ kind: 'builds-changed' }]
    : [];
  const plays = oneEach(legalPlays(view));
  const drawn = events.findLast((event) => event.kind === 'dealt');
  // With nothing to play, the turn is a discard from the hand. A whole new hand has just been said.
  const needsHand =
    plays.length === 0 && opponentsPart(events).length > 0 && drawn?.cards.length !== HAND_SIZE;
  return [
    ...changed,
    plays[0]?.from.pile === 'stock' ? { kind: 'stock-fits' } : { kind: 'plays', plays, aside: true },
    ...(needsHand ? [{ kind: 'summary', of: 'hand' } as const] : []),
  ];
}

export function mentions(fact: FactOf<'cat-and-mouse'>): ClearPhrase | undefined {
  switch (fact.kind) {
    case 'happened': {
      const last = fact.events.findLast((event) => event.kind !== 'cleared');
      return last?.kind === 'played' && last.seat === VIEWER && last.uncovered
        ? phraseFor(spotOf(last.from))
        : undefined;
    }
    case 'stock-fits':
      return STOCK;
    case 'summary':
      return fact.of === 'stock' ? STOCK : undefined;
    case 'shows':
      return phraseFor(spotOf(fact.from));
    case 'fits':
      return phraseFor(spotOf(fact.play.from));
    case 'plays':
      return !fact.aside && fact.plays.length === 1 ? phraseFor(spotOf(fact.plays[0].from)) : undefined;
    case 'discard-pile':
      return fact.seat === VIEWER ? { from: pileName('discard', fact.index) } : undefined;
    case 'whereabouts':
      return { card: nameOf(fact.card) };
    case 'browsed':
    case 'held':
      return phraseFor(fact.spot);
    default:
      return undefined;
  }
}

export function listed(fact: FactOf<'cat-and-mouse'>, view: View): ClearPhrase[] {
  if (fact.kind !== 'plays' || fact.aside) return [];
  return fact.plays.map(({ from }) => ({ ...phraseFor(spotOf(from)), card: nameOf(cardFrom(view, from)) }));
}

export function example(view: View): Move | undefined {
  if (view.over) return undefined;
  const hand = sorted(knownCards(view.players[VIEWER].hand));
  const card = hand.findLast((each) => each !== WILD) ?? hand[0];
  return naturalPlays(view)[0] ?? { kind: 'discard', card, pile: bestDiscardPile(view, card) };
}

/** A run is worth teaching from this length. */
const TEACHABLE_RUN = 3;

export function lessons(view: View, events: readonly Event[]): Lesson<'cat-and-mouse'>[] {
  const useful: Extract<Fact, { kind: 'lesson' }>[] = [];
  const kind = 'lesson';
  const newTurn = opponentsPart(events).length > 0;
  if (events.length === 0)
    return [{ name: 'cat-and-mouse-start', fact: { kind, lesson: 'cat-and-mouse-start' } }];
  if (newTurn) useful.push({ kind, lesson: 'cat-and-mouse-ask' });
  else if (naturalPlays(view).length === 0) useful.push({ kind, lesson: 'discard' });
  if (sourcesOf(view.players[VIEWER]).some((from) => cardFrom(view, from) === WILD))
    useful.push({ kind, lesson: 'wild' });
  for (const build of PILES) {
    const first = needAt(view, build);
    const { length } = longestRun(view, build, Math.min(TEACHABLE_RUN, HIGHEST + 1 - first));
    if (length === TEACHABLE_RUN) useful.push({ kind, lesson: 'run', first, last: first + length - 1 });
  }
  return useful.map((fact) => ({ name: fact.lesson, fact }));
}
