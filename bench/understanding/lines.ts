// The phrasings in training/ and their variations, each with how much it counts.

import { readdirSync } from 'node:fs';
import type { Text } from '../../lambda/hearing/patterns.ts';
import { earFor, textFor } from '../../lambda/hearing/reader.ts';
import type { Ear } from '../../lambda/hearing/vocabulary.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';
import { grafted } from './grafts.ts';
import { type Phrasing, readPhrasings, situationOf } from './phrasings.ts';
import { variationsOf } from './variations.ts';

const TRAINING = new URL('training/', import.meta.url);
/** Its phrasings must all keep their meanings. */
const FIRM = 'regression.tsv';
/** Its lines were filled in from samples, and are not how people talk. */
const MADE_UP = 'first-model.tsv';
/** How often a line is shown in a pass: a made-up one, one of several from the same pattern, a plain one and a loose one. */
const SHARES = { madeUp: 0.2, patterned: 0.7, plain: 1.4, loose: 2 } as const;

export interface Line extends Phrasing {
  /** Empty for a variation. */
  readonly file: string;
  readonly text: Text;
  readonly ear: Ear;
  readonly share: number;
  readonly isFirm: boolean;
}

export function trainingLines(): Line[] {
  const written = readdirSync(TRAINING).flatMap((file) =>
    readPhrasings(new URL(file, TRAINING)).map((phrasing, at, all) => {
      const isPatterned = [all[at - 1], all[at + 1]].some((each) => each?.line === phrasing.line);
      const own = file.startsWith('loose') ? SHARES.loose : SHARES.plain;
      return {
        ...phrasing,
        file,
        share: file === MADE_UP ? SHARES.madeUp : isPatterned ? SHARES.patterned : own,
      };
    }),
  );
  const ears = new Map<string, Ear>();
  const lineOf = (phrasing: Phrasing, file = '', share: number = SHARES.madeUp): Line => {
    const key = JSON.stringify(situationOf(phrasing));
    const ear = ears.get(key) ?? earFor(VOCABULARIES, situationOf(phrasing));
    ears.set(key, ear);
    return { ...phrasing, file, share, ear, text: textFor(phrasing.said, ear), isFirm: file === FIRM };
  };
  const lines = written.map((each) => lineOf(each, each.file, each.share));
  const natural = lines.filter(({ file }) => file !== MADE_UP);
  return [...lines, ...[...variationsOf(natural), ...grafted(natural)].map((each) => lineOf(each))];
}
