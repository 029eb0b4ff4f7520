import { describe, expect, it } from 'vitest';
import { judge, readPhrasings, situationOf } from '../../bench/understanding/phrasings.ts';
import { movesCards } from '../../lambda/hearing/orders.ts';
import { Cursor, find, has, replace, stretches } from '../../lambda/hearing/patterns.ts';
import { number, readNumber } from '../../lambda/speech/numbers.ts';
import { meaning, read } from './read.ts';

const phrasings = readPhrasings(
  new URL('../../bench/understanding/training/regression.tsv', import.meta.url),
);

describe('the regression phrasings', () => {
  // The benchmark reads them all.
  const sample = phrasings.filter((_, at) => at % 12 === 0);

  it('keep their meanings', () => {
    const wrong = sample.filter((each) => judge(read(each.said, situationOf(each)), each) !== 'right');
    expect(wrong.map(({ said, meanings }) => `"${said}" gave ${meaning(said)}, not ${meanings[0]}`)).toEqual(
      [],
    );
    expect(sample.length).toBeGreaterThan(500);
  });

  const moves = sample.map(({ said }) => said).filter((said) => said.includes(' ') && movesCards(read(said)));
  const ORDER = /^(play|put|move|discard|draw|send|turn|flip|undo|finish) /;
  const framed = (frame, fits) => {
    const lines = moves.filter((said) => fits.test(said)).map((said) => frame.replace('$', said));
    expect(lines.length).toBeGreaterThan(40);
    return lines;
  };

  it.each([
    ...[
      'should I $',
      'why did you $',
      'what if I $',
      'maybe $',
      'I could $',
      'she said $',
      'next turn I will $',
    ],
    ...['I was going to $', 'I wish I could $', 'Mouse will $', 'how do I $', '$ or not', '$ or the ten'],
    ...['$ no wait', '$ if it helps', '$ later'],
  ])('move no card as "%s"', (frame) => {
    expect(framed(frame, ORDER).filter((line) => movesCards(read(line)))).toEqual([]);
  });

  it.each([
    "don't $",
    "no don't $",
    'please do not $',
    "I don't want to $",
    "I'd rather not $",
    "let's not $",
  ])('are neither a move nor an answer that could end the session as "%s"', (frame) => {
    const isRash = (command) => movesCards(command) || ['no', 'cancel', 'stop'].includes(command.kind);
    expect(framed(frame, ORDER).filter((line) => isRash(read(line)))).toEqual([]);
  });

  it.each(['no $', 'no I meant $', 'I meant $', 'no wait $'])('are never a further move as "%s"', (frame) => {
    expect(framed(frame, ORDER).filter((line) => read(line).kind === 'move')).toEqual([]);
  });
});

describe('a sentence', () => {
  it.each([
    ['four five', 'move 4 then 5'],
    ['56', 'move 5 then 6'],
    ['play 891011 on build two', 'move 8 to=build2 then 9 to=build2 then 10 to=build2 then 11 to=build2'],
    [
      'one then two then wild then four then stock then discard the nine',
      'move 1 then 2 then wild then 4 then from=stock then 9 to=discard',
    ],
    ['seven on build one no two', 'move 7 to=build2'],
    ['four of hearts I mean diamonds to the foundation', 'move 4D to=foundation'],
    ['what a pity I must discard so the eleven', 'move 11 to=discard'],
    ['the black two to the first column no I mean column two', 'move black2 to=column2'],
    ['get the two off my stock', 'move 2 from=stock'],
    ['deal from the stock', 'draw'],
    ['why would I want to do that', 'explain'],
    ['how do you score in hearts', 'rules hearts scoring'],
    ['discard the one on pile two', 'move 1 to=discard2'],
    ['builds', 'name build'],
    ['that ten is no use so get rid of it', 'move 10 to=discard'],
    ["pile three's empty so discard the seven there", 'move 7 to=discard3'],
    ["build one's on a four so put my five on it", 'move 5 to=build1'],
    ['the seven I mean the one in my hand play that', 'move 7 from=hand'],
    ['the king to the to the empty column', 'move 13 to=empty-column'],
    ['take column five and put it on column two no column one', 'move from=column5 to=column1'],
    ['wild on build three and then my stock on top of it', 'move wild to=build3 then from=stock to=build3'],
    ['hang on a tick how many cards are in my stock', 'ask stock count'],
    ['put the seven on the banana', 'move 7 to=?'],
    ['play the seven dwarfs', 'unsure 7'],
    ['take me back to where I went wrong', 'take-me-back'],
    ['where did I go wrong', 'went-wrong'],
    ['would an eight be any good on build three', 'ask fits 8 to=build3'],
    ['unload column five onto column six', 'move from=column5 to=column6'],
    ['one on the empty build and two on top of it', 'move 1 to=empty-build then 2 to=1'],
    ['what are builds', 'define build'],
    ['what are the builds', 'ask build'],
    ["um what's cat and mouse", 'rules cat-and-mouse'],
    ['new match to three seventy five', 'new-game length=match target=375'],
    ['bung the knave of clubs on the red queen', 'move 11C to=red12'],
    ['play the valet of hearts', 'move 11H'],
    ['new game of patience', 'new-game game=klondike'],
    ['keep the begum of hukum on column two', 'move 12S to=column2'],
    ['ten and then the eleven, both on build three', 'move 10 to=build3 then 11 to=build3'],
    ['play seven to ten', 'run 7 10'],
    ['three four wild six', 'move 3 then 4 then wild then 6'],
    ['king hearts gap', 'move 13H to=empty-pile'],
    ['twelve empty discard', 'move 12 to=empty-discard'],
    ['seven hearts foundation', 'move 7H to=foundation'],
    ['eight centre', 'move 8 to=build'],
    ['column five column three', 'move from=column5 to=column3'],
    ["put the six on the seven that's in column two", 'move 6 to=column2:7'],
    ["slap a wild on the build that's at eight", 'move wild to=build:8'],
    ['put my six on the second of the middle stacks', 'move 6 to=build2'],
    ["play discard two's top card", 'move from=discard2'],
    ['play the one on the waste', 'move from=waste'],
    ['play the ace on the waste', 'move 1 from=waste'],
    ['add the three of spades to the foundation pile for spades', 'move 3S to=foundationS'],
    ['so sorry I drifted off, the black five goes to column seven', 'move black5 to=column7'],
    ['play the ace of diamonds and then do whatever else is obvious', 'move 1D keep-going'],
    ['find me an ace, keep drawing till you do', 'draw-until 1'],
    ['the king is no use, keep drawing till something fits', 'draw-until'],
    ['PLAY the “Nine”, on Build 2!', 'move 9 to=build2'],
  ])('"%s" is %s', (said, expected) => {
    expect(meaning(said)).toBe(expected);
  });

  it.each([
    'play the four and then I suppose probably the five',
    'one on build three no I have one there build four',
    'play the seven not from my hand from the discard pile',
  ])('"%s" moves nothing unasked, since a part of it would be left out', (said) => {
    expect(meaning(said)).toMatch(/^unsure/);
  });

  it.each([
    "after dinner we'll finish the game",
    'throw that banana peel away',
    'another card like that and I am sunk',
    'Fox will put his eight on build one',
    'I could have gone seven eight nine there',
    'under no circumstances play the eleven',
    'no need to undo that',
    'refrain from moving the seven of diamonds',
    'stupid eleven',
  ])('"%s" holds the words of an order, but is talk', (said) => {
    expect(movesCards(read(said))).toBe(false);
  });

  it('names any deal by its number in words', () => {
    const numbers = [6, 16, 17, 19, 60, 70, 86, 90, 419];
    expect(numbers.map((each) => read(`deal number ${number(each)}`).choice.number)).toEqual(numbers);
  });

  it('tells "the second one" from "pile two"', () => {
    const pile = { kind: 'pile', pile: 'any', number: 2 };
    expect(read('the second one')).toEqual({ kind: 'name', name: { ...pile, nth: true } });
    expect(read('pile two')).toEqual({ kind: 'name', name: pile });
  });

  it('tells a number of draws from the draw-three game', () => {
    expect(['draw once', 'draw twice', 'draw three times', 'draw three'].map((said) => read(said))).toEqual([
      { kind: 'draw', times: 1 },
      { kind: 'draw', times: 2 },
      { kind: 'draw', times: 3 },
      { kind: 'draw', count: 3 },
    ]);
  });

  it.each(['diamonds', "it's eight"])('"%s" is an answer only when one is awaited', (said) => {
    expect(read(said, { asking: 'part' }).kind).toBe('name');
    expect(movesCards(read(said))).toBe(false);
  });

  it('is not acted on when it is too long to be read to its end', () => {
    expect(meaning(`play the seven ${'please '.repeat(140)}`)).toBe('move 7');
    expect(meaning(`play the seven ${'please '.repeat(141)}`)).toBe('not-understood');
  });
});

describe('a pattern', () => {
  it.each([
    ['(a|b) [c] d', ' b d', true],
    ['cat', ' cat-and-mouse', false],
    ['draw~ _ $', ' keep drawing cards', true],
    ['^a * b', ' a x x x x x b', false],
    ['<!not> go {on}', ' not go on', false],
    ['<not> go {!off}', ' not go on', true],
  ])('"%s" in "%s" is %s', (pattern, text, expected) => {
    expect(has(text, pattern)).toBe(expected);
  });

  it('finds, replaces and takes whole words', () => {
    expect(find(' a b c', 'b [c]')).toBe('b c');
    expect(replace(' a b ab', 'a|b', '')).toBe(' ab');
    expect(stretches(' a b c b', 'b [c]')).toEqual([
      { start: 1, end: 3 },
      { start: 3, end: 4 },
    ]);
    const cursor = new Cursor(' a b');
    expect([cursor.take('b'), cursor.take('a'), cursor.take('b'), cursor.done]).toEqual([
      undefined,
      'a',
      'b',
      true,
    ]);
  });
});

it('reads every number back from its words, and says negative ones', () => {
  const values = [...Array(1200).keys(), 20_345, 1_000_001];
  expect(values.map((value) => readNumber(number(value)))).toEqual(values);
  expect(number(-52)).toBe('minus fifty-two');
});

it.each([
  ['play the seven', 'move 7', 'right'],
  ['play the seven', 'move 8', 'wrong-move'],
  ['play the seven', 'harmless', 'wrong-move'],
  ['read my hand', 'move 7', 'miss'],
  ['read my hand', 'harmless', 'right'],
])('the scorer calls "%s" for "%s" %s', (said, meant, verdict) => {
  expect(judge(read(said), { line: 1, said, meanings: [meant] })).toBe(verdict);
});
