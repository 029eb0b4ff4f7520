import { expect, test } from 'vitest';
import { NEW_PLAYER } from '../../lambda/play/player.ts';
import { recordOutcome, recordsOf } from '../../lambda/play/records.ts';
import { userIdOf } from '../../local/echo/envelope.ts';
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
  const table = await openTable();
  await table.say('play klondike');
  const slow = { played: 1, won: 1, streak: 1, bestScore: 9000, fewestMoves: 500, leastSeconds: 9000 };
  const { user, store } = table;

  await store.replacePlayer(userIdOf(user), { ...(await table.player()), records: { klondike: slow } });
  await table.relaunch();
  for (let hints = 0; hints < 120 && !table.last.position.over; hints++) await table.say('hint', 'yes');
  expect(table.last.speech).toContain('Your fewest moves and fastest win yet!');
  expect((await table.say('my records')).speech).toMatch(/won two, streak two, .*fastest under a minute\./);
});
