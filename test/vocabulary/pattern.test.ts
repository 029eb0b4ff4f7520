import { describe, expect, it } from 'vitest';
import { expand } from '../../lambda/speech/vocabulary/pattern.ts';
import { readNumber } from '../../lambda/speech/vocabulary/slots/numbers.ts';
import { spellDigits } from '../../local/recogniser/numbers.ts';

describe('a pattern', () => {
  it('gives every choice, the first choices first', () => {
    expect(expand('(play|use) [the [red]] {card}')).toEqual([
      'play {card}',
      'play the {card}',
      'play the red {card}',
      'use {card}',
      'use the {card}',
      'use the red {card}',
    ]);
  });

  it("keeps a locale's own words to it", () => {
    const pattern = '(put|GB,AU:bung) it';
    expect(expand(pattern, 'en-US')).toEqual(['put it']);
    expect(expand(pattern, 'en-AU')).toEqual(['put it', 'bung it']);
    expect(expand(pattern)).toEqual(['put it', 'bung it']);
  });

  it.each(['(a|b', 'a]', '(a]'])('is refused with a bracket astray: %s', (pattern) => {
    expect(() => expand(pattern)).toThrow(/bracket/);
  });
});

describe('a spoken number', () => {
  it('is read back from its words and its digits', () => {
    for (let number = 1; number <= 2500; number++) {
      expect(readNumber(spellDigits(`${number}`).join(' '))).toBe(number);
      expect(readNumber(`${number}`)).toBe(number);
    }
  });

  it.each([
    ['three seventy-five', 375],
    ['a hundred and ten', 110],
    ['1,000', 1000],
    ['', Number.NaN],
    ['?', Number.NaN],
    ['lots', Number.NaN],
    ['constructor', Number.NaN],
  ])('"%s" is %d', (heard, number) => {
    expect(readNumber(heard)).toBe(number);
  });
});
