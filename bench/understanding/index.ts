import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createReader, LONGEST_SENTENCE } from '../../lambda/hearing/reader.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';
import { type Benchmark, rate, report } from '../report.ts';
import { meaningOf } from './meaning.ts';
import { judge, readPhrasings, situationOf } from './phrasings.ts';

const FOLDER = new URL('.', import.meta.url);
const read = createReader(VOCABULARIES);

function timed(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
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
    if (verdict !== 'right')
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
      const sentences = files.flatMap(score);
      const times = sentences.map((sentence) => timed(() => read(sentence)));
      report(
        'a sentence',
        `median ${percentile(times, 0.5).toFixed(2)} ms, 99th percentile ${percentile(times, 0.99).toFixed(2)} ms`,
      );

      const talk = sentences.join(' ');
      for (const length of [1 / 8, 1 / 4, 1 / 2, 1].map((share) => share * LONGEST_SENTENCE)) {
        const each = Array.from({ length: 200 }, (_, at) =>
          timed(() => read(talk.slice(at * 37, at * 37 + length))),
        );
        report(
          `${length} characters`,
          `${((1000 * percentile(each, 0.5)) / length).toFixed(1)} µs a character`,
        );
      }
    },
  },
];
