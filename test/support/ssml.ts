import { XMLValidator } from 'fast-xml-parser';
import ssmlCheck from 'ssml-check-core';
import { expect } from 'vitest';

const MOST_CHARACTERS = 8000;
const MOST_SOUNDS = 5;

/** Asserts that Alexa would take this speech. */
export async function expectValidSsml(ssml, locale = 'en-US') {
  expect(ssml).toMatch(/^<speak>.*<\/speak>$/s);
  expect(XMLValidator.validate(ssml), ssml).toBe(true);
  expect(ssml.length, ssml).toBeLessThanOrEqual(MOST_CHARACTERS);
  expect(ssml.split('<audio').length - 1, ssml).toBeLessThanOrEqual(MOST_SOUNDS);
  expect(await ssmlCheck.check(ssml, { platform: 'amazon', locale }), ssml).toBeUndefined();
}

/** Asserts that a reply's speech and its reprompt, if it has one, are valid. */
export async function expectValidReply({ ssml, reprompt, request }) {
  const locale = request?.request.locale;
  await expectValidSsml(ssml, locale);
  if (reprompt !== null) await expectValidSsml(reprompt, locale);
}
