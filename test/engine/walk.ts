import fc from 'fast-check';
import { deriveSeed } from '../../lambda/engine/random.ts';
import { GAMES } from '../../lambda/play/games.ts';

export const SEEDED = { seed: 20_26, numRuns: 25 };
export const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 });

/** Makes random legal moves, and yields each with the tables around it. `prefer` narrows the choice when it can. */
export function* walk(game, start, seed, most, prefer = () => true) {
  let table = start;
  for (let count = 0; count < most; count++) {
    const legal = GAMES[game].rules.legalMoves(table);
    const choices = legal.some(prefer) ? legal.filter(prefer) : legal;
    if (choices.length === 0) return;
    const move = choices[deriveSeed(seed, count) % choices.length];
    const outcome = GAMES[game].rules.apply(table, move);
    yield { before: table, move, ...outcome };
    table = outcome.table;
  }
}
