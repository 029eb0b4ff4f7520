import type { View } from '../rules/table.ts';
import { messOf } from './discard.ts';
import { PILE_COUNT, type Piles } from './piles.ts';
import type { Position } from './position.ts';
import { WILD_RANK } from './ranks.ts';
import { Reach } from './reach.ts';
import { rivalsOf } from './rival.ts';
import type { Judge } from './search.ts';

/** What the normal player thinks things are worth, in stock cards. */
const WORTH = { wild: 0.5, newCard: 0.1, freshHand: 0.3, gapToStock: -0.05, mess: -0.015 };
/** The cost of leaving a rival this many cards short of their stock card. */
const THREAT = [0.9, 0.45, 0.2, 0.08, 0.02, 0, 0];
/** Beyond this, one badly placed discard is as bad as another. */
const WORST_MESS = 8;

/** Judges by the strategy guide: keep wilds, draw cards, near the stock card, block, and stack in order. */
export function normalJudge(view: View, position: Position): Judge {
  const rivals = rivalsOf(view);
  const reach = new Reach();
  return () => {
    const { needs, piles, held, stock } = position;
    let value = WORTH.wild * position.hand[WILD_RANK] + WORTH.newCard * position.draws;
    value += WORTH.mess * totalMess(piles);
    for (let pile = 0; pile < PILE_COUNT; pile++) if (piles.top(pile) === WILD_RANK) value += WORTH.wild;
    for (const rival of rivals) value -= THREAT[rival.reachOn(needs).gaps] / rivals.length;
    if (position.stockPlayed) return value;
    reach.survey(needs, piles, held, stock);
    return value + WORTH.gapToStock * reach.gaps + (position.parting ? 0 : WORTH.freshHand);
  };
}

function totalMess(piles: Piles): number {
  const { cards, tops } = piles;
  let mess = 0;
  for (let pile = 0; pile < PILE_COUNT; pile++) {
    for (let at = tops[pile], left = piles.height(pile); left > 0; at--, left--) {
      mess += Math.min(WORST_MESS, messOf(cards[at], cards[at - 1]));
    }
  }
  return mess;
}
