import { type Deadline, within } from '../../../engine/deadline.ts';
import { VIEWER } from '../../../engine/games.ts';
import type { Hint } from '../../../play/contract.ts';
import type { Move } from '../rules/moves.ts';
import { PILES, type View } from '../rules/table.ts';
import { chooseMoves, TURN_MS } from '../strategy/player.ts';
import type { Reason } from './facts.ts';
import { foresee, naturalPlays, needAt } from './plays.ts';

/** What the hard player would do in the person's seat. */
export function hint(view: View, deadline: Deadline): Hint<'cat-and-mouse'> {
  const moves = chooseMoves(view, 'hard', within(TURN_MS, deadline));
  const reason = reasonFor(view, moves);
  return { moves, fact: { kind: 'hint', moves, reason }, why: { kind: 'why', reason } };
}

function reasonFor(view: View, moves: readonly Move[]): Reason {
  const plays = moves.filter((move) => move.kind === 'play');
  const after = plays.reduce(foresee, view);
  if (plays.some(({ from }) => from.pile === 'stock')) return plays.length === 1 ? 'stock' : 'reaches-stock';
  if (after.players[VIEWER].hand.length === 0) return 'new-hand';
  if (passesOpponent(view, after)) return 'blocks';
  if (plays.length > 0) return 'frees-cards';
  return naturalPlays(view).length > 0 ? 'holds-back' : 'nothing-fits';
}

/** Whether a build has gone past an opponent's stock card. */
function passesOpponent(before: View, after: View): boolean {
  const wanted = before.players.flatMap(({ stock }, seat) => (seat === VIEWER ? [] : Number(stock.at(-1))));
  return PILES.some((build) => {
    const [from, to] = [needAt(before, build), needAt(after, build)];
    return wanted.some((rank) => rank >= from && (rank < to || to < from));
  });
}
