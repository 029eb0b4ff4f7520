import { expect, test } from 'vitest';
import { catAndMouseLine } from '../../bench/words/speakers.ts';
import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import { placeOf } from '../../lambda/games/klondike/rules/moves.ts';
import { moveWords } from '../../lambda/games/klondike/speech/cards.ts';
import { solve } from '../../lambda/games/klondike/strategy/solver.ts';
import { savedGame } from '../../lambda/play/player.ts';
import { openTable } from '../support/table.ts';

// The table checks every reply of these games for valid SSML.

test.each([
  ['two', 200],
  ['three', 100],
  ['four', 100],
])('a match of %s players is played to its end by voice', async (players, target) => {
  const table = await openTable({ seed: 11 });
  await table.say(`new ${players} player game`, `new match to ${target}`, 'yes');
  let scores = table.last.position.players.map(() => 0);
  while (!table.last.speech.endsWith('Play again?')) {
    const before = table.last.position;
    const { position } = await table.say(
      before.over ? 'yes' : catAndMouseLine(savedGame(await table.player(), 'cat-and-mouse').table).line,
    );
    expect(position).not.toEqual(before);
    if (position.over) {
      const stocks = position.players.map(({ stock }) => stock.length);
      const lowest = Math.min(...stocks);
      const points = stocks.reduce((sum, size) => sum + 5 * (size - lowest), lowest === 0 ? 25 : 0);
      scores = scores.map((score, seat) => score + (stocks[seat] === lowest ? points : 0));
    }
    expect(position.players.map(({ score }) => score)).toEqual(scores);
  }
  expect(Math.max(...scores)).toBeGreaterThanOrEqual(target);
  expect(table.last.speech).toMatch(/wins? the match!/);
});

test.each([
  ['play klondike', 1, 100],
  ['switch to draw three', 3, 20],
])('"%s" deals a game that is won by voice, scored as it goes', async (line, draw, recycle) => {
  const table = await openTable({ seed: 5 });
  expect((await table.say(line)).position.draw).toBe(draw);
  const { moves } = solve(savedGame(await table.player(), 'klondike').table, { deadline: NO_DEADLINE });
  const up = ({ foundations }) => Object.values(foundations).reduce((sum, rank) => sum + rank);
  const down = ({ columns }) => columns.flatMap((column) => column.down).length;
  let score = 0;
  for (const move of moves) {
    const before = table.last.position;
    if (before.over) break;
    const { position } = await table.say(moveWords(move));
    const from = move.kind === 'move' && placeOf(before, move.card);
    if (move.kind === 'draw' && before.stock.length === 0) score -= recycle;
    if (from === 'foundation') score -= 15;
    if (from === 'waste' && move.to !== 'foundation') score += 5;
    const raised = up(position) - up(before) + (from === 'foundation' ? 1 : 0);
    score = Math.max(0, score) + 10 * raised + 5 * (down(before) - down(position));
    expect(position.score, moveWords(move)).toBe(score);
  }
  expect(up(table.last.position)).toBe(52);
  expect(table.last.speech).toMatch(/You win/);
});
