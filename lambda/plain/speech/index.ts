import { type Card, ofSuit } from '../../engine/cards.ts';
import { VIEWER } from '../../engine/games.ts';
import { cardsOf, type Move } from '../../engine/moves.ts';
import type { Witnessed } from '../../engine/seats.ts';
import { ownHand, type Series, type SeriesEvent, type SeriesRefusal } from '../../engine/series.ts';
import type { CommonFact, FactOf } from '../../play/contract.ts';
import { matches, type Spot } from '../../play/names.ts';
import type { Line } from '../../speech/ssml.ts';
import type { Style, Wording } from '../../speech/wording.ts';
import { cardWords, count, list, number, SUIT_WORDS } from '../../speech/words.ts';
import type { Mismatch, Plain, PlainDoubt, PlainId, Refusal } from '../contract.ts';
import { cardsIn, SUIT_ORDER } from '../play/cards.ts';
import { hintWords, reasonWords } from './advice.ts';
import { answerLines, handLines } from './answers.ts';
import {
  bySuit,
  cardList,
  choiceOf,
  FEW,
  moveWords,
  nameWords,
  oneOf,
  theCard,
  wordsAmong,
} from './cards.ts';
import { inForceLines, titleWords } from './manual.ts';
import { scoreLines } from './scores.ts';
import { whose } from './seats.ts';

const MISMATCHES: Readonly<Record<Mismatch, string>> = {
  'out-of-turn': 'you can play nothing until your turn',
  'only-hand': 'you play only from your hand',
  'not-on-table': "that isn't the card on the table, so name only your own",
  'no-trumps': 'there are no trumps',
  'no-drawing': 'nobody draws in this game',
  'no-bids': 'there is no bidding now',
  'no-suit-to-name': 'there is no suit to name now',
  'nothing-to-keep': 'there is no such card to keep',
  'not-chosen': "you haven't chosen that card",
  'too-many': 'that would be too many',
  'no-skipping': 'the cards that are left still count, so they must be played',
  'no-ducking': 'none of your cards would stay under, so name one, or say low',
  'one-at-a-time': 'cards are played one at a time here',
};

const DUE: Readonly<Record<Move['kind'], string>> = {
  play: 'you must play a card',
  draw: 'you must draw',
  pass: 'first choose your cards to pass',
  bid: 'first bid, or pass',
  trumps: 'first name trumps',
};

/** More cards than this are offered by suit, and not in one question. */
const MOST_IN_QUESTION = 4;

export function plainVoice(game: Plain): Wording<PlainId> {
  return {
    tell: (fact, view, style) => tell(game, fact, view, style),
    ask: (doubt, view, explained) => ask(game, doubt, view, explained),
    phrase: moveWords,
    prompt: (view) => (view.over || view.turn !== VIEWER ? undefined : game.commentary.prompt?.(view)),
    reminder: (view, style) => reminder(game, view, style),
  };
}

function tell(game: Plain, fact: FactOf<PlainId>, view: Series, style: Style): readonly Line[] {
  const { rules, commentary } = game;
  switch (fact.kind) {
    case 'happened':
      return happened(game, fact, view, fact.retold ? { ...style, brief: false, full: true } : style);
    case 'undone':
      return [undoneWords(fact.events), ...reminder(game, view, style)];
    case 'title':
      if (!fact.dealt) return [game.name];
      return [
        { sound: 'deal' },
        view.deal > 1 ? `deal ${number(view.deal)}` : titleWords(game, view, style),
        commentary.dealt?.(view) ?? '',
      ];
    case 'recap':
      return recap(game, view, style);
    case 'hand':
      return handLines(view);
    case 'cue': {
      const moves = rules.legalMoves(view);
      if (moves.length === 0) return fact.after.length === 0 ? commentary.state(view, style) : [];
      return commentary.cue(view, moves, style, fact.after);
    }
    case 'browsed':
      return spotLines(game, fact.spot, view, style);
    case 'held':
      return [{ sound: 'drum' }, `holding the ${spotLines(game, fact.spot, view, style)}`];
    case 'example':
      return [`try saying: ${moveWords(fact.move)}`];
    case 'answer':
      return answerLines(game, fact.query, view, style);
    case 'in-force':
      return inForceLines(game, view);
    case 'any-cards':
      return [...commentary.state(view, style), 'any of your cards may go'];
    case 'moves':
      return [`${fact.asked ? 'yes, ' : ''}you can ${offerWords(fact.moves)}`];
    case 'refused':
      return [refusalWords(game, fact.refusal, view, style)];
    case 'mismatch':
      return [MISMATCHES[fact.because]];
    case 'not-held': {
      const { name } = fact;
      const moves = rules.legalMoves(view);
      const suited = name.suit && name.rank ? ofSuit(ownHand(view), name.suit) : [];
      const isFew = moves.length > 0 && cardsIn(moves).length <= FEW;
      const nearest = isFew ? [`you can ${offerWords(moves)}`] : bySuit(suited, 'your');
      return [`you have no ${name.other ? 'other ' : ''}${nameWords(name)}`, ...(style.brief ? [] : nearest)];
    }
    case 'chosen': {
      const left = cardsOf(rules.legalMoves(view)[0]).length - fact.cards.length;
      if (fact.cards.length === 0) return [`choose ${count(left, 'card')}`];
      return [`passing ${cardList(fact.cards)}`, `${number(left)} more`];
    }
    case 'hint':
      return [hintWords(game, view, fact)];
    case 'why':
      return [reasonWords(game, view, fact)[1]];
    case 'tip':
      return [game.manual.firstTips[fact.name]];
  }
}

function happened(
  game: Plain,
  { events, forcedFrom = events.length, skipped }: CommonFact<PlainId> & { kind: 'happened' },
  view: Series,
  style: Style,
): Line[] {
  const end = events.findIndex(({ kind }) => kind === 'scored');
  if (end < 0) return [...game.commentary.narrate(events, view, style, forcedFrom)];
  const { bySeat } = events[end] as SeriesEvent & { kind: 'scored' };
  // Of skipped tricks, only what followed the last is told.
  const start = skipped ? events.findLastIndex(({ kind }) => kind === 'took') + 1 : 0;
  const rest = events.slice(end + 1);
  return [
    ...game.commentary.narrate(events.slice(start, end), view, style, forcedFrom - start),
    ...scoreLines(game, bySeat, rest.length > 0 ? { ...view, over: false } : view, style),
    ...happened(game, { kind: 'happened', events: rest }, view, style),
  ];
}

function recap(game: Plain, view: Series, style: Style): readonly Line[] {
  if (view.over)
    return scoreLines(game, view.players, view, style).filter((line) => typeof line === 'string');
  // Where there is more to do than follow suit, the hand alone does not tell the choice.
  const moves = game.rules.legalMoves(view);
  const hasCalls = moves.some((move) => cardsOf(move).length === 0 && move.kind !== 'trumps');
  const choice = hasCalls && cardsIn(moves).length <= FEW ? `you can ${offerWords(moves)}` : '';
  return [...game.commentary.state(view, style), ...handLines(view), choice];
}

/** The table, and of the hand only the cards that may be played, if there are any. */
function reminder(game: Plain, view: Series, style: Style): readonly Line[] {
  const moves = game.rules.legalMoves(view);
  const { length } = cardsIn(moves);
  if (length === 0 || length > FEW) return recap(game, view, style);
  return [...game.commentary.state(view, style), `you can ${offerWords(moves)}`];
}

function undoneWords([first]: readonly Witnessed[]): string {
  const played = first?.kind === 'played' && (first as SeriesEvent & { kind: 'played' });
  return played ? `the ${cardWords(played.card)} is back in your hand` : 'undone';
}

function spotLines(game: Plain, { pile, card: name }: Spot, view: Series, style: Style): readonly Line[] {
  const card = ownHand(view).find((each) => name && matches(each, name));
  return card ? [cardWords(card)] : answerLines(game, { about: 'pile', pile }, view, style);
}

/** Completes "you can". */
function offerWords(moves: readonly Move[]): string {
  const cards = cardsIn(moves);
  const bids = moves.flatMap((move) => (move.kind === 'bid' ? number(move.tricks) : []));
  const suits = moves.flatMap((move) => (move.kind === 'trumps' ? SUIT_WORDS[move.suit] : []));
  return [
    cards.length > 0 && `play ${cardList(cards, 'or')}`,
    bids.length > 0 && `bid ${bids.length > 1 ? `from ${bids[0]} to ${bids.at(-1)}` : bids[0]}`,
    suits.length > 0 && `make ${list(suits, 'or')} trumps`,
    ...moves.filter(({ kind }) => kind === 'draw' || kind === 'pass').map((move) => wordsAmong(moves, move)),
  ]
    .filter(Boolean)
    .join('; or ');
}

function refusalWords({ rules, commentary }: Plain, refused: Refusal, view: Series, style: Style): string {
  const own = commentary.whyNot?.(refused, view, rules.legalMoves(view));
  if (own) return own;
  const refusal = refused as SeriesRefusal;
  switch (refusal.cause) {
    case 'over':
      return 'the deal is over';
    case 'not-your-turn':
      return `it's ${whose(style, refusal.seat)} turn`;
    case 'not-held':
      return `you don't hold ${theCard(refusal.card)}`;
    case 'not-now':
      return DUE[refusal.due];
  }
}

function ask(game: Plain, doubt: PlainDoubt, view: Series, explained: boolean): readonly Line[] {
  switch (doubt.about) {
    case 'card':
      if (doubt.cards.length > MOST_IN_QUESTION) return [...bySuit(doubt.cards, 'your'), 'which card?'];
      return [`${explained ? cardList(doubt.cards, 'or') : choiceOf(doubt.cards)}?`];
    case 'suit':
      return [
        doubt.card ? cardWords(doubt.card) : '',
        explained ? lengthsWords(ownHand(view).filter((card) => card !== doubt.card)) : '',
        'which suit?',
      ];
    case 'bid':
      return [`you can ${offerWords(game.rules.legalMoves(view))}`, 'how many?'];
    case 'skip':
      return ['all the points are gone', 'skip the tricks that are left?'];
  }
}

function lengthsWords(hand: readonly Card[]): string {
  const suits = SUIT_ORDER.filter((suit) => ofSuit(hand, suit).length > 0);
  return `you hold ${list(suits.map((suit) => count(ofSuit(hand, suit).length, oneOf(suit))))}`;
}
