import { countBits } from '../../../../engine/count-bits.ts';
import { PILE_COUNT } from '../piles.ts';
import { isNumber, RING, stepsUp, WILD_RANK } from '../ranks.ts';
import {
  DEPTHS,
  HAND_SIZES,
  INPUT,
  type Inputs,
  LIES,
  MOST,
  PER_CARD,
  SPANS,
  STRETCHES,
  WILD_COUNTS,
} from './inputs.ts';
import { breaksIn, isBreak, lieOf, NUMBER_BITS, type Outlook, spanOf } from './outlook.ts';

/** How well the discard piles are stacked, and how soon a card that spoils one could be played off. */
export function describePiles(inputs: Inputs, { position, reach, held, tops }: Outlook): void {
  const { piles } = position;
  const { cards } = piles;
  let wildTops = 0;
  let discards = 0;
  let owned = held;
  for (let pile = 0; pile < PILE_COUNT; pile++) {
    const top = piles.tops[pile];
    const height = piles.height(pile);
    inputs.add(INPUT.height + Math.min(height, MOST.height));
    discards += height;
    for (let depth = 0; depth < height; depth++) owned |= 1 << cards[top - depth];
    for (let depth = 0; depth < DEPTHS && depth < height - 1; depth++) {
      inputs.add(INPUT.lie + depth * LIES + lieOf(cards[top - depth], cards[top - depth - 1]));
    }
    const breaks = breaksIn(piles, pile);
    if (breaks > 0) inputs.add(INPUT.breaks + breaks);
    if (cards[top] === WILD_RANK) wildTops++;
    else if (height > 1 && isBreak(cards, top)) inputs.add(INPUT.gapsToUnblock + reach.gapsTo(cards[top]));
  }
  inputs.add(INPUT.wildTops, wildTops);
  inputs.add(INPUT.discards, (discards / PILE_COUNT) * PER_CARD);
  inputs.add(INPUT.numbersOwned, spanOf(owned & NUMBER_BITS));
  inputs.add(INPUT.distinctTops, PILE_COUNT - countBits(tops));
}

/** What the hand holds, and how well it and the piles complete each other. */
export function describeHand(inputs: Inputs, outlook: Outlook): void {
  const { position, moment, wilds, held, tops, seconds } = outlook;
  const showing = held | tops;
  inputs.add(INPUT.handSize + moment * HAND_SIZES + position.handSize);
  inputs.add(INPUT.wilds + moment * WILD_COUNTS + Math.min(wilds, MOST.wilds));
  inputs.add(INPUT.wildSurplusDrawn, outlook.unseen.wildSurplus * position.draws * PER_CARD);
  inputs.add(INPUT.twinsInHand, position.handSize - wilds - countBits(held));
  inputs.add(INPUT.neighboursInHand, countBits(held & oneUp(held)) * PER_CARD);
  inputs.add(INPUT.handOnTops, countBits(held & tops));
  inputs.add(INPUT.handFitsTops, countBits(oneUp(held) & tops) * PER_CARD);
  inputs.add(INPUT.numbersShowing, spanOf(showing));
  inputs.add(INPUT.neighboursShowing, countBits(showing & oneUp(showing)) * PER_CARD);
  inputs.add(INPUT.numbersNearTops, countBits(seconds & ~showing) * PER_CARD);
}

/** How far the mover's cards could take the builds, and how many of them could be played. */
export function describeReach(inputs: Inputs, outlook: Outlook): void {
  const { position, reach, moment, wilds, held, tops } = outlook;
  const { needs } = position;
  const needed = (1 << needs[0]) | (1 << needs[1]) | (1 << needs[2]) | (1 << needs[3]);
  inputs.add(INPUT.distinctBuilds, PILE_COUNT - countBits(needed));
  for (let span = 0; span < SPANS; span++) {
    inputs.add(INPUT.span + moment * SPANS + span, spanOf(outlook.reachWithWilds(span)));
    inputs.add(INPUT.spanWithoutWilds + moment * SPANS + span, spanOf(reach.within[span]));
  }
  for (let rank = 0; rank < RING; rank++) {
    if (held & (1 << rank)) inputs.add(INPUT.handFromBuilds + outlook.stepsTo(rank));
    if (tops & (1 << rank)) inputs.add(INPUT.topsFromBuilds + outlook.stepsTo(rank));
  }
  inputs.add(INPUT.handPlays, countBits(held & reach.within[0]) * PER_CARD);
  inputs.add(INPUT.topsInReach, countBits(tops & reach.within[0]) * PER_CARD);
  const leftOver = position.handSize - wilds - countBits(held & outlook.reachWithWilds(0));
  inputs.add(INPUT.handLeftOver + moment * HAND_SIZES + leftOver);
}

/** How near the stock card is, from the builds as they are and from where the others may leave them. */
export function describeWayToStock(inputs: Inputs, outlook: Outlook): void {
  const { position, reach, wilds, held, tops, seconds, chance } = outlook;
  const { needs, stock, parting } = position;
  if (parting) {
    inputs.add(INPUT.gapsAndWilds + reach.gaps * WILD_COUNTS + Math.min(wilds, MOST.wilds));
    inputs.add(INPUT.spanIfIScore, chance * spanOf(outlook.reachWithWilds(1)));
  } else inputs.add(INPUT.gapsWithNewHand + reach.gaps);
  inputs.add(INPUT.chanceOfStock + (parting ? 0 : 1), chance);
  if (!isNumber(stock)) return;

  for (const need of needs) inputs.add(INPUT.stepsToStock + stepsUp(need, stock));
  inputs.add(INPUT.nearestBuild + outlook.stepsTo(stock));
  for (let stretch = 0; stretch < SPANS; stretch++) {
    inputs.add(
      INPUT.gapsBelowStock + stretch,
      outlook.gapsFrom(stepsUp(STRETCHES[stretch], stock)) * PER_CARD,
    );
  }
  for (let rank = 0; rank < RING; rank++) {
    const bit = 1 << rank;
    const place = held & bit ? 0 : tops & bit ? 1 : seconds & bit ? 2 : -1;
    if (place >= 0) inputs.add(INPUT.cardsBelowStock + place * RING + stepsUp(rank, stock));
  }
}

function oneUp(numbers: number): number {
  return ((numbers << 1) | (numbers >> (RING - 1))) & NUMBER_BITS;
}
