import { deriveSeed } from '../../lambda/engine/random.ts';
import { deal as dealCatAndMouse } from '../../lambda/games/cat-and-mouse/rules/table.ts';
import { deal as dealKlondike } from '../../lambda/games/klondike/rules/table.ts';
import { GAMES } from '../../lambda/play/games.ts';
import { NEW_PLAYER, withGame } from '../../lambda/play/player.ts';

/** Random legal moves, a card to a build when one goes, in steps of one to three. */
function played(game, options, start, seed, moves) {
  const rules = GAMES[game].rules;
  const steps = [];
  let table = start;
  for (let made = 0; made < moves; made++) {
    const legal = rules.legalMoves(table);
    const plays = legal.filter(({ kind }) => kind === 'play');
    const choices = plays.length > 0 ? plays : legal;
    if (choices.length === 0) break;
    const move = choices[deriveSeed(seed, made) % choices.length];
    table = rules.apply(table, move).table;
    if (made === 0 || made % 3 === seed % 3 || made % 5 === 0) steps.push([]);
    steps.at(-1).push(move);
  }
  return { game, options, seat: 0, start, steps, table, standing: 'played' };
}

export function klondikeGame(seed, moves, draw = 1) {
  const scoring = seed % 4 === 3 ? 'vegas' : 'standard';
  return played('klondike', { draw, scoring }, dealKlondike(seed, draw, scoring), seed, moves);
}

export function catAndMouseGame(seed, moves, players = 2) {
  const options = { players, length: 'match', target: 500, reshuffle: true };
  const setup = { scores: Array(players).fill(0), target: 500, reshuffle: true, quick: false };
  return played('cat-and-mouse', options, dealCatAndMouse(seed, setup), seed, moves);
}

export function playerWith(...games) {
  return games.reduce(withGame, { ...NEW_PLAYER, deals: games.length, lastSeen: 1 });
}
