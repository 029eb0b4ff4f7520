import { describe, expect, test } from 'vitest';
import { batak as batakGame } from '../../lambda/games/batak/index.ts';
import { crazyEights as eightsGame } from '../../lambda/games/crazy-eights/index.ts';
import { hearts as heartsGame } from '../../lambda/games/hearts/index.ts';
import { hintWords } from '../../lambda/plain/speech/advice.ts';
import { currentGame, viewOf } from '../../lambda/play/player.ts';
import { cardWords } from '../../lambda/speech/words.ts';
import { cards } from '../support/hands.ts';
import { openTable } from '../support/table.ts';
import { dialog, refuses } from './dialog.ts';

const unknown = (count) => Array(count).fill('??');
const seats = (...hands) =>
  hands.map((hand) => ({ hand: typeof hand === 'number' ? unknown(hand) : cards(hand), score: 0 }));

async function sitAt(position) {
  const table = await openTable({ position });
  await table.say('easy opponents', 'tips off');
  return table;
}

const HAND = '3C 9C QC 5S KS 4H 8H KH 2D 6D 9D JD AD';
const TRICKS = { turn: 0, dealer: 3, tricks: [], players: seats(HAND, 13, 13, 13) };
const hearts = (more) => ({ game: 'hearts', ...TRICKS, target: 100, pass: 'none', ...more });
const batak = (more) => ({
  game: 'batak',
  ...TRICKS,
  deal: 1,
  deals: 8,
  partners: false,
  bids: [],
  trumps: null,
  ...more,
});
const following = (trick, hand = HAND) =>
  hearts({ tricks: [{ leader: 2, cards: cards(trick) }], players: seats(hand, 13, 12, 12) });

function shedding(game, pile, hands, stock = '', more = {}) {
  const players = seats(...hands);
  const rest = 52 - cards(`${pile} ${stock}`).length - players.flatMap(({ hand }) => hand).length;
  return {
    ...{ game, turn: 0, dealer: players.length - 1, target: null, players, pile: cards(pile) },
    ...{ stock: [...cards(stock), ...unknown(rest)], suit: null, drawn: null, rebuilds: 0 },
    ...(game === 'pis-yedili' && { opening: 0, direction: 1, penalty: 0 }),
    ...more,
  };
}

test('a question changes no setting', async () => {
  const table = await sitAt(hearts({ pass: 'left' }));
  const { settings } = await table.player();
  for (const said of [
    'how hard are the opponents',
    'are the opponents hard',
    'is this hard mode',
    'am I in expert mode',
  ]) {
    expect((await table.say(said)).speech).toMatch(/easy opponents|expert mode off/i);
    expect((await table.player()).settings).toEqual(settings);
  }
});

describe('Hearts', () => {
  test('"duck" plays the highest card that stays under, and never takes the trick', async () => {
    expect((await (await sitAt(following('2C TC'))).say('duck')).speech).toMatch(/^Nine of clubs\./);
    await refuses(
      await sitAt(following('2C 4C', HAND.replace('3C', '5C'))),
      'duck',
      'None of your cards would stay under',
    );
  });

  test('the queen, the moon and the points can be asked about', async () => {
    const tricks = [
      { leader: 1, cards: cards('2C AC 4C 5C') },
      { leader: 2, cards: cards('AS QS 2S 2H') },
      { leader: 2, cards: cards('3D 4D') },
    ];
    await dialog(
      await sitAt(hearts({ tricks, players: seats(HAND.replace('9C QC ', ''), 11, 10, 10) })),
      `> who took the queen
      The queen of spades has been played, and Fox took it. Next?
      > where's the queen
      The queen of spades has been played, and Fox took it. Next?
      > do I have the queen
      The queen of spades has been played, and Fox took it. Next?
      > do I have a queen
      You have no queen. Next?
      > can anyone shoot the moon
      Only Fox can: nobody else has taken a heart or the queen. Next?
      > how did Fox get fourteen
      Fox took the queen of spades and one heart. Next?
      > how many points am I holding
      You hold three hearts. Only cards taken in tricks count. Next?
      > who dealt
      Badger dealt. Next?`,
    );
  });
});

describe('games of shedding', () => {
  test('a hand is counted, and the others once the deal is over', async () => {
    await dialog(
      await sitAt(shedding('crazy-eights', '9H', ['4H', 'KS 5D', '6C'])),
      `> what's my hand worth
      Your hand counts four points. Next?
      > what did Fox have left
      The other hands are hidden until the deal ends. Next?
      > where were we
      Crazy Eights. Top card: nine of hearts. You have one card, Mouse two, Fox one. Your hearts: four. You can play the four of hearts; or draw. Your move?
      > four of hearts
      > what did Mouse have left
      Mouse had the five of diamonds and the king of spades: fifteen points. Play again?
      > why twenty one
      You went out. Mouse had the five of diamonds and the king of spades: fifteen points. Fox had the six of clubs: six points. This deal: you twenty-one, Mouse zero, Fox zero. Play again?
      > who won
      Scores: you twenty-one, Mouse zero, Fox zero. You win the game! Play again?`,
    );
  });

  test('a card that is picked up goes on the pile', async () => {
    await dialog(
      await sitAt(shedding('crazy-eights', '9H', ['4H 2S 3S', 'KS 5D', '6C 7C'], 'KC QC')),
      `> turn on pick and place
      > four of hearts
      Holding the four of hearts. Where to?
      > on the pile
      Four of hearts. Mouse draws. Fox draws. Nothing fits, so draw. Your move?
      > which suits has Fox drawn on
      Fox drew on hearts. Next?`,
    );
  });

  test('a drawn card is kept, and not passed', async () => {
    const table = await sitAt(shedding('crazy-eights', '9H', ['2S 3S', 5, 5], '8D'));
    await table.say('draw');
    expect(await hintAt(table, { kind: 'pass' }, { why: 'keep-wild' })).toBe('keep it: save your wild card');
  });

  test('a penalty is not told as if it were paid, nor a draw as if it were shared', async () => {
    await dialog(
      await sitAt(shedding('pis-yedili', '9H', ['4H 2S 3S', 'KS 5D', '7H 6C 5C'], '5H')),
      `> four of hearts
      Four of hearts. Mouse draws, and plays the five of hearts. Fox plays the seven of hearts. You have no seven, so say draw, to take three. Your move?`,
    );
  });
});

test('Pişti tells who took a card, and what a score is made of', async () => {
  const players = seats('2S 3S 4S 5S', 4).map((player) => ({ ...player, captured: [], bonus: 0 }));
  players[1] = { ...players[1], captured: cards('TD TH'), bonus: 10 };
  const table = { pile: cards('2C 9H'), faceDown: 0, stock: unknown(40), lastCapture: 1 };
  await dialog(
    await sitAt({ game: 'pisti', turn: 0, dealer: 1, target: 101, players, ...table }),
    `> who got the good ten
    Mouse took the ten of diamonds. Next?
    > where is the good two
    The two of clubs is in the pile. Next?
    > how did Mouse get thirteen
    Mouse has three points in cards and ten for pişti. Next?`,
  );
});

test('Batak speaks of trumps only when asked about them', async () => {
  await dialog(
    await sitAt(batak()),
    `> has anyone bid
    Nobody has bid yet. Your bid?
    > what are trumps
    There are no trumps yet. Nobody has bid yet. Your bid?`,
  );
});

async function hintAt(table, move, reason) {
  const saved = currentGame(await table.player());
  return hintWords(
    [batakGame, eightsGame, heartsGame].find(({ id }) => id === saved.game),
    viewOf(saved),
    { move, reason },
  );
}

test.each([
  [
    hearts({ pass: 'left', players: seats(HAND.replace('KS', 'QS'), 13, 13, 13) }),
    { kind: 'pass', cards: cards('QS KH AD') },
    { why: 'pass-spades' },
    'the queen of spades could cost you thirteen points',
  ],
  [following('2C TC'), { kind: 'play', card: 'QC' }, { why: 'free-trick' }, 'the trick has no points yet'],
  [
    following('2C TC'),
    { kind: 'play', card: 'QC' },
    { why: 'plays-out-best' },
    'it did best in trial deals, and tops the trick so far',
  ],
  [
    batak({ partners: true }),
    { kind: 'pass' },
    { why: 'hand-worth', tricks: 8, suit: 'D' },
    'I count about eight tricks between you and your partner, with diamonds as trumps, but too few are sure for a bid of eight',
  ],
  [
    batak(),
    { kind: 'pass' },
    { why: 'hand-worth', tricks: 4, suit: 'D' },
    'I count about four tricks, with diamonds as trumps, too few to bid five',
  ],
])('a reason is true of its move and table: %#', async (position, move, reason, words) => {
  expect((await hintAt(await sitAt(position), move, reason)).split(': ')[1]).toBe(words);
});

test('"should I draw" is held against the hint in Klondike', async () => {
  const table = await openTable();
  await table.say('play klondike', 'tips off');
  const verdicts = new Set();
  for (let turn = 0; turn < 12 && verdicts.size < 2; turn++) {
    const { speech: hint, position } = await table.say('hint');
    const reply = await table.say('should I draw');
    const verdict = /^Draw/.test(hint) ? 'Yes.' : "I wouldn't. Better:";
    expect(reply.speech.toLowerCase()).toBe(`${verdict} ${hint}`.toLowerCase());
    expect(reply.position).toEqual(position);
    verdicts.add(verdict);
    await table.say('do it');
  }
  expect(verdicts.size).toBe(2);
});

test('a question about one setting reads only that one', async () => {
  expect((await (await sitAt(batak())).say('what level is this')).speech).toBe('Easy opponents. Your bid?');
});

test('no tip comes between a drawn card and the question about it', async () => {
  // A table that is set up from a position has no tips, so this needs a newcomer whose first draw fits.
  let table = null;
  for (let seed = 1; seed < 30 && !table?.last.position.drawn; seed++) {
    table = await openTable({ seed });
    await table.say('play crazy eights', 'draw');
  }
  expect(table.last.speech).toMatch(/^You draw the \w+ of \w+\. Play it, or keep it\?$/);
  await dialog(table, '> yes\nPlay it, or keep it?');
});

test('a card that is only named in a longer sentence is not played unasked', async () => {
  const table = await openTable();
  const { position } = await table.say('play crazy eights');
  const card = cardWords(position.players[0].hand.find((each) => each[1] === position.pile.at(-1)[1]));
  for (const line of [`all that drawing for a lousy ${card}`, `it took me ages to draw that ${card}`])
    expect((await table.say(line)).position, line).toEqual(position);
});
