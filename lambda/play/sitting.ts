import type { GameId, ViewOf } from '../engine/games.ts';
import type { Seating } from '../engine/runner.ts';
import type { FactOf, Play } from './contract.ts';
import { GAMES } from './games.ts';
import type { SavedGame } from './player.ts';
import { type Fact, type Notice, notice, type Sight } from './reply.ts';
import type { Moment, Result } from './turn.ts';

/** A moment at which a game is on the table. */
export interface Sitting<G extends GameId = GameId> extends Moment, Sight<G>, Seating<G> {
  readonly saved: SavedGame<G>;
  readonly play: Play<G>;
}

export function sit<G extends GameId>({ player, memory, context }: Moment, saved: SavedGame<G>): Sitting<G> {
  const { game, seat, people } = saved;
  const { play, rules } = GAMES[game];
  return {
    player,
    memory,
    context,
    saved,
    game,
    seat,
    people,
    play,
    rules,
    view: rules.view(saved.table, seat),
  };
}

export function told<G extends GameId>(
  { game, view }: { readonly game: G; readonly view: ViewOf<G> },
  ...facts: readonly FactOf<G>[]
): Fact[] {
  return facts.map((fact) => ({ kind: 'told', game, view, fact }));
}

export function refusal(...facts: readonly Fact[]): Result {
  return { facts: [{ kind: 'refusal' }, ...facts], missed: true };
}

export function say(...notices: readonly Notice[]): Result {
  return { facts: notices.map(notice) };
}

export function isOver<G extends GameId>({ game, view }: Sight<G>): boolean {
  return GAMES[game].rules.isOver(view);
}

/** The answer to a move once the deal has ended. */
export function tooLate<G extends GameId>({ play, view }: Sitting<G>): Result {
  return say(play.result(view) ? 'game-is-over' : 'round-is-over');
}
