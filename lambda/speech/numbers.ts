const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES = [
  [1_000_000_000, 'billion'],
  [1_000_000, 'million'],
  [1000, 'thousand'],
  [100, 'hundred'],
] as const;

export const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth'.split(' ');
export const NUMBER_WORDS = [...SMALL, ...TENS, ...SCALES.map(([, name]) => name)];

/** Numbers are spoken as words, so that no voice reads "1, 2" as a date or a decimal. */
export function number(value: number): string {
  if (value < 0) return `minus ${number(-value)}`;
  if (value < SMALL.length) return SMALL[value];
  const scale = SCALES.find(([size]) => value >= size);
  if (!scale) return TENS[Math.floor(value / 10) - 2] + (value % 10 ? `-${SMALL[value % 10]}` : '');
  const [size, name] = scale;
  return `${number(Math.floor(value / size))} ${name}${value % size ? ` ${number(value % size)}` : ''}`;
}

/** A whole number in digits or words, or NaN. */
export function readNumber(text = ''): number {
  if (/^\d+$/.test(text)) return Number(text);
  let [done, rest] = [0, Number.NaN];
  for (const word of text.split(/[ -]/).filter((each) => each !== 'and' && each !== 'a')) {
    const small = TENS.includes(word) ? 10 * (TENS.indexOf(word) + 2) : SMALL.indexOf(word);
    const [size] = SCALES.find(([, name]) => name === word) ?? [];
    if (size === 100) rest = size * (rest || 1);
    else if (size) [done, rest] = [done + size * (rest || 1), 0];
    else if (small < 0) return Number.NaN;
    // "Three seventy-five" leaves out its hundred.
    else rest = (rest < 10 && small >= 10 ? 100 * rest : rest || 0) + small;
  }
  return done + rest;
}
