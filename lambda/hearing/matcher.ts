// Matches a pattern against words. Regular expressions would do the same, but compiling them all would more
// than double a cold start, so each part of a pattern is parsed only when a match first gets as far as it.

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
  readonly open: readonly Option[];
  readonly options: readonly Option[];
}

/** Takes where a match has got to, and gives where the whole ends, or `NONE`. */
type Rest = (at: number) => number;

export const NONE = -1;
const ENDS: Rest = (end) => end;
const MOST_SKIPPED = 4;
const LONGEST_BEHIND = 4;

const BRACKETS = /[()[\]{}<>]/g;

/** Where the bracket that opens at `from` is closed. */
function closing(source: string, from: number): number {
  BRACKETS.lastIndex = from;
  for (let depth = 0; BRACKETS.test(source); ) {
    depth += '([{<'.includes(source[BRACKETS.lastIndex - 1]) ? 1 : -1;
    if (depth === 0) return BRACKETS.lastIndex - 1;
  }
  throw new Error(`A bracket is not closed in "${source}"`);
}

const choices = new Map<Pattern, Choice>();

/** False for a pattern that has no wildcard and none of these words, which then need not be parsed. */
export function mayMatch(pattern: Pattern, words: readonly string[]): boolean {
  return choices.has(pattern) || /[_~*]/.test(pattern) || words.some((word) => pattern.includes(word));
}

export function choiceOf(pattern: Pattern): Choice {
  const known = choices.get(pattern);
  if (known) return known;
  const options: Option[] = [];
  const marks = /[|([{<]|$/g;
  for (let start = 0; start <= pattern.length; ) {
    const { 0: mark, index } = marks.exec(pattern) as RegExpExecArray;
    if (mark && mark !== '|') {
      marks.lastIndex = closing(pattern, index) + 1;
      continue;
    }
    const source = pattern.slice(start, index);
    options.push({ source, items: undefined, first: /^\s*([a-z\d'-]+)(?:\s|$)/.exec(source)?.[1] });
    start = index + 1;
  }
  const byWord = new Map(options.map(({ first = '' }) => [first, undefined]));
  const choice = { byWord, open: options.filter(({ first }) => !first), options };
  choices.set(pattern, choice);
  return choice;
}

function itemsOf(source: string): Item[] {
  const items: Item[] = [];
  const signs = /([([{<]!?)|[\w'~-]+|\S/g;
  for (let found = signs.exec(source); found; found = signs.exec(source)) {
    const [sign, opens] = found;
    const end = opens ? closing(source, found.index) : 0;
    if (opens) signs.lastIndex = end + 1;
    items.push({ sign, inside: opens && source.slice(found.index + sign.length, end), choice: undefined });
  }
  return items;
}

/** Where a match of the choice that starts at `at` ends, or `NONE`. */
export function matchAt(choice: Choice, words: readonly string[], at: number, rest: Rest = ENDS): number {
  const word = words[at];
  let options = choice.byWord.get(word);
  if (!options && choice.byWord.has(word)) {
    options = choice.options.filter(({ first }) => !first || first === word);
    choice.byWord.set(word, options);
  }
  for (const option of options ?? choice.open) {
    option.items ??= itemsOf(option.source);
    const end = matchItems(option.items, 0, words, at, rest);
    if (end !== NONE) return end;
  }
  return NONE;
}

function isBehind(choice: Choice, words: readonly string[], at: number): boolean {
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
    if (inside !== undefined) item.choice ??= choiceOf(inside);
    if (sign === '(' || sign === '[' || sign === '*') return matchBranch(items, index, words, at, rest);
    if (item.choice) {
      const isThere =
        sign[0] === '<' ? isBehind(item.choice, words, at) : matchAt(item.choice, words, at) !== NONE;
      if (isThere === (sign[1] === '!')) return NONE;
    } else if (sign === '^' || sign === '$') {
      if (at !== (sign === '^' ? 0 : words.length)) return NONE;
    } else if (!fits(sign, words[at++])) return NONE;
  }
  return rest(at);
}
