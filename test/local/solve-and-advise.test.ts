import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import { parseMove } from '../../lambda/games/klondike/rules/moves.ts';
import { deal, isWon, viewOf } from '../../lambda/games/klondike/rules/table.ts';
import { winnableDeal } from '../../lambda/games/klondike/strategy/solver.ts';
import { replay } from '../../lambda/play/history.ts';
import { positionOf } from '../../local/position/position.ts';
import { catAndMouse, klondike } from '../support/positions.ts';
import { positionFile, run, start } from './command.ts';
import { scratchFolder } from './scratch.ts';

const written = (table) => positionOf({ game: 'klondike', table });
const linesOf = (...positions) => positions.map((position) => `${JSON.stringify(position)}\n`).join('');

/** No card can move: the tens and queens lie under kings, and no column is empty. */
const LOST = klondike({
  columns: ['TS TH TD TC | KS', 'QS QH QD QC | KH', 'KD', 'KC', 'JS | JH', 'JD', 'JC'],
  foundations: { S: 9, H: 9, D: 9, C: 9 },
});

test('solve answers each line before the next is written, with moves that win', async () => {
  const solver = start(['solve', '--budget-ms', '60000']);
  for (const draw of [1, 3]) {
    const table = winnableDeal(draw, draw, NO_DEADLINE);
    const id = { deal: [draw] };
    const answer = await solver.say(JSON.stringify({ ...written(table), id, note: 'ignored' }));
    expect(answer).toEqual({ id, verdict: 'winnable', moves: expect.any(Array), ms: expect.any(Number) });
    expect(
      isWon(replay({ game: 'klondike', seat: 0, start: table, steps: [answer.moves.map(parseMove)] })),
    ).toBe(true);
  }
  solver.child.stdin.end();
  expect(await solver.ended).toEqual({ status: 0, stderr: '' });
});

test('solve gives a bad line its cause and reads on', async () => {
  const won = klondike({ foundations: { S: 13, H: 13, D: 13, C: 13 } });
  const input = `{"id":\n\n${'['.repeat(2_000_000)}\n${linesOf({ ...klondike(), id: 0 }, catAndMouse(), won, LOST)}`;
  expect((await run(['solve'], input)).json()).toMatchObject([
    { error: expect.stringContaining('position: is not JSON') },
    { error: 'position: is empty' },
    { error: 'position: is over 1,000,000 characters long' },
    { id: 0, error: 'stock[0]: is unknown, but the solver needs every card' },
    { error: expect.stringContaining('game: must be "klondike"') },
    { verdict: 'winnable', moves: [] },
    { verdict: 'unwinnable', moves: [] },
  ]);
});

test.each(['solve', 'advise'])(
  '%s reads UTF-16, and outlives a deep id and an indented position',
  async (command) => {
    const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
    const withId = (id) => JSON.stringify(LOST).replace('{', `{"id":${id},`);
    const indented = JSON.stringify(LOST, null, 2).split('\n');
    const lines = [withId(nested(5000)), withId(nested(1000)), ...indented, withId('"\u2028"')];
    const result = await run([command], Buffer.from(`\uFEFF${lines.join('\r\n')}`, 'utf16le'));
    expect(result).toMatchObject({ status: 0, stderr: '' });
    expect(result.lines[1]).toContain(`{"id":${nested(1000)},`);
    expect(result.json()).toMatchObject([
      { error: 'id: is nested over 1,000 deep' },
      { moves: [] },
      ...indented.map(() => ({ error: expect.stringContaining('one position a line') })),
      { id: '\u2028', moves: [] },
    ]);
  },
);

test('a line and a file have the same limit, in characters', async () => {
  const spare = 1_000_000 - JSON.stringify({ ...LOST, note: '' }).length;
  const [longest, tooLong] = [spare, spare + 1].map((length) => ({ ...LOST, note: '🂡'.repeat(length) }));
  const error = 'position: is over 1,000,000 characters long';
  expect((await run(['solve'], linesOf(longest, tooLong))).json()).toMatchObject([{ moves: [] }, { error }]);
  const play = (position) =>
    run(['play', '--data', scratchFolder(), '--position', positionFile(position, (text) => `${text}\r\n`)]);
  expect(await play(longest)).toMatchObject({ status: 0, stderr: '' });
  expect(await play(tooLong)).toMatchObject({ status: 2, stderr: expect.stringContaining(error) });
});

test('advise gives legal Klondike moves, the same whether or not face-down cards are named', async () => {
  const table = deal(3, 1);
  const masked = JSON.parse(
    JSON.stringify({ game: 'klondike', ...viewOf(table) }).replaceAll('null', '"??"'),
  );
  const [blind, told, lost] = (
    await run(['advise'], linesOf(masked, { ...masked, columns: table.columns }, LOST))
  ).json();
  expect(blind.moves).not.toEqual([]);
  expect(() =>
    replay({ game: 'klondike', seat: 0, start: table, steps: [blind.moves.map(parseMove)] }),
  ).not.toThrow();
  expect(told).toEqual(blind);
  expect(lost).toEqual({ moves: [] });
});

test.each(['easy', 'normal', 'hard'])('advise at %s plays for the seat whose turn it is', async (level) => {
  const players = [
    { stock: ['?', 9] },
    { stock: ['?', 9] },
    { stock: ['?', '?', 4], hand: [12, 12, 12, 12, 12] },
  ];
  const position = catAndMouse({ turn: 2, players, builds: [0, 3] });
  expect((await run(['advise', '--level', level], linesOf({}, position))).json()).toEqual([
    { error: 'game: is missing' },
    { moves: ['stock build2'] },
  ]);
});

test('neither loads a database', async () => {
  for (const command of ['solve', 'advise', 'play']) {
    const args = command === 'play' ? ['play', '--position', 'no-such.json'] : [command];
    const { stderr } = await run(args, '', { env: { NODE_DEBUG: 'esm' } });
    const chunks = [...new Set(stderr.match(/file:\/\/[^\s'"]+\.mjs/g))].map((url) =>
      readFileSync(new URL(url), 'utf8'),
    );
    expect(chunks.some((text) => text.includes('DynamoDB_20120810'))).toBe(command === 'play');
  }
});
