import { readNumber } from '../speech/numbers.ts';

/** What Alexa may write for a digit when she expects a word. */
const SOUND_ALIKES: Readonly<Record<string, string>> = {
  ...{ oh: 'zero', o: 'zero', nought: 'zero', won: 'one', to: 'two', too: 'two' },
  ...{ free: 'three', tree: 'three', for: 'four', fore: 'four', ate: 'eight' },
};
const REPEATS: Readonly<Record<string, number>> = { double: 2, triple: 3, treble: 3 };

/**
 * A code as its digits, however they are grouped: "four one seven", "four seventeen", "double two nine", "417 229".
 * Undefined if any word is no part of a number.
 */
export function digitsIn(said: string): string | undefined {
  const words = said
    .split(/[ -]+/)
    .filter((word) => !['', 'and', 'dash', 'then'].includes(word))
    .map((word) => (Object.hasOwn(SOUND_ALIKES, word) ? SOUND_ALIKES[word] : word));
  if (words.includes('thousand')) return String(readNumber(words.join(' ')) || '') || undefined;
  let digits = '';
  // The zeros that end the last word, which the next may fill: "forty" then "one", "hundred" then "seventeen".
  let open = 0;
  let times = 1;
  for (const word of words) {
    if (Object.hasOwn(REPEATS, word)) times = REPEATS[word];
    else if (word === 'hundred') [digits, open] = [`${digits}00`, 2];
    else if (/^\d+$/.test(word)) [digits, open, times] = [digits + word.repeat(times), 0, 1];
    else {
      const value = readNumber(word);
      if (Number.isNaN(value)) return undefined;
      const text = String(value);
      const fills = times === 1 && value > 0 && text.length <= open;
      digits = (fills ? digits.slice(0, -text.length) : digits) + text.repeat(times);
      [open, times] = [value >= 20 ? 1 : 0, 1];
    }
  }
  return digits;
}
