import { describe, expect, test } from 'vitest';
import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import { GAMES } from '../../lambda/play/games.ts';
import { currentGame, viewOf } from '../../lambda/play/player.ts';
import { cardWords } from '../../lambda/speech/words.ts';
import { dialog, refuses } from '../dialog/dialog.ts';
import { cards } from '../support/hands.ts';
import { openTable } from '../support/table.ts';
import { HAND_GAMES, pressesFor } from './hands.ts';

const unknown = (count) => Array(count).fill('??');
const seats = (...hands) =>
  hands.map((hand) => ({ hand: typeof hand === 'number' ? unknown(hand) : cards(hand), score: 0 }));
const sitAt = async (position, more) => {
  const table = await openTable({ position, ...more });
  await table.say('easy opponents');
  return table;
};

const HAND = '3C 9C 2S 5S QS 4H 8H KH 2D 6D 9D JD AD';
const hearts = (more) => ({
  game: 'hearts',
  turn: 0,
  dealer: 3,
  target: 100,
  pass: 'none',
  tricks: [],
  ...more,
});
const PASSING = hearts({ pass: 'left', players: seats(HAND, 13, 13, 13) });
const FOLLOWING = hearts({ tricks: [{ leader: 2, cards: ['2C', 'KC'] }], players: seats(HAND, 13, 12, 12) });

/** A game of shedding in which all the other cards are in the stock. */
function shedding(game, pile, hands, { stock = '', ...more } = {}) {
  const players = seats(...hands);
  const rest = 52 - cards(`${pile} ${stock}`).length - players.flatMap(({ hand }) => hand).length;
  const table = {
    pile: cards(pile),
    stock: [...cards(stock), ...unknown(rest)],
    suit: null,
    drawn: null,
    rebuilds: 0,
  };
  const powers = game === 'pis-yedili' && { opening: 0, direction: 1, penalty: 0 };
  return { game, turn: 0, dealer: players.length - 1, target: null, players, ...table, ...powers, ...more };
}

function pisti(pile, faceDown, hands, more = {}) {
  const players = seats(...hands).map((player) => ({ ...player, captured: [], bonus: 0 }));
  const rest = 52 - cards(pile).length - players.flatMap(({ hand }) => hand).length;
  // What the stock cannot hold has been captured already.
  players[0].captured = unknown(rest % 8);
  const table = {
    pile: cards(pile),
    faceDown,
    stock: unknown(rest - (rest % 8)),
    lastCapture: rest % 8 ? 0 : null,
  };
  return { game: 'pisti', turn: 0, dealer: 1, target: 101, players, ...table, ...more };
}

describe.each(HAND_GAMES)('a whole game of %s', (game) => {
  const { name, bot, voice, rules } = GAMES[game];
  const nextMove = async (table) => {
    const view = viewOf(currentGame(await table.player()));
    return view.over ? undefined : bot.choose(view, 'easy', NO_DEADLINE)[0];
  };
  const expectRecorded = async (table) => {
    expect(table.last.speech).toMatch(/(wins? the game|tie for first place).*Play again\?$/);
    const { won } = rules.result(viewOf(currentGame(await table.player())));
    expect((await table.player()).records[game]).toMatchObject({ played: 1, won: Number(won) });
  };

  test('is played by voice, over its last two deals', async () => {
    const first = await openTable();
    const { position } = await first.say(`start an easy game of ${name}`);
    // Any two deals end it.
    const nearEnd = position.deals
      ? { ...position, deal: position.deals - 1 }
      : {
          ...position,
          players: position.players.map((player, seat) => ({ ...player, score: position.target - 1 - seat })),
        };
    const table = await sitAt(nearEnd);
    for (let said = 0; said < 300 && !table.last.speech.endsWith('Play again?'); said++) {
      const [move, before] = [await nextMove(table), table.last.position];
      const { speech, position: after } = await table.say(move ? voice.phrase(move) : 'yes');
      expect(after, speech).not.toEqual(before);
    }
    await expectRecorded(table);
  });

  test('is played by touch, from the welcome screen', async () => {
    const table = await openTable({ screen: true, seed: 2 });
    const shown = () => table.last.response.response.directives[0].datasources.table;
    const { keys } = shown().sheets.find((sheet) => sheet.name === game);
    const chosen = keys.flatMap(
      ({ names, words }) => words?.[names.findIndex((each) => /One deal|Easy/.test(each))] ?? [],
    );
    await table.touch([shown().stamp, ...keys.find(({ leading }) => leading).tap, chosen.join(' ')]);
    for (let move = await nextMove(table); move; move = await nextMove(table)) {
      for (const press of pressesFor(move))
        await table.touch([
          shown().stamp,
          ...shown().board.targets.find(({ label }) => press.test(label)).tap,
          '',
        ]);
    }
    await expectRecorded(table);
    expect(shown().board.targets.map(({ label }) => label)).toContain('New game');
  });
});

test.each(Object.values(GAMES))(
  'in $name a hint is still played after "why" and "repeat"',
  async ({ name }) => {
    for (const answer of ['do it', 'yes']) {
      const table = await openTable();
      const { position } = await table.say(`play ${name}`, 'easy opponents', 'hint', 'why', 'repeat', 'why');
      expect((await table.say(answer)).position, table.last.speech).not.toEqual(position);
    }
  },
);

describe('Hearts', () => {
  test.each(['stop', null])('cards chosen to pass are still chosen after leaving by %s', async (line) => {
    const table = await sitAt(PASSING);
    await table.say('queen', 'ace of diamonds');
    await (line ? table.say(line) : table.leave());
    expect((await table.relaunch()).speech).toMatch(
      /Passing the ace of diamonds and the queen of spades\. One more\. What will you pass\?$/,
    );
    await table.leave();
    const { position } = await table.say('pass the three of clubs');
    expect(position.players[0].passed.toSorted()).toEqual(['3C', 'AD', 'QS']);
    await table.say('undo');
    expect((await table.relaunch()).speech).not.toContain('Passing');
  });

  test('the cards to pass come one at a time, and can be changed until the last', async () => {
    const table = await sitAt(PASSING);
    const position = await dialog(
      table,
      `> queen
      Passing the queen of spades. Two more. What will you pass?
      > nine
      Clubs or diamonds?
      > diamonds
      Passing the nine of diamonds and the queen of spades. One more. What will you pass?
      > no, the ace
      Passing the ace of diamonds and the queen of spades. One more. What will you pass?
      > pass the two and five of spades
      That would be too many. Passing the ace of diamonds and the queen of spades. One more. What will you pass?
      > keep the queen
      Passing the ace of diamonds. Two more. What will you pass?
      > undo
      Choose three cards. What will you pass?
      > pass my two highest hearts
      Passing the eight and king of hearts. One more. What will you pass?
      > three of clubs`,
    );
    expect(position.players[0].passed.toSorted()).toEqual(['3C', '8H', 'KH']);
    expect(table.last.speech).toMatch(
      /^You pass the three of clubs, and the eight and king of hearts\. Badger gives you/,
    );
  });

  test('a card that is not held spoils the whole pass', async () => {
    const table = await sitAt(PASSING);
    await refuses(
      table,
      'pass the queen of spades and the ace and king of hearts',
      'You have no ace of hearts. Your hearts: four, eight, king.',
    );
    expect((await table.say('pass')).speech).toMatch(/^Choose three cards/);
  });

  test('a refusal names the duty, and the shortest phrase plays', async () => {
    const table = await sitAt(FOLLOWING);
    await refuses(table, 'queen of spades', 'You must follow clubs: three or nine.');
    expect((await table.say('nine')).position.tricks[0].cards[2]).toBe('9C');
    expect((await table.say('undo')).speech).toBe(
      'The nine of clubs is back in your hand. Fox led the two of clubs, Badger the king of clubs. You can play the three or nine of clubs. Your move?',
    );
    expect((await table.say('low')).position.tricks[0].cards[2]).toBe('3C');
    expect(currentGame(await table.player()).helped).toBe(true);
  });

  test('questions are free', async () => {
    await dialog(
      await sitAt(FOLLOWING),
      `> my hand
      Your clubs: three, nine. Diamonds: two, six, nine, jack, ace. Spades: two, five, queen. Hearts: four, eight, king. Next?
      > my hearts
      Your hearts: four, eight, king. Next?
      > read the trick
      Fox led the two of clubs, Badger the king of clubs. Badger is winning it. Next?
      > which clubs have gone
      Played in clubs: two, king. Next?
      > which spades are left
      Still out in spades: three, four, six, seven, eight, nine, ten, jack, king, ace. Next?
      > are hearts broken
      Hearts aren't broken yet. Next?
      > card counts
      You have thirteen cards, Mouse thirteen, Fox twelve, Badger twelve. Next?`,
    );
  });

  /** Nine tricks in which Mouse has taken all the points but two hearts. */
  const tricks =
    '2C 3C AC 4C, AS 2S QS 3S, KS 4S 5S 6S, JS 7S 8S 9S, KC 5C 6C 7C, QC 8C 9C TC, TS 2H 3H 4H, AH 5H 6H 7H, KH 8H 9H TH'.split(
      ', ',
    );
  const late = (open, ...hands) =>
    hearts({
      tricks: [...tricks, open].map((trick, index) => ({ leader: index === 0 ? 3 : 1, cards: cards(trick) })),
      players: seats(...hands),
    });

  test('once the points are gone, the rest can be skipped, and one undo takes that back', async () => {
    const table = await sitAt(late('2D 3D 4D', 'AD JH 5D 6D', '8D 9D TD', 'JD QD KD', 'QH JC 7D'));
    await table.say('ace');
    const { speech, position } = await table.say('jack');
    expect(speech).toMatch(/takes two points.* All the points are gone\. Skip the tricks that are left\?$/);
    expect((await table.say('yes')).speech).toMatch(
      /^Scores: you zero, Mouse twenty-four, Fox zero, Badger two\. Deal the next round\?$/,
    );
    expect((await table.say('undo')).position).toEqual(position);
  });

  test('a forced card plays itself only with the setting, and says so', async () => {
    const table = await sitAt(late('2D 3D 4D', 'AD JC JH QH', '8D 9D TD', 'JD QD KD', '5D 6D 7D'));
    await table.say('play forced cards', 'ace', 'jack of clubs');
    expect((await table.say('queen')).speech).toMatch(/Your jack of hearts is forced\..*Scores/);
  });

  test('every card of a run of forced tricks is told, and a deal with no pass says so', async () => {
    const table = await openTable();
    await table.say('play hearts', 'easy opponents', 'play forced cards', 'tips off');
    const played = ({ tricks }) => tricks.flatMap((trick) => trick.cards);
    let longest = 0;
    while (table.last.position.pass !== 'none') {
      const before = table.last.position;
      const [move] = GAMES.hearts.rules.legalMoves(viewOf(currentGame(await table.player())));
      const skips = table.last.speech.endsWith('left?');
      const line = before.over || skips ? 'yes' : GAMES.hearts.voice.phrase(move);
      const { speech, position } = await table.say(line);
      if (before.over || skips || move.cards) continue;
      const fresh = played(position).slice(played(before).length);
      const inOrder = fresh.map((card) => `\\b${cardWords(card).split(' ')[0]}\\b`).join('.*');
      if (!position.over) expect(speech).toMatch(new RegExp(inOrder, 'i'));
      if (!position.over) longest = Math.max(longest, fresh.length);
    }
    expect(longest).toBeGreaterThanOrEqual(12);
    expect(table.last.speech).toContain('Deal four. No pass this time.');
  });
});

describe('Batak', () => {
  const batak = (more) => ({
    game: 'batak',
    turn: 0,
    dealer: 3,
    deal: 1,
    deals: 8,
    partners: false,
    bids: [],
    trumps: null,
    tricks: [],
    ...more,
  });
  const BIDS = [
    [0, 'pass'],
    [1, 'pass'],
    [2, 'pass'],
    [3, 6],
  ];

  test('a bare number bids, and a bare suit names trumps', async () => {
    const table = await sitAt(batak({ players: seats(HAND, 13, 13, 13) }));
    await refuses(table, 'four', 'You must bid five to thirteen, or pass.');
    await dialog(table, '> thirteen\nYou bid thirteen. You play for thirteen. Which suit is trumps?');
    expect((await table.say('diamonds')).position.trumps).toBe('D');
    await refuses(table, 'ace', "Trumps aren't broken yet, so lead another suit.");
  });

  test('the duties to beat and to trump are named', async () => {
    const at = (trick, hand) =>
      batak({
        bids: BIDS,
        trumps: 'S',
        tricks: [{ leader: 3, cards: [trick] }],
        players: seats(hand, 13, 13, 12),
      });
    await refuses(await sitAt(at('TD', HAND)), 'two of diamonds', 'You must beat the ten: jack or ace.');
    await refuses(
      await sitAt(at('TC', HAND.replace('3C 9C', '3H 9H'))),
      'four of hearts',
      'You must play a trump: two, five or queen of spades.',
    );
  });
});

describe('Crazy Eights', () => {
  const HANDS = ['8C 5H KD 2S', '3H 4C 6C'];

  test.each([
    ['eight of clubs, make it hearts'],
    ['eight', 'hearts'],
    ['eight', 'make it hearts'],
    ['make it hearts', 'yes'],
  ])('a suit is named by %j', async (...lines) => {
    const table = await sitAt(shedding('crazy-eights', '9S', HANDS));
    expect((await table.say(...lines)).speech).toMatch(
      /^Eight of clubs, making it hearts\. Mouse plays the three of hearts\./,
    );
  });

  test('"high" spends no eight while another card fits', async () => {
    const table = await sitAt(shedding('crazy-eights', '9S', HANDS));
    await refuses(
      table,
      'king',
      'You need a spade or a nine. You can play the eight of clubs or the two of spades.',
    );
    expect((await table.say('high')).speech).toMatch(/^Two of spades/);
  });

  test('a drawn card that fits is played or kept, and no other', async () => {
    const table = await sitAt(shedding('crazy-eights', '9S', HANDS, { stock: '9D' }));
    await dialog(table, '> draw\nYou draw the nine of diamonds. Play it, or keep it?');
    await refuses(table, 'two', 'After drawing, you may only play the nine of diamonds, or keep it.');
    expect((await table.say('play it')).position.pile[1]).toBe('9D');
    expect((await table.say('undo', 'keep it')).position.players[0].hand).toContain('9D');
  });

  test('a last eight asks for no suit, and a single point is "one"', async () => {
    const table = await sitAt(shedding('crazy-eights', '9S', ['8C', 'AD']));
    expect((await table.say('eight')).speech).toMatch(
      /^Eight of clubs\. You go out\. Scores: you one, Mouse zero\. You win the game!/,
    );
  });

  test('a skip and a forced draw are announced', async () => {
    const table = await sitAt(
      shedding('crazy-eights', '9S', ['QS 2S 5H KD', '3H 4C 6C'], { actionCards: true }),
    );
    expect((await table.say('queen')).speech).toMatch(/^Queen of spades\. Mouse misses a turn\./);
    expect((await table.say('two')).speech).toMatch(/^Two of spades\. Mouse draws two\./);
  });
});

describe('Dirty Seven', () => {
  test('a seven is answered or paid in full', async () => {
    const table = await sitAt(
      shedding('pis-yedili', '7S', ['7H JC 2S', 5], { penalty: 3, stock: '4D 5D 6D' }),
    );
    await refuses(table, 'jack', 'You must play a seven, or draw three.');
    expect((await table.say('draw')).speech).toMatch(/^You draw the four, five and six of diamonds\. Mouse/);
  });

  test('an ace makes all the others draw, and a last jack doubles', async () => {
    const table = await sitAt(
      shedding('pis-yedili', '9S', ['AS JC', '2H 3H', '4H 5H'], { stock: '2D 3D 4D 5D' }),
    );
    expect((await table.say('ace')).speech).toMatch(
      /^Ace of spades\. You have one card left\. Mouse and Fox draw one\./,
    );
    expect((await table.say('jack')).speech).toMatch(
      /^Jack of clubs\. You go out\. A last jack doubles the points\. Scores: you zero, Mouse twenty-two/,
    );
  });
});

describe('Pişti', () => {
  test('a jack on a lone seven is a plain capture, and a seven a pişti', async () => {
    const table = await sitAt(pisti('7D', 0, ['JC 7H 7S 2H', 4]));
    expect((await table.say('jack')).speech).toMatch(/^Jack of clubs\. You take two cards, with one point\./);
    expect((await table.say('undo', 'seven')).speech).toMatch(/^Seven of \w+\. Pişti! Ten points to you\./);
  });

  test('the suit is asked only where it changes the points', async () => {
    await dialog(await sitAt(pisti('7D', 0, ['TD TH 3S 2H', 4])), '> ten\nDiamonds or hearts?');
  });

  test('only the first to capture hears the face-down cards, and no score tells of them', async () => {
    const lines = [
      'nine',
      'score',
      'what just happened',
      'read the table',
      'which aces have gone',
      'where is the ten of diamonds',
      'hint',
    ];
    const heard = [];
    for (const down of ['TD 2C AS', '3S 4S 5S']) {
      const table = await sitAt(pisti(`${down} 6H`, 3, ['9H 8D 8S 8H', '9S 9D 9C 7C']), { screen: true });
      for (const line of lines)
        heard.push([(await table.say(line)).speech, table.last.response.response.directives]);
    }
    expect(heard[0][0]).toMatch(/Mouse plays the nine, and takes six cards\./);
    expect(heard.slice(lines.length)).toEqual(heard.slice(0, lines.length));
    const table = await sitAt(pisti('TD 2C AS 6H', 3, ['6S 8D 8S 8H', 4]));
    expect((await table.say('six')).speech).toContain(
      'Face down were the two of clubs, the ten of diamonds and the ace of spades.',
    );
  });

  test('its name is spelt for the voice, at any speed', async () => {
    const table = await openTable();
    const { ssml, speech } = await table.say('talk faster', 'play pishti');
    expect(speech).toMatch(/^Pişti, to one hundred one/);
    expect(ssml).toMatch(
      /<prosody rate="120%"> ?<phoneme alphabet="ipa" ph="[^"]+">Pişti<\/phoneme>, to .*\?<\/prosody><\/speak>$/,
    );
  });
});

describe('choosing', () => {
  test('options are said back, kept for the next game, and refused with their limits', async () => {
    const table = await openTable();
    expect((await table.say('start hearts to fifty with no passing')).speech).toMatch(
      /^Hearts, to fifty, no passing, against/,
    );
    await refuses(table, 'new game to sixty', 'Hearts is played to fifty, seventy-five or one hundred.');
    await refuses(table, 'new three player game', 'Hearts is for four players');
    expect((await table.say('new quick game', 'yes')).position).toMatchObject({ target: null, pass: 'none' });
    expect((await table.say('which rules are we playing')).speech).toMatch(
      /^Hearts for four players, one deal.* No passing;/,
    );
  });

  test('what hangs on the number of players follows it', async () => {
    const table = await openTable();
    expect((await table.say('start a five player game of crazy eights')).position.target).toBe(250);
    expect((await table.say('start a four player game of pishti')).position.partners).toBe(true);
  });

  test('"switch games" asks which, unless only one other is saved', async () => {
    const table = await openTable();
    expect((await table.say('play batak', 'switch games')).speech).toBe(
      'Cat and Mouse, Klondike, Hearts, Crazy Eights, Pişti, or Dirty Seven?',
    );
    expect((await table.say('hearts')).position.game).toBe('hearts');
    expect((await table.say('switch games')).position.game).toBe('batak');
  });
});
