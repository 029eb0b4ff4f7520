import { VIEWER } from '../../../engine/games.ts';
import type { Event } from '../rules/apply.ts';
import { HIGHEST } from '../rules/cards.ts';
import type { Play } from '../rules/moves.ts';
import type { View } from '../rules/table.ts';
import { cardFrom, needAt } from './choices.ts';

/** What the person can tell of the table after a play, before making it: whatever it would show stays unknown. */
export function foresee(view: View, { from, build }: Play): View {
  const seat = view.players[VIEWER];
  const after = {
    ...seat,
    stock: from.pile === 'stock' ? seat.stock.slice(0, -1) : seat.stock,
    hand: from.pile === 'hand' ? seat.hand.toSpliced(seat.hand.indexOf(from.card), 1) : seat.hand,
    discards: seat.discards.map((pile, index) =>
      from.pile === 'discard' && from.index === index ? pile.slice(0, -1) : pile,
    ),
  };
  const pile = needAt(view, build) === HIGHEST ? [] : [...view.builds[build], cardFrom(view, from)];
  return { ...view, builds: view.builds.with(build, pile), players: view.players.with(VIEWER, after) };
}

/** The view without the stock card or the hand that these events showed. */
export function veil(view: View, events: readonly Event[]): View {
  const newStock = events.some((event) => event.kind === 'played' && event.from.pile === 'stock');
  const newHand = events.some((event) => event.kind === 'dealt' && event.midTurn);
  if (!newStock && !newHand) return view;
  const seat = view.players[VIEWER];
  const stock = newStock ? seat.stock.map(() => null) : seat.stock;
  const hand = newHand ? seat.hand.map(() => null) : seat.hand;
  return { ...view, players: view.players.with(VIEWER, { ...seat, stock, hand }) };
}
