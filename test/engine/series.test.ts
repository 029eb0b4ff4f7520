import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { PACK } from '../../lambda/engine/cards.ts';
import { cardsOf } from '../../lambda/engine/moves.ts';
import { listFrom } from '../../lambda/engine/seats.ts';
import { GAMES } from '../../lambda/play/games.ts';
import { dealOf, randomDeal, VARIANTS, withScores } from '../support/hands.ts';

const named = (value) => JSON.stringify(value).match(/(?<=")[2-9TJQKA][SHDC](?=")/g) ?? [];

describe.each(VARIANTS)('%s %j', (game, options) => {
  const { rules, codec } = GAMES[game];
  const steps = [...randomDeal(rules, dealOf(game, options, options.players ? 'a secret' : 1), 1)];

  test('keeps all 52 cards, and ends a deal exactly when it is scored', () => {
    for (const { table, outcome } of steps) {
      expect(new Set(named(table)).size).toBe(PACK.length);
      if (outcome) expect(outcome.events.at(-1).kind === 'scored').toBe(outcome.table.over);
    }
  });

  test('reads back each table and move as it was saved', () => {
    for (const { table, move } of steps) {
      expect(v.parse(codec.table, codec.writeTable(table))).toEqual(table);
      if (!move) continue;
      expect(codec.writeMove(move)).toMatch(/^\S{3}$/);
      expect(codec.readMove(codec.writeMove(move))).toEqual(move);
    }
    for (const code of ['...', 'A', 'AB.', '!X.', '#x.', '.A.']) expect(codec.readMove(code)).toBeNull();
    const [{ table }] = steps;
    const twice = { ...table, players: table.players.with(1, table.players[0]) };
    expect(v.safeParse(codec.table, codec.writeTable(twice)).success).toBe(false);
  });

  test('shows a seat no card of another hand but those it passed, no stock and no seed', () => {
    for (const { seat: mover, move, outcome } of steps.filter(
      (step, index) => step.move && index % 3 === 0 && !step.outcome.table.over,
    )) {
      const { table, events } = outcome;
      for (const [seat, { passed = [] }] of table.players.entries()) {
        const view = rules.view(table, seat);
        const others = table.players.filter((_, other) => other !== seat);
        const secrets = [...others.flatMap(({ hand }) => hand), ...(table.stock ?? [])].filter(
          (card) => !passed.includes(card) && !(move.kind === 'play' && cardsOf(move).includes(card)),
        );
        expect(
          named([view, rules.seen(events, seat, table)]).filter((card) => secrets.includes(card)),
        ).toEqual([]);
        expect(view).not.toHaveProperty('seed');
        expect(view.players.map(({ hand }) => hand.length)).toEqual(
          listFrom(seat, table.players).map(({ hand }) => hand.length),
        );
        expect(rules.legalMoves(view).length > 0).toBe(rules.toAct(table).includes(seat));
        if (move.kind === 'play')
          expect(rules.seen(events, seat, table)[0].seat).toBe(
            (mover - seat + others.length + 1) % (others.length + 1),
          );
      }
    }
  });

  test('moves the dealer on and keeps the totals', () => {
    const { table } = steps.at(-1);
    const next = rules.dealNextRound(table, 9);
    expect(next).toMatchObject({ deal: 2, dealer: 0, over: false, options: table.options });
    expect(next.players.map(({ score, gained }) => [score, gained])).toEqual(
      table.players.map(({ score }) => [score, 0]),
    );
  });

  test('refuses a seat out of turn, a card not held, and any move once the deal is over', () => {
    const { table, seat } = steps.find(({ move }) => move.kind === 'play');
    const other = (seat + 1) % table.players.length;
    const [card] = table.players[other].hand;
    expect(rules.apply(table, { kind: 'play', card }, seat).refused).toEqual({ cause: 'not-held', card });
    expect(rules.apply(table, { kind: 'play', card }, other).refused.cause).toBe('not-your-turn');
    expect(rules.apply(table, { kind: 'bid', tricks: 9 }, seat).refused).toEqual({
      cause: 'not-now',
      due: 'play',
    });
    expect(rules.apply(steps.at(-1).table, { kind: 'draw' }, 0).refused).toEqual({ cause: 'over' });
  });
});

test.each([
  ['hearts', {}, 1, [99, 10, 20, 30], null],
  ['hearts', {}, 1, [100, 10, 20, 30], [1]],
  ['hearts', {}, 1, [100, 10, 10, 30], null],
  ['hearts', { target: 50 }, 1, [3, 10, 50, 30], [0]],
  ['hearts', { target: null }, 1, [0, 0, 13, 13], [0, 1]],
  ['crazy-eights', {}, 1, [149, 0, 0], null],
  ['crazy-eights', {}, 1, [149, 150, 0], [1]],
  ['pisti', {}, 1, [101, 100], [0]],
  ['pisti', {}, 1, [104, 104], null],
  ['pisti', { players: 4, partners: true }, 1, [90, 101, 90, 101], [1, 3]],
  ['batak', {}, 7, [50, 0, 0, 0], null],
  ['batak', {}, 8, [-5, -2, -9, -3], [1]],
  ['batak', {}, 8, [9, 9, 0, 0], null],
  ['batak', {}, 9, [9, 12, 0, 0], [1]],
  ['batak', { deals: 1 }, 1, [4, 4, 3, -5], [0, 1]],
  ['pis-yedili', {}, 1, [101, 40, 30], [2]],
])('%s %j after deal %i with totals %j is won by %j', (game, options, deal, totals, winners) => {
  const { rules } = GAMES[game];
  const table = { ...withScores(dealOf(game, options, 1), ...totals), deal, over: true };
  expect(rules.winners(table)).toEqual(winners);
  expect(rules.winners({ ...table, over: false })).toBeNull();
  const isShared = winners?.length > 1 && !options.partners;
  expect(rules.result(rules.view(table, 1))).toEqual(
    winners && { won: winners.includes(1) && !isShared, tied: isShared, score: totals[1] },
  );
});
