import { expect, test } from 'vitest';
import { currentGame, NEW_PLAYER, withGame } from '../../lambda/play/player.ts';
import { recordOutcome, recordsOf } from '../../lambda/play/records.ts';
import { userIdOf } from '../../local/echo/envelope.ts';
import { LAST_CARD } from '../support/positions.ts';
import { openTable } from '../support/table.ts';

const after = (...outcomes) =>
  recordsOf(
    outcomes.reduce((player, outcome) => recordOutcome(player, 'cat-and-mouse', outcome), NEW_PLAYER),
    'cat-and-mouse',
  );

test('a best score may be the lowest, zero or negative, and a short game sets none', () => {
  const low = (score) => ({ won: false, score, lowWins: true });
  expect(after(low(40), low(0), low(70)).bestScore).toBe(0);
  expect(after({ won: false, score: -9 }, { won: false, score: -3 }).bestScore).toBe(-3);
  expect(after({ ...low(2), unranked: true }).hasScore).toBe(false);
  expect(after({ ...low(2), unranked: true }, low(55)).bestScore).toBe(55);
});

test('a win tells each record that it broke', async () => {
  const table = await openTable({ position: LAST_CARD });
  const player = await table.player();
  const slow = { played: 1, won: 1, streak: 1, bestScore: 9000, fewestMoves: 500, leastSeconds: 9000 };
  const { user, store } = table;

  const numbered = withGame(player, { ...currentGame(player), number: 1 });
  await store.replacePlayer(userIdOf(user), { ...numbered, records: { klondike: slow } });
  await table.relaunch();
  await table.say('king of spades to the foundation');
  expect(table.last.speech).toContain('Your fewest moves and fastest win yet!');
  expect((await table.say('my records')).speech).toMatch(/won two, streak two, .*fastest under a minute\./);
});
