import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../../lambda/engine/deals.ts';
import { GAME_LIST } from '../../lambda/games/index.ts';
import { dealOf } from '../../lambda/play/friends/log.ts';
import { toStored } from '../../lambda/play/player.ts';
import { readPosition } from '../../local/position/position.ts';
import { dialog } from '../dialog/dialog.ts';
import { LAST_CARD } from '../support/positions.ts';
import { openTable } from '../support/table.ts';
import { keptRoom, moveFor, rewrite, room, spaced, started, takeTurn } from './people.ts';

const speech = async (table, ...lines) => (await table.say(...lines)).speech;

describe('getting in', () => {
  test('a room has a code of six digits, said again on request, and the host hears who joins', async () => {
    const [anna, ben] = await room();
    expect(anna.last.room).toMatch(/^\d{6}$/);
    expect(ben.last).toMatchObject({ room: anna.last.room, seat: null, position: null });
    await dialog(
      anna,
      '> what did I miss\nBen has joined. Start the game?\n> no\nNothing yet. Check again?\n> yes\nNothing yet. Check again?',
    );
    expect(await speech(anna, 'what is the code')).toMatch(
      /^The code is (\w+[,;] ){5}\w+\. Start the game\?$/,
    );
    await dialog(ben, '> start the game\nOnly the host, Anna, can do that. Wait for Anna to start the game?');
    expect(await anna.say('yes')).toMatchObject({ seat: 0, position: { turn: 0 } });
    expect(await speech(ben, 'yes')).toMatch(
      /^Cat and Mouse, one round, against Anna\. Stock .* Anna's turn\. Wait\?$/,
    );
  });

  test('a wrong, short, full, started or expired code gets its own reply, and costs no game', async () => {
    const [[full], [begun], [old]] = [await room('two players'), await started(), await room()];
    await rewrite(old, (kept) => ({ ...kept, opened: kept.opened - DAY_MS - 60_000 }));
    const late = await openTable();
    const { position } = await late.say('play klondike');
    for (const [code, reply] of [
      ['000001', 'No room has that code. What is the code?'],
      ['1234', 'A room code has six digits. What is the code?'],
      [full.last.room, 'That room is full. Next?'],
      [begun.last.room, "That room's game has started, so nobody else can join. Next?"],
      [old.last.room, 'That code has expired. The host can open a new room. Next?'],
    ])
      expect(await late.say(`join room ${spaced(code)}`)).toMatchObject({
        speech: reply,
        room: null,
        position,
      });
  });

  test('after ten codes that did not work, a right one sounds like a wrong one', async () => {
    const [[host], guesser] = [await room(undefined, 1), await openTable()];
    for (let guess = 0; guess < 10; guess++) await guesser.say(`join room 0 0 0 0 0 ${guess}`);
    const wrong = await speech(guesser, 'join room 0 0 0 0 1 1');
    expect(wrong).toMatch(/^Too many codes/);
    expect(await guesser.say(`join room ${spaced(host.last.room)}`)).toMatchObject({
      speech: wrong,
      room: null,
    });
  });

  test('a removed player is told, hears no more, and cannot come back', async () => {
    const [anna, ben, cleo] = await started(undefined, 3);
    const code = anna.last.room;
    expect(await speech(cleo, 'remove ben')).toMatch(/^Only the host/);
    expect(await speech(anna, 'remove ben')).toMatch(/^Ben has been removed\. Mouse takes the seat\./);
    await takeTurn(anna);
    expect(await ben.say('what did I miss')).toMatchObject({ room: null, position: null });
    expect(ben.last.speech).toMatch(/^The host has removed you from the room\. [^.]*\?$/);
    expect(await ben.say(`join room ${spaced(code)}`)).toMatchObject({ room: null, position: null });
  });

  test.each([
    ['<b>anna</b>', 'A name has only letters, twenty at most.'],
    ['r2d2', 'A name has only letters, twenty at most.'],
    ['a'.repeat(21), 'A name has only letters, twenty at most.'],
    ['anna', 'That name is taken here. Choose another.'],
    ['mouse', 'That name is taken here. Choose another.'],
    ['zoë', 'You are Zoë.'],
  ])('my name is %s: %s', async (name, reply) => {
    const [, ben] = await room();
    expect(await speech(ben, `my name is ${name}`)).toBe(`${reply} Wait for Anna to start the game?`);
    expect(JSON.stringify(ben.logs)).not.toMatch(/anna|zoë/i);
  });

  test('a person who is called after a card can be asked about, and the card still played', async () => {
    const [anna, ben] = await started();
    await ben.say('my name is jack');
    expect(await speech(anna, 'what does jack have')).toMatch(/^Ben is now Jack\. Jack: stock/);
    expect(await speech(anna, 'play the jack')).not.toContain('Jack:');
  });
});

describe('turns', () => {
  test('out of turn a question is answered, a move is refused, and the room is not written to', async () => {
    const [anna, ben] = await started();
    const { revision } = await keptRoom(anna);
    expect(await speech(ben, 'my cards')).toMatch(/^Your stock .* Hand: .* Anna's turn\. Wait\?$/);
    for (const line of ['stock', 'discard the two', 'seven on build one', 'select the six'])
      expect(await speech(ben, line)).toBe("Not yet. Anna's turn. Wait?");
    expect((await ben.say('wait')).ssml).toMatch(/Nothing yet\. <audio [^>]*\/> Check again\?/);
    expect((await keptRoom(anna)).revision).toBe(revision);
  });

  test('what was missed is told once, on whichever device asks first', async () => {
    const [anna, ben] = await started();
    await takeTurn(anna);
    const { revision } = await keptRoom(anna);
    const kitchen = await openTable({ user: ben.user });
    expect(kitchen.opening.speech).toMatch(
      /^Your turn, in your Cat and Mouse room with Anna\. Anna .*discards/,
    );
    expect(await speech(ben, 'what did I miss')).toBe('You have missed nothing. Your move?');
    expect(await speech(ben, 'what did anna play')).toMatch(/^Anna .*discards/);
    expect((await keptRoom(anna)).revision).toBe(revision);
  });

  test('there is no undo and no solver, and hints are for the host to allow', async () => {
    const [anna, ben] = await started();
    expect(await speech(anna, 'hint')).toMatch(/^Hints are off/);
    expect(await speech(anna, 'should I discard the three')).toMatch(/^Hints are off/);
    expect(await speech(ben, 'hints on')).toMatch(/^Only the host/);
    expect(await speech(anna, 'hints on', 'hint')).toMatch(/Do it\?$/);
    const { position } = await anna.say('yes');
    for (const line of ['undo', 'replay this deal', 'take me back', 'can I win'])
      expect((await anna.say(line)).speech, line).toMatch(/^(There is no undo|I don't look at hidden cards)/);
    expect(anna.last.position).toEqual(position);
  });

  test('a player keeps their own games and several rooms, and hears first where it is their turn', async () => {
    const [anna, ben] = await started();
    const code = anna.last.room;
    const { position } = await ben.say('play klondike', 'draw');
    await ben.say('open a room for cat and mouse', 'play klondike');
    await takeTurn(anna);
    expect((await ben.relaunch()).speech).toMatch(/^It is your turn in your Cat and Mouse room with Anna\./);
    expect(ben.last.position).toEqual(position);
    expect(await speech(ben, 'my rooms')).toMatch(/with Anna: your turn\. Cat and Mouse room: not started\./);
    expect(await ben.say('go to my room')).toMatchObject({ room: code, seat: 1 });
  });
});

describe('absence', () => {
  test('a computer stands in, and its owner gets the seat back, is told briefly, and moves nothing by it', async () => {
    const [anna, ben] = await started('cat and mouse');
    await takeTurn(anna);
    expect(await speech(anna, 'let the computer play for ben')).toMatch(
      /^A computer plays for Ben, for now\. Ben .*Your move\?$/,
    );
    for (let turn = 0; turn < 8; turn++) {
      const { hand } = anna.last.position.players[0];
      await anna.say(`discard the ${hand.find((card) => card !== 'W') ?? 'wild'}`);
    }
    const { position } = anna.last;
    expect(await speech(ben, 'discard the five')).toMatch(
      /^\w+ turns went by, and then: .*You have your seat back\. Stock/,
    );
    expect(ben.last.position).toEqual(position);
    expect(await speech(anna, 'what did I miss')).toBe('Ben is back. Your move?');
  });

  test('someone who leaves is replaced at once, and can come back by the code', async () => {
    const [anna, ben] = await started();
    const code = anna.last.room;
    expect(await anna.say('leave the room')).toMatchObject({ room: null, position: null });
    expect(await speech(ben, 'what did I miss')).toMatch(
      /^Anna has left\. Mole takes the seat\. Mole .*Your move\?$/,
    );
    expect(await anna.say(`join room ${spaced(code)}`)).toMatchObject({ room: code, seat: 0 });
  });

  test('a room is gone after thirty days, and a move meant for it is not made elsewhere', async () => {
    const [anna] = await started();
    const code = anna.last.room;
    const { position } = await anna.say('play klondike');
    await anna.say('go to my room');
    await rewrite(anna, (kept) => ({ ...kept, touched: kept.touched - 31 * DAY_MS }), code);
    expect(await anna.say('draw')).toMatchObject({ room: null, position });
    expect(anna.last.speech).toMatch(
      /^One of your rooms has closed, after thirty days without a move\. Back to your own game\./,
    );
  });

  test('a damaged room costs that room alone', async () => {
    const [anna] = await started();
    await rewrite(anna, (kept) => ({ ...kept, log: [...kept.log, '0??'] }));
    expect(await speech(anna, 'my cards')).toMatch(/^That room is damaged/);
    expect((await anna.say('play klondike')).position.game).toBe('klondike');
  });
});

describe.each(GAME_LIST.filter(({ rules }) => rules.seats).map(({ id, name }) => [name, id]))(
  '%s',
  (name, id) => {
    test('two people finish a quick game in a room, each is counted once, and they play again', async () => {
      const people = await started(`a quick game of ${name}`);
      const [anna, ben] = people;
      for (let turn = 0; turn < 300 && !anna.last.position.over; turn++) {
        for (const person of people) await takeTurn(person);
        await anna.say('what did I miss');
      }
      expect(anna.last.speech).toMatch(/Play again\?$/);
      await ben.say('what did I miss', 'my records', 'yes');
      expect(await anna.say('yes')).toMatchObject({ seat: 0, position: ben.last.position });
      expect(anna.last.position.over).toBeFalsy();
      for (const person of people) expect((await person.player()).records[id].played).toBe(1);
    });

    test('two people finish one at one speaker, each turn beginning with a name', async () => {
      const table = await openTable();
      expect(await speech(table, `a quick game of ${name} for two people`)).toMatch(
        /^Everyone here hears every hand\./,
      );
      for (let move = await moveFor(table); move; move = await moveFor(table)) {
        const before = table.last;
        const { seat, position, speech: said } = await table.say(move);
        expect(position, said).not.toEqual(before.position);
        if (seat !== before.seat) expect(said).toContain(`${['Owl', 'Panda'][seat]}'s turn.`);
      }
      expect(table.last).toMatchObject({ room: null, position: { game: id, over: true } });
      expect((await table.player()).records).toEqual({});
    });
  },
);

test('the first turn moves on one seat each round', async () => {
  const [anna, ben] = await started();
  while (!anna.last.position.over && !ben.last.position.over)
    for (const person of [anna, ben]) await takeTurn(person);
  expect((await anna.say('what did I miss', 'play again')).position.turn).toBe(1);
});

test('in a race all get one deal, and hear how the others did but never how', async () => {
  const [anna, ben] = await started('klondike');
  expect(ben.last.position).toEqual(anna.last.position);
  const { table } = readPosition(JSON.stringify(LAST_CARD), 1);
  await rewrite(anna, (kept) => ({
    ...kept,
    starts: [toStored({ ...dealOf(kept, 0).dealt, start: table })],
  }));
  expect(await speech(anna, 'king of spades to the foundation')).toMatch(
    /You won in one move\. Ben is still playing\./,
  );
  expect(await speech(ben, 'what did I miss')).toBe('Anna won in one move. Your move?');
  expect(await speech(anna, 'play again')).toMatch(/^Ben is still playing\./);
  await dialog(ben, '> new game\nGive up this deal?\n> yes\nYou gave up this deal. Play again?');
  await ben.say('yes');
  expect((await anna.say('yes')).position).toEqual(ben.last.position);
  expect((await ben.player()).records.klondike).toMatchObject({ played: 1, won: 0 });
});

describe('one speaker', () => {
  test('"two players" asks once whether the other is a person', async () => {
    const [couple, single] = [await openTable(), await openTable()];
    await dialog(couple, '> two players\nIs the other player a person?');
    expect(await speech(couple, 'yes')).toContain('You are Owl and Panda.');
    expect(await speech(single, 'two players', 'no')).toContain('against Mouse');
    expect(await speech(single, 'two players')).not.toContain('person');
  });

  test('undo stays within a turn, and the game played alone waits', async () => {
    const table = await openTable();
    const own = (await table.say('play cat and mouse')).position;
    const dealt = (await table.say('I want to play against my wife', 'our names are jo and sam')).position;
    expect((await table.say('wild on build one', 'undo')).position).toEqual(dealt);
    expect((await takeTurn(table)).speech).toContain("Sam's turn.");
    const { position } = await table.say('undo');
    expect(table.last.speech).toMatch(/^Among people, you can only undo within your own turn\./);
    await dialog(table, '> play cat and mouse\nWith everyone here?');
    expect((await table.say('no')).position).toEqual(own);
    expect((await table.say('two people')).position).toEqual(position);
  });

  test('computers can sit in, and a game says how many it seats', async () => {
    const table = await openTable();
    expect((await table.say('three people and a computer')).position.players).toHaveLength(4);
    expect(await speech(table, 'cat and mouse for five people')).toMatch(
      /^Cat and Mouse seats two to four people\./,
    );
    expect(await speech(table, 'klondike for two people')).toMatch(/^Klondike is for one\./);
  });
});

test('a waiting screen checks in silence, and is told of a move once', async () => {
  const [anna, ben] = await started(undefined, 2, { screen: true });
  const shown = ({ response }) => response.response.directives[0].datasources.table;
  const { stamp, waits } = shown(ben.last);
  expect([waits, shown(anna.last).waits]).toEqual([true, false]);
  expect((await ben.touch([stamp, 'friends', 'refresh'])).response.response).toEqual({});
  await takeTurn(anna);
  expect((await ben.touch([stamp, 'friends', 'refresh'])).speech).toMatch(/^Anna .* It is your turn\.$/);
  expect(shown(ben.last).waits).toBe(false);
  expect((await ben.touch([stamp, 'press', 'hint'])).speech).toMatch(/^The table had changed/);
  expect((await anna.touch([shown(anna.last).stamp, 'friends', 'remove:Ben'])).speech).toMatch(/for good\?$/);
});

test('two people are partners unless they say otherwise, and the host of more chooses', async () => {
  const [together, apart] = [await openTable(), await openTable()];
  expect(await speech(together, 'batak with partners for two people')).toMatch(
    /with Panda, against Mouse and Badger/,
  );
  expect(await speech(apart, 'batak with partners for two people against each other')).toMatch(
    /against Panda and/,
  );
  const [anna, ben] = await room('batak with partners', 3);
  expect(await speech(anna, 'make ben my partner')).toContain('Ben will be your partner.');
  expect(await speech(anna, 'start the game')).toMatch(/with Ben, against Cleo and Badger/);
  expect((await ben.say('what did I miss')).seat).toBe(2);
});

test('a name can come with the code, or as "I\'m"', async () => {
  const [[anna], dan] = [await room(undefined, 1), await openTable()];
  expect(await speech(dan, `join room ${anna.last.room} and my name is Dan`)).toContain('You are Dan.');
  expect(await speech(anna, "I'm Cara")).toMatch(/^Dan has joined\. You are Cara\./);
  expect(await speech(anna, "I'm waiting")).not.toContain('You are');
});

test('a host who starts alone is told that the room has closed', async () => {
  const [anna] = await room(undefined, 1);
  expect(await speech(anna, 'start the game')).toMatch(/^Nobody had joined, and now nobody can\./);
  expect(await speech(anna, 'what is the code')).toContain('it lets no newcomer in');
});

test('asking for a race opens its room, and its score has the others in it', async () => {
  expect(await speech(await openTable(), "let's have a klondike race")).toMatch(
    /^Your Klondike room is open/,
  );
  const [anna, ben] = await started('klondike');
  expect(await speech(anna, 'how is ben doing')).toBe('Your score is zero. Ben is still playing. Next?');
  await ben.say('I give up');
  expect(await speech(anna, 'what did I miss', "who's winning")).toContain('Ben gave up this deal.');
});

test('a latecomer to a race hears that it has started', async () => {
  const people = await started('klondike');
  for (const person of people) await person.say('draw', 'draw');
  await people[0].say('hints on', 'hint', 'yes');
  await people[1].say('hint', 'yes');
  expect(await speech(await openTable(), `join room ${people[0].last.room}`)).toMatch(
    /^That room's game has started/,
  );
  expect(await speech(people[0], 'how many moves have I made')).toBe('Three moves in this deal. Next?');
});

test('an expired room cannot be entered again, and "play alone" keeps a seat', async () => {
  const [anna, ben] = await started();
  const code = anna.last.room;
  expect(await speech(anna, 'call ben sam')).toMatch(/^In a room, each gives their own name/);
  expect(await speech(ben, 'play alone')).toMatch(/^Your seat is kept/);
  expect((await ben.say('go to my room')).room).toBe(code);
  await rewrite(anna, (kept) => ({ ...kept, touched: kept.touched - 31 * DAY_MS }));
  await anna.relaunch();
  expect(await anna.say(`join room ${code}`)).toMatchObject({
    room: null,
    speech: expect.stringMatching(/^That code has expired/),
  });
});

test('the host can remove someone who has left', async () => {
  const [anna, ben] = await room();
  await ben.say('leave the room');
  expect(await speech(anna, 'remove ben from the room')).toContain('Ben has been removed.');
  expect(await speech(ben, `join room ${anna.last.room}`)).toMatch(/^The host has removed you/);
});
