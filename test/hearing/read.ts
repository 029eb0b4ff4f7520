import { meaningOf } from '../../bench/understanding/meaning.ts';
import { createReader } from '../../lambda/hearing/reader.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';

export const read = createReader(VOCABULARIES);

export const meaning = (said, situation = undefined) => meaningOf(read(said, situation));
