import { mkdirSync, writeFileSync } from 'node:fs';
import { thingsToSayPage } from '../lambda/speech/things-to-say.ts';
import { LOCALES } from '../lambda/speech/vocabulary/locales.ts';
import { modelFile } from '../lambda/speech/vocabulary/model.ts';

const ROOT = new URL('../', import.meta.url);

function write(path: string, text: string): void {
  const file = new URL(path, ROOT);
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, text);
  console.log(`${path}: ${Math.round(Buffer.byteLength(text) / 1024)} KB`);
}

for (const locale of LOCALES) write(`models/${locale}.json`, modelFile(locale));
write('docs/things-to-say.md', thingsToSayPage());
