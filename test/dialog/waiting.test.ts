import { expect, test } from 'vitest';
import { klondike } from '../support/positions.ts';
import { expectValidReply } from '../support/ssml.ts';
import { openTable } from '../support/table.ts';

async function waitAfter(...lines) {
  const table = await openTable({ position: klondike({ columns: ['?? | 8S', '9H'] }) });
  const reply = await table.say(...lines, 'talk slower', 'let me think');
  await expectValidReply(reply);
  const count = (pattern) => [reply.ssml, reply.reprompt].map((ssml) => ssml.match(pattern)?.length ?? 0);
  return { ...reply, count };
}

test('time to think is filled with music', async () => {
  const { count } = await waitAfter();
  expect(count(/<audio src="soundbank:[^"]*waiting_loop_30s_01"/g)).toEqual([2, 1]);
  expect(count(/<break/g)).toEqual([0, 0]);
});

test('with sounds off it is as long, and silent, with no two breaks in a row', async () => {
  const { count, speech, ssml } = await waitAfter('sounds off');
  expect(count(/<audio/g)).toEqual([0, 0]);
  expect(count(/<break time="10s"\/>(?!\s*<break)/g)).toEqual([6, 3]);
  expect(speech).toBe((await waitAfter()).speech);
  expect(ssml).toMatch(/10s"\/><prosody rate="\d+%">[^<]+<\/prosody><\/speak>$/);
});
