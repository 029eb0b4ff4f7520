import { expect, test } from 'vitest';
import { start } from '../local/command.ts';
import { scratchFolder } from '../local/scratch.ts';
import { spaced } from './people.ts';

test('two processes on one data folder finish a match, though each is killed and started again', async () => {
  const folder = scratchFolder();
  async function open(user) {
    const command = start(['play', '--json', '--data', folder, '--user', user, '--seed', '3']);
    return { ...command, user, last: await command.next() };
  }
  const people = await Promise.all(['anna', 'ben'].map(open));
  const { room } = await people[0].say('open a room for easy cat and mouse to one hundred');
  await people[1].say(`join room ${spaced(room)}`);
  await people[0].say('hints on');
  let { position, speech } = await people[0].say('start the game');
  for (let step = 1; !speech.endsWith('Play again?'); step++) {
    const { say } = people[position.turn];
    if (!position.over) await say('hint');
    ({ position, speech } = await say('yes'));
    expect(speech).not.toMatch(/^Sorry/);
    if (![5, 10, 15].includes(step)) continue;
    // The first of these that has the database hands it on.
    const victim = step % 2;
    people[victim].child.kill('SIGKILL');
    await people[victim].ended;
    expect((await people[1 - victim].say('who is here')).position).toEqual(position);
    people[victim] = await open(people[victim].user);
    expect(people[victim].last).toMatchObject({ room, seat: victim, position });
  }
  const records = await Promise.all(people.map(async ({ say }) => (await say('my records')).speech));
  expect(records.map((said) => /played one, won (\w+)/.exec(said)[1]).sort()).toEqual(['one', 'zero']);
}, 180_000);
