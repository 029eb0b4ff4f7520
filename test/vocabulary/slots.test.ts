import { describe, expect, it } from 'vitest';
import { meaningOf } from '../../bench/understanding/meaning.ts';
import { movesCards } from '../../bench/understanding/phrasings.ts';
import { commandFor } from '../../lambda/handlers/intents/command.ts';
import { readModel } from './hear.ts';

const { intents, types } = readModel().interactionModel.languageModel;

function resolution(code, ...ids) {
  const values = ids.length > 0 ? { values: ids.map((id) => ({ value: { id, name: id } })) } : {};
  return { authority: 'test', status: { code }, ...values };
}

const resolved = (value, ...resolutionsPerAuthority) => ({ value, resolutions: { resolutionsPerAuthority } });
const matched = (value, ...ids) => resolved(value, resolution('ER_SUCCESS_MATCH', ...ids));
const meaning = (name, slots?) => meaningOf(commandFor({ name, confirmationStatus: 'NONE', slots }));
const sevenTo = (place) => meaning('MoveToIntent', { thing: matched('seven', '7'), place });

describe('a slot as Alexa sends it', () => {
  it.each([
    ['one match', matched('billed too', 'build_2')],
    ['a near miss that Alexa resolved', matched('builder two', 'build_2')],
    ['no resolutions', { value: 'build two' }],
    ['digits', { value: 'build 2' }],
    ['capitals, an article and spaces', { value: ' The Second  Build ' }],
    ['a sound-alike', { value: 'bill to' }],
    ['no match', resolved('build two', resolution('ER_SUCCESS_NO_MATCH'))],
    ['a timeout', resolved('build two', resolution('ER_ERROR_TIMEOUT'))],
    ['an exception', resolved('build two', resolution('ER_ERROR_EXCEPTION', 'build_1'))],
    ['no authorities', resolved('build two')],
    [
      'a second authority',
      resolved('x', resolution('ER_SUCCESS_NO_MATCH'), resolution('ER_SUCCESS_MATCH', 'build_2')),
    ],
    ['several matches, one of them exact', matched('build two', 'build', '2', 'build_2')],
    ['the same match twice', matched('x', 'build_2', 'build_2')],
    ['an id from another model', matched('build two', 'BUILD-TWO')],
  ])('is understood with %s', (_, place) => {
    expect(sevenTo(place)).toBe('move 7 to=build2');
  });

  it.each([
    ['no slot', undefined],
    ['no value', {}],
    ['a question mark', { value: '?' }],
    ['a question mark with a match', matched('?', 'build_2')],
    ['an unknown word', resolved('banana', resolution('ER_SUCCESS_NO_MATCH'))],
    ['several matches, none exact', matched('builder', 'build_1', 'build_2')],
    ['a property of every object', matched('constructor', '__proto__')],
    ['markup', { value: '<b> & "' }],
    ['a value that is no string', { value: 2 }],
  ])('is asked for, never left out, with %s', (_, place) => {
    expect(sevenTo(place)).toBe('move 7 to=?');
  });

  it.each([
    ['for', 4],
    ['to', 2],
    ['too', 2],
    ['won', 1],
    ['ate', 8],
    ['4', 4],
    ['four', 4],
  ])('takes "%s" as a rank, a column and a pile', (value, number) => {
    expect(meaning('PlayIntent', { thing: { value } })).toBe(`move ${number}`);
    expect(sevenTo({ value: `column ${value}` })).toBe(`move 7 to=column${number}`);
    expect(meaning('PlayPileIntent', { source: { value } })).toBe(`move from=pile${number}`);
    expect(meaning('DiscardToIntent', { card: { value: '9' }, place: { value } })).toBe(
      `move 9 to=discard${number}`,
    );
  });

  it('keeps a discard a discard when its pile is lost', () => {
    const command = commandFor({
      name: 'DiscardToIntent',
      slots: { card: { value: 'nine' }, place: { value: '?' } },
    });
    expect(command).toEqual({
      kind: 'move',
      phrases: [{ card: { kind: 'card', rank: 9 }, to: { kind: 'unclear', discard: true } }],
    });
  });

  it('takes a target that is not listed, and passes on one that is no number', () => {
    expect(meaning('TargetIntent', { target: { value: '375' } })).toBe('new-game length=match target=375');
    expect(meaning('TargetIntent', { target: { value: '?' } })).toBe('new-game length=match target=NaN');
  });

  it('starts no game on options that disagree', () => {
    const slots = { option: { value: 'two players' }, secondOption: { value: 'four players' } };
    expect(meaning('NewGameTwoIntent', slots)).toBe('not-understood');
  });
});

describe('an intent', () => {
  it.each(['NoSuchIntent', 'constructor', '__proto__', 'toString', ''])(
    'named "%s" is not understood',
    (name) => {
      expect(meaning(name)).toBe('not-understood');
    },
  );

  const valuesOf = (type) => types.find(({ name }) => name === type).values;
  const filled = (slots, pick) =>
    Object.fromEntries(
      slots.map(({ name, type }, at) => {
        const value = valuesOf(type)[(pick * (at + 1)) % valuesOf(type).length];
        return [name, matched(value.name.value, value.id)];
      }),
    );

  it('moves no card once any of its slots is lost', () => {
    const guessed = [];
    for (const { name, slots } of intents) {
      for (const lost of slots) {
        for (let pick = 0; pick < 300; pick += 7) {
          const command = commandFor({
            name,
            slots: { ...filled(slots, pick), [lost.name]: { name: lost.name } },
          });
          if (movesCards(command)) guessed.push(`${name} without ${lost.name}: ${meaningOf(command)}`);
        }
      }
    }
    expect(guessed).toEqual([]);
  });

  it('reads only the slots that the model gives it', () => {
    const strays = [];
    for (const { name, slots } of intents) {
      const watched = new Proxy(filled(slots, 0), {
        get: (all, slot) => all[slot] ?? void strays.push(`${name} ${String(slot)}`),
      });
      commandFor({ name, slots: watched });
    }
    expect(strays).toEqual([]);
  });
});
