import { BUILT_INS } from '../../lambda/hearing/intents.ts';
import { number } from '../../lambda/speech/words.ts';
import type { Profile } from '../deploy/ask.ts';

/** Why a phrase would not reach the function whole, or undefined if it would. */
export function lossOf(phrase: string, profile: Profile | undefined): string | undefined {
  if (!profile) return 'Alexa refused to profile it';
  if (!profile.selectedIntent)
    return profile.sessionEnded ? 'Alexa closes the skill' : 'Alexa chose no intent';
  const { name, slots } = profile.selectedIntent;
  if (name.startsWith('AMAZON.')) {
    const samples = BUILT_INS[name]?.phrases ?? [];
    const bare = (text: string): string => spelledOut(text).replaceAll("'", '');
    return samples.map(bare).includes(bare(phrase)) ? undefined : `went to ${name}, which carries no words`;
  }
  const heard = Object.values(slots ?? {})[0]?.value;
  if (!heard) return `went to ${name} with nothing in its slot`;
  const missing = missingWords(phrase, heard);
  return missing.length > 0 ? `went to ${name} as "${heard}", without "${missing.join(' ')}"` : undefined;
}

/** Beyond this many, digits are said one by one. */
const MOST_DIGITS = 9;
const BELOW_A_HUNDRED = Array.from({ length: 99 }, (_, index) => number(index + 1));
const AND_IN_A_NUMBER = new RegExp(`(?<=hundred|thousand) and (?=(?:${BELOW_A_HUNDRED.join('|')})\\b)`, 'g');
const ODD_ORDINALS: Readonly<Record<string, string>> = {
  one: 'first',
  two: 'second',
  three: 'third',
  five: 'fifth',
  eight: 'eighth',
  nine: 'ninth',
  twelve: 'twelfth',
};

/** Words and numerals, in lower case and with no punctuation but apostrophes. */
function tokensOf(text: string): string[] {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/(?<=\d),(?=\d{3}\b)/g, '');
  return plain.match(/\d+(?:(?:st|nd|rd|th)\b)?|\p{L}+(?:'\p{L}+)*/gu) ?? [];
}

/** The ways to say some digits, the one number first: "56" is "fifty six" or "five six". */
function sayings(digits: string): string[] {
  if (digits.length > MOST_DIGITS) return [[...digits].map((digit) => number(Number(digit))).join(' ')];
  const ways: string[] = [];
  for (let length = digits.startsWith('0') ? 1 : digits.length; length > 0; length--) {
    const head = number(Number(digits.slice(0, length))).replaceAll('-', ' ');
    if (length === digits.length) ways.push(head);
    else ways.push(...sayings(digits.slice(length)).map((rest) => `${head} ${rest}`));
  }
  return ways;
}

function readings(token: string): string[] {
  const [, digits, isOrdinal] = /^(\d+)(\D*)$/.exec(token) ?? [];
  if (!digits) return [token];
  const ordinal = (word: string): string => ODD_ORDINALS[word] ?? `${word.replace(/y$/, 'ie')}th`;
  return isOrdinal ? [sayings(digits)[0].replace(/\w+$/, ordinal)] : sayings(digits);
}

/** A phrase as Alexa's profiler takes it: words alone, with its numbers spelled out. */
export function spelledOut(phrase: string): string {
  return tokensOf(phrase)
    .map((token) => readings(token)[0])
    .join(' ');
}

/** "A hundred and five" may come back as "105", which has no "a" or "and". */
function withPlainNumbers(text: string): string {
  return text.replace(/\ba (?=hundred|thousand)/g, 'one ').replace(AND_IN_A_NUMBER, ' ');
}

/** The words of a phrase that are not in what was heard, in their order. */
export function missingWords(phrase: string, heard: string): string[] {
  const said = withPlainNumbers(spelledOut(phrase)).split(' ');
  const bare = (word: string | undefined): string | undefined => word?.replaceAll("'", '');
  const missing: string[] = [];
  let next = 0;
  for (const token of withPlainNumbers(tokensOf(heard).join(' ')).split(' ')) {
    const ways = readings(token).map((way) => way.split(' '));
    for (let at = next; at < said.length; at++) {
      const match = ways.find((way) => way.every((word, index) => bare(word) === bare(said[at + index])));
      if (!match) continue;
      missing.push(...said.slice(next, at));
      next = at + match.length;
      break;
    }
  }
  return [...missing, ...said.slice(next)];
}
