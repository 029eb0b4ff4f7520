import { expect, test } from 'vitest';
import { find } from '../../lambda/hearing/patterns.ts';

// A bracket is parsed only when a word might start it, which must never cost a match.
test.each([
  ['go (up|[far] down)', ' go down', 'go down'],
  ['go (up|) now', ' go now', 'go now'],
  ['go (up|(back|_)) now', ' go there now', 'go there now'],
  ['go (up|dow~)', ' go downward', 'go downward'],
  ['go (up|$)', ' go', 'go'],
  ['go [up] {!down} on', ' go on', 'go on'],
  ['<(do|will) not> go', ' do not go', 'go'],
  ['go {up}', ' go on', undefined],
])('"%s" in "%s"', (pattern, text, found) => {
  expect(find(text, pattern)).toBe(found);
});

test.each(['go (up', 'go up)', `${'('.repeat(13)}go${')'.repeat(13)}`])('"%s" is refused', (pattern) => {
  expect(() => find(' go up', pattern)).toThrow('A bracket is not closed, or lies too deep');
});
