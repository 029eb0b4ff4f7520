import { countBits } from '../../../../engine/count-bits.ts';
import { PILE_COUNT } from '../piles.ts';
import { above, isNumber, RING, stepsUp, WILD_RANK } from '../ranks.ts';
import { FAR, type Rival } from '../reach.ts';
import { GAPS, INPUT, type Inputs, MOST, PER_CARD, RIVAL, ROLE, SPANS, STRETCHES, THREAT } from './inputs.ts';
import { breaksIn, numbersAt, type Outlook, spanOf } from './outlook.ts';

/** How well placed a rival is, whatever the builds need. */
export function describeRival(inputs: Inputs, rival: Rival, role: number): void {
  const { piles, stock } = rival;
  const start = INPUT.rival + role * RIVAL.size;
  let discards = 0;
  let breaks = 0;
  for (let pile = 0; pile < PILE_COUNT; pile++) {
    discards += Math.min(piles.height(pile), MOST.height);
    breaks += breaksIn(piles, pile);
  }
  inputs.add(start + RIVAL.discards, (discards / PILE_COUNT) * PER_CARD);
  inputs.add(start + RIVAL.breaks, (breaks / PILE_COUNT) * PER_CARD);
  inputs.add(start + RIVAL.tops, countBits(numbersAt(piles, 0)) * PER_CARD);
  if (stock === WILD_RANK) inputs.add(start + RIVAL.wildStock);
  for (let stretch = 0; isNumber(stock) && stretch < SPANS; stretch++) {
    const { gaps } = rival.routeFrom(stepsUp(STRETCHES[stretch], stock));
    inputs.add(start + RIVAL.gapsBelowStock + stretch, gaps * PER_CARD);
  }
}

/** What a rival could do on the builds as the mover leaves them, and what that would leave the mover. */
export function describeThreat(inputs: Inputs, outlook: Outlook, rival: Rival, role: number): void {
  const { needs, stock, parting } = outlook.position;
  const reach = rival.reachOn(needs);
  const chance = reach.gaps < FAR ? outlook.unseen.chanceToFill(reach.missing, 0, rival.handSize) : 0;
  const threat = INPUT.threat + (2 * role + (parting ? 0 : 1)) * THREAT.size;
  const start = INPUT.rival + role * RIVAL.size;
  inputs.add(threat + THREAT.gapsToStock + reach.gaps);
  inputs.add(threat + THREAT.chanceOfStock, chance);
  for (let span = 0; span < SPANS; span++)
    inputs.add(threat + THREAT.span + span, spanOf(reach.within[span]));
  const tops = numbersAt(rival.piles, 0);
  for (let rank = 0; rank < RING; rank++) {
    if (tops & (1 << rank)) inputs.add(threat + THREAT.topsFromBuilds + outlook.stepsTo(rank));
  }
  inputs.add(threat + THREAT.topsInReach, countBits(tops & reach.within[0]) * PER_CARD);
  inputs.add(threat + THREAT.topsInReach + 1, countBits(tops & reach.within[1]) * PER_CARD);
  if (parting && role !== ROLE.later) {
    inputs.add(INPUT.race + reach.gaps * GAPS + outlook.lessWilds(outlook.reach.gaps));
  }
  if (isNumber(stock)) {
    const gapsToBlock = reach.gapsTo(above(stock));
    inputs.add(threat + THREAT.gapsToBlock + gapsToBlock);
    if (parting) inputs.add(start + RIVAL.myChanceAtRisk, outlook.chance * Math.max(0, SPANS - gapsToBlock));
  }
  if (!isNumber(rival.stock)) return;

  const likeliest = describeTheirRoutes(inputs, outlook, rival, threat);
  describeBlockers(inputs, outlook, rival, start);
  if (parting) {
    const onward = reach.within[1] | rival.routeFrom(above(rival.stock)).within[1];
    inputs.add(start + RIVAL.spanIfTheyScore, chance * (spanOf(onward) + 1));
  }
  if (!isNumber(stock)) return;

  // Whoever plays a stock card leaves a build just above it, for the other to use.
  let myGaps = outlook.gapsFrom(above(rival.stock));
  inputs.add(start + RIVAL.stockAboveMine + stepsUp(stock, rival.stock));
  inputs.add(start + RIVAL.gapsAfterMyStock + rival.routeFrom(above(stock)).gaps);
  inputs.add(start + RIVAL.myGapsAfterTheirStock + outlook.lessWilds(myGaps));
  if (!parting || chance === 0) return;
  for (let build = 0; build < PILE_COUNT; build++) {
    if (build !== likeliest) myGaps = Math.min(myGaps, outlook.gapsFrom(needs[build]));
  }
  inputs.add(start + RIVAL.myGapsIfTheyScore + outlook.lessWilds(myGaps), chance);
}

/** Describes each build's way to the rival's numbered stock card, and gives the build they would use. */
function describeTheirRoutes(inputs: Inputs, outlook: Outlook, rival: Rival, threat: number): number {
  const { needs } = outlook.position;
  let likeliest = 0;
  let least = Number.POSITIVE_INFINITY;
  let nextLeast = least;
  for (let build = 0; build < PILE_COUNT; build++) {
    const steps = stepsUp(needs[build], rival.stock);
    inputs.add(threat + THREAT.stepsToStock + steps);
    const length = rival.routeFrom(needs[build]).gaps * RING + steps;
    nextLeast = Math.min(nextLeast, Math.max(least, length));
    if (length < least) {
      least = length;
      likeliest = build;
    }
  }
  inputs.add(threat + THREAT.nearestBuild + outlook.stepsTo(rival.stock));
  inputs.add(threat + THREAT.nextBestGaps + Math.floor(nextLeast / RING));
  inputs.add(threat + THREAT.myGapsToBlock + outlook.lessWilds(outlook.reach.gapsTo(above(rival.stock))));
  return likeliest;
}

/** Which of the cards that would take a build past the rival's stock card the mover has. */
function describeBlockers(inputs: Inputs, { held, tops }: Outlook, rival: Rival, start: number): void {
  for (let below = 0; below < SPANS; below++) {
    const bit = 1 << stepsUp(below, rival.stock);
    if ((held | tops) & bit)
      inputs.add(start + RIVAL.myCardsNearTheirStock + 2 * below + (held & bit ? 0 : 1));
  }
}
