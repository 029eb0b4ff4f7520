import * as v from 'valibot';
import { PACK_LETTERS } from '../../engine/codec.ts';
import { seriesCodec, seriesFields, targetSchema, tricksSchema } from '../../engine/series-codec.ts';
import { playedCards } from '../../engine/tricks.ts';
import { type Options, PASSES, type Table } from './rules.ts';

function options(): v.GenericSchema<unknown, Options> {
  return v.object({
    target: targetSchema(),
    passing: v.boolean(),
    jackOfDiamonds: v.boolean(),
    queenBreaks: v.boolean(),
    moonSubtracts: v.boolean(),
  });
}

export const codec = seriesCodec<Table>(
  options,
  () =>
    v.object({
      ...seriesFields(options(), { passed: PACK_LETTERS.pile }),
      pass: v.picklist(PASSES),
      choosing: v.boolean(),
      tricks: tricksSchema(),
    }),
  ({ players, choosing, tricks }) => [
    ...playedCards(tricks),
    ...players.flatMap(({ hand, passed }) => (choosing ? [...hand, ...passed] : hand)),
  ],
);
