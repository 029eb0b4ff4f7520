// Matches a pattern against words. A regular expression for each would do the same, but compiling them would
// double a cold start, so each part of a pattern is parsed only when a match first gets as far as it.

/**
 * A pattern stands for some phrases.
 *
 * - `(a|b)` is a choice, and `[a|b]` a choice or nothing. The first that fits is taken.
 * - `draw~` is any word that begins so, `_` any one word, and `*` up to four words.
 * - `^` and `$` are the start and the end.
 * - `<a>` must come just before the phrase, and `{a}` just after it. With `<!a>` and `{!a}` it must not.
 *
 * No part repeats without limit, so matching takes time in proportion to the text.
 */
export type Pattern = string;

/** A word or sign, or a bracket with the pattern inside it. */
interface Item {
  readonly sign: string;
  readonly inside?: Pattern;
  /** Left out until a word comes that could start it. */
  choice?: Choice;
}

interface Option {
  readonly source: string;
  /** The word that it must start with, if that is plain to see. */
  readonly first: string | undefined;
  items?: readonly Item[];
}

interface Choice {
  /** The options to try at each word that some option starts with, and at any other. */
  readonly byWord: Map<string, readonly Option[] | undefined>;
  open: readonly Option[];
  readonly options: readonly Option[];
  tries: number;
}

/** Takes where a match has got to, and gives where the whole ends, or `NONE`. */
type Rest = (at: number) => number;

export const NONE = -1;
const ENDS: Rest = (end) => end;
const MOST_SKIPPED = 4;
const LONGEST_BEHIND = 4;

const DEEPEST = 12;
/** How often a choice is tried before it is indexed. */
const WARM = 300;

// A cold start spends longer on parsing patterns than on matching them, so regular expressions cut them up.
const UNBRACKETED = '[^()[\\]{}<>]*';
const BRACKETED = `${`[([{<]${UNBRACKETED}(?:`.repeat(DEEPEST)}(?!)${`${UNBRACKETED})*[)\\]}>]`.repeat(DEEPEST)}`;
const OPTIONS = new RegExp(`(?:[^|()[\\]{}<>]|${BRACKETED})*\\|`, 'gy');
const ITEMS = new RegExp(`${BRACKETED}|[\\w'~-]+|\\S`, 'g');
const FIRST_WORD = /^\s*(?:<[^<>]*>\s*)?([a-z\d'-]+)(?:\s|$)/;
/** Found in any pattern that might start with something other than a word written in it. */
const OPEN_START = /(?:^|[|(])\s*(?:[^\sa-z\d(]|$)|~/;

const choices = new Map<Pattern, Choice>();

function isWritten(pattern: Pattern, word: string): boolean {
  for (let at = pattern.indexOf(word); at >= 0; at = pattern.indexOf(word, at + 1))
    if (!/[a-z]/.test(pattern.charAt(at - 1) + pattern.charAt(at + word.length))) return true;
  return pattern.includes('~') && (pattern.match(/\w+(?=~)/g) ?? []).some((start) => word.startsWith(start));
}

/**
 * False for a pattern that has none of these words in it, or lacks one when it is to match them `all`. It then need
 * not be parsed. Every phrase of a pattern that is asked about must have a word written out.
 */
export function mayMatch(pattern: Pattern, words: readonly string[], all = false): boolean {
  if (choices.has(pattern)) return true;
  return words[all && !/[_*]/.test(pattern) ? 'every' : 'some']((word) => isWritten(pattern, word));
}

export function choiceOf(pattern: Pattern): Choice {
  const known = choices.get(pattern);
  if (known) return known;
  const sources = `${pattern}|`.match(OPTIONS) ?? [];
  const byWord: Choice['byWord'] = new Map();
  const open: Option[] = [];
  let length = 0;
  const options = sources.map((withBar) => {
    const source = withBar.slice(0, -1);
    const option = { source, items: undefined, first: FIRST_WORD.exec(source)?.[1] };
    if (option.first) byWord.set(option.first, undefined);
    else open.push(option);
    length += withBar.length;
    return option;
  });
  if (length <= pattern.length) throw new Error(`A bracket is not closed, or lies too deep, in "${pattern}"`);
  const choice = { byWord, open, options, tries: 0 };
  choices.set(pattern, choice);
  return choice;
}

function itemOf(text: string): Item {
  if (!'([{<'.includes(text[0])) return { sign: text, inside: undefined, choice: undefined };
  const sign = text.slice(0, text[1] === '!' ? 2 : 1);
  return { sign, inside: text.slice(sign.length, -1), choice: undefined };
}

function itemsOf(option: Option): readonly Item[] {
  option.items ??= (option.source.match(ITEMS) ?? []).map(itemOf);
  return option.items;
}

/** The words that an option can start with. They include `_` if any may, and '' if it can match nothing. */
function startsOf(option: Option): string[] {
  const starts: string[] = [];
  for (const { sign, inside } of itemsOf(option)) {
    if (sign === '^' || '{<'.includes(sign[0])) continue;
    const own =
      inside === undefined ? [/[*$~]/.test(sign) ? '_' : sign] : choiceOf(inside).options.flatMap(startsOf);
    starts.push(...own.filter(Boolean));
    if (sign !== '[' && !own.includes('')) return starts;
  }
  return [...starts, ''];
}

/** Sorts every option by its first words, which takes too long for a cold start but pays in a warm process. */
function index(choice: Choice): void {
  const starts = choice.options.map((option) => new Set(startsOf(option)));
  const at = (word: string): Option[] =>
    choice.options.filter((_, each) => [word, '_', ''].some((start) => starts[each].has(start)));
  for (const word of new Set(starts.flatMap((each) => [...each]))) choice.byWord.set(word, at(word));
  choice.open = at('_');
}

/** Where a match of the choice that starts at `at` ends, or `NONE`. */
export function matchAt(choice: Choice, words: readonly string[], at: number, rest: Rest = ENDS): number {
  const word = words[at];
  if (choice.tries <= WARM && choice.tries++ === WARM) index(choice);
  let options = choice.byWord.get(word);
  if (!options && choice.tries <= WARM && choice.byWord.has(word)) {
    options = choice.options.filter(({ first }) => !first || first === word);
    choice.byWord.set(word, options);
  }
  for (const option of options ?? choice.open) {
    const end = matchItems(itemsOf(option), 0, words, at, rest);
    if (end !== NONE) return end;
  }
  return NONE;
}

function isAround({ sign, choice }: Item, words: readonly string[], at: number): boolean {
  if (!choice) return false;
  if (sign[0] === '{') return matchAt(choice, words, at) !== NONE;
  const endsHere: Rest = (end) => (end === at ? end : NONE);
  for (let from = at; from >= Math.max(0, at - LONGEST_BEHIND); from--) {
    if (matchAt(choice, words, from, endsHere) !== NONE) return true;
  }
  return false;
}

function fits(sign: string, word: string | undefined): boolean {
  return (
    word === sign ||
    (word !== undefined && (sign === '_' || (sign.endsWith('~') && word.startsWith(sign.slice(0, -1)))))
  );
}

/** A choice or a gap, after which the rest of the items may match in more than one place. */
function matchBranch(
  items: readonly Item[],
  index: number,
  words: readonly string[],
  at: number,
  rest: Rest,
): number {
  const { sign, choice } = items[index];
  const next: Rest =
    index + 1 < items.length ? (end) => matchItems(items, index + 1, words, end, rest) : rest;
  let end = choice ? matchAt(choice, words, at, next) : NONE;
  const last = sign === '(' ? NONE : Math.min(words.length, sign === '*' ? at + MOST_SKIPPED : at);
  for (let to = at; end === NONE && to <= last; to++) end = next(to);
  return end;
}

function matchItems(
  items: readonly Item[],
  from: number,
  words: readonly string[],
  start: number,
  rest: Rest,
): number {
  let at = start;
  for (let index = from; index < items.length; index++) {
    const item = items[index];
    const { sign, inside } = item;
    if (inside !== undefined && !item.choice) {
      const cannotStart = sign[0] !== '<' && !inside.includes(words[at]) && !OPEN_START.test(inside);
      if (!cannotStart) item.choice = choiceOf(inside);
    }
    if (sign === '(' || sign === '[' || sign === '*') return matchBranch(items, index, words, at, rest);
    if (inside !== undefined) {
      if (isAround(item, words, at) === (sign[1] === '!')) return NONE;
    } else if (sign === '^' || sign === '$') {
      if (at !== (sign === '^' ? 0 : words.length)) return NONE;
    } else if (!fits(sign, words[at++])) return NONE;
  }
  return rest(at);
}
