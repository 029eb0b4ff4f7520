import type { Command, Query } from '../../play/command.ts';
import { type MovePhrase, type PileName, pileName, UNCLEAR } from '../../play/names.ts';
import type { QUESTIONS } from '../../speech/vocabulary/intents/questions.ts';
import { cardFrom, discarded, moveTo, sentUp } from './moves.ts';
import { bareNumber, cardOrIt, type Named, numbered, subject } from './parts.ts';
import type { Heard, Readers } from './slots.ts';

const MOST_PILES = 7;

function ask(query: Query): Command {
  return { kind: 'ask', query };
}

function fits(phrase: MovePhrase): Command {
  return ask({ about: 'fits', phrase });
}

/** "What's on three" asks about a pile and "what's on hearts" about a foundation; any other card is looked for. */
function about(thing: Named, detail?: 'count'): Command {
  const pile = (name: PileName | typeof UNCLEAR): Command =>
    ask({ about: 'pile', pile: name, ...(detail && { detail }) });
  const number = bareNumber(thing);
  if (number !== null && number <= MOST_PILES && !detail) return pile(numbered('any', number));
  switch (thing?.kind) {
    case 'pile':
      return pile(thing);
    case 'card-in-pile':
      return pile(thing.pile);
    case 'card':
      if (thing.suit && !thing.rank) return pile({ ...pileName('foundation'), suit: thing.suit });
      return ask({ about: 'where', card: thing });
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
function opponent(heard: Heard): Query & { about: 'opponent' } {
  const seat = heard.meaning('opponent');
  return typeof seat === 'number' ? { about: 'opponent', seat } : { about: 'opponent' };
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
    const thing = heard.meaning('thing');
    return thing?.kind === 'card' ? ask({ about: 'where', card: thing }) : about(thing);
  },
  CountIntent: (heard) => about(heard.meaning('thing'), 'count'),
  StockCountIntent: about(pileName('stock'), 'count'),
  CardByCardIntent: (heard) =>
    ask({ about: 'pile', pile: heard.meaning('pile') ?? UNCLEAR, detail: 'cards' }),
  OpponentIntent: (heard) => ask(opponent(heard)),
  OpponentPileIntent: (heard) => {
    const pile = heard.meaning('pile');
    return ask({ ...opponent(heard), ...(pile && { pile }) });
  },
  WhereIsIntent: (heard) => ask({ about: 'where', card: cardOrIt(heard.meaning('card')) }),
  GoesOnIntent: (heard) => {
    const thing = heard.meaning('thing');
    return ask({ about: 'goes-on', target: thing?.kind === 'pile' ? thing : cardOrIt(thing) });
  },
  NeedsIntent: ask({ about: 'goes-on', target: pileName('build') }),
  FitsIntent: (heard) => {
    const thing = heard.meaning('thing');
    return thing?.kind === 'any-card' ? ask({ about: 'moves' }) : fits(subject(thing));
  },
  FitsOnIntent: (heard) => fits(moveTo(heard.meaning('thing'), heard.meaning('place'))),
  FitsFromIntent: (heard) => fits(cardFrom(heard)),
  FitsUpIntent: (heard) => fits(sentUp(heard.meaning('thing'))),
  FitsDiscardIntent: (heard) => fits(discarded(heard.meaning('card'))),
  LastMoveIntent: { kind: 'history', span: 'last' },
  OpponentMoveIntent: { kind: 'history', span: 'opponents' },
  RecentMovesIntent: { kind: 'history', span: 'few' },
  ExplainIntent: { kind: 'explain' },
  HintIntent: { kind: 'hint' },
  DoItIntent: { kind: 'do-it' },
  CanIWinIntent: { kind: 'can-i-win' },
};
