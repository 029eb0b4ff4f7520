import type { Card } from '../../../../engine/cards.ts';
import { apply } from '../../rules/apply.ts';
import { coverOf, DRAW, type Move, misfitOf, placeOf } from '../../rules/moves.ts';
import { COLUMNS, type Table } from '../../rules/table.ts';
import { cardWithId } from './bits.ts';
import { cardIn, goesUp, isFromTalon, type Step } from './step.ts';

/** Spells out the search's steps as the engine's moves, and has the engine check each. */
export class Unpacker {
  readonly moves: Move[] = [];

  constructor(public table: Table) {}

  play(move: Move): void {
    const outcome = apply(this.table, move);
    if ('refused' in outcome) throw new Error(`The search made a refused move: ${outcome.refused.cause}`);
    this.table = outcome.table;
    this.moves.push(move);
  }

  drawTo(card: Card): void {
    // The rest of this pass and the whole of the next show all that drawing can.
    let draws = 2 * (this.table.stock.length + this.table.waste.length) + 1;
    while (this.table.waste.at(-1) !== card && draws-- > 0) this.play(DRAW);
  }

  take(step: Step): void {
    const card = cardWithId(cardIn(step));
    if (isFromTalon(step)) this.drawTo(card);
    if (goesUp(step)) this.bare(card);
    this.play({ kind: 'move', card, to: goesUp(step) ? 'foundation' : this.columnFor(card) });
  }

  /** Shifts whatever lies on a card over to its twin. */
  private bare(card: Card): void {
    const place = placeOf(this.table, card);
    const cover = typeof place === 'number' && coverOf(this.table, card, place);
    if (cover) this.play({ kind: 'move', card: cover, to: this.columnFor(cover) });
  }

  private columnFor(card: Card): number {
    return COLUMNS.find((column) => misfitOf(this.table, card, column) === null) ?? COLUMNS[0];
  }
}
