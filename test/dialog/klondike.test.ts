import { describe, expect, test } from 'vitest';
import { klondike } from '../support/positions.ts';
import { openTable } from '../support/table.ts';
import { dialog, refuses } from './dialog.ts';

const seat = (position) => openTable({ position: klondike(position) });
const usual = (more) =>
  seat({
    columns: ['9H', 'JD | 8S', '2D | AS', '?? | QH JC TD 9S', 'TC', '', 'AH | 8C'],
    waste: '3C KD',
    stock: '4C 6H 9D 2H',
    ...more,
  });
const tops = ({ columns }) => columns.map(({ up }) => up.at(-1) ?? '');

describe('moves', () => {
  test('a batch, a question and its answer', async () => {
    await dialog(
      await usual({ columns: ['5S', 'JD | 8S', '2C', '2S', 'TC', 'QS', 'AH | 8C'] }),
      `> draw until I can play
      Four of clubs, six of hearts, nine of diamonds. It fits column five. Next?
      > play it
      Nine of diamonds to column five. Waste: six of hearts. Next?
      > black eight
      Spades or clubs?
      > which is where
      Eight of spades in column two, or eight of clubs in column seven?
      > clubs
      Eight of clubs to column five, turning the ace of hearts. It fits the foundation. Next?
      > where is the three of clubs
      The three of clubs is in the waste, three cards back. Next?`,
    );
  });

  test.each([
    ['red nine on the black ten', 4, '9H'],
    ['nine of hearts to column five', 4, '9H'],
    ['column two to column one', 0, '8S'],
    ['eight of clubs on the nine', 0, '8C'],
    ['play the red nine', 4, '9H'],
    ['move the nine to five', 4, '9H'],
    ['king to the empty column', 5, 'KD'],
    ['play the waste card', 5, 'KD'],
    ['ace up', 2, '2D'],
    ['column three to the foundation', 2, '2D'],
  ])('%s', async (line, column, card) => {
    expect(tops((await (await usual()).say(line)).position)[column]).toBe(card);
  });

  test('part of a run moves, and a foundation card comes down', async () => {
    const table = await seat({ columns: ['?? | QH JC TD 9S', 'JS', '4S'], foundations: { H: 3 }, score: 20 });
    await dialog(
      table,
      `> column one to column two
      Ten of diamonds and one more to column two, uncovering the jack of clubs. Next?
      > three of hearts to column three
      Three of hearts from the foundation to column three. Next?`,
    );
    expect(table.last.position.score).toBe(5);
  });

  test('a destination that could be two cards is asked about', async () => {
    const table = await seat({ columns: ['?? | 9H', 'TS', 'TC'] });
    expect((await table.say('red nine on the black ten')).speech).toBe('Column two or column three?');
    expect(tops((await table.say('three')).position)[2]).toBe('9H');
  });

  test('a number that may be a card or a column is not guessed', async () => {
    const table = await seat({ columns: ['?? | 9H', '3S', 'TC'] });
    expect((await table.say('put the nine on the three')).speech).toBe(
      'Did you mean nine of hearts to column three?',
    );
    expect(table.last.position).toEqual(table.opening.position);
  });

  test.each([
    [
      'eight of spades on the nine of spades',
      'Wrong colour: the eight of spades and the nine of spades are both black. The eight of spades fits column one.',
    ],
    ['eight of spades to column five', 'Wrong rank: the ten of clubs takes a red nine.'],
    ['three of clubs', 'The three of clubs is covered by the king of diamonds.'],
    ['nine of hearts to column six', 'Only a king goes in an empty column.'],
    ['nine of hearts to the foundation', 'The hearts foundation needs the ace of hearts first.'],
    ['ten of clubs', 'The ten of clubs has no place: it needs a red jack.'],
    ['jack of diamonds', "The jack of diamonds isn't showing."],
    ['nine of diamonds', "The nine of diamonds isn't showing."],
    ['nine of hearts to column eight', 'The columns are one to seven.'],
    ['nine of hearts from the waste', 'Not there: the nine of hearts is in column one.'],
    ['column six to column one', 'Column six is empty.'],
  ])('"%s" is refused with its cause', async (line, cause) => refuses(await usual(), line, cause));

  test('two numbers that can only be columns are offered as such when they sound like cards', async () => {
    const table = await seat({ columns: ['9H', '?? | 8S'] });
    expect((await table.say('put the two on one')).speech).toBe(
      'No two is showing. Did you mean eight of spades to column one?',
    );
    expect(tops((await table.say('yes')).position)[0]).toBe('8S');
  });

  test('a king that heads a column stays', async () => {
    await refuses(await seat({ columns: ['KS'] }), 'play the king', 'already heads a column');
  });

  test('with pick and place on, a named card is picked up', async () => {
    await dialog(
      await usual(),
      `> turn on pick and place
      Pick and place on. Next?
      > red nine
      Holding the nine of hearts. Where to?
      > column five
      Nine of hearts to column five, emptying column one. Next?`,
    );
  });
});

describe('questions', () => {
  test.each([
    ['column four', 'Column four: one face down, then queen of hearts down to nine of spades.'],
    [
      'read column four card by card',
      'Column four: one face down, then queen of hearts, jack of clubs, ten of diamonds, nine of spades.',
    ],
    [
      'read the columns',
      'Column one: nine of hearts. Two: eight of spades. Three: ace of spades. Four: nine of spades. Five: ten of clubs. Six: empty. Seven: eight of clubs.',
    ],
    ["what's on the waste", 'Waste: king of diamonds.'],
    ['read the foundations', 'The foundations are empty.'],
    ['how many cards in the stock', 'Thirty-seven cards in the stock.'],
    [
      'how many cards are face down',
      'Face down: one in column two, one in column three, one in column four, one in column seven.',
    ],
    ['any empty columns', 'Column six is empty.'],
    ['score', 'Your score is zero.'],
    [
      'what goes on the black ten',
      'The ten of clubs in column five takes a red nine. The nine of hearts can go there now.',
    ],
    ['where is the jack of clubs', 'The jack of clubs is in column four, under two cards.'],
    ['where is the jack of diamonds', "You haven't seen the jack of diamonds."],
    ['where is the nine of diamonds', "You haven't seen the nine of diamonds."],
    ['can I play the red nine', 'The nine of hearts fits column five.'],
  ])('%s', async (line, answer) => {
    const table = await usual();
    const { speech, position } = await table.say(line);
    expect(speech).toBe(`${answer} Next?`);
    expect(position).toEqual(table.opening.position);
  });

  test('a card once turned from the stock is remembered there', async () => {
    const table = await seat({ draw: 3, columns: ['5S'], stock: '2C 7D 9H JS', rest: 0 });
    await dialog(
      table,
      `> draw
      Two of clubs, seven of diamonds, and on top, nine of hearts. Next?
      > waste
      Waste: nine of hearts; under it, seven of diamonds, then two of clubs. Next?
      > draw
      Jack of spades. Stock empty. Next?
      > draw
      Waste turned back. Next?
      > where is the nine of hearts
      The nine of hearts is in the stock, after two cards. Next?
      > where is the ace of spades
      The ace of spades is still face down. Next?`,
    );
  });
});

describe('batches', () => {
  test('drawing until a card fits stops at the end of the stock, and asks before it costs points', async () => {
    await dialog(
      await seat({ columns: ['5S'], waste: '4H', stock: '9C JD', rest: 0, score: 130 }),
      `> draw until I can play
      Nine of clubs, jack of diamonds. Stock empty. Next?
      > draw until I can play
      The stock is empty. Turn the waste back, costing one hundred points?
      > yes
      Waste turned back, costing one hundred points. Four of hearts. It fits column one. Next?`,
    );
  });

  test('"keep going" stops where two cards could be turned', async () => {
    const table = await seat({ columns: ['AS | 9H', 'TC', 'KD | 8S', 'KH | 8C'] });
    const { position } = await table.say('play the red nine and keep going');
    expect([position.foundations.S, ...tops(position).slice(1, 4)]).toEqual([1, '9H', '8S', '8C']);
  });

  test.each([
    [1, 1],
    [3, 0],
  ])('in draw %i, safe cards going up take %i from the waste', async (draw, hearts) => {
    const table = await seat({ draw, columns: ['AS | 9H', 'TC', '3S', '2S'], waste: 'AH' });
    const { position } = await table.say('send safe cards up', 'red nine');
    expect(position.foundations).toEqual({ S: 2, H: hearts, D: 0, C: 0 });
    expect((await table.say('undo')).position).toEqual(table.opening.position);
  });
});

test('a drawn card that fits is pointed out, though a safe card went up after it', async () => {
  const table = await seat({ columns: ['9D | AC', '6D'], stock: '5C' });
  expect((await table.say('send safe cards up', 'draw')).speech).toBe(
    'Five of clubs. Ace of clubs to the foundation, turning the nine of diamonds. The five of clubs fits column two. Next?',
  );
});

describe('faults that other games have shipped', () => {
  test.each([
    [100, [85, 95, 80, 90, 75, 85]],
    [0, [0, 10, 0, 10, 0, 10]],
  ])('from %i, trips down and up never earn points', async (score, expected) => {
    const table = await seat({ columns: ['4S'], foundations: { H: 3 }, score });
    await refuses(table, 'three of hearts to the foundation', 'already on the foundation');
    const scores = [];
    for (let trip = 0; trip < 3; trip++) {
      for (const to of ['column one', 'the foundation'])
        scores.push((await table.say(`three of hearts to ${to}`)).position.score);
    }
    expect(scores).toEqual(expected);
  });

  test('undo restores the score and the face-down card', async () => {
    const table = await seat({ columns: ['9D | AS'], waste: '5C', rest: 0, score: 40 });
    const start = table.opening.position;
    expect((await table.say('ace up')).position.score).toBe(55);
    expect((await table.say('undo')).position).toEqual(start);
    expect((await table.say('ace up')).position.score).toBe(55);
    expect((await table.say('undo', 'draw')).position.score).toBe(0);
    expect((await table.say('undo')).position).toEqual(start);
  });

  test('an ending scores alike singly and as a batch', async () => {
    const ending = { columns: ['KS | QS', 'KH | QH'], foundations: { S: 11, H: 11, D: 13, C: 13 } };
    const singly = await (await seat(ending)).say('queen of spades', 'king of spades', 'queen of hearts');
    const batch = await (await seat(ending)).say('play all to the foundations');
    expect([singly.position.score, batch.position.score, batch.position.over]).toEqual([50, 50, true]);
  });

  test('an undone draw of three comes again in the same order', async () => {
    const table = await seat({ draw: 3, columns: ['8S'], stock: '2C 7D JH' });
    const first = await table.say('draw');
    const second = await table.say('undo', 'draw');
    expect([second.speech, second.position]).toEqual([first.speech, first.position]);
    await refuses(table, 'seven of diamonds', 'covered by the jack of hearts');
  });

  test.each([
    [1, 5, 20],
    [3, 2, 100],
  ])('in draw %i both passes are alike', async (draw, draws, score) => {
    const table = await seat({ draw, columns: ['KS'], stock: '2C 7D JH 4S 9C', rest: 0, score: 120 });
    const pass = async () => {
      const heard = [];
      for (let count = 0; count < draws; count++) heard.push((await table.say('draw')).speech);
      return heard;
    };
    const first = await pass();
    expect((await table.say('draw')).position.score).toBe(score);
    expect(await pass()).toEqual(first);
    expect((await table.say('draw')).position.score).toBe(Math.max(0, 2 * score - 120));
  });

  test.each([['4S 3S 2S AS'], ['2S AS'], ['AS']])(
    'no card of the stock %s vanishes in draw three',
    async (stock) => {
      const table = await seat({ draw: 3, columns: ['KH'], stock, rest: 0 });
      while (table.last.position.stock.length > 0) await table.say('draw');
      for (const card of ['two of spades', 'three of spades', 'four of spades'].slice(
        0,
        stock.split(' ').length - 1,
      )) {
        expect((await table.say('waste to the foundation')).speech).toContain(`Waste: ${card}.`);
      }
      const { speech, position } = await table.say('waste to the foundation');
      expect(speech).toContain('Waste empty.');
      expect(position.foundations.S + position.columns[0].down.length + 1).toBe(52);
      await refuses(table, 'draw', 'nothing to draw');
    },
  );

  test('a hint is a whole plan, and "do it" draws on until a card helps', async () => {
    const table = await seat({ columns: ['?? | 5H', '7D', 'AC', '2C'], stock: '9S JD 6S 9C', rest: 0 });
    expect((await table.say('hint')).speech).toMatch(
      /^Ace of clubs and two of clubs to the foundations, .*\. Then draw until a card helps\./,
    );
    expect((await table.say('do it')).position.waste).toEqual(['9S', 'JD', '6S']);
    expect((await table.say('hint')).speech).toMatch(
      /^Six of spades to column two, then five of hearts to column two, to turn a card in column one\./,
    );
  });

  test.each([
    [{ score: 150 }, 'which costs one hundred points'],
    [{ score: 40 }, 'which costs forty points'],
    [{ score: 0 }, 'which costs nothing'],
    [{ score: 150, draw: 3 }, 'which costs twenty points'],
    [{ scoring: 'vegas', score: -52, draw: 3, recyclesLeft: 2 }, 'which uses a pass'],
  ])('a hint that turns the waste back says the price: %o', async (more, price) => {
    const table = await seat({ columns: ['?? | 5H', '7D'], waste: '9S JD 6S 9C', rest: 0, ...more });
    expect((await table.say('hint')).speech).toMatch(
      new RegExp(
        `^Turn the waste back, ${price}\\. Draw [\\w ]+, then six of spades to column two, [^,]+\\. \\w`,
      ),
    );
  });

  test('a hint with much drawing names two cards at most', async () => {
    const columns = ['?? | 5H', '7D'];
    const table = await seat({ columns, stock: '9S AC JD AD 9C 6S', stockSeen: true, rest: 0, score: 50 });
    expect((await table.say('hint')).speech.match(/ of /g)).toHaveLength(2);
  });

  test('the first hint is a free look through the stock, and the next turns it back', async () => {
    const table = await seat({
      columns: ['?? | 5H', '7D'],
      stock: '9S 6S 9C 9D 9H JS JC JD JH 3S 3C 3D',
      rest: 0,
    });
    expect((await table.say('hint')).speech).toMatch(
      /^Draw through the whole stock first, .*which costs nothing\./,
    );
    const { position, speech } = await table.say('do it');
    expect([position.stock, speech.includes('costs points')]).toEqual([[], false]);
    expect((await table.say('hint')).speech).toMatch(
      /^Turn the waste back, which costs nothing\. Draw twice/,
    );
  });

  test('an empty waste is explained when it is asked about', async () => {
    const table = await seat({ columns: ['KS'], stock: '9S', rest: 0 });
    expect((await table.say('what is the waste')).speech).toMatch(
      /^Waste empty\. It is where drawn cards go/,
    );
    expect((await table.say('draw', 'what is the waste')).speech).not.toContain('drawn cards');
  });

  test('a hint says to finish when the game can finish itself', async () => {
    const table = await seat({ columns: ['KS', 'QS'], foundations: { S: 11, H: 13, D: 13, C: 13 } });
    expect((await table.say('hint')).speech).toMatch(/^Finish the game/);
    expect((await table.say('do it')).position.over).toBe(true);
  });

  test('Vegas scoring refuses another pass, however it is asked for', async () => {
    const table = await seat({
      columns: ['5C'],
      waste: '4H JD',
      stock: '9S',
      rest: 0,
      scoring: 'vegas',
      score: -52,
    });
    await refuses(table, 'draw until the four of hearts', 'draw will bring it');
    expect((await table.say('draw')).position).toMatchObject({ scoring: 'vegas', recyclesLeft: 0 });
    for (const words of ['draw', 'draw until I can play', 'turn the waste back'])
      await refuses(table, words, 'Vegas scoring allows only one pass');
    expect((await table.say('score')).speech).toContain('minus fifty-two');
    expect((await table.say('hint')).speech).toMatch(/^No move helps/);
  });

  test('hints end in a dead game, with the ways out', async () => {
    const table = await seat({ columns: ['KS', '', 'TS 9H', 'TC', '5D'], stock: '2C 7D', rest: 4 });
    const heard = [];
    while (heard.length < 10 && !(await table.say('hint')).speech.startsWith('No move helps'))
      heard.push((await table.say('do it')).speech);
    expect(table.last.speech).toBe('No move helps any more. Undo, replay, or new game?');
    expect(heard.join()).not.toMatch(/king|nine|turned back/i);
  });

  test.each([
    ['splitting a run', { columns: ['?? | 5H 4S', '5D', 'KC'], foundations: { H: 4 }, rest: 2 }],
    ['a card brought down', { columns: ['?? | 4S', '6C', 'KC'], foundations: { H: 5 }, rest: 2 }],
    ['a second pass', { draw: 3, columns: ['?? | 4S', '6C', 'KC'], waste: '9D JD 5H 9H', rest: 2 }],
  ])('hints lead through %s', async (_, position) => {
    const table = await seat(position);
    for (let count = 0; count < 6 && table.last.position.columns[0].down.length > 0; count++)
      await table.say('hint', 'do it');
    expect(table.last.position.columns[0].down).toEqual([]);
  });

  test('no finish is offered while a needed card is out of reach', async () => {
    const table = await seat({
      draw: 3,
      columns: ['KH', 'KD'],
      waste: 'JS QS KS',
      foundations: { S: 10, H: 12, D: 12, C: 13 },
    });
    const { speech, position } = await table.say('king of hearts', 'king of diamonds');
    expect(speech).not.toContain('finish');
    expect(position.over).toBeUndefined();
    await refuses(table, 'finish the game', "can't finish");
  });

  test('the game finishes itself, the waste card too', async () => {
    const table = await seat({
      columns: ['KS QH', 'QS'],
      stock: 'KH',
      foundations: { S: 11, H: 11, D: 13, C: 13 },
    });
    const { speech, position } = await table.say('draw');
    expect(speech).toBe('King of hearts. The rest go up. You win, with forty points! Play again?');
    expect([position.score, position.over]).toEqual([40, true]);
  });

  test('a finish that takes draws is offered once, and scored as played', async () => {
    const table = await seat({
      columns: ['KC | KD', 'KS'],
      waste: 'JS QS',
      foundations: { S: 10, H: 13, D: 12, C: 12 },
      score: 200,
    });
    expect((await table.say('king of diamonds')).speech).toMatch(
      /I can finish, turning the waste back once, which costs one hundred points\. Shall I\?$/,
    );
    const { position } = await table.say('yes');
    expect([position.score, position.over]).toEqual([155, true]);
    expect((await table.say('undo')).speech).toMatch(/^Undid \w+ moves/);
  });

  test('a card under another cannot go up', async () => {
    await refuses(
      await seat({ columns: ['5H 4S'], foundations: { H: 4 } }),
      'five of hearts to the foundation',
      'covered by the four of spades',
    );
  });
});

test('"can I still win" and "take me back" look at the hidden cards', async () => {
  // The king of hearts lies on every card that the others wait for, and needs the one empty column.
  const table = await seat({
    columns: ['9H 9D 9S 9C | KH', 'QS JS | TS', 'QC JC | TC', 'QH JH | TH', 'QD JD | KS', 'TD | KC', ''],
    waste: 'KD',
    foundations: { S: 8, H: 8, D: 8, C: 8 },
  });
  expect((await table.say('can I still win')).speech).toMatch(/^Yes/);
  expect((await table.say('take me back')).speech).toMatch(/^No need/);
  expect((await table.say('king of diamonds', 'can I still win')).speech).toMatch(/^No/);
  const { speech, position } = await table.say('take me back');
  expect(speech).toMatch(/lost the game: king of diamonds.* Back one move, to where you can still win/);
  expect(position).toEqual(table.opening.position);
});
