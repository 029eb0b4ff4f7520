import type { ClearBatch, Plan, Progress, Proposal } from '../../../play/contract.ts';
import type { Settings } from '../../../play/settings.ts';
import type { Event } from '../rules/apply.ts';
import { type CardMove, type Move, placeOf } from '../rules/moves.ts';
import { isWon, type Table, type View, viewOf } from '../rules/table.ts';
import { finishingMoves } from '../strategy/finish.ts';
import { isSafeUp } from '../strategy/safe.ts';
import { Unpacker } from '../strategy/search/unpack.ts';
import { cardMoves, turnsCard, usefulMoves } from './choices.ts';
import { planDraws } from './draws.ts';
import { recyclesIn } from './recycles.ts';
import { cannot } from './refusals.ts';

export function plan(view: View, batch: ClearBatch, confirmed: boolean): Plan<'klondike'> {
  switch (batch.kind) {
    case 'draw':
    case 'recycle':
    case 'draw-until':
      return planDraws(view, batch, confirmed);
    case 'all-up':
      return { policy: ({ view: now }) => foundationMoves(now)[0] ?? null, idle: cannot('nothing-goes-up') };
    case 'keep-going':
      return { policy: obviousMove, idle: cannot('nothing-obvious') };
    case 'finish': {
      const finish = finishingMoves(view) ?? [];
      return { policy: ({ moves }) => finish[moves.length] ?? null, idle: cannot('cannot-finish') };
    }
    case 'run': {
      // A run moves with its highest card.
      const { first, last, to } = batch;
      return { phrase: { card: Number(first.rank) > Number(last.rank) ? first : last, to } };
    }
  }
}

function foundationMoves(view: View): CardMove[] {
  return cardMoves(view).filter(({ to }) => to === 'foundation');
}

/** Never from the waste in draw three, where it changes what the next pass shows, and never a card just brought down. */
function safeMove(view: View, events: readonly Event[]): CardMove | undefined {
  const broughtDown = events.flatMap((event) =>
    event.kind === 'moved' && event.from === 'foundation' ? event.cards : [],
  );
  return foundationMoves(view).find(
    ({ card }) =>
      isSafeUp(view, card) &&
      !broughtDown.includes(card) &&
      (view.draw === 1 || placeOf(view, card) !== 'waste'),
  );
}

/** A safe card, or else the one card whose move turns another, if it has just one kind of place. */
function obviousMove({ view, events }: Progress<'klondike'>): Move | null {
  const turning = usefulMoves(view).filter((move) => turnsCard(view, move));
  const [first] = turning;
  const choices = new Set(
    turning.map(({ card, to }) => `${card} ${to === 'foundation' ? to : view.columns[to].up.at(-1)}`),
  );
  return safeMove(view, events) ?? (choices.size === 1 ? first : null);
}

function playOut(game: Unpacker, next: (view: View) => Move | undefined): Move[] {
  for (let move = next(viewOf(game.table)); move; move = next(viewOf(game.table))) game.play(move);
  return [...game.moves];
}

/** Safe cards, if the player has asked for that, and then the finish once every card is face up and can go straight up. */
export function followUp(from: Table, events: readonly Event[], { safeUp }: Settings): Move[] {
  const game = new Unpacker(from);
  const safe = playOut(game, (view) => (safeUp ? safeMove(view, events) : undefined));
  if (game.table.stock.length > 0 || game.table.columns.some(({ down }) => down.length > 0)) return safe;
  const all = playOut(game, (view) => foundationMoves(view)[0]);
  return isWon(game.table) ? all : safe;
}

export function propose(view: View): Proposal<'klondike'> | null {
  const moves = finishingMoves(view);
  return (
    moves && {
      doubt: { about: 'finish', recycles: recyclesIn(view, moves).length },
      command: { kind: 'finish' },
    }
  );
}
