import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { missingWords, spelledOut } from '../../infra/profile/arrival.ts';
import { profileProgram } from '../../infra/profile/profile.ts';
import { openCheckout, PROJECT, readJson } from './checkout.ts';

const went = (name, slots = {}) => ({
  sessionEnded: false,
  selectedIntent: { name, confirmationStatus: 'NONE', slots },
  consideredIntents: [],
});
const heard = (value?) =>
  went('MoveIntent', { sentence: { name: 'sentence', value, confirmationStatus: 'NONE' } });
const PROFILES = {
  'seven to build two': heard('7 to build 2'),
  "don't play the four": heard('play the 4'),
  draw: heard(),
  'yes please': went('AMAZON.YesIntent'),
  sure: went('AMAZON.YesIntent'),
  'yes but not the ten': went('AMAZON.YesIntent'),
  stop: went('AMAZON.YesIntent'),
  exit: { sessionEnded: true },
  purple: { sessionEnded: false, consideredIntents: [] },
};
const SKILL = { manifest: { publishingInformation: { locales: { 'en-US': { name: 'Spoken Solitaire' } } } } };

function openProfiler(text, start = {}) {
  const checkout = openCheckout({ skills: { a: SKILL }, profiles: { 'en-GB': PROFILES }, ...start });
  writeFileSync(join(checkout.root, 'phrases.tsv'), text);
  return (file = 'phrases.tsv') => checkout.runProgram(profileProgram, [file, '--locale', 'en-GB']);
}

describe('profiling a file of phrases', () => {
  it("is tested on answers that fit Amazon's schema", () => {
    const { definitions } = readJson(PROJECT, 'node_modules/ask-smapi-model/spec.json');
    const ajv = new Ajv({ strict: false, validateSchema: false }).addSchema({ definitions }, 'smapi');
    const fits = (answer) =>
      ajv.validate('smapi#/definitions/v1.skill.evaluations.ProfileNluResponse', answer);
    expect(Object.values(PROFILES).filter((answer) => !fits(answer))).toEqual([]);
    expect(fits(heard(7))).toBe(false);
  });

  it('counts those that arrive whole, and says what became of the rest', async () => {
    const lines = [
      '\uFEFF# moves',
      '7 to build 2!\tplay 7',
      '',
      'Don’t play the four',
      '--draw',
      'Yes, please.',
      'sure',
      'yes but not the ten',
      'stop',
      'exit',
      'purple',
      'unlisted',
      '?!',
    ];
    const { status, output, errors } = await openProfiler(lines.join('\r\n'), { mishaps: ['throttling'] })();
    expect({ status, errors }).toEqual({ status: 0, errors: '' });
    expect(output.trimEnd().split('\n')).toEqual([
      `line 4: "Don’t play the four": went to MoveIntent as "play the 4", without "don't"`,
      'line 5: "--draw": went to MoveIntent with nothing in its slot',
      'line 8: "yes but not the ten": went to AMAZON.YesIntent, which carries no words',
      'line 9: "stop": went to AMAZON.YesIntent, which carries no words',
      'line 10: "exit": Alexa closes the skill',
      'line 11: "purple": Alexa chose no intent',
      'line 12: "unlisted": Alexa refused to profile it',
      'line 13: "?!": has no words',
      '3 of 11 phrases (27.3%) would reach the Lambda whole in en-GB.',
    ]);
  });

  it('gives the count so far when the connection is lost', async () => {
    expect(await openProfiler('?\ndraw\nstop', { mishaps: ['ask profile-nlu'] })()).toMatchObject({
      status: 1,
      output: expect.stringMatching(/0 of 1 phrases.* 2 more were not tried/),
      errors: expect.stringContaining('The connection was lost'),
    });
  });

  it.each([
    ['there is no such file', 'draw', {}, 'other.tsv'],
    ['has no phrases', '# none\n\n', {}],
    ['is not UTF-8', Buffer.from('draw', 'utf16le'), {}],
    ['`ask` is not on the PATH', 'draw', { tools: [] }],
    ['Sign in with `ask configure`', 'draw', { askProfiles: [] }],
    ['Run `npm run deploy` first', 'draw', { skills: {} }],
  ])('stops and says: %s', async (message, text, start, file?) => {
    expect(await openProfiler(text, start)(file)).toEqual({
      status: 1,
      output: '',
      errors: expect.stringContaining(message),
    });
  });
});

describe('the words of a phrase', () => {
  it('are sent with numbers spelled out', () => {
    expect(spelledOut('The 2nd, 12th or 20th: 21 to 1,000, room 007')).toBe(
      'the second twelfth or twentieth twenty one to one thousand room zero zero seven',
    );
  });

  it.each([
    ['five six then fifty-six', '56 then 56', ''],
    ['ten eleven twelve', '101112', ''],
    ['join room 4 1 7 0 2 9', 'join room 417029', ''],
    ['play to a hundred and five', 'play to 105', ''],
    ["what's the third one", 'Whats the 3rd 1?', ''],
    ['to five hundred and draw', 'to 500 draw', 'and'],
    ['five five', '5', 'five'],
    ['five six', '57', 'five six'],
    ['three to four', '3 2 4', 'to'],
    ['seven on eight', 'eight on seven', 'seven on'],
  ])('"%s" heard as "%s" lacks "%s"', (phrase, value, missing) => {
    expect(missingWords(phrase, value).join(' ')).toBe(missing);
  });
});
