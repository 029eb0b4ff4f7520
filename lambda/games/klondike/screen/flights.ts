import { ACE, type Card, cardOf, rankOf, SUITS, suitOf } from '../../../engine/cards.ts';
import type { SceneOf } from '../../../play/scene.ts';
import type { Box } from '../../../screen/box.ts';
import type { Flight } from '../../../screen/picture.ts';
import { faceOf } from '../../../screen/piles.ts';
import type { Place } from '../rules/moves.ts';
import { inColumn, inWaste, type Places } from './places.ts';

/** The way of each card that has just moved, or been taken back. */
export function flights({ view, change }: SceneOf<'klondike'>, places: Places): Flight[] {
  if (!change) return [];
  const fanned = view.waste.slice(-view.draw);

  /** Where a card lies in a pile, or where the pile ends if the card has left it. */
  function boxOf(card: Card, place: Place | 'stock'): Box {
    if (place === 'stock') return places.stock;
    if (place === 'waste') return inWaste(places, Math.max(0, fanned.indexOf(card)));
    if (place === 'foundation') return places.foundations[SUITS.indexOf(suitOf(card))];
    const { down, up } = view.columns[place];
    const depth = up.includes(card) ? down.length + up.indexOf(card) : -1;
    return inColumn(places, view, place).at(depth) ?? places.columns[place];
  }

  function under(card: Card, place: Place | 'stock'): Card | undefined {
    if (place === 'foundation' && rankOf(card) > ACE) return cardOf(rankOf(card) - 1, suitOf(card));
    return place === 'waste' && view.draw === 1 ? view.waste[view.waste.indexOf(card) - 1] : undefined;
  }

  const { events, undone } = change;
  const lastDraw = events.findLast(({ kind }) => kind === 'drew');
  return (undone ? events.toReversed() : events).flatMap((event) => {
    if (event.kind !== 'moved' && !(event.kind === 'drew' && event === lastDraw)) return [];
    const way = event.kind === 'moved' ? [event.from, event.to] : (['stock', 'waste'] as const);
    const [from, to] = undone ? way.toReversed() : way;
    const [start, end] = [boxOf(event.cards[0], from), boxOf(event.cards[0], to)];
    return event.cards.map((card, depth): Flight => {
      const [at, below] = [boxOf(card, to), under(card, to)];
      // A run keeps its shape on the way.
      const leaves = event.kind === 'moved' ? { ...start, y: start.y + at.y - end.y } : boxOf(card, from);
      return {
        face: faceOf(card),
        from: leaves,
        to: at,
        onto: below && faceOf(below),
        pace: depth > 0 ? 'together' : undefined,
      };
    });
  });
}
