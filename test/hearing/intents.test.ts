import { describe, expect, it } from 'vitest';
import { meaningOf } from '../../bench/understanding/meaning.ts';
import { commandFor } from '../../lambda/handlers/intents.ts';
import released from '../../lambda/handlers/released-intents.json';
import { BUILT_INS, SLOTS } from '../../lambda/hearing/intents.ts';
import { movesCards } from '../../lambda/hearing/orders.ts';
import { read } from './read.ts';

const command = (name, slots = undefined) => commandFor({ name, confirmationStatus: 'NONE', slots }, read);
const meaning = (name, slots = undefined) => meaningOf(command(name, slots));

describe("the model's intents", () => {
  it.each(Object.entries(SLOTS))('%s reads its whole sentence like any other', (name, slot) => {
    expect(meaning(name, { [slot]: { value: 'play my stock on build 2' } })).toBe(
      'move from=stock to=build2',
    );
    expect(movesCards(command(name, { [slot]: { value: 'anything but the ten' } }))).toBe(false);
    expect(meaning(name, { [slot]: {} })).toBe('not-understood');
  });

  it('move no card when they are built in, and so carry no words', () => {
    expect(Object.keys(BUILT_INS).filter((name) => movesCards(command(name)))).toEqual([]);
  });

  it.each(['NoSuchIntent', 'AMAZON.FallbackIntent', 'constructor', '__proto__', 'toString', ''])(
    'leave "%s" not understood',
    (name) => {
      expect(meaning(name)).toBe('not-understood');
    },
  );
});

function resolution(code, ...names) {
  const values = names.length > 0 ? { values: names.map((name) => ({ value: { id: 'any', name } })) } : {};
  return { authority: 'test', status: { code }, ...values };
}

const resolved = (value, ...resolutionsPerAuthority) => ({ value, resolutions: { resolutionsPerAuthority } });
const matched = (value, ...names) => resolved(value, resolution('ER_SUCCESS_MATCH', ...names));
const sevenTo = (place) => meaning('MoveToIntent', { thing: matched('seven', 'seven'), place });

describe('a slot of the released model', () => {
  it.each([
    ['one match', matched('billed too', 'build two')],
    ['a near miss that Alexa resolved', matched('builder two', 'build two')],
    ['no resolutions', { value: 'build two' }],
    ['digits', { value: 'build 2' }],
    ['capitals, an article and spaces', { value: ' The Second  Build ' }],
    ['a sound-alike', { value: 'bill to' }],
    ['no match', resolved('build two', resolution('ER_SUCCESS_NO_MATCH'))],
    ['a timeout', resolved('build two', resolution('ER_ERROR_TIMEOUT'))],
    ['an exception', resolved('build two', resolution('ER_ERROR_EXCEPTION', 'build one'))],
    ['no authorities', resolved('build two')],
    [
      'a second authority',
      resolved('x', resolution('ER_SUCCESS_NO_MATCH'), resolution('ER_SUCCESS_MATCH', 'build two')),
    ],
    ['several matches', matched('build two', 'build', 'two', 'build two')],
    ['the same match twice', matched('x', 'build two', 'build two')],
  ])('is understood with %s', (_, place) => {
    expect(sevenTo(place)).toBe('move 7 to=build2');
  });

  it.each([
    ['no slot', undefined],
    ['no value', {}],
    ['a question mark', { value: '?' }],
    ['a question mark with a match', matched('?', 'build two')],
    ['an unknown word', resolved('banana', resolution('ER_SUCCESS_NO_MATCH'))],
    ['several matches, none exact', matched('builder', 'build one', 'build two')],
    ['a property of every object', matched('constructor', '__proto__')],
    ['markup', { value: '<i> & "' }],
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
    expect(command('DiscardToIntent', { card: { value: 'nine' }, place: { value: '?' } })).toEqual({
      kind: 'move',
      phrases: [{ card: { kind: 'card', rank: 9 }, to: { kind: 'unclear', discard: true } }],
    });
  });

  it('takes any target, and starts no game on a lost one or on options that disagree', () => {
    expect(meaning('TargetIntent', { target: { value: '375' } })).toBe('new-game length=match target=375');
    expect(meaning('TargetIntent', { target: { value: '?' } })).toBe('not-understood');
    expect(
      meaning('NewGameTwoIntent', {
        option: { value: 'two players' },
        secondOption: { value: 'four players' },
      }),
    ).toBe('not-understood');
  });
});

describe('every intent of the released model', () => {
  const VALUES = [
    [/^(second)?place/i, 'build two'],
    [/^(source|pile)/, 'discard pile three'],
    [/^(card|thing|first|rank)$/, 'six'],
    [/^(lastCard|wildAs|second|secondRank)$/, 'seven'],
    [/step|link/i, 'five from hand'],
    [/^(option|choice|game)$/, 'cat and mouse'],
    [/^secondOption/, 'three players'],
    [/^thirdOption/, 'one deck'],
    [/^(fourthOption|level)/, 'hard'],
    ...Object.entries({
      third: 'eight',
      counted: 'five six seven',
      span: 'five through seven',
      sequel: 'keep going',
      term: 'stock',
      opponent: 'mouse',
      chapter: 'scoring',
      topic: 'moves',
      count: 'three',
      times: 'twice',
      target: '300',
    }).map(([slot, value]) => [new RegExp(`^${slot}$`), value]),
  ];
  const intents = Object.entries(released).map(([name, sentence]) => {
    const names = [...sentence.matchAll(/\{(\w+)\}/g)].map(([, slot]) => slot);
    const isWild = (slot) => /Wild/.test(name) && ['first', 'card'].includes(slot);
    return {
      name,
      slots: Object.fromEntries(
        names.map((slot) => [
          slot,
          {
            value: isWild(slot)
              ? 'wild'
              : /Discard.*(To|On)/.test(name) &&
                  /place/i.test(slot) &&
                  (slot !== 'place' || !/ToThen|ChainTo|MyDiscard|Discarded/.test(name))
                ? 'pile two'
                : /Bottom/.test(name) && slot === 'source'
                  ? 'column one'
                  : VALUES.find(([like]) => like.test(slot))[1],
          },
        ]),
      ),
    };
  });

  it('gives the command that it always did', async () => {
    const lines = intents.map(({ name, slots }) => `${name}\t${meaning(name, slots)}\n`);
    await expect(lines.join('')).toMatchFileSnapshot('released-intents.tsv');
  });

  it('moves no card once any of its slots is lost', () => {
    const guessed = intents.flatMap(({ name, slots }) =>
      Object.keys(slots)
        .filter((lost) => movesCards(command(name, { ...slots, [lost]: {} })))
        .map((lost) => `${name} without ${lost}`),
    );
    expect(guessed).toEqual([]);
  });
});
