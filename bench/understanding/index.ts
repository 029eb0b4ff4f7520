import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createReader, LONGEST_SENTENCE } from '../../lambda/hearing/reader.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';
import { type Benchmark, percentile, rate, report } from '../report.ts';
import { meaningOf } from './meaning.ts';
import { judge, readPhrasings, situationOf } from './phrasings.ts';

const FOLDER = new URL('.', import.meta.url);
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

function score(file: string): string[] {
  const phrasings = readPhrasings(file);
  const results = phrasings.map((phrasing) => {
    const command = read(phrasing.said, situationOf(phrasing));
    return { ...phrasing, gave: meaningOf(command), verdict: judge(command, phrasing) };
  });
  const name = basename(file, '.tsv');
  report(`${name}: understood`, rate(results.map(({ verdict }) => Number(verdict === 'right'))));
  report(`${name}: wrong moves`, `${results.filter(({ verdict }) => verdict === 'wrong-move').length}`);
  for (const { line, said, gave, verdict, meanings } of results) {
    // The held-out lines are not shown, so that nothing is tuned on them.
    if (verdict !== 'right' && !isHeldOut(file))
      console.log(`  ${verdict}, line ${line}: "${said}" gave "${gave}", not "${meanings[0]}"`);
  }
  return phrasings.map(({ said }) => said);
}

export const BENCHMARKS: Benchmark[] = [
  {
    name: 'understanding',
    summary: 'phrasings through the reader, and the time that it takes',
    async run(): Promise<void> {
      const own = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((name) =>
        name.endsWith('.tsv'),
      );
      const files = process.env.PHRASINGS
        ? [process.env.PHRASINGS]
        : own.map((name) => fileURLToPath(new URL(name, FOLDER)));
      const said = files.map(score);
      const sentences = said.filter((_, at) => files.length === 1 || isHeldOut(files[at])).flat();
      const times = sentences.map((sentence) => timed(() => read(sentence)));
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
