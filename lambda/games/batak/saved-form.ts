import * as v from 'valibot';
import { SUITS } from '../../engine/cards.ts';
import { COUNT } from '../../engine/codec.ts';
import { seriesCodec, seriesFields, tricksSchema } from '../../engine/series-codec.ts';
import { playedCards, SEATS } from '../../engine/tricks.ts';
import type { Options, Table } from './rules.ts';

function options(): v.GenericSchema<unknown, Options> {
  return v.object({ deals: v.pipe(COUNT, v.minValue(1)), partners: v.boolean(), freeTrumps: v.boolean() });
}

export const codec = seriesCodec<Table>(
  options,
  () =>
    v.object({
      ...seriesFields(options(), {}),
      bids: v.array(v.object({ seat: v.pipe(COUNT, v.ltValue(SEATS)), tricks: v.nullable(COUNT) })),
      trumps: v.nullable(v.picklist(SUITS)),
      tricks: tricksSchema(),
    }),
  ({ players, tricks }) => [...playedCards(tricks), ...players.flatMap(({ hand }) => hand)],
);
