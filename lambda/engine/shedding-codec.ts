import * as v from 'valibot';
import { PACK, SUITS } from './cards.ts';
import { COUNT, type CodecFor, PACK_LETTERS, SEED } from './codec.ts';
import type { Move } from './moves.ts';
import { seriesCodec, seriesFields, targetSchema } from './series-codec.ts';
import { PLAYER_COUNTS, type SheddingOptions, type SheddingTable } from './shedding.ts';

/** `own` gives the schema of the options that a game adds to the shared ones. */
export function sheddingCodec<Own extends object>(
  own: () => v.GenericSchema<unknown, Own>,
): CodecFor<SheddingOptions & Own, SheddingTable<SheddingOptions & Own>, Move> {
  const options = (): v.GenericSchema<unknown, SheddingOptions & Own> =>
    v.intersect([
      v.object({ players: v.picklist(PLAYER_COUNTS), target: targetSchema(), drawUntil: v.boolean() }),
      own(),
    ]);
  return seriesCodec<SheddingTable<SheddingOptions & Own>>(
    options,
    () =>
      v.object({
        ...seriesFields(options(), {
          misses: v.array(
            v.object({ suit: v.picklist(SUITS), rank: COUNT, drew: v.boolean(), newer: COUNT }),
          ),
          named: v.nullable(v.picklist(SUITS)),
        }),
        stock: PACK_LETTERS.pile,
        pile: PACK_LETTERS.pile,
        suit: v.nullable(v.picklist(SUITS)),
        drawn: v.nullable(v.picklist(PACK)),
        rebuilds: COUNT,
        passes: COUNT,
        opening: COUNT,
        direction: v.picklist([1, -1]),
        penalty: COUNT,
        seed: SEED,
      }),
    ({ stock, pile, players }) => [...stock, ...pile, ...players.flatMap(({ hand }) => hand)],
  );
}
