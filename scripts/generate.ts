import { mkdirSync, writeFileSync } from 'node:fs';
import { modelFiles } from '../lambda/hearing/model.ts';
import { VOCABULARIES } from '../lambda/play/games.ts';
import { allExamples } from '../lambda/speech/help.ts';
import { thingsToSayPage } from './things-to-say.ts';

const ROOT = new URL('../', import.meta.url);

function write(path: string, text: string): void {
  const file = new URL(path, ROOT);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, text);
  console.log(`${path}: ${Math.round(Buffer.byteLength(text) / 1024)} KB`);
}

for (const [locale, text] of modelFiles(VOCABULARIES, allExamples())) write(`models/${locale}.json`, text);
write('docs/things-to-say.md', thingsToSayPage());
