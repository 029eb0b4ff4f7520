import { COLUMNS, type Draw } from '../../../lambda/games/klondike/rules/table.ts';
import { Features } from '../../../lambda/games/klondike/strategy/judge/features.ts';
import { Outlook, setDepth } from '../../../lambda/games/klondike/strategy/judge/outlook.ts';
import {
  ALL,
  CARD_IDS,
  type CardId,
  lowestBit,
} from '../../../lambda/games/klondike/strategy/search/bits.ts';
import { orderTalon } from '../../../lambda/games/klondike/strategy/search/pack.ts';
import { Position } from '../../../lambda/games/klondike/strategy/search/position.ts';
import { Kind, stepOf } from '../../../lambda/games/klondike/strategy/search/step.ts';
import type { Learner } from './learner.ts';

const FACE_DOWN = 21;
const TALON = 24;
/** How much of each later surprise is put down to an earlier position: the λ of TD(λ). */
const TRACE = 0.5;
/** Draw-one hints play talon cards that could wait, to save a pass. So, this often, does practice. */
const STRAY = 0.45;

/** Plays games with the talon known, each face-down card being picked as it turns. */
export class SelfPlay {
  private readonly outlook: Outlook;
  private readonly position: Position;
  private readonly met = Array.from({ length: FACE_DOWN }, () => ({
    features: new Features(),
    chance: 0,
    next: 0,
  }));

  constructor(
    private readonly draw: Draw,
    private readonly learner: Learner,
    private readonly random: () => number,
  ) {
    this.outlook = new Outlook(learner.network);
    this.position = new Position(this.outlook.order);
  }

  /** Learns from one game at this pace, and says whether every card was turned. */
  play(pace: number): boolean {
    const { outlook, position, met } = this;
    this.deal();
    let count = 0;
    let chance = outlook.best(position, 0);
    while (chance > 0 && position.faceDown > 0) {
      if (this.draw === 1 && this.stray() && outlook.best(position, 0) === 0) break;
      const turn = outlook.turns[0];
      const record = met[count++];
      record.features.read(turn.position, turn.depth);
      record.chance = turn.chance;
      turn.show(this.hiddenCard(turn.position), position);
      chance = outlook.best(position, 0);
      record.next = chance;
    }
    let surprise = 0;
    while (count-- > 0) {
      const { features, chance, next } = met[count];
      surprise = next - chance + TRACE * surprise;
      if (chance < 1) this.learner.learn(features, chance + surprise, pace);
    }
    return position.faceDown === 0;
  }

  private deal(): void {
    const { position } = this;
    position.copy(new Position(position.order));
    position.faceDown = FACE_DOWN;
    position.draw = this.draw;
    const talon = Array.from({ length: TALON }, () => {
      const card = this.hiddenCard(position);
      position.laneOf(card).talon |= 1 << card;
      return card;
    });
    orderTalon(position, talon, TALON);
    for (const depth of COLUMNS) {
      const card = this.hiddenCard(position);
      setDepth(position.order, card, depth);
      position.lead(card);
    }
  }

  private hiddenCard(position: Position): CardId {
    for (;;) {
      const card = Math.floor(this.random() * CARD_IDS);
      if (position.laneOf(card).hidden() & ALL & (1 << card)) return card;
    }
  }

  /** May play talon cards for no reason, mostly ones whose twin cannot want the place. */
  private stray(): boolean {
    const { position, random } = this;
    let strayed = false;
    while (random() < STRAY) {
      const lane = random() < 0.5 ? position.a : position.b;
      const kind = random() < 0.3 ? Kind.TalonUp : Kind.TalonDown;
      let cards = lane.talon & (kind === Kind.TalonUp ? lane.next() : position.placesFor(lane.open()));
      while (cards & (cards - 1) && random() < 0.6) cards &= cards - 1;
      if (cards === 0) continue;
      const bit = lowestBit(cards);
      if (kind === Kind.TalonDown && (lane.hidden() | lane.heads) & (1 << (bit ^ 1)) && random() < 0.6)
        continue;
      position.play(stepOf(kind, lane.firstId + bit, 0));
      strayed = true;
    }
    return strayed;
  }
}
