import * as v from 'valibot';
import { COUNT, PACK_LETTERS } from '../../engine/codec.ts';
import { seriesCodec, seriesFields, targetSchema } from '../../engine/series-codec.ts';
import type { Options, Table } from './rules.ts';

function options(): v.GenericSchema<unknown, Options> {
  return v.object({ players: v.picklist([2, 4]), partners: v.boolean(), target: targetSchema() });
}

export const codec = seriesCodec<Table>(
  options,
  () =>
    v.object({
      ...seriesFields(options(), { captured: PACK_LETTERS.pile, unseen: COUNT, bonus: COUNT }),
      stock: PACK_LETTERS.pile,
      pile: PACK_LETTERS.pile,
      faceDown: COUNT,
      lastCapture: v.nullable(COUNT),
    }),
  ({ stock, pile, players }) => [
    ...stock,
    ...pile,
    ...players.flatMap(({ hand, captured }) => [...hand, ...captured]),
  ],
);
