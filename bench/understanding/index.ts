import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createReader, LONGEST_SENTENCE } from '../../lambda/hearing/reader.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';
import { type Benchmark, percentile, rate, report } from '../report.ts';
import { meaningOf } from './meaning.ts';
import { judge, type Phrasing, readPhrasings, situationOf } from './phrasings.ts';

const FOLDER = new URL('.', import.meta.url);
/** Its lines are frames for phrasings, and no phrasings themselves. */
const FRAMES = fileURLToPath(new URL('frames.tsv', FOLDER));
const MOST_TIMED = 1000;
const read = createReader(VOCABULARIES);

/** Processor time in milliseconds, and the least of a few runs, so that other programs on the machine count for little. */
function timed(work: () => unknown): number {
  const times = Array.from({ length: 5 }, () => {
    const started = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(started);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

function isHeldOut(file: string): boolean {
  return file.includes('held-out');
}

function score(file: string): Phrasing[] {
  const phrasings = readPhrasings(file);
  const results = phrasings.map((phrasing) => {
    const command = read(phrasing.said, situationOf(phrasing));
    return { ...phrasing, gave: meaningOf(command), verdict: judge(command, phrasing) };
  });
  const name = basename(file, '.tsv');
  report(`${name}: understood`, rate(results.map(({ verdict }) => Number(verdict === 'right'))));
  report(`${name}: right after a yes`, `${results.filter(({ verdict }) => verdict === 'asked').length}`);
  report(`${name}: wrong moves`, `${results.filter(({ verdict }) => verdict === 'wrong-move').length}`);
  for (const { line, said, gave, verdict, meanings } of results) {
    // The held-out lines are not shown, so that nothing is tuned on them.
    if (verdict !== 'right' && !isHeldOut(file))
      console.log(`  ${verdict}, line ${line}: "${said}" gave "${gave}", not "${meanings[0]}"`);
  }
  return phrasings;
}

export const BENCHMARKS: Benchmark[] = [
  {
    name: 'understanding',
    summary: 'phrasings through the reader, and the time that it takes',
    async run(): Promise<void> {
      const path = process.env.PHRASINGS ?? fileURLToPath(FOLDER);
      const names = path.endsWith('.tsv') ? [''] : readdirSync(path, { recursive: true, encoding: 'utf8' });
      const files = names
        .map((name) => join(path, name))
        .filter((file) => file.endsWith('.tsv') && file !== FRAMES);
      const scored = files.map(score);
      // Half of the held-out sentences are chatty, and those are the slowest.
      const chatty = scored.filter((_, at) => process.env.PHRASINGS || isHeldOut(files[at])).flat();
      const sample = chatty.filter((_, at) => at % Math.ceil(chatty.length / MOST_TIMED) === 0);
      const sentences = sample.map(({ said }) => said);
      const times = sample.map((each) => timed(() => read(each.said, situationOf(each))));
      report(
        'a sentence',
        `median ${percentile(times, 50).toFixed(2)} ms, 99th percentile ${percentile(times, 99).toFixed(2)} ms`,
      );

      const texts = { talk: sentences.join(' '), chain: 'seven on build two then '.repeat(400) };
      for (const [kind, text] of Object.entries(texts)) {
        for (const length of [1 / 8, 1 / 4, 1 / 2, 1].map((share) => share * LONGEST_SENTENCE)) {
          const each = Array.from({ length: 11 }, (_, at) =>
            timed(() => read(text.slice(at * 360, at * 360 + length))),
          );
          report(
            `${kind} of ${length} characters`,
            `median ${((1000 * percentile(each, 50)) / length).toFixed(1)} µs a character`,
          );
        }
      }
    },
  },
];
