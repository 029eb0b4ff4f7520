// Fits the reader's networks to the phrasings in training/, each in a process of its own. Run: npm run fit

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type Course, course } from './examples.ts';
import { fitted } from './learner.ts';
import { namesOf, packed } from './packing.ts';

const OUT = new URL('../../lambda/hearing/weights.json', import.meta.url);
const SEEDS = [1, 2];

async function network(taught: Course, seed: number): Promise<unknown> {
  const child = fork(process.argv[1], { serialization: 'advanced' });
  child.send({ taught, seed });
  const [weights] = await once(child, 'message');
  return weights;
}

if (process.send) {
  const [{ taught, seed }] = (await once(process, 'message')) as [{ taught: Course; seed: number }];
  process.send(packed(taught, fitted(taught, seed)));
} else {
  const taught = course();
  console.log(`${taught.examples.length} phrasings are parsed`);
  const networks = await Promise.all(SEEDS.map((seed) => network(taught, seed)));
  writeFileSync(
    OUT,
    `${JSON.stringify({ topics: taught.topics, names: namesOf(taught), networks }, null, 1)}\n`,
  );
}
