import { meaningOf } from '../../bench/understanding/meaning.ts';
import { VOCABULARIES } from '../../lambda/games/index.ts';
import { createReader } from '../../lambda/hearing/reader.ts';

export const read = createReader(VOCABULARIES);

export const meaning = (said, situation = undefined) => meaningOf(read(said, situation));
