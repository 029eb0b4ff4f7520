import { afterEach, describe, expect, test, vi } from 'vitest';
import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import { deal } from '../../lambda/games/klondike/rules/table.ts';
import { verdictOn } from '../../lambda/games/klondike/strategy/solver.ts';
import { nextNumber } from '../../lambda/play/deal-numbers.ts';
import { currentGame, withGame } from '../../lambda/play/player.ts';
import { digest } from '../../lambda/store/receipts.ts';
import { userIdOf } from '../../local/echo/envelope.ts';
import { read } from '../hearing/read.ts';
import { klondike } from '../support/positions.ts';
import { openTable } from '../support/table.ts';
import { dialog, refuses } from './dialog.ts';

afterEach(() => vi.useRealTimers());

const tops = ({ columns }) => columns.map(({ up }) => up[0]).join(' ');
const saved = async (table) => currentGame(await table.player());

describe('numbered deals', () => {
  test.each([
    ['play deal number forty-two', 42],
    ['play deal seven', 7],
    ['game number 1234', 1234],
    ['deal number four hundred and seventeen thousand two hundred and twenty-nine', 417229],
    ['deal number 417,229', 417229],
    ['deal number forty one seventy two twenty nine', 417229],
    ['deal number one zero zero oh five', 10005],
  ])('"%s" is deal %i', (said, number) => {
    expect(read(said)).toEqual({ kind: 'open-game', choice: { number } });
  });

  test('the words after a number are not part of it', () => {
    expect(read('play deal number 42 three players').choice).toEqual({ number: 42, players: 3 });
    expect(read('play deal number seven draw three').choice).toEqual({ number: 7, draw: 3 });
  });

  test('a number always deals these cards', async () => {
    const table = await openTable();
    const cards = (piles) => digest(JSON.stringify(piles), 12);
    const { position, speech } = await table.say('play klondike deal number 42');
    expect(speech).toMatch(/^Deal number forty-two\. Klondike, draw one\./);
    expect([tops(position), cards([position.columns, position.stock])]).toMatchInlineSnapshot(`
      [
        "6D 2C AS 8S QH 9C KC",
        "mLAT46pMaSP8",
      ]
    `);
    const { players, deck } = (await table.say('play cat and mouse deal number 42')).position;
    expect([
      players[0].hand.join(' '),
      cards([deck, players.map(({ stock }) => stock)]),
    ]).toMatchInlineSnapshot(`
      [
        "10 W 10 10 W",
        "Dd5M3tlzNXF1",
      ]
    `);
  });

  test.each(['klondike', 'cat and mouse'])('any deal of %s can be passed on by its number', async (game) => {
    const [first, second] = [await openTable({ seed: 5 }), await openTable({ seed: 6 })];
    const { position } = await first.say(`play ${game}`);
    await first.relaunch();
    const [number] = /Deal number [^.]+/.exec((await first.say('what deal is this')).speech);
    expect((await second.say(`play ${game}`, `play ${number}`)).speech).toContain(
      number.slice('Deal '.length),
    );
    expect((await second.say('yes')).position).toEqual(position);
  });

  test('the deal on the table goes on, and a number that is none changes nothing', async () => {
    const table = await openTable();
    const { position } = await table.say('play klondike deal number 42', 'draw');
    expect((await table.say('play deal number 42')).position).toEqual(position);
    for (const number of ['0', '4294967296', 'banana', ''])
      await refuses(table, `play deal number ${number}`, 'No deal has that number');
    await table.say('new game', 'yes');
    expect((await saved(table)).number).not.toBe(42);
  });

  test('with no seed, deals and later rounds have numbers of at most six digits', async () => {
    const table = await openTable({ seed: null });
    for (const game of ['klondike', 'cat and mouse']) {
      await table.say(`play ${game}`);
      expect((await saved(table)).number).toBeLessThan(1e6);
    }
    expect(nextNumber({ number: 42 }, {})).toMatchInlineSnapshot(`492018`);
  });

  test('a number is asked for and entered by touch', async () => {
    const table = await openTable({ screen: true });
    await refuses(
      { last: table.last, say: table.touch },
      [0, 'number', 'klondike', ' 0 0 0 0 0 0 '],
      'No deal has',
    );
    await table.touch([0, 'number', 'klondike', ' 0 0 0 0 4 2 ']);
    expect((await table.touch([1, 'press', 'which-deal'])).speech).toContain('Deal number forty-two');
  });

  test('a position has no number', async () => {
    const table = await openTable({ position: klondike({ columns: ['5C'] }) });
    expect((await table.say('what deal is this')).speech).toContain('has no number');
  });

  test('"a game I can win" deals one, though winnable deals are off', async () => {
    const table = await openTable();
    await table.say('winnable deals off', 'play vegas');
    for (let games = 0; games < 3; games++) {
      expect((await table.say('deal me a game I can win', 'yes')).speech).toMatch(/^This one can be won/);
      expect(verdictOn((await saved(table)).start, { deadline: NO_DEADLINE })).toBe('winnable');
    }
    expect((await table.player()).settings.winnableDeals).toBe(false);
  });
});

describe("today's deal", () => {
  test.each([
    ['2027-01-01T00:00:00Z', 301503],
    ['2027-01-01T23:59:59Z', 301503],
    ['2027-01-02T00:00:00Z', 687783],
    ['2028-02-29T12:00:00Z', 1937],
  ])('at %s it is number %i for everyone, and can be won in either draw', async (time, number) => {
    vi.setSystemTime(time);
    const [spoken, touched] = [await openTable({ seed: 2 }), await openTable({ screen: true })];
    const { position, speech } = await spoken.say('winnable deals off', 'play vegas', "today's deal", 'yes');
    expect(speech).toMatch(/^Today's deal, number/);
    expect(
      (await touched.touch([0, 'deal', 'klondike', 'draw=1 scoring=standard today=true'])).position,
    ).toEqual(position);
    expect((await saved(spoken)).number).toBe(number);
    for (const draw of [1, 3])
      expect(verdictOn(deal(number, draw), { deadline: NO_DEADLINE })).toBe('winnable');
  });

  test('a streak counts each day once, by the day of the deal, and ends when a day is missed', async () => {
    const table = await openTable();
    const ending = klondike({ columns: ['KS | KH'], foundations: { S: 12, H: 12, D: 13, C: 13 } });
    const { start } = await saved(await openTable({ position: ending }));
    const win = async (dealt, won = dealt) => {
      vi.setSystemTime(`2027-03-${dealt}T12:00:00Z`);
      await table.say("play today's deal");
      const player = await table.player();
      await table.store.replacePlayer(
        userIdOf(table.user),
        withGame(player, { ...currentGame(player), start, table: start }),
      );
      await table.relaunch();
      vi.setSystemTime(`2027-03-${won}T13:00:00Z`);
      return (await table.say('king of hearts up')).speech;
    };
    expect(await win(10)).toContain("streak in today's deal is one day");
    expect(await win(10)).not.toContain('streak');
    expect(await win(11, 12)).toContain('two days');
    expect(await win(12)).toContain('three days');
    vi.setSystemTime('2027-03-13T23:00:00Z');
    expect((await table.say('my records')).speech).toContain('three days');
    vi.setSystemTime('2027-03-14T00:00:00Z');
    expect((await table.say('my records')).speech).toContain('zero days');
    expect(await win(14)).toContain('one day');
  });
});

test('a game given up when it could finish itself counts as won, once', async () => {
  const foundations = { S: 11, H: 13, D: 13, C: 13 };
  const table = await openTable({ position: klondike({ columns: ['KS', 'QS'], foundations }) });
  expect((await table.say('new game', 'yes')).speech).toMatch(/^The last game could finish itself/);
  expect((await table.say('new game', 'yes', 'my records')).speech).toContain(
    'played one, won one, streak one, best score twenty',
  );
});

describe('Vegas scoring', () => {
  test('is asked for, repeated by a new game, and left', async () => {
    const table = await openTable();
    expect((await table.say('play vegas draw three')).speech).toMatch(
      /^Klondike, draw three, Vegas scoring\. Two passes after this one\./,
    );
    expect((await table.say('new game', 'yes')).position).toMatchObject({ scoring: 'vegas', score: -52 });
    expect((await table.say('draw eight times', 'draw')).speech).toContain('One pass after this one');
    await dialog(
      table,
      `> how much money do I have
      Your score is minus fifty-two dollars. Next?
      > turn vegas scoring off
      Give up your Klondike game and deal a new one: Standard scoring?
      > yes
      > my records
      Vegas Klondike: played one, won zero, streak zero, best score minus fifty-two dollars. Next?`,
    );
    expect(table.last.position.score).toBe(0);
    expect((await table.say('what is vegas scoring')).speech).toContain('one pass through the stock');
  });

  test('is chosen by touch, and shows dollars', async () => {
    const table = await openTable({ screen: true });
    const reply = await table.touch([0, 'deal', 'klondike', 'draw=1 scoring=vegas today=false']);
    expect(reply.position).toMatchObject({ scoring: 'vegas', recyclesLeft: 0 });
    expect(JSON.stringify(reply)).toContain('Score -$52');
  });

  test('a win is told in dollars, and leaves the standard records alone', async () => {
    const foundations = { S: 12, H: 12, D: 13, C: 13 };
    const table = await openTable({
      position: klondike({ columns: ['KS | KH'], foundations, scoring: 'vegas', score: 198 }),
    });
    expect((await table.say('king of hearts up')).speech).toContain(
      'You win, with two hundred eight dollars!',
    );
    expect((await table.say('standard scoring', 'draw', 'new game', 'yes', 'my records')).speech).toBe(
      'Klondike: played one, won zero, streak zero, best score zero. Vegas Klondike: played one, won one, streak one, best score two hundred eight dollars. Next?',
    );
  });
});
