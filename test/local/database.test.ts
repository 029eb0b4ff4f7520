import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NEW_PLAYER } from '../../lambda/play/player.ts';
import { openEmbedded } from '../../local/database/embedded.ts';
import { scratchFolder } from './scratch.ts';

test('what is saved in a folder is there when it is opened again', async () => {
  const folder = join(scratchFolder(), 'not yet made');
  const first = await openEmbedded(folder);
  await first.store.replacePlayer('someone', { ...NEW_PLAYER, deals: 3 });
  await first.close();
  const second = await openEmbedded(folder);
  expect((await second.store.readPlayer('someone')).deals).toBe(3);
  await second.close();
});

test('a first start that was cut short does not spoil the folder', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'games.new'));
  writeFileSync(join(folder, 'games.new/CURRENT'), 'half');
  const database = await openEmbedded(folder);
  expect(await database.store.readPlayer('someone')).toEqual(NEW_PLAYER);
  await database.close();
});

test('a damaged database is named, and left as it is', async () => {
  const folder = scratchFolder();
  await (await openEmbedded(folder)).close();
  writeFileSync(join(folder, 'games/CURRENT'), 'half');
  for (let run = 0; run < 2; run++) {
    await expect(openEmbedded(folder)).rejects.toThrow(`Cannot open the games in ${folder}: Corruption`);
  }
});

test('a file is not a data folder', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  await expect(openEmbedded(file)).rejects.toThrow(
    `Cannot keep games in ${file}: it is a file, not a folder.`,
  );
});
