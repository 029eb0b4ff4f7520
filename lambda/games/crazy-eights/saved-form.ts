import * as v from 'valibot';
import { sheddingCodec } from '../../engine/shedding-codec.ts';

export const codec = sheddingCodec(() => v.object({ actionCards: v.boolean() }));
