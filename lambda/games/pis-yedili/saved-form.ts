import * as v from 'valibot';
import { sheddingCodec } from '../../engine/shedding-codec.ts';

export const codec = sheddingCodec(() =>
  v.object({ sevenCosts: v.picklist([2, 3]), jackOnJack: v.boolean() }),
);
