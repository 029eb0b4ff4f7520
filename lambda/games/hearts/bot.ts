import { type Card, heightOf, ofSuit, suitOf, without } from '../../engine/cards.ts';
import { NO_DEADLINE } from '../../engine/deadline.ts';
import { VIEWER } from '../../engine/games.ts';
import { best } from '../../engine/lists.ts';
import { cardsOf, type Move } from '../../engine/moves.ts';
import type { Reason } from '../../engine/reasons.ts';
import { idOf, NONE } from '../../engine/search/masks.ts';
import { rate, type Strategy, searchingBot } from '../../engine/search/search.ts';
import { ownHand } from '../../engine/series.ts';
import { openTrick, playedCards, topCard } from '../../engine/tricks.ts';
import { HeartsPlayout } from './playout.ts';
import { JACK_OF_DIAMONDS, MOON, penaltyOf, QUEEN_OF_SPADES, rules, type View } from './rules.ts';

export const strategy: Strategy<View> = {
  rules,
  levels: {
    easy: { work: 30_000, tolerance: 4, lapses: 100 },
    normal: { work: 30_000, tolerance: 3, lapses: 100 },
    hard: { work: 200_000, tolerance: 0.05, lapses: 0 },
  },
  stake: 15,
  playout: (view, level) => new HeartsPlayout(view, level === 'hard'),
};

export const bot = searchingBot(strategy);

/** Whether the move is worth more to a player who goes on to try for the moon, or leads there anyway. */
function isForMoon(view: View, playout: HeartsPlayout, move: Move): boolean {
  if (!playout.lines.some(({ shoots }) => shoots)) return false;
  const lines = [false, true].map((shoots) => ({
    move: { ...move },
    cards: cardsOf(move).map(idOf),
    shoots,
  }));
  const ratings = rate(view, { ...strategy, stake: 0 }, playout, lines, strategy.levels.normal, NO_DEADLINE);
  const { line, worth } = best(ratings, (rating) => rating.worth);
  return line.shoots || worth > 0.75 * MOON;
}

function passReason(hand: readonly Card[], cards: readonly Card[]): Reason {
  if (cards.some(catchesQueen)) return { why: 'pass-spades' };
  const last = cards.find((card) => ofSuit(without(hand, cards), suitOf(card)).length === 0);
  return last ? { why: 'void-suit', suit: suitOf(last) } : highOrBest(best(cards, heightOf));
}

function catchesQueen(card: Card): boolean {
  return suitOf(card) === 'S' && heightOf(card) >= heightOf(QUEEN_OF_SPADES);
}

function highOrBest(card: Card): Reason {
  return { why: heightOf(card) >= 10 ? 'shed-high' : 'plays-out-best' };
}

function playReason(view: View, card: Card, isMoonNear: boolean): Reason {
  const [hand, trick, suit] = [ownHand(view), openTrick(view.tricks), suitOf(card)];
  const isLone = ofSuit(hand, suit).length === 1;
  if (trick.length === 0) {
    const isQueenOut = ![...playedCards(view.tricks), ...hand].includes(QUEEN_OF_SPADES);
    if (suit === 'S' && isQueenOut && !catchesQueen(card)) return { why: 'draw-queen' };
    if (heightOf(card) <= 7) return { why: 'lead-low' };
    return isLone ? { why: 'void-suit', suit } : highOrBest(card);
  }
  const top = topCard(trick);
  const hasPoints = [...trick, card].some(penaltyOf);
  if (topCard([...trick, card]) === card) {
    if (view.options.jackOfDiamonds && [...trick, card].includes(JACK_OF_DIAMONDS))
      return { why: 'take-jack' };
    if (isMoonNear && hasPoints) return { why: 'stop-moon' };
    if (view.tricks.length === 1) return { why: 'free-trick' };
    if (ofSuit(hand, suit).every((own) => heightOf(own) > heightOf(top))) return { why: 'cannot-duck' };
    return { why: hasPoints ? 'plays-out-best' : 'free-trick' };
  }
  if (card === QUEEN_OF_SPADES) return { why: 'throw-queen' };
  if (suit === suitOf(top)) return { why: 'duck', card: top };
  if (suit === 'H') return { why: 'throw-heart' };
  return isLone && !catchesQueen(card) ? { why: 'void-suit', suit } : highOrBest(card);
}

export function reasonFor(view: View, move: Move): Reason {
  if (!view.choosing && rules.legalMoves(view).length === 1) return { why: 'only-move' };
  const playout = new HeartsPlayout(view, true);
  const shooter = playout.shooter();
  if (isForMoon(view, playout, move)) return { why: 'shoot-moon' };
  if (move.kind !== 'play') return passReason(ownHand(view), cardsOf(move));
  return playReason(view, move.card, shooter !== NONE && shooter !== VIEWER);
}
