import { type Card, sorted, WILD } from '../../lambda/games/cat-and-mouse/rules/cards.ts';
import { cardAt, legalMoves, type Move } from '../../lambda/games/cat-and-mouse/rules/moves.ts';
import { knownCards, type View } from '../../lambda/games/cat-and-mouse/rules/table.ts';

/** The baseline: the stock if it fits, else any card that fits, wilds last, else discard the highest card. */
export function greedy(view: View): Move[] {
  const seat = view.players[view.turn];
  const plays = legalMoves(view).filter((move) => move.kind === 'play');
  const play = plays.find(({ from }) => from.pile === 'stock' || cardAt(seat, from) !== WILD) ?? plays[0];
  if (play) return [play];

  // A wild always plays, so none is left by now.
  const card = sorted(knownCards(seat.hand)).at(-1) as Exclude<Card, typeof WILD>;
  const tops = seat.discards.map((pile): Card | number | undefined => pile.at(-1));
  const pile = [card, undefined, card + 1].map((top) => tops.indexOf(top)).find((index) => index >= 0);
  return [{ kind: 'discard', card, pile: pile ?? 0 }];
}
