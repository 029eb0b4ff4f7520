import { describe, expect, it } from 'vitest';
import { meaningOf } from '../../bench/understanding/meaning.ts';
import { judge, movesCards, readPhrasings } from '../../bench/understanding/phrasings.ts';
import { virtualAlexaOn } from '../../bench/understanding/virtual-alexa.ts';
import { commandFor } from '../../lambda/handlers/intents/command.ts';
import { HELP } from '../../lambda/speech/help.ts';
import { grammarOf } from '../../local/recogniser/grammar.ts';
import { listener, readModel } from './hear.ts';

const { recognise, command, meaning } = listener();
const phrasings = readPhrasings(new URL('phrasings.tsv', import.meta.url));

describe('words to a command', () => {
  it('gives each phrasing on file its meaning', () => {
    const wrong = phrasings.filter((phrasing) => judge(command(phrasing.said), phrasing) !== 'right');
    expect(wrong.map(({ said, meanings }) => `"${said}" gave ${meaning(said)}, not ${meanings[0]}`)).toEqual(
      [],
    );
    expect(phrasings.length).toBeGreaterThan(2000);
  });

  it('gives each example in the help its kind of command', () => {
    const examples = Object.values(HELP).flatMap((topic) => topic.examples);
    expect(examples.filter(({ say, kind }) => command(say).kind !== kind)).toEqual([]);
  });

  it('takes samples from across each intent for that intent', () => {
    const { intents, types } = readModel().interactionModel.languageModel;
    const strays = intents.flatMap(({ name, slots, samples }) =>
      samples
        .filter((_, at) => at % 8 === 0)
        .map((sample, at) =>
          sample.replace(/\{(\w+)\}/g, (_, slot, offset) => {
            const { values } = types.find(
              (type) => type.name === slots.find((each) => each.name === slot).type,
            );
            return values[(37 * at + offset) % values.length].name.value;
          }),
        )
        .filter((said) => recognise(said).name !== name)
        .map((said) => `"${said}" went to ${recognise(said).name}, not ${name}`),
    );
    expect(strays).toEqual([]);
  });

  it('hears no intent that moves cards as loosely as a question', () => {
    const { intents } = grammarOf(readModel().interactionModel.languageModel);
    const moving = intents.filter(({ intent: { name } }) => {
      const read = commandFor({ name, confirmationStatus: 'NONE' });
      return movesCards(read) || ['move', 'run', 'name'].includes(read.kind);
    });
    expect(moving.length).toBeGreaterThan(40);
    expect(moving.filter(({ manner }) => manner === 'question').map(({ intent }) => intent.name)).toEqual([]);
  });

  it('tells "the second one" from "pile two"', () => {
    const pile = { kind: 'pile', pile: 'any', number: 2 };
    expect(command('the second one')).toEqual({ kind: 'name', name: { ...pile, nth: true } });
    expect(command('pile two')).toEqual({ kind: 'name', name: pile });
  });

  const moves = phrasings
    .filter(({ said }, at) => at % 6 === 0 && movesCards(command(said)) && said.includes(' '))
    .map(({ said }) => said);

  it.each([
    ["don't $", /^(play|put|move|discard|draw|send|turn|flip|undo|finish) /],
    ['should I $', /^(play|put|move|discard|draw|send|turn|flip|undo|finish) /],
    ['why did you $', /^(play|put|move|discard|draw|send|turn|flip|undo|finish) /],
    ['what if I $', /^(play|put|move|discard|draw|send|turn|flip|undo|finish) /],
    ['maybe $', /^(play|put|move|discard|send) (the|my) /],
    ['I could $', /^(play|put|move|discard|send) (the|my) /],
    ['$ or not', /./],
    ['$ or the ten', /./],
    ['$ no the ten', /./],
    ['$ not on build three', /./],
  ])('moves no card for "%s"', (frame, fits) => {
    const lines = moves.filter((said) => fits.test(said)).map((said) => frame.replace('$', said));
    expect(lines.length).toBeGreaterThan(40);
    expect(lines.filter((line) => movesCards(command(line)))).toEqual([]);
  });

  it.each([
    "don't $",
    "no don't $",
    'please do not $',
    "I don't want to $",
    "I'd rather not $",
    "let's not $",
  ])('never takes "%s" for a move, or for an answer that could end the session', (frame) => {
    const lines = moves
      .filter((said) => /^(play|put|move|discard|draw|send|undo) /.test(said))
      .map((said) => frame.replace('$', said));
    const isRash = (line) =>
      movesCards(command(line)) || ['no', 'cancel', 'stop'].includes(command(line).kind);
    expect(lines.length).toBeGreaterThan(40);
    expect(lines.filter(isRash)).toEqual([]);
  });

  it('tells a number of draws from the draw-three game', () => {
    expect(['draw once', 'draw twice', 'draw three times', 'draw three'].map(command)).toEqual([
      { kind: 'draw', times: 1 },
      { kind: 'draw', times: 2 },
      { kind: 'draw', times: 3 },
      { kind: 'draw', count: 3 },
    ]);
  });

  it.each(['no', 'no I meant', 'I meant', 'no wait'])(
    'never takes "%s" and a move for a further move',
    (start) => {
      const lines = moves
        .filter((said) => /^move (?!to=)/.test(meaning(said)))
        .map((said) => `${start} ${said}`);
      expect(lines.filter((line) => command(line).kind === 'move' && movesCards(command(line)))).toEqual([]);
    },
  );

  it.each([
    ['en-GB', 'bung the knave of clubs on the red queen', 'move 11C to=red12'],
    ['en-AU', 'new game of patience', 'new-game game=klondike'],
    ['en-CA', 'play the valet of hearts', 'move 11H'],
    ['en-IN', 'keep the begum of hukum on column two', 'move 12S to=column2'],
  ])('knows the words of %s', (locale, said, expected) => {
    expect(listener(locale).meaning(said)).toBe(expected);
  });
});

describe('virtual-alexa, on the same model', () => {
  const hear = virtualAlexaOn(readModel());

  it.each([
    ['play my stock on build two', 'move from=stock to=build2'],
    ['move the seven of hearts to the eight of spades', 'move 7H to=8S'],
    ['discard the nine on pile two', 'move 9 to=discard2'],
    ["what's in column four", 'ask column4'],
    ['play klondike', 'open-game game=klondike'],
    ['start a quick game', 'new-game length=quick'],
    ['seven of bananas', 'not-understood'],
  ])('hears "%s"', async (said, expected) => {
    expect(meaningOf(commandFor(await hear(said)))).toBe(expected);
  });
});

describe('the scoring of a phrasing', () => {
  it.each([
    ['play the seven', 'move 7', 'right'],
    ['play the seven', 'move 8', 'wrong-move'],
    ['play the seven', 'harmless', 'wrong-move'],
    ['read my hand', 'move 7', 'miss'],
    ['play the banana', 'move 7', 'miss'],
    ['read my hand', 'harmless', 'right'],
  ])('calls "%s" for "%s" %s', (said, meant, verdict) => {
    expect(judge(command(said), { line: 1, said, meanings: [meant] })).toBe(verdict);
  });
});
