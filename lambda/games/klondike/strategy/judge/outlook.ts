import { ALL, CARD_IDS, type CardId, lowestBit, NO_CARD } from '../search/bits.ts';
import { Choices, freeStep, safeStep } from '../search/choices.ts';
import { Order, Position, turnsCard } from '../search/position.ts';
import { Seen } from '../search/seen.ts';
import { cardIn, isFromTalon, NO_STEP, type Step } from '../search/step.ts';
import { Features } from './features.ts';
import type { Network } from './network.ts';

/** Lies under every head here in place of the face-down cards, which have no order until one is shown. */
const UNKNOWN: CardId = CARD_IDS - 2;
/** The limits on looking for ways to turn one card. It goes past `ENOUGH_STAGES` only if it has found none. */
const MOST_STAGES = 600;
const ENOUGH_STAGES = 150;
const MOST_RATED = 32;
/** Of the ways to turn a card, so many of the best are looked into, if they are this near to the first. */
const KEPT = 2;
const NEAR = 0.03;

/** A position in which a card is being turned and has not yet been seen. */
class Turn {
  readonly position: Position;
  /** The face-down cards under that card. */
  depth = 0;
  chance = 0;

  constructor(order: Order) {
    this.position = new Position(order);
  }

  /** Makes a step that turns a card, and then the steps that lose nothing. */
  make(from: Position, step: Step): void {
    const { position } = this;
    position.copy(from);
    this.depth = position.order.depth[cardIn(step)] - 1;
    position.play(step);
    position.b.heads &= ALL;
    settle(position, true);
  }

  /** Sets `into` to what follows if the card is this one. */
  show(card: CardId, into: Position): void {
    into.copy(this.position);
    setDepth(into.order, card, this.depth);
    into.lead(card);
  }
}

/** Makes the safe steps, and with `all` those that can be taken back. Returns a safe step that would turn a card. */
function settle(position: Position, all: boolean): Step {
  for (;;) {
    const safe = safeStep(position);
    const step = safe !== NO_STEP && !turnsCard(position, safe) ? safe : all ? freeStep(position) : NO_STEP;
    if (step === NO_STEP) return safe;
    position.play(step);
  }
}

/** A position on the way to turning a card. */
class Stage {
  readonly position: Position;
  last = NO_STEP;
  /** A bit for each step that could already turn a card earlier on the way. */
  private readonly offered = new Int32Array(4);

  constructor(order: Order) {
    this.position = new Position(order);
  }

  begin(start: Position): void {
    this.position.copy(start);
    this.last = NO_STEP;
    for (let i = 0; i < 4; i++) this.offered[i] = 0;
  }

  follow(from: Stage, step: Step): void {
    this.position.copy(from.position);
    this.position.play(step);
    this.last = step;
    for (let i = 0; i < 4; i++) this.offered[i] = from.offered[i];
  }

  /** Notes a head's step, and says whether it is the first time on this way. */
  isNew(step: Step): boolean {
    const before = this.offered[step >> 5];
    this.offered[step >> 5] |= 1 << step;
    return before !== this.offered[step >> 5];
  }
}

export function setDepth(order: Order, head: CardId, depth: number): void {
  order.depth[head] = depth;
  order.under[head] = depth > 0 ? UNKNOWN : NO_CARD;
}

/**
 * The chance of winning a position whose talon is known and can be turned back at will.
 *
 * Nothing is learnt until a card turns, so it finds the ways to turn one and has the network rate each.
 * To look further, it takes the mean over every card that the best of them could show.
 */
export class Outlook {
  /** The best ways that the last search found, best first, and then a spare. */
  readonly turns: Turn[];
  private found = 0;
  private rated = 0;
  private readonly stages: Stage[];
  private readonly listed: Position;
  private readonly choices: Choices;
  private readonly shown: Position;
  private readonly noChoices: Choices;
  private readonly seen = new Seen();
  private readonly features = new Features();
  private further: Outlook | undefined;

  constructor(
    private readonly network: Network,
    readonly order = new Order(),
  ) {
    this.turns = Array.from({ length: KEPT + 1 }, () => new Turn(order));
    this.stages = Array.from({ length: MOST_STAGES }, () => new Stage(order));
    this.listed = new Position(order);
    this.choices = new Choices(this.listed);
    this.shown = new Position(order);
    this.noChoices = new Choices(this.shown);
  }

  /** For a position in any order, after `step` if that turns a card, looking at `cards` more as they turn. */
  chanceOf(position: Position, step: Step, cards: number): number {
    const { shown, order } = this;
    shown.copy(position);
    order.talon.set(position.order.talon);
    order.ahead.set(position.order.ahead);
    for (const { firstId, heads } of [position.a, position.b]) {
      for (let rest = heads; rest !== 0; rest &= rest - 1) {
        const head = firstId + lowestBit(rest);
        setDepth(order, head, position.order.depth[head]);
      }
    }
    if (step === NO_STEP) return this.best(shown, cards);
    this.found = 0;
    this.rate(shown, step);
    return this.lookInto(cards);
  }

  /** For a position in this outlook's order. */
  best(position: Position, cards: number): number {
    if (position.faceDown === 0) return 1;
    this.search(position);
    return this.found === 0 ? 0 : this.lookInto(cards);
  }

  private lookInto(cards: number): number {
    const { turns, shown } = this;
    if (cards === 0 || turns[0].position.faceDown === 0) return turns[0].chance;
    this.further ??= new Outlook(this.network, this.order);
    const { further } = this;
    let best = 0;
    for (let i = 0; i < this.found && turns[i].chance >= turns[0].chance - NEAR; i++) {
      const { a, b, faceDown } = turns[i].position;
      let total = 0;
      for (const lane of [a, b]) {
        for (let rest = lane.hidden() & ALL; rest !== 0; rest &= rest - 1) {
          turns[i].show(lane.firstId + lowestBit(rest), shown);
          total += further.best(shown, cards - 1);
        }
      }
      best = Math.max(best, total / (faceDown + 1));
    }
    return best;
  }

  /** Shortest first, since a step that a way does not need can wait until the card is seen. */
  private search(start: Position): void {
    const { stages, seen, noChoices } = this;
    this.found = 0;
    this.rated = 0;
    seen.clear();
    stages[0].begin(start);
    for (
      let at = 0, count = 1;
      at < count && this.rated < MOST_RATED && (at < ENOUGH_STAGES || this.found === 0);
      at++
    ) {
      const stage = stages[at];
      const { position, last } = stage;
      const { choices } = this;
      if (position.isTalonOpen() && last !== NO_STEP && isFromTalon(last)) {
        this.listed.copy(position);
        choices.listUses(last, 0);
      } else {
        const forced = settle(position, last === NO_STEP);
        if (forced !== NO_STEP) this.rate(position, forced);
        if (forced !== NO_STEP || !seen.add(position)) continue;
        this.listed.copy(position);
        choices.listAll(noChoices, 0);
      }
      for (let i = 0; i < choices.count; i++) {
        const step = choices.at(i);
        if (turnsCard(position, step) && stage.isNew(step)) this.rate(position, step);
      }
      for (let i = 0; i < choices.count && count < MOST_STAGES; i++) {
        const step = choices.at(i);
        if (!turnsCard(position, step)) stages[count++].follow(stage, step);
      }
    }
  }

  private rate(from: Position, step: Step): void {
    const { turns, features } = this;
    const turn = turns[this.found];
    turn.make(from, step);
    for (let i = 0; i < this.found; i++) if (isSame(turns[i].position, turn.position)) return;
    features.read(turn.position, turn.depth);
    turn.chance = turn.position.faceDown === 0 ? 1 : this.network.chance(features);
    this.rated++;
    let at = this.found;
    for (; at > 0 && turns[at - 1].chance < turn.chance; at--) turns[at] = turns[at - 1];
    turns[at] = turn;
    this.found = Math.min(KEPT, this.found + 1);
  }
}

function isSame(x: Position, y: Position): boolean {
  return (
    x.a.loose === y.a.loose &&
    x.b.loose === y.b.loose &&
    x.a.done === y.a.done &&
    x.b.done === y.b.done &&
    x.offBeat() === y.offBeat()
  );
}
