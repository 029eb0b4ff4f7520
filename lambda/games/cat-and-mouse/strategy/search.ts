import type { Deadline } from '../../../engine/deadline.ts';
import { mayDiscard, tidiestDiscard } from './discard.ts';
import { PILE_COUNT } from './piles.ts';
import { couldRevealSooner, type Plan } from './plan.ts';
import { type Position, STOCK } from './position.ts';
import { NO_RANK, WILD_RANK } from './ranks.ts';
import { explore } from './walk.ts';

/**
 * What the position is worth to the mover as it now stands, in stock cards. It is asked after a discard,
 * after the stock card, and when the hand has been played out.
 */
export type Judge = () => number;

interface Choice extends Plan {
  readonly value: number;
}

export interface Effort {
  /** How many positions are visited in search of the stock card. These are cheap: few are judged. */
  readonly stockWork: number;
  /** How many places to stop are judged. */
  readonly stopWork: number;
  /** How many of the best of them have every discard tried. */
  readonly shortlist: number;
}

/** What winning the round is worth, in stock cards: the 25 points for going out, at 5 a card. */
export const WIN = 5;
/** Makes the shortest of the ways to win the best. */
const DELAY = 0.001;
/** With no hand there are few plays to try. */
const PILES_ALONE_WORK = 100;

/** The best way to go on: to a won round if there is one, else to the stock card, else to a good stop. */
export function planTurn(position: Position, judge: Judge, effort: Effort, deadline: Deadline): Choice {
  const search = new Search(position, judge, effort, deadline);
  if (position.isLastStockCard) return search.reachStock() ?? search.winByGoingOut() ?? search.stopWell();
  return search.winByGoingOut() ?? search.reachStock() ?? search.stopWell();
}

class Search {
  private best: Choice | null = null;

  constructor(
    private readonly position: Position,
    private readonly judge: Judge,
    private readonly effort: Effort,
    private readonly deadline: Deadline,
  ) {}

  /** With nothing left to deal, the leader wins by getting rid of the hand, after the stock card if it can. */
  winByGoingOut(): Choice | null {
    const { position, deadline } = this;
    if (position.supply > 0 || position.lead < 0) return null;
    // The rest of a turn is planned again once the stock card is played, so only its start is kept.
    let afterStock: Choice | null = null;
    explore(position, { work: this.effort.stockWork, deadline }, () => {
      if (position.handSize > 1 || position.supply > 0) return position.supply === 0;
      if (position.stockPlayed) {
        const steps = position.steps.slice(0, position.steps.findIndex(({ source }) => source === STOCK) + 1);
        if (!afterStock || steps.length < afterStock.steps.length) {
          afterStock = { steps, parting: null, value: WIN + 1 };
        }
      } else if (position.lead > 0 && position.handSize === 1 && !this.best) this.offerDiscards();
      return position.handSize > 0 && !position.stockPlayed;
    });
    return afterStock ?? this.best;
  }

  reachStock(): Choice | null {
    const { position, deadline } = this;
    const ready = position.needs.indexOf(position.stock);
    if (ready >= 0) {
      position.play({ source: STOCK, rank: position.stock, build: ready });
      this.offer();
      position.unplay();
      return this.best;
    }
    const work = this.effort.stockWork;
    // A wild on the stock does whatever another wild could do before it.
    const wilds = position.stock === WILD_RANK ? 0 : undefined;
    const visit = (): boolean => {
      if (position.stockPlayed || (position.handSize === 0 && this.pilesReachStock())) this.offerReveal();
      return !position.stockPlayed && position.handSize > 0;
    };
    // The routes up one build are few, so they are seen even when there is no time for the rest.
    if (explore(position, { work, deadline, wilds }, visit) >= work) {
      for (let build = 0; build < PILE_COUNT; build++)
        explore(position, { work, deadline, wilds, build }, visit);
    }
    return this.best;
  }

  stopWell(): Choice {
    const { position, deadline } = this;
    const stops: Choice[] = [];
    let work = this.effort.stopWork;
    // Wilds multiply the choices and are seldom worth spending, so plans with fewer of them come first.
    for (let wilds = 0, more = true; more && work > 0; wilds++) {
      more = false;
      work -= explore(position, { work, deadline, wilds }, () => {
        if (position.stockPlayed) return false;
        if (position.wildsPlayed === wilds) {
          more ||= this.hasWild();
          if (position.handSize === 0) this.offerReveal();
          else this.shortlist(stops);
        }
        return position.handSize > 0;
      });
    }
    for (const { steps } of stops) {
      for (const step of steps) position.play(step);
      this.offerDiscards();
      for (const _ of steps) position.unplay();
    }
    return this.best as Choice;
  }

  private hasWild(): boolean {
    const { hand, piles } = this.position;
    return hand[WILD_RANK] > 0 || piles.tops.some((top) => piles.cards[top] === WILD_RANK);
  }

  /** Whether, the hand being played out, the discard piles alone lead on to the stock card. */
  private pilesReachStock(): boolean {
    const { position, deadline } = this;
    if (position.isOut || couldRevealSooner(this.position)) return false;
    let reached = false;
    explore(position, { work: PILES_ALONE_WORK, deadline }, () => {
      reached ||= position.stockPlayed;
      return !reached;
    });
    return reached;
  }

  /** Keeps the position among the best stops, judged by its likeliest discard. */
  private shortlist(stops: Choice[]): void {
    const { position } = this;
    position.discard(tidiestDiscard(position));
    const value = worthOf(this.position, this.judge);
    position.undiscard();
    let place = stops.length;
    while (place > 0 && stops[place - 1].value < value) place--;
    if (place === this.effort.shortlist) return;
    stops.splice(place, 0, { steps: [...position.steps], parting: null, value });
    if (stops.length > this.effort.shortlist) stops.pop();
  }

  private offerDiscards(): void {
    const { position } = this;
    const firstEmpty = position.piles.tops.findIndex((top) => position.piles.cards[top] === NO_RANK);
    for (let rank = WILD_RANK; rank >= 0; rank--) {
      if (!mayDiscard(position, rank)) continue;
      for (let pile = 0; pile < PILE_COUNT; pile++) {
        if (position.piles.height(pile) === 0 && pile !== firstEmpty) continue;
        position.discard({ rank, pile });
        this.offer();
        position.undiscard();
      }
    }
  }

  private offerReveal(): void {
    if (!couldRevealSooner(this.position)) this.offer();
  }

  private offer(): void {
    const value = worthOf(this.position, this.judge);
    if (this.best && this.best.value >= value) return;
    this.best = { steps: [...this.position.steps], parting: this.position.parting, value };
  }
}

/** The judge's word, with the stock card counted in, unless the round is over and the result known. */
export function worthOf(position: Position, judge: Judge): number {
  if (position.isOut) return WIN * Math.sign(position.lead);
  if (!position.stockPlayed) return judge();
  return 1 + (position.isLastStockCard ? WIN - DELAY * position.steps.length : judge());
}
