import { VIEWER } from '../../engine/games.ts';
import { cardsOf, type Move } from '../../engine/moves.ts';
import type { Witnessed } from '../../engine/seats.ts';
import { isOneDeal, ownHand, type Series } from '../../engine/series.ts';
import type { ClearBatch, ClearQuery, FactOf, Group, Plan, Play, Reading } from '../../play/contract.ts';
import { type ClearPhrase, isPile, nameOf, type PileName, pileName } from '../../play/names.ts';
import type { Plain, PlainId } from '../contract.ts';
import { cardsIn, SUIT_ORDER, sorted } from './cards.ts';
import { choose, faultIn } from './choices.ts';
import { dueAmong, findCard, HAND, interpret, judge, mismatch, phraseOf, refine } from './matcher.ts';
import { gather } from './passing.ts';

type Fact = FactOf<PlainId>;

export function plainPlay(game: Plain): Play<PlainId> {
  const { rules, choices, commentary } = game;
  const tipNames = Object.keys(game.manual.firstTips);
  return {
    choiceParts: ['players', 'length', 'target', 'level', 'rules'],
    ruleNames: Object.keys(choices.rules),
    faultIn: (choice) => faultIn(choices, choice),
    choose: (choice, last) => choose(choices, choice, last) as never,
    optionsOf: ({ options }) => options,
    deal: rules.deal as never,
    dealNextRound: rules.dealNextRound as never,
    result(view) {
      const result = rules.result(view);
      return (
        result && {
          won: result.won,
          score: result.score,
          ...(result.tied && { tied: true }),
          ...(rules.lowWins && { lowWins: true }),
          ...(isOneDeal(view.options) && { unranked: true }),
        }
      );
    },
    undoHelps: true,

    name: phraseOf,
    interpret: (view, phrase) => read(game, view, phrase),
    gather: (view, chosen, phrases) => gather(game, view, chosen, phrases),
    pick(view, phrase) {
      const found = findCard(game, view, rules.legalMoves(view), phrase);
      return 'card' in found ? { spot: { pile: HAND, card: nameOf(found.card) } } : found;
    },
    refine: (_, phrase, part, name) => refine(phrase, part, name),
    choices(doubt) {
      if (doubt.about === 'card') return doubt.cards.map(nameOf);
      return doubt.about === 'suit' ? SUIT_ORDER.map((suit) => ({ kind: 'card', suit })) : [];
    },
    commandFor: (pile) => ({ kind: 'ask', query: { about: 'pile', pile } }),
    takesCards: (pile) => !isPile(pile, 'hand', 'deck', 'stock'),
    plan: (view, batch) => plan(game, view, batch),

    forced(view) {
      const [move, other] = rules.legalMoves(view);
      return other ? undefined : move;
    },
    opening: (after) => [{ kind: 'hand' }, { kind: 'cue', after }],
    opponentsPart: (events, seat) => movesOf(events, seat),
    remarks: (_, after) => [{ kind: 'cue', after }],
    propose: (view) =>
      commentary.isSettled?.(view) ? { doubt: { about: 'skip' }, command: { kind: 'finish' } } : null,

    answer: (view, query) => answer(game, view, query),
    recall: (_, query) => [{ kind: 'answer', query }],
    inForce: { kind: 'in-force' },
    mentions: (fact, view) => mentions(game, fact, view),
    listed: (fact) =>
      fact.kind === 'moves' ? cardsIn(fact.moves).map((card) => ({ card: nameOf(card) })) : [],
    groups: (view) => groups(game, view),
    locate(pile, view) {
      const group = isPile(pile, 'hand') ? 0 : isPile(pile, 'stock', 'deck') ? 2 : 1;
      return group < groups(game, view).length ? { group } : null;
    },

    hint(view, deadline) {
      const [first] = rules.legalMoves(view);
      if (!first) return { moves: [], fact: { kind: 'answer', query: { about: 'deal', topic: 'turn' } } };
      const [move] = game.bot.choose(view, 'hard', deadline);
      const advice = { move, reason: game.reasonFor(view, move) };
      return { moves: [move], fact: { kind: 'hint', ...advice }, why: { kind: 'why', ...advice } };
    },
    judge: (view, phrase, hinted) => judge(game, view, phrase, hinted),
    isAsking: (view) => Boolean(commentary.isAsking?.(view)),
    example: (view) => rules.legalMoves(view)[0],
    lessonNames: tipNames.map((name) => `${game.id}-${name}`),
    lessons: (_, events) =>
      (events.length === 0 ? tipNames.slice(0, 1) : tipNames.slice(1)).map((name) => ({
        name: `${game.id}-${name}`,
        fact: { kind: 'tip', name },
      })),
    chances: () => ({ kind: 'answer', query: { about: 'score' } }),
  };
}

function read(game: Plain, view: Series, phrase: ClearPhrase): Reading<PlainId> {
  const gathered = gather(game, view, [], [phrase]);
  if (!gathered) return interpret(game, view, phrase);
  return 'chosen' in gathered ? { part: 'card' } : gathered;
}

function plan(game: Plain, view: Series, batch: ClearBatch): Plan<PlainId> {
  if (batch.kind === 'draw' || batch.kind === 'draw-until') return { phrase: { call: { verb: 'draw' } } };
  if (batch.kind !== 'finish') return mismatch('one-at-a-time');
  if (!game.commentary.isSettled?.(view)) return mismatch('no-skipping');
  return {
    policy: (progress) => game.rules.legalMoves(progress.view)[0],
    idle: { kind: 'answer', query: { about: 'deal', topic: 'turn' } },
    skips: true,
  };
}

/** All that followed the first move of an opponent, or only what one seat did. */
function movesOf<Event extends Witnessed>(events: readonly Event[], seat?: number): readonly Event[] {
  if (seat !== undefined) return events.filter((event) => event.seat === seat);
  const first = events.findIndex((event) => event.seat !== undefined && event.seat !== VIEWER);
  return first < 0 ? [] : events.slice(first);
}

function answer(game: Plain, view: Series, query: ClearQuery): readonly Fact[] {
  if (query.about !== 'moves' && query.about !== 'fits' && query.about !== 'goes-on')
    return [{ kind: 'answer', query }];
  const legal = game.rules.legalMoves(view);
  if (legal.length === 0 && !view.over) return mismatch('out-of-turn').refused;
  const reading =
    query.about === 'fits' || legal.length === 0
      ? read(game, view, 'phrase' in query ? query.phrase : {})
      : null;
  if (reading && 'refused' in reading) return reading.refused;
  if (dueAmong(legal) === 'cards') return [{ kind: 'any-cards' }];
  return [
    reading ? { kind: 'moves', moves: meant(legal, reading), asked: true } : { kind: 'moves', moves: legal },
  ];
}

/** The legal moves that a reading leaves open. */
function meant(legal: readonly Move[], reading: Reading<PlainId>): readonly Move[] {
  if ('move' in reading) return [reading.move];
  if ('guess' in reading) return [reading.guess];
  const doubt = 'doubt' in reading ? reading.doubt : undefined;
  const cards = doubt?.about === 'card' ? doubt.cards : doubt?.about === 'suit' && doubt.card && [doubt.card];
  return cards ? legal.filter((move) => cardsOf(move).some((card) => cards.includes(card))) : legal;
}

/** "It" is the card of a hint, or the only one that was just said to be playable. */
function mentions(game: Plain, fact: Fact, view: Series): ClearPhrase | undefined {
  if (fact.kind === 'browsed' || fact.kind === 'held') return fact.spot.card && { card: fact.spot.card };
  if (fact.kind === 'answer' && fact.query.about === 'where') return { card: fact.query.card };
  const isCue = fact.kind === 'cue' || fact.kind === 'recap';
  const moves = isCue
    ? game.rules.legalMoves(view)
    : 'moves' in fact
      ? fact.moves
      : 'move' in fact && [fact.move];
  if (!moves) return undefined;
  const [card, other] = cardsIn(moves);
  // With several cards or none, "it" is any playable card, and so is asked about.
  return { card: card && !other ? nameOf(card) : undefined };
}

function groups({ commentary }: Plain, view: Series): Group[] {
  const hand = sorted(ownHand(view)).map((card) => ({ pile: HAND, card: nameOf(card) }));
  const piles: PileName[] = [
    pileName('waste'),
    ...('stock' in commentary.middle(view, []) ? [pileName('stock')] : []),
  ];
  return [
    { spots: hand.length > 0 ? hand : [{ pile: HAND }] },
    ...piles.map((pile) => ({ spots: [{ pile }] })),
  ];
}
