import type { Locale } from './locales.ts';

/**
 * A pattern stands for a list of phrases: `(a|b)` is a choice, `[a|b]` a choice or nothing, and `{slot}` a
 * slot. A choice that begins `GB,AU:` is for those locales alone. The first phrase takes each first choice.
 */
export type Pattern = string;

const REGIONS = /^((?:[A-Z]{2},?)+):/;

/** A pattern's phrases in one locale, or with no locale in any. */
export function expand(pattern: Pattern, locale?: Locale): string[] {
  let at = 0;

  function choice(): string[] {
    const phrases = sequence();
    while (pattern[at] === '|') {
      at++;
      phrases.push(...sequence());
    }
    return phrases;
  }

  function sequence(): string[] {
    const regions = REGIONS.exec(pattern.slice(at));
    at += regions?.[0].length ?? 0;
    const wanted = !regions || !locale || regions[1].includes(locale.slice(-2));
    let phrases = wanted ? [''] : [];
    while (at < pattern.length && !'|)]'.includes(pattern[at])) {
      const endings = part();
      phrases = phrases.flatMap((phrase) => endings.map((ending) => phrase + ending));
    }
    return phrases;
  }

  function part(): string[] {
    const start = at++;
    const opener = pattern[start];
    if (opener !== '(' && opener !== '[') {
      while (at < pattern.length && !'()[]|'.includes(pattern[at])) at++;
      return [pattern.slice(start, at)];
    }
    const phrases = choice();
    if (pattern[at++] !== (opener === '(' ? ')' : ']')) throw new Error(`Unclosed bracket in "${pattern}"`);
    return opener === '[' ? ['', ...phrases] : phrases;
  }

  const phrases = choice();
  if (at < pattern.length) throw new Error(`Stray bracket in "${pattern}"`);
  return [...new Set(phrases.map((phrase) => phrase.replace(/\s+/g, ' ').trim()))].filter(Boolean);
}
