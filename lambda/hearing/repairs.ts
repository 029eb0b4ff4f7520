// A speaker who breaks off says again what was wrong: "seven on build one, no, build two".

import { number, ORDINALS, readNumber } from '../speech/numbers.ts';
import { has, type Pattern, replace, stretches, type Text, textOf, wordsOf } from './patterns.ts';
import { DIGITS, FACE, NUMBER, ORDINAL, PERSON_NAME, SUIT } from './words.ts';

const BREAKS_OFF = `((actually|no|sorry|wait) make (it|that)|no|sorry|[i beg your] pardon|wait|hang on|hold on
  |make that|actually|oops|[or] rather|or no|no that is (taken|wrong|full)|scratch that|correction
  |i (mean|meant) [to say])`;
const MARK = `<_> ${BREAKS_OFF} [${BREAKS_OFF}] [${BREAKS_OFF}] [${BREAKS_OFF}] {_} {!the one (in|from
  |that)}`;
const ARTICLE = '(the|my|a|an|that)';
const PILE = '(build|discard|discards|pile|column|foundation|stack)';

/** Words that can stand in for each other. */
const LIKE: readonly Pattern[] = [
  `${NUMBER}|${FACE}|${DIGITS}|wild|stock|waste`,
  SUIT,
  'red|black',
  ORDINAL,
  `${PILE}|hand|stock|waste|builds|columns|foundations`,
  'on|onto|to',
  PERSON_NAME,
];

/** How many words back a correction may reach. */
const REACH = 10;

function areAlike(one: string, other: string | undefined): boolean {
  return other !== undefined && LIKE.some((like) => has(` ${one}`, like) && has(` ${other}`, like));
}

interface Match {
  /** Where the words that are put right begin and end, and how many of the new words replace them. */
  readonly from: number;
  readonly to: number;
  readonly length: number;
  readonly score: number;
}

function matchAt(old: readonly string[], from: number, now: readonly string[]): Match {
  const isArticle = (word: string | undefined): boolean => has(` ${word}`, ARTICLE);
  let [to, length, score] = [from, 0, 0];
  for (let [i, j] = [from, 0]; i < old.length && j < now.length; ) {
    if (isArticle(now[j])) j++;
    else if (isArticle(old[i]) && score > 0) i++;
    // "On three, no, on pile four".
    else if (score > 0 && has(` ${now[j]} ${now[j + 1]} ${old[i]}`, `^${PILE} ${NUMBER} ${NUMBER}`)) j++;
    else if (old[i] !== now[j] && !areAlike(old[i], now[j])) break;
    // "The eight" is a card, and does not put right the number of a pile.
    else if (score === 0 && j > 0 && has(` ${old[i - 1]} ${old[i]}`, `^${PILE} ${NUMBER}`)) break;
    else {
      score += old[i] !== now[j] ? 2 : areAlike(old[i], now[j]) ? 2.5 : 1.5;
      [to, length] = [++i, ++j];
    }
  }
  return { from, to, length, score };
}

function repairedOnce(old: readonly string[], now: readonly string[]): string[] | undefined {
  const starts = [...old.keys()].slice(-REACH);
  // A match that runs up to the break is likelier than a closer one before it: "column five to column two, no, column one".
  const worth = ({ score, to }: Match): number => score + (to === old.length ? 0.6 : 0);
  const [best, next] = starts
    .map((from) => matchAt(old, from, now))
    .sort((a, b) => worth(b) - worth(a) || b.from - a.from);
  if (!best || best.score < 2) return undefined;
  // Of two cards, one that is just lower than the second replaces the first.
  const isFirst =
    next?.score === best.score &&
    now.length === best.length &&
    !has(textOf([old[best.from - 1], ...now]), PILE) &&
    readNumber(now.at(-1)) + 1 === readNumber(old[best.to - 1]);
  const { from, to, length } = isFirst ? next : best;
  const goesOn = has(textOf(now.slice(length)), '^(on|onto|to|in|into|from|of|as|up|goes|over)');
  const opening = has(` ${now[0]}`, ARTICLE) && has(` ${old[from - 1]}`, ARTICLE) ? from - 1 : from;
  return [
    ...old.slice(0, opening),
    ...now.slice(0, length),
    ...(goesOn ? [] : old.slice(to)),
    ...now.slice(length),
  ];
}

/** "The first column" as "column one", so that either can put the other right. */
function numbered(words: readonly string[]): readonly string[] {
  const text = replace(textOf(words), `[the] ${ORDINAL} (build|discard|column) [pile]`, (phrase) => {
    const [nth, kind] = phrase.replace(/^the /, '').split(' ');
    return `${kind} ${number(ORDINALS.indexOf(nth) + 1)}`;
  });
  return wordsOf(text);
}

function alike(old: readonly string[], now: readonly string[]): [readonly string[], readonly string[]] {
  return has(textOf(now), `^[_] [the] (${PILE} [pile] ${NUMBER}|${ORDINAL} ${PILE})`)
    ? [numbered(old), numbered(now)]
    : [old, now];
}

/** How many corrections one sentence may have. */
const MOST_REPAIRS = 3;

/** The sentence as it was meant. A break that puts nothing right is left as it is. */
export function repaired(text: Text, left = MOST_REPAIRS): Text {
  const words = wordsOf(text);
  for (const { start, end } of stretches(text, MARK).slice(0, left)) {
    const old = words.slice(0, start);
    // "Not the nine, I meant the five" and "wait, no, the five" are about an earlier move.
    // A sentence that is only begun, as in "play the, no, draw", is dropped.
    const mended =
      has(textOf(old), `${ARTICLE} $`) && !has(textOf(old), 'that $')
        ? words.slice(end)
        : !has(textOf(old.slice(-REACH)), 'not|wrong|misheard') &&
          repairedOnce(...alike(old, words.slice(end)));
    if (mended) return repaired(textOf(mended), left - 1);
  }
  return text;
}
