import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NEW_PLAYER } from '../../lambda/play/player.ts';
import { openEmbedded } from '../../local/database/embedded.ts';
import { hold, isHeld } from '../../local/database/folder.ts';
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

const filesIn = (path) =>
  Object.fromEntries(readdirSync(path).map((name) => [name, readFileSync(join(path, name))]));

/** Opened twice, so that the game has gone from LevelDB's log to its tables. */
async function saveAGame() {
  const folder = scratchFolder();
  const database = await openEmbedded(folder);
  await database.store.replacePlayer('someone', { ...NEW_PLAYER, deals: 3 });
  await database.close();
  await (await openEmbedded(folder)).close();
  return { games: filesIn(join(folder, 'games')), lock: filesIn(join(folder, 'lock')) };
}

let saved = null;

async function folderWithAGame() {
  saved ??= await saveAGame();
  const folder = scratchFolder();
  for (const [part, files] of Object.entries(saved)) {
    mkdirSync(join(folder, part));
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, part, name), bytes);
  }
  return folder;
}

async function dealsIn(folder) {
  const { store, close } = await openEmbedded(folder);
  return (await store.readPlayer('someone').finally(close)).deals;
}

const HARM = {
  cut: (path) => truncateSync(path, 10),
  emptied: (path) => truncateSync(path),
  overwritten: (path) => writeFileSync(path, Buffer.alloc(readFileSync(path).length, 'x')),
  deleted: (path) => rmSync(path),
};

function spoil(path, part, harm) {
  const names = readdirSync(path).filter((name) => name.includes(part));
  expect(names).not.toEqual([]);
  for (const name of names) HARM[harm](join(path, name));
}

describe.each(Object.keys(HARM))('with files %s', (harm) => {
  test.each(['.ldb', 'CURRENT', 'MANIFEST'])(
    'damaged games are named and left as they are: %s',
    async (part) => {
      const folder = await folderWithAGame();
      const games = join(folder, 'games');
      spoil(games, part, harm);
      const before = filesIn(games);
      for (let run = 0; run < 2; run++) {
        await expect(openEmbedded(folder)).rejects.toThrow(
          new RegExp(`^The saved games in ${games} are damaged \\(.+\\).* rename it`),
        );
      }
      expect(filesIn(games)).toEqual(before);
      renameSync(games, `${games}.damaged`);
      expect(await dealsIn(folder)).toBe(0);
    },
  );

  test('the lock is made again, and still locks', async () => {
    const folder = await folderWithAGame();
    for (const part of ['CURRENT', 'MANIFEST', '']) {
      spoil(join(folder, 'lock'), part, harm);
      expect(await dealsIn(folder)).toBe(3);
    }
    const first = await openEmbedded(folder);
    spoil(join(folder, 'lock'), '', harm);
    await expect(hold(folder)).rejects.toSatisfy(isHeld);
    await first.close();
  });
});

test('a file is not a data folder', async () => {
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  await expect(openEmbedded(file)).rejects.toThrow(
    `Cannot keep games in ${file}: it is a file, not a folder.`,
  );
});

test('a folder is shared with a holder that answers, and refused by one that does not', async () => {
  const folder = await folderWithAGame();
  const first = await openEmbedded(folder);
  const second = await openEmbedded(folder);
  await first.close();
  await second.store.replacePlayer('another', { ...NEW_PLAYER, deals: 7 });
  expect((await second.store.readPlayer('another')).deals).toBe(7);
  await second.close();
  const lock = await hold(folder);
  await expect(openEmbedded(folder, 100)).rejects.toThrow(
    'in use by another process, which does not share it',
  );
  await lock.close();
});
