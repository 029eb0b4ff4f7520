import type { Pattern } from '../pattern.ts';
import type { Value } from './value.ts';

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

const SOUND_ALIKES: Readonly<Record<number, Pattern>> = {
  1: '|won',
  2: '|to|too',
  3: '|tree',
  4: '|for',
  8: '|ate',
};

const ORDINALS =
  'first|1st second|2nd third|3rd fourth|forth|4th fifth|5th sixth|6th seventh|7th eighth|8th ninth|9th'.split(
    ' ',
  );

/** A number under twenty as a word or digits. */
export function plainNumber(number: number): Pattern {
  return `(${UNITS[number]}|${number})`;
}

/** A number under twenty in every way that it is heard. */
export function heardNumber(number: number): Pattern {
  return `(${UNITS[number]}|${number}${SOUND_ALIKES[number] ?? ''})`;
}

export function ordinal(number: number): Pattern {
  return `(${ORDINALS[number - 1]})`;
}

export function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

const LARGEST_COUNT = 12;

/** How many cards or moves. */
export function counts(): Value<number>[] {
  return upTo(LARGEST_COUNT).map((count) => ({
    id: `${count}`,
    means: count,
    say: `${heardNumber(count)}${count === 2 ? '|couple|couple of' : ''}`,
  }));
}

const ADVERBS = ['once', 'twice', 'thrice'];

/** How many draws or undos: "three times" is never the draw-three game. */
export function times(): Value<number>[] {
  return upTo(LARGEST_COUNT).map((count) => ({
    id: `${count}`,
    means: count,
    say: `${heardNumber(count)} ${count === 1 ? 'time' : '[more] times'}|${ADVERBS[count - 1] ?? ''}${count === 2 ? '|couple [of] times' : ''}`,
  }));
}

const TARGET_STEP = 50;
const TARGET_STEPS = 20;

/** The usual scores to play to. Any other arrives unlisted, and is read by {@link readNumber}. */
export function targets(): Value<number>[] {
  return upTo(TARGET_STEPS).map((step) => {
    const target = step * TARGET_STEP;
    const hundreds = Math.floor(target / 100);
    const round = hundreds === 1 ? '(one hundred|hundred)' : `${UNITS[hundreds]} hundred`;
    let say = target % 100 === 0 ? round : `${round} [and] fifty|${UNITS[hundreds]} fifty`;
    if (hundreds === 0) say = 'fifty';
    if (hundreds === 10) say = 'one thousand|thousand';
    return { id: `${target}`, means: target, say: `${say}|${target}` };
  });
}

/** A whole number in digits or words, or NaN. */
export function readNumber(heard: string): number {
  if (/^\d[\d,]*$/.test(heard)) return Number(heard.replaceAll(',', ''));
  let thousands = 0;
  let rest = Number.NaN;
  for (const word of heard.split(/[\s-]+/).filter((word) => word !== 'and' && word !== 'a')) {
    const small = TENS.includes(word) ? 10 * (TENS.indexOf(word) + 2) : UNITS.indexOf(word);
    if (word === 'thousand') [thousands, rest] = [1000 * (rest || 1), 0];
    else if (word === 'hundred') rest = 100 * (rest || 1);
    else if (small < 0) return Number.NaN;
    // "Three seventy-five" leaves out its hundred.
    else rest = (rest < 10 && small >= 10 ? 100 * rest : rest || 0) + small;
  }
  return thousands + rest;
}
