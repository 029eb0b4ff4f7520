import { describe, expect, it } from 'vitest';
import { createRecogniser, stripInvocation } from '../../local/recogniser/recogniser.ts';

// A model with no cards in it: whatever is understood here, the recogniser learned from the model.
const fruit = { name: 'fruit', type: 'FRUIT' };
const box = { name: 'box', type: 'BOX' };
const model = {
  interactionModel: {
    languageModel: {
      invocationName: 'fruit stall',
      intents: [
        { name: 'AMAZON.StopIntent', samples: [] },
        { name: 'AMAZON.YesIntent', samples: ['okay'] },
        { name: 'Wait', samples: ['wait'] },
        { name: 'Buy', slots: [fruit], samples: ['buy a {fruit}', 'order a {fruit}'] },
        { name: 'Pack', slots: [fruit, box], samples: ['pack the {fruit} in {box}'] },
        { name: 'Price', slots: [fruit], samples: ['how much does a {fruit} cost'] },
        { name: 'Sweep', samples: ['sweep the floor', 'mop everywhere'] },
      ],
      types: [
        {
          name: 'FRUIT',
          values: [
            { id: 'pear', name: { value: 'pear', synonyms: ['pair', 'green one'] } },
            { id: 'lime', name: { value: 'lime', synonyms: ['green one'] } },
          ],
        },
        { name: 'BOX', values: [{ id: 'two', name: { value: 'box two', synonyms: ['second box'] } }] },
      ],
    },
  },
};

const recognise = createRecogniser(model);

function heard(line) {
  const { name, slots = {} } = recognise(line);
  const ids = Object.values(slots).map(({ value, resolutions }) => {
    const [{ values }] = resolutions.resolutionsPerAuthority;
    return values?.map((match) => match.value.id).join('/') ?? `"${value}"`;
  });
  return [name, ...ids].join(' ');
}

describe('the recogniser', () => {
  it.each([
    ['buy a pear because I am hungry', 'Buy pear'],
    ['the limes are gone so buy a pear', 'Buy pear'],
    ['that was messy sweep the floor', 'Sweep'],
    ['my aunt in Leeds was asking me how much does a lime cost', 'Price lime'],
    ['buy a lime so buy a pear', 'AMAZON.FallbackIntent'],
    ['if the limes are gone so buy a pear', 'AMAZON.FallbackIntent'],
  ])('finds the clause that carries "%s"', (line, expected) => {
    expect(heard(line)).toBe(expected);
  });

  it.each(['maybe buy a pear', 'I could buy a pear', 'buy a pear right', 'pack the pear in box two or not'])(
    'takes no order from the doubtful "%s"',
    (line) => {
      expect(heard(line)).not.toMatch(/^(Buy|Pack)/);
    },
  );

  it('sends a slot as Alexa does', () => {
    const resolution = {
      authority: expect.stringContaining('FRUIT'),
      status: { code: 'ER_SUCCESS_MATCH' },
      values: [{ value: { id: 'pear', name: 'pear' } }],
    };
    expect(recognise('buy a pair')).toEqual({
      name: 'Buy',
      confirmationStatus: 'NONE',
      slots: {
        fruit: {
          name: 'fruit',
          value: 'pair',
          confirmationStatus: 'NONE',
          resolutions: { resolutionsPerAuthority: [resolution] },
        },
      },
    });
  });

  it.each([
    ['Um, could you BUY that pear for me, please?', 'Buy pear'],
    ['I’d like to buy a lime', 'Buy lime'],
    ["let's see, buy a lime", 'Buy lime'],
    ['buy the green one', 'Buy pear/lime'],
    ['buy a turnip', 'Buy "turnip"'],
    ['pack my pear into box 2', 'Pack pear two'],
    ['pack a pear in the 2nd box', 'Pack pear two'],
    ['pack a pear in box nine', 'Pack pear "box nine"'],
    ['a pear costs how much', 'Price pear'],
    ['how much does a ripe pear cost', 'Price pear'],
    ['mop the floor', 'Sweep'],
    ['okay, wait', 'Wait'],
    ['wait, okay', 'AMAZON.YesIntent'],
    ['stop', 'AMAZON.StopIntent'],
  ])('hears "%s" as %s', (line, expected) => {
    expect(heard(line)).toBe(expected);
  });

  it.each([
    '',
    '?!',
    'please',
    '{fruit}',
    'constructor __proto__',
    "don't buy a pear",
    'did I buy a pear',
    'should I sweep the floor',
    'never sweep the floor',
    'buy a pear, no, a lime',
    'buy a pear in box two',
    'pack a pear in box two in the second box',
    'play the seven',
  ])('falls back on "%s"', (line) => {
    expect(heard(line)).toBe('AMAZON.FallbackIntent');
  });

  it('falls back on a line too long to have been said', () => {
    expect(heard('buy a pear '.repeat(500))).toBe('AMAZON.FallbackIntent');
    expect(heard('x'.repeat(100_000))).toBe('AMAZON.FallbackIntent');
  });
});

describe('the invocation', () => {
  it.each([
    ['Alexa, open Fruit Stall', true, ''],
    ['fruit stall', true, ''],
    ['alexa ask fruit stall to buy a pear', true, 'buy a pear'],
    ['ask fruit stall how much a pear costs', true, 'how much a pear costs'],
    ['open fruit stall and sweep the floor', true, 'sweep the floor'],
    ['tell fruit stall tomatoes', true, 'tomatoes'],
    ['buy a pear from fruit stall', true, 'buy a pear'],
    ['Alexa, buy a pear', false, 'buy a pear'],
    ['open the box', false, 'open the box'],
  ])('is taken off "%s"', (line, opens, rest) => {
    expect(stripInvocation(model, line)).toEqual({ opens, rest });
  });
});
