const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const LARGEST_SPELLED = 999_999;

const NUMBER_WORDS = new Set([...UNITS, ...TENS, ...ORDINALS, 'hundred', 'thousand']);

export function isNumberWord(word: string): boolean {
  return NUMBER_WORDS.has(word) || /^\d/.test(word);
}

/** "21" and "2nd" as they are spoken; any other word as it is. */
export function spellDigits(word: string): string[] {
  const ordinal = /^(\d+)(?:st|nd|rd|th)$/.exec(word);
  if (ordinal) return [ORDINALS[Number(ordinal[1]) - 1] ?? word];
  return /^\d+$/.test(word) && Number(word) <= LARGEST_SPELLED ? spell(Number(word)) : [word];
}

function spell(value: number): string[] {
  const rest = (unit: number): string[] => (value % unit === 0 ? [] : spell(value % unit));
  if (value < 20) return [UNITS[value]];
  if (value < 100) return [TENS[Math.floor(value / 10) - 2], ...rest(10)];
  if (value < 1000) return [UNITS[Math.floor(value / 100)], 'hundred', ...rest(100)];
  return [...spell(Math.floor(value / 1000)), 'thousand', ...rest(1000)];
}
