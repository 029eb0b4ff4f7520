import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Intent } from 'ask-sdk-model';
import { commandFor } from '../../lambda/handlers/intents/command.ts';
import { createRecogniser, type Model } from '../../local/recogniser/recogniser.ts';
import { type Benchmark, progress, rate, report } from '../report.ts';
import { meaningOf } from './meaning.ts';
import { HELD_OUT, judge, type Phrasing, readPhrasings, type Verdict } from './phrasings.ts';

interface Result {
  readonly phrasing: Phrasing;
  readonly meaning: string;
  readonly verdict: Verdict;
}

async function score(
  label: string,
  phrasings: readonly Phrasing[],
  hear: (said: string) => Intent | Promise<Intent>,
): Promise<Result[]> {
  const results: Result[] = [];
  const started = performance.now();
  for (const phrasing of phrasings) {
    const command = commandFor(await hear(phrasing.said));
    results.push({ phrasing, meaning: meaningOf(command), verdict: judge(command, phrasing) });
    progress(label, results.length, phrasings.length);
  }
  report(`${label}: understood`, rate(results.map(({ verdict }) => Number(verdict === 'right'))));
  report(`${label}: wrong moves`, `${results.filter(({ verdict }) => verdict === 'wrong-move').length}`);
  report(`${label}: time a phrase`, `${((performance.now() - started) / phrasings.length).toFixed(1)} ms`);
  return results;
}

function list(results: readonly Result[], verdict: Verdict): void {
  for (const { phrasing, meaning } of results.filter((result) => result.verdict === verdict)) {
    console.log(
      `  ${verdict}, line ${phrasing.line}: "${phrasing.said}" gave "${meaning}", not "${phrasing.meanings[0]}"`,
    );
  }
}

export const BENCHMARKS: Benchmark[] = [
  {
    name: 'understanding',
    summary: 'unseen phrasings through our recogniser and through virtual-alexa',
    async run(): Promise<void> {
      const files = process.env.PHRASINGS ? [process.env.PHRASINGS] : HELD_OUT;
      const modelFile = fileURLToPath(
        new URL(`../../models/${process.env.LOCALE ?? 'en-US'}.json`, import.meta.url),
      );
      const missing = [...files, modelFile].find((path) => !existsSync(path));
      if (missing) throw new Error(`There is no file ${missing}`);
      const model: Model = JSON.parse(readFileSync(modelFile, 'utf8'));

      const started = performance.now();
      const recognise = createRecogniser(model);
      report('our recogniser: start-up', `${(performance.now() - started).toFixed(0)} ms`);
      // Loaded late: it prints a warning of its own, which belongs to no other benchmark.
      const virtualAlexa = (await import('./virtual-alexa.ts')).virtualAlexaOn(model);
      for (const file of files) {
        const [name, phrasings] = [basename(file, '.tsv'), readPhrasings(file)];
        const ours = await score(`${name}, our recogniser`, phrasings, recognise);
        list(ours, 'wrong-move');
        list(ours, 'miss');
        list(await score(`${name}, virtual-alexa`, phrasings, virtualAlexa), 'wrong-move');
      }
    },
  },
];
