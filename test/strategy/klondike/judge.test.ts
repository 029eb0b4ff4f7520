import { describe, expect, test } from 'vitest';
import { shuffled } from '../../../lambda/engine/random.ts';
import { deal, type Table } from '../../../lambda/games/klondike/rules/table.ts';
import { featureCount } from '../../../lambda/games/klondike/strategy/judge/features.ts';
import { fittedOutlook } from '../../../lambda/games/klondike/strategy/judge/fitted.ts';
import { decodeWeights, encodeWeights } from '../../../lambda/games/klondike/strategy/judge/network.ts';
import weights from '../../../lambda/games/klondike/strategy/judge/weights.json' with { type: 'json' };
import { pack } from '../../../lambda/games/klondike/strategy/search/pack.ts';
import { Order } from '../../../lambda/games/klondike/strategy/search/position.ts';
import { sharedSearch } from '../../../lambda/games/klondike/strategy/search/search.ts';
import { NO_STEP } from '../../../lambda/games/klondike/strategy/search/step.ts';
import { tableOf } from './tables.ts';

const chanceAt = (table: Table, cards = 0) =>
  fittedOutlook(table.draw).chanceOf(pack(table, new Order()), NO_STEP, cards);

function reshuffled(table: Table, seed: number): Table {
  const hidden = shuffled(
    table.columns.flatMap(({ down }) => down),
    seed,
  );
  return {
    ...table,
    columns: table.columns.map(({ down, up }) => ({ down: hidden.splice(0, down.length), up })),
  };
}

describe.each([1, 3] as const)('the judge, drawing %i', (draw) => {
  test('reads nothing of the order of the face-down cards, even looking ahead', () => {
    for (const seed of [1, 2]) {
      const table = deal(seed, draw);
      expect(chanceAt(reshuffled(table, seed), 1)).toBe(chanceAt(table, 1));
    }
  });

  test('tells the deals that playouts often win from those that they seldom do', () => {
    const search = sharedSearch();
    const rated = Array.from({ length: 24 }, (_, seed) => deal(seed, draw)).toSorted(
      (x, y) => chanceAt(x) - chanceAt(y),
    );
    const wins = (tables: Table[]) =>
      tables
        .flatMap((table) =>
          Array.from({ length: 40 }, (_, seed) =>
            search.winsBlind(pack(reshuffled(table, seed), search.order), 150),
          ),
        )
        .filter(Boolean).length /
      (40 * tables.length);
    expect(wins(rated.slice(-6))).toBeGreaterThan(wins(rated.slice(0, 6)) + 0.15);
  });

  test('is sure when the last card can be turned, and when none can', () => {
    expect(chanceAt(tableOf({ draw, columns: ['KS / QS', 'KH'] }))).toBe(1);
    expect(chanceAt(tableOf({ draw, columns: ['JS KH KD / QS', 'KS'] }))).toBe(0);
  });

  test('has weights that are stored as they are read, and fit no other features', () => {
    expect(encodeWeights(decodeWeights(weights[draw], featureCount(draw)))).toBe(weights[draw]);
    expect(() => decodeWeights(weights[draw], featureCount(draw) + 1)).toThrow('other features');
  });
});
