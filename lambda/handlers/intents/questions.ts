import { ACE } from '../../engine/cards.ts';
import { COLUMNS } from '../../games/klondike/rules/table.ts';
import type { Command, Query } from '../../play/command.ts';
import { type PileName, pileName, UNCLEAR } from '../../play/names.ts';
import type { QUESTIONS } from '../../speech/vocabulary/intents/questions.ts';
import { cardNumber, cardOrIt, isPile, type Named, numbered } from './parts.ts';
import type { Heard, Readers } from './slots.ts';

const FIRST_OPPONENT = 1;

export function ask(query: Query): Command {
  return { kind: 'ask', query };
}

/** "What's on three" asks about a pile and "what's on hearts" about a foundation; any other card is looked for. */
function about(thing: Named, detail?: 'count'): Command {
  const pile = (name: PileName | typeof UNCLEAR): Command =>
    ask({ about: 'pile', pile: name, ...(detail && { detail }) });
  const number = cardNumber(thing);
  if (number !== null && number <= COLUMNS.length && !detail) return pile(numbered('any', number));
  switch (thing?.kind) {
    case 'pile':
      return pile(thing);
    case 'card-in-pile':
      return pile(thing.pile);
    case 'card':
      if (thing.suit && !thing.rank) return pile({ ...pileName('foundation'), suit: thing.suit });
      return ask({ about: 'where', card: thing });
    case 'wild-as':
      return ask({ about: 'where', card: thing.card });
    case 'it':
      return { kind: 'repeat' };
    case 'any-card':
      // "How many cards are left", "what's the top card".
      return pile(pileName(detail ? 'stock' : 'waste'));
    default:
      return pile(UNCLEAR);
  }
}

/** An opponent who was not made out is every opponent: the answer is only longer. */
export function seatOf(heard: Heard): { seat?: number } {
  const seat = heard.meaning('opponent');
  return typeof seat === 'number' ? { seat } : {};
}

export const QUESTION_READERS: Readers<typeof QUESTIONS> = {
  TableIntent: ask({ about: 'table' }),
  MyCardsIntent: ask({ about: 'mine' }),
  HandIntent: about(pileName('hand')),
  TopsIntent: ask({ about: 'tops' }),
  FaceDownIntent: ask({ about: 'face-down' }),
  ScoreIntent: ask({ about: 'score' }),
  OpponentScoreIntent: ask({ about: 'score' }),
  MovesIntent: ask({ about: 'moves' }),
  UpMovesIntent: ask({ about: 'goes-on', target: pileName('foundation') }),
  FoundationsIntent: about(pileName('foundation')),
  BuildsIntent: about(pileName('build')),
  DiscardsIntent: about(pileName('discard')),
  WasteIntent: about(pileName('waste')),
  PileIntent: (heard) =>
    heard.words('thing') === 'cards' ? ask({ about: 'mine' }) : about(heard.meaning('thing')),
  EmptyPilesIntent: (heard) => {
    const pile = heard.meaning('pile');
    return about(pile && { ...pile, empty: true });
  },
  HaveIntent: (heard) => {
    // Here "aces" are cards, and not the foundations.
    const thing =
      heard.words('thing') === 'aces' ? ({ kind: 'card', rank: ACE } as const) : heard.meaning('thing');
    return thing?.kind === 'card' ? ask({ about: 'where', card: thing }) : about(thing);
  },
  EmptyColumnsIntent: about({ ...pileName('column'), empty: true }),
  CountIntent: (heard) => about(heard.meaning('thing'), 'count'),
  StockCountIntent: about(pileName('stock'), 'count'),
  CardByCardIntent: (heard) =>
    ask({ about: 'pile', pile: heard.meaning('pile') ?? UNCLEAR, detail: 'cards' }),
  UnderIntent: (heard) => {
    const thing = heard.meaning('thing');
    if (thing?.kind === 'pile') return ask({ about: 'pile', pile: thing, detail: 'cards' });
    return ask({ about: 'under', card: cardOrIt(thing) });
  },
  OpponentUnderIntent: (heard) => {
    const thing = heard.meaning('thing');
    if (thing?.kind === 'pile')
      return ask({ about: 'opponent', ...seatOf(heard), pile: thing, detail: 'cards' });
    return ask({ about: 'under', card: cardOrIt(thing), seat: FIRST_OPPONENT, ...seatOf(heard) });
  },
  SeenIntent: ask({ about: 'pile', pile: pileName('stock'), detail: 'cards' }),
  ComingIntent: ask({ about: 'coming' }),
  NextInPileIntent: (heard) => {
    const pile = heard.meaning('pile');
    if (pile?.pile === 'stock' || pile?.pile === 'deck') return ask({ about: 'pile', pile, detail: 'cards' });
    return isPile(pile, 'build', 'foundation') ? ask({ about: 'goes-on', target: pile }) : about(pile);
  },
  AllStocksIntent: ask({ about: 'opponent', pile: pileName('stock') }),
  WhichGameIntent: ask({ about: 'game' }),
  OpponentIntent: (heard) => ask({ about: 'opponent', ...seatOf(heard) }),
  OpponentPileIntent: (heard) => {
    const pile = heard.meaning('pile');
    return ask({ about: 'opponent', ...seatOf(heard), ...(pile && { pile }) });
  },
  WhereIsIntent: (heard) => ask({ about: 'where', card: cardOrIt(heard.meaning('card')) }),
};
