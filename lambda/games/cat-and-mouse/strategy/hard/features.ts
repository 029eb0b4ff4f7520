import type { View } from '../../rules/table.ts';
import type { Position } from '../position.ts';
import { type Rival, rivalsOf } from '../reach.ts';
import { INPUT, Inputs, LEADS, MOST, PER_CARD, ROLE, SIGNS, STOCK_BANDS, SUPPLY_BANDS } from './inputs.ts';
import { Outlook, Unseen } from './outlook.ts';
import { describeHand, describePiles, describeReach, describeWayToStock } from './own-cards.ts';
import { describeRival, describeThreat } from './threats.ts';

/** Turns the positions of one search into the hard player's inputs. */
export class Features {
  readonly inputs = new Inputs();
  /** This many of the inputs come first and are the same for every position. */
  readonly fixed: number;
  private readonly rivals: Rival[];
  private readonly outlook: Outlook;

  constructor(view: View, position: Position) {
    const { inputs } = this;
    this.rivals = rivalsOf(view);
    this.outlook = new Outlook(position, new Unseen(view));
    const mine = bandOf(view.players[view.turn].stock.length, STOCK_BANDS);
    const theirs = bandOf(Math.min(...this.rivals.map(({ stockSize }) => stockSize)), STOCK_BANDS);
    inputs.add(INPUT.players + this.rivals.length - 1);
    inputs.add(INPUT.stockSizes + mine * (STOCK_BANDS.length + 1) + theirs);
    inputs.add(INPUT.wildSurplus, this.outlook.unseen.wildSurplus);
    for (const rival of this.rivals) describeRival(inputs, rival, this.roleOf(rival));
    this.fixed = inputs.count;
  }

  /** Describes the position as it now stands. */
  read(): Inputs {
    const { inputs, outlook } = this;
    inputs.count = this.fixed;
    outlook.update();
    describePiles(inputs, outlook);
    describeHand(inputs, outlook);
    describeReach(inputs, outlook);
    describeEnding(inputs, outlook.position);
    if (!outlook.position.stockPlayed) describeWayToStock(inputs, outlook);
    for (const rival of this.rivals) describeThreat(inputs, outlook, rival, this.roleOf(rival));
    return inputs;
  }

  private roleOf(rival: Rival): number {
    if (this.rivals.length === 1) return ROLE.only;
    return rival === this.rivals[0] ? ROLE.next : ROLE.later;
  }
}

/** When few cards are left to deal, the leader gains by a short hand and the others by a long one. */
function describeEnding(inputs: Inputs, { supply, draws, lead, handSize }: Position): void {
  const band = bandOf(supply - draws, SUPPLY_BANDS);
  if (band === SUPPLY_BANDS.length) return;
  const margin = Math.max(-MOST.lead, Math.min(MOST.lead, lead));
  inputs.add(INPUT.supplyAndLead + band * LEADS + margin + MOST.lead);
  inputs.add(INPUT.lateHand + band * SIGNS + Math.sign(lead) + 1, (handSize + draws) * PER_CARD);
}

function bandOf(count: number, bands: readonly number[]): number {
  let band = 0;
  while (band < bands.length && count > bands[band]) band++;
  return band;
}
