// The chances here are given, so these hold whatever the networks were last fitted to.

import { describe, expect, it } from 'vitest';
import { meaningOf } from '../../bench/understanding/meaning.ts';
import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import { decided } from '../../lambda/hearing/decision.ts';
import { ordersIn, readingsOf } from '../../lambda/hearing/orders.ts';
import { earFor, textFor } from '../../lambda/hearing/reader.ts';
import { converse } from '../../lambda/play/conversation.ts';
import { startFrom } from '../../lambda/play/deals.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';
import { NEW_PLAYER } from '../../lambda/play/player.ts';
import { speak } from '../../lambda/speech/speak.ts';
import { readPosition } from '../../local/position/position.ts';
import { klondike } from '../support/positions.ts';

function parsed(game, said) {
  const ear = earFor(VOCABULARIES, { game });
  const text = textFor(said, ear);
  const moves = ear.movesIn(text);
  const orders = ordersIn(text, ear, moves);
  const readings = readingsOf(text, ear, moves, orders);
  const meaning = (wanted) => readings.find(({ command }) => command() && meaningOf(command()) === wanted);
  return { ear, text, moves, orders, meaning };
}

function decision(game, said, chances) {
  const { ear, text, moves, orders, meaning } = parsed(game, said);
  const weighed = Object.entries(chances).map(([wanted, chance]) => {
    const reading = meaning(wanted);
    return { reading, command: reading.command(), chance };
  });
  return decided(weighed, text, moves, orders, ear);
}

it.each([
  ['cat-and-mouse', 'discard three takes the eight', 'move 8 to=discard3'],
  ['cat-and-mouse', "I've got three fives so play one of those", 'move 5'],
  [
    'cat-and-mouse',
    'the six I threw on discard three can go on build four',
    'move 6 from=discard3 to=build4',
  ],
  ['cat-and-mouse', 'turn that wild into a twelve and finish build three', 'move wild to=build3 as=12'],
  ['cat-and-mouse', 'begin at four and do not stop until six', 'move 4 then 5 then 6'],
  ['cat-and-mouse', 'give the eight a discard pile all to itself', 'move 8 to=empty-discard'],
  ['cat-and-mouse', 'I was aiming for the fourth build', 'mistake name build4'],
  ['klondike', 'the nine of clubs gets the eight of hearts', 'move 8H to=9C'],
  ['klondike', 'give the king of hearts a column of his own', 'move 13H to=empty-pile'],
  ['klondike', 'ace of clubs up and ditto the two of clubs', 'move 1C to=foundation then 2C to=foundation'],
  ['klondike', 'send the seven of spades to the foundation too', 'move 7S to=foundation'],
  ['klondike', 'swing the black nine round onto column three', 'move black9 to=column3'],
  ['crazy-eights', 'make it clubs, eight of diamonds', 'move 8D as=C'],
  ['batak', 'they think I am out of trumps, seven of spades', 'name 7S'],
  ['hearts', 'the feeblest diamond that I have', 'move lowD'],
])('in %s "%s" can be read as %s', (game, said, wanted) => {
  expect(parsed(game, said).meaning(wanted)).toBeDefined();
});

describe('a reading', () => {
  const said = 'the seven fits so put it on build two';

  it.each([
    [{ 'move 7 to=build2': 0.91 }, 'move 7 to=build2'],
    [{ 'move 7 to=build2': 0.89 }, 'unsure 7 to=build2'],
    [{ 'move 7 to=build2': 0.6, 'move it to=build2': 0.2, 'move 7': 0.15 }, 'move 7 to=build2'],
    [{ 'move 7 to=build2': 0.8, 'move 7 to=discard': 0.2 }, 'unsure 7 to=build2'],
    [{ 'move 7 to=discard': 0.8, 'move 7': 0.2 }, 'unsure 7 to=discard'],
    [{ 'mistake move 7 to=build2': 0.7 }, 'mistake unsure 7 to=build2'],
  ])('among %j comes to %s', (chances, expected) => {
    expect(meaningOf(decision('cat-and-mouse', said, chances))).toBe(expected);
  });

  it('is backed by one that names the same card more closely', () => {
    expect(
      meaningOf(decision('batak', 'cut it with a trump', { 'name trump': 0.6, 'move lowtrump': 0.39 })),
    ).toBe('name trump');
    expect(
      meaningOf(decision('batak', 'cut it with a trump', { 'move hightrump': 0.6, 'move lowtrump': 0.39 })),
    ).toBe('unsure hightrump');
  });

  it('of a bare card must be surer among unknown words', () => {
    const decide = (words) => meaningOf(decision('hearts', words, { 'name 6': 0.96 }));
    expect([decide('well then the six'), decide('zxqv then the six')]).toEqual(['name 6', 'unsure 6']);
  });

  it('of an undo that is in doubt only offers it', () => {
    expect(decision('klondike', 'maybe undo that', { undo: 0.7 })).toEqual({ kind: 'mistake' });
  });
});

describe('a batch that is in doubt', () => {
  const { table } = readPosition(JSON.stringify(klondike({ columns: ['?? | 9C', '?? | 5S'] })), 1);
  const player = startFrom(NEW_PLAYER, 'klondike', table);
  const context = { now: 0, deadline: NO_DEADLINE };
  const words = ({ reply }) => speak(reply, { settings: player.settings }).text;

  it('is asked about, and made on a yes', () => {
    const asked = converse(player, {}, decision('klondike', 'rats, better draw', { draw: 0.7 }), context);
    expect([words(asked), asked.mustSave]).toEqual(['Did you mean draw?', false]);
    const drawn = converse(player, {}, { kind: 'draw' }, context);
    expect(converse(player, asked.memory, { kind: 'yes' }, context).player.games).toEqual(drawn.player.games);
    expect(drawn.player.games).not.toEqual(player.games);
  });

  it('is not offered if it would move nothing', () => {
    const command = decision('klondike', 'maybe send everything up', { 'all-up': 0.7 });
    expect(command.kind).toBe('unsure-batch');
    expect(converse(player, {}, command, context).memory.question).toBeUndefined();
  });
});
