import { type GameId, RULES, type ViewOf } from '../engine/games.ts';
import type { FactOf, Game } from './game.ts';
import { GAMES } from './games.ts';
import type { Notice } from './notices.ts';
import type { SavedGame } from './player.ts';
import { type Fact, notice, type Sight } from './reply.ts';
import type { Moment, Result } from './turn.ts';

/** A moment at which a game is on the table. */
export interface Sitting<G extends GameId = GameId> extends Moment, Sight<G> {
  readonly saved: SavedGame<G>;
  readonly play: Game<G>;
}

export function sit<G extends GameId>({ player, memory, context }: Moment, saved: SavedGame<G>): Sitting<G> {
  const { game } = saved;
  return { player, memory, context, saved, game, play: GAMES[game], view: RULES[game].view(saved.table) };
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
  return RULES[game].isOver(view);
}

/** The answer to a move once the deal has ended. */
export function tooLate<G extends GameId>({ play, view }: Sitting<G>): Result {
  return say(play.result(view) ? 'game-is-over' : 'round-is-over');
}
