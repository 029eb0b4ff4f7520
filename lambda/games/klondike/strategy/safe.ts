import { type Card, colourOf, rankOf, SUITS, suitColour, suitOf } from '../../../engine/cards.ts';
import type { Layout } from '../rules/table.ts';

/**
 * Whether a card fits its foundation and no column can need it.
 *
 * A red six is needed only to hold a black five, and that five only to hold a red four. Once all of
 * those could go straight up themselves, the six has no more work to do.
 */
export function isSafeUp({ foundations }: Layout, card: Card): boolean {
  const rank = rankOf(card);
  return (
    foundations[suitOf(card)] === rank - 1 &&
    SUITS.every((suit) => foundations[suit] >= rank - (suitColour(suit) === colourOf(card) ? 3 : 2))
  );
}
