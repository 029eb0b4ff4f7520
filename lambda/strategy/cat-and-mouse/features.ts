import type { View } from '../../engine/cat-and-mouse/table.ts';
import {
  DEPTHS,
  HAND_SIZES,
  INPUT,
  Inputs,
  LEADS,
  LIE,
  LIES,
  MOMENT,
  MOST,
  RIVAL,
  ROLE,
  SPANS,
  STOCK_BANDS,
  SUPPLY_BANDS,
  THREAT,
  WILD_COUNTS,
} from './inputs.ts';
import { PILE_COUNT, type Piles } from './piles.ts';
import type { Position } from './position.ts';
import { above, isNumber, type Rank, RING, sizeOf, stepsUp, WILD_RANK } from './ranks.ts';
import { FAR, gapsOnRoute, Reach } from './reach.ts';
import { type Rival, rivalsOf } from './rival.ts';
import { Unseen } from './unseen.ts';

const NUMBER_BITS = (1 << RING) - 1;
/** Scales a count of cards to about the size of the inputs that are 0 or 1. */
const PER_CARD = 0.25;
/** How far below a stock card its three stretches of route start. */
const STRETCHES = [2, 4, 6];

/** Turns the positions of one search into the hard player's inputs. */
export class Features {
  readonly inputs = new Inputs();
  /** This many of the inputs come first and are the same for every position. */
  readonly fixed: number;
  private readonly rivals: Rival[];
  private readonly unseen: Unseen;
  private readonly reach = new Reach();
  /** The ranks, as bits, on top of the mover's discard piles and just under their tops. */
  private tops = 0;
  private seconds = 0;

  constructor(
    view: View,
    private readonly position: Position,
  ) {
    this.rivals = rivalsOf(view);
    this.unseen = new Unseen(view);
    const mine = bandOf(view.players[view.turn].stock.length, STOCK_BANDS);
    const theirs = bandOf(Math.min(...this.rivals.map(({ stockSize }) => stockSize)), STOCK_BANDS);
    this.inputs.add(INPUT.players + this.rivals.length - 1);
    this.inputs.add(INPUT.stockSizes + mine * (STOCK_BANDS.length + 1) + theirs);
    for (const rival of this.rivals) this.describeRival(rival);
    this.fixed = this.inputs.count;
  }

  /** Describes the position as it now stands. */
  read(): Inputs {
    const { position, inputs } = this;
    const { needs, piles, held, stock, parting, stockPlayed } = position;
    const moment = parting ? MOMENT.discarded : stockPlayed ? MOMENT.newStock : MOMENT.newHand;
    inputs.count = this.fixed;
    this.reach.survey(needs, piles, held, stock);
    this.describePiles();
    this.describeHand(moment);
    this.describeEnding();
    if (!stockPlayed) this.describeWayToStock();
    for (const rival of this.rivals) this.describeThreat(rival);
    return inputs;
  }

  private roleOf(rival: Rival): number {
    if (this.rivals.length === 1) return ROLE.only;
    return rival === this.rivals[0] ? ROLE.next : ROLE.later;
  }

  private describeRival(rival: Rival): void {
    const { inputs } = this;
    const { piles, stock } = rival;
    const start = INPUT.rival + this.roleOf(rival) * RIVAL.size;
    let [discards, breaks, tops] = [0, 0, 0];
    for (let pile = 0; pile < PILE_COUNT; pile++) {
      discards += Math.min(piles.height(pile), MOST.height);
      breaks += breaksIn(piles, pile);
      tops |= 1 << piles.top(pile);
    }
    inputs.add(start + RIVAL.discards, (discards / PILE_COUNT) * PER_CARD);
    inputs.add(start + RIVAL.breaks, (breaks / PILE_COUNT) * PER_CARD);
    inputs.add(start + RIVAL.tops, sizeOf(tops & NUMBER_BITS) * PER_CARD);
    if (stock === WILD_RANK) inputs.add(start + RIVAL.wildStock);
    for (let stretch = 0; isNumber(stock) && stretch < SPANS; stretch++) {
      const { gaps } = rival.routeFrom(stepsUp(STRETCHES[stretch], stock));
      inputs.add(start + RIVAL.gapsBelowStock + stretch, gaps * PER_CARD);
    }
  }

  private describePiles(): void {
    const { inputs } = this;
    const { piles } = this.position;
    const { cards } = piles;
    let wildTops = 0;
    this.tops = 0;
    this.seconds = 0;
    for (let pile = 0; pile < PILE_COUNT; pile++) {
      const top = piles.tops[pile];
      const height = piles.height(pile);
      inputs.add(INPUT.height + Math.min(height, MOST.height));
      if (height === 0) continue;
      if (cards[top] === WILD_RANK) wildTops++;
      this.tops |= (1 << cards[top]) & NUMBER_BITS;
      this.seconds |= (1 << cards[top - 1]) & NUMBER_BITS;
      const breaks = breaksIn(piles, pile);
      if (breaks > 0) inputs.add(INPUT.breaks + breaks);
      for (let depth = 0; depth < DEPTHS && depth < height - 1; depth++) {
        inputs.add(INPUT.lie + depth * LIES + lieOf(cards[top - depth], cards[top - depth - 1]));
      }
    }
    inputs.add(INPUT.wildTops, wildTops);
  }

  private describeHand(moment: number): void {
    const { inputs, position, tops, reach } = this;
    const { needs, handSize } = position;
    const wilds = position.hand[WILD_RANK];
    const held = position.held & NUMBER_BITS;
    const showing = held | tops;
    inputs.add(INPUT.handSize + moment * HAND_SIZES + Math.min(handSize, HAND_SIZES - 1));
    inputs.add(INPUT.wilds + moment * WILD_COUNTS + Math.min(wilds, MOST.wilds));
    inputs.add(INPUT.twinsInHand, handSize - wilds - sizeOf(held));
    inputs.add(INPUT.neighboursInHand, sizeOf(held & oneUp(held)) * PER_CARD);
    inputs.add(INPUT.handOnTops, sizeOf(held & tops));
    inputs.add(INPUT.handFitsTops, sizeOf(oneUp(held) & tops) * PER_CARD);
    inputs.add(INPUT.handPlays, sizeOf(held & reach.within[0]) * PER_CARD);
    inputs.add(INPUT.numbersShowing, sizeOf(showing) * PER_CARD - 1);
    inputs.add(INPUT.neighboursShowing, sizeOf(showing & oneUp(showing)) * PER_CARD);
    inputs.add(INPUT.numbersNearTops, sizeOf(this.seconds & ~showing) * PER_CARD);
    const needed = (1 << needs[0]) | (1 << needs[1]) | (1 << needs[2]) | (1 << needs[3]);
    inputs.add(INPUT.distinctBuilds, PILE_COUNT - sizeOf(needed));
    for (let span = 0; span < SPANS; span++) {
      const reached = reach.within[Math.min(span + wilds, FAR - 1)];
      inputs.add(INPUT.span + moment * SPANS + span, (sizeOf(reached) - RING / 2) * PER_CARD);
    }
    if (position.stockPlayed)
      inputs.add(INPUT.spanAfterStock, (sizeOf(reach.within[0]) - RING / 2) * PER_CARD);
  }

  /** When few cards are left to deal, the leader gains by a short hand and the others by a long one. */
  private describeEnding(): void {
    const { supply, draws, lead, handSize } = this.position;
    const band = bandOf(supply - draws, SUPPLY_BANDS);
    if (band === SUPPLY_BANDS.length) return;
    const margin = Math.max(-MOST.lead, Math.min(MOST.lead, lead));
    this.inputs.add(INPUT.supplyAndLead + band * LEADS + margin + MOST.lead);
    this.inputs.add(INPUT.lateHand + band * SPANS + Math.sign(lead) + 1, (handSize + draws) * PER_CARD);
  }

  private describeWayToStock(): void {
    const { inputs, position, reach } = this;
    const { needs, held, stock, parting } = position;
    const wilds = position.hand[WILD_RANK];
    if (parting) inputs.add(INPUT.gapsAndWilds + reach.gaps * WILD_COUNTS + Math.min(wilds, MOST.wilds));
    else inputs.add(INPUT.gapsWithNewHand + reach.gaps);
    if (reach.gaps < FAR) {
      const chance = this.unseen.chanceToFill(reach.missing, wilds, position.draws);
      inputs.add(INPUT.chanceOfStock + (parting ? 0 : 1), chance);
    }
    if (!isNumber(stock)) return;
    for (let build = 0; build < PILE_COUNT; build++)
      inputs.add(INPUT.stepsToStock + stepsUp(needs[build], stock));
    inputs.add(INPUT.nearestBuild + fewestSteps(needs, stock));
    for (let stretch = 0; stretch < SPANS; stretch++) {
      inputs.add(
        INPUT.gapsBelowStock + stretch,
        this.gapsFrom(stepsUp(STRETCHES[stretch], stock)) * PER_CARD,
      );
    }
    for (let rank = 0; rank < RING; rank++) {
      const bit = 1 << rank;
      const place = held & bit ? 0 : this.tops & bit ? 1 : this.seconds & bit ? 2 : -1;
      if (place >= 0) inputs.add(INPUT.cardsBelowStock + place * RING + stepsUp(rank, stock));
    }
  }

  private describeThreat(rival: Rival): void {
    const { inputs, position } = this;
    const { needs, stock } = position;
    const role = this.roleOf(rival);
    const reach = rival.reachOn(needs);
    const threat = INPUT.threat + (2 * role + (position.parting ? 0 : 1)) * THREAT.size;
    inputs.add(threat + THREAT.gapsToStock + reach.gaps);
    if (reach.gaps < FAR) {
      inputs.add(threat + THREAT.chanceOfStock, this.unseen.chanceToFill(reach.missing, 0, rival.handSize));
    }
    for (let span = 0; span < SPANS; span++) {
      inputs.add(threat + THREAT.span + span, (sizeOf(reach.within[span]) - RING / 2) * PER_CARD);
    }
    if (isNumber(stock)) inputs.add(threat + THREAT.gapsToBlock + reach.gapsTo(above(stock)));
    if (!isNumber(rival.stock)) return;

    for (let build = 0; build < PILE_COUNT; build++) {
      inputs.add(threat + THREAT.stepsToStock + stepsUp(needs[build], rival.stock));
    }
    const start = INPUT.rival + role * RIVAL.size;
    for (let below = 0; below < SPANS; below++) {
      const bit = 1 << stepsUp(below, rival.stock);
      if ((position.held | this.tops) & bit) {
        inputs.add(start + RIVAL.myCardsNearTheirStock + 2 * below + (position.held & bit ? 0 : 1));
      }
    }
    if (!isNumber(stock)) return;
    // Whoever plays a stock card leaves a build just above it, for the other to use.
    const wilds = position.hand[WILD_RANK];
    inputs.add(start + RIVAL.stockAboveMine + stepsUp(stock, rival.stock));
    inputs.add(start + RIVAL.gapsAfterMyStock + rival.routeFrom(above(stock)).gaps);
    inputs.add(start + RIVAL.myGapsAfterTheirStock + Math.max(0, this.gapsFrom(above(rival.stock)) - wilds));
  }

  /** The mover's gaps on the way to the stock card from a build that needs `need`. */
  private gapsFrom(need: Rank): number {
    const { piles, held, stock } = this.position;
    return gapsOnRoute(need, piles, held, stock);
  }
}

function bandOf(count: number, bands: readonly number[]): number {
  let band = 0;
  while (band < bands.length && count > bands[band]) band++;
  return band;
}

function oneUp(numbers: number): number {
  return ((numbers << 1) | (numbers >> (RING - 1))) & NUMBER_BITS;
}

function fewestSteps(needs: readonly Rank[], to: Rank): number {
  let fewest: number = RING;
  for (const need of needs) fewest = Math.min(fewest, stepsUp(need, to));
  return fewest;
}

function lieOf(rank: Rank, under: Rank): number {
  if (under === WILD_RANK) return LIE.onWild;
  return rank === WILD_RANK ? LIE.wildOnNumber : stepsUp(rank, under);
}

/** How many times a pile departs from equal or descending order. */
function breaksIn(piles: Piles, pile: number): number {
  const { cards } = piles;
  let breaks = 0;
  for (
    let at = piles.tops[pile], left = piles.height(pile) - 1;
    left > 0 && breaks < MOST.breaks;
    at--, left--
  ) {
    if (lieOf(cards[at], cards[at - 1]) > 1) breaks++;
  }
  return breaks;
}
