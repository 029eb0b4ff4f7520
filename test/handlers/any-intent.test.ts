import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import released from '../../lambda/handlers/released-intents.json';
import { readItem, writeItem } from '../../lambda/store/item.ts';
import model from '../../models/en-US.json';
import manifest from '../../skill.json';
import { catAndMouse } from '../support/positions.ts';
import { device, KLONDIKE, playing, rig, SCREEN } from './rig.ts';

const { intents: own, types, invocationName } = model.interactionModel.languageModel;
const intents = [
  ...own,
  ...Object.entries(released).map(([name, sentence]) => ({
    name,
    slots: [...sentence.matchAll(/\{(\w+)\}/g)].map(([, slot]) => ({ name: slot })),
  })),
];
const NAMES = ['nine', 'red nine', 'build two', 'column one', 'stock', 'wild', 'klondike', '200', 'mouse'];

/** FUZZ_SEED tries other slot values. */
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const ODD_VALUES = [
  '?',
  '',
  '0',
  '4',
  '99',
  '-1',
  '1.5',
  'for',
  'Tom & <b>"Jerry\'s"</b>',
  '</speak>',
  'constructor',
];

const resolved = (code, values) => ({ resolutionsPerAuthority: [{ status: { code }, values }] });

function anySlot({ name, type }) {
  const listed =
    types.find((declared) => declared.name === type)?.values ??
    NAMES.map((value) => ({ id: '<', name: { value } }));
  const matched = fc.array(fc.constantFrom(...listed), { minLength: 1, maxLength: 2 }).map((matches) => ({
    value: matches[0].name.value,
    resolutions: resolved(
      'ER_SUCCESS_MATCH',
      matches.map(({ id, name }) => ({ value: { id, name: name.value } })),
    ),
  }));
  const odd = fc.record({
    value: fc.constantFrom(...ODD_VALUES),
    resolutions: fc.constantFrom(undefined, resolved('ER_SUCCESS_NO_MATCH'), resolved('ER_ERROR_TIMEOUT')),
  });
  const empty = fc.constant({});
  return fc.oneof(matched, matched, odd, empty, empty).map((slot) => [name, { name, ...slot }]);
}

/** Every intent of this model many times over, and every one of the released model once. */
function everyIntent(seed) {
  return intents.flatMap(({ name, slots = [] }, index) => {
    if (slots.length === 0) return [{ name }];
    const samples = fc.sample(fc.tuple(...slots.map(anySlot)), {
      seed: seed * 1000 + index,
      numRuns: slots[0].type ? 12 : 1,
    });
    return samples.map((filled) => ({ name, slots: Object.fromEntries(filled) }));
  });
}

const STOP = { type: 'IntentRequest', intent: { name: 'AMAZON.StopIntent' } };

const ROUND = catAndMouse({ players: [{ stock: ['?', 9], hand: [1, 2, 5, 5, 'W'], discards: [[1]] }] });
const LAST_CARD = catAndMouse({ players: [{ stock: [1], hand: [2, 3, 5, 5, 7] }] });
const NEARLY_WON = { ...KLONDIKE, stock: [], waste: ['KS'], foundations: { S: 12, H: 13, D: 13, C: 13 } };
NEARLY_WON.columns = KLONDIKE.columns.map(() => ({ down: [], up: [] }));

const STATES = [
  ['before any game', null, [], SCREEN],
  ['while being taught', null, ['play cat and mouse']],
  ['in Klondike, with brief speech', KLONDIKE, ['be brief']],
  ['holding a card', KLONDIKE, ['pick up the nine of hearts'], SCREEN],
  ['at "which card?"', KLONDIKE, ['nine of hearts to column two', 'black eight']],
  ['at a yes or no', KLONDIKE, ['draw', 'new game']],
  ['after a win', NEARLY_WON, ['king of spades to the foundation']],
  ['browsing in Cat and Mouse', ROUND, ['next group'], SCREEN],
  ['in the rules', ROUND, ['rules']],
  ['between rounds', LAST_CARD, ['play my stock']],
];

describe.each(STATES)('%s', (state, position, lines, viewport = undefined) => {
  test('every intent gets a sound reply whatever its slots hold, and "stop" then leaves', async () => {
    const echo = position ? await playing(position) : device();
    if (!position) await echo.launch();
    for (const line of lines) await echo.say(line);
    expect(echo.logs.map(({ command }) => command)).not.toContain('not-understood');

    // Each intent starts from this same save, kept here in its stored form to spare the test the round trips.
    const first = await rig.store.load(echo.userId, {
      deadline: performance.now() + 200_000,
      attemptMs: 60_000,
    });
    let found = first;
    const store = {
      rooms: {
        load: async () => ({ revision: 0, room: null, receipts: {} }),
        write: async () => ({ outcome: 'saved' }),
      },
      load: async () => found,
      write: async (_, { save }) => {
        found = readItem(writeItem(save));
        return { outcome: 'saved' };
      },
    };
    const fuzzed = device({ store, viewport });
    for (const intent of everyIntent(SEED + state.length)) {
      found = first;
      fuzzed.session = echo.session;
      const { speech } = await fuzzed.say({ type: 'IntentRequest', intent });
      const said = JSON.stringify(intent);
      expect(fuzzed.logs.at(-1).exception, said).toBeUndefined();
      expect(speech, said).not.toMatch(/^$|&\w+;|prosody/);
      expect(found.kind, said).toBe('save');
      expect((await fuzzed.say(STOP)).ended, said).toBe(true);
    }

    found = first;
    fuzzed.session = echo.session;
    await fuzzed.say('cancel');
    expect(found.revision, '"cancel" is never a card').toBe(first.revision);
  });
});

test.each(manifest.manifest.publishingInformation.locales['en-US'].examplePhrases)(
  'a new user\'s "%s" is done, not met with the greeting',
  async (phrase) => {
    const greeting = (await device().launch()).speech;
    const request = phrase
      .toLowerCase()
      .split(invocationName)[1]
      .replace(/^ (to|for|and) |[.?]$/g, '');
    const echo = device();
    const { speech } = await (request ? echo.say(request) : echo.launch());
    expect(echo.logs[0].command).not.toBe('not-understood');
    expect(speech === greeting).toBe(request === '');
  },
);
