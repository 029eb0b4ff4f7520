import { describe, expect, test } from 'vitest';
import { PACK } from '../../lambda/engine/cards.ts';
import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import { LEVELS } from '../../lambda/engine/games.ts';
import { Dealer } from '../../lambda/engine/search/dealer.ts';
import { Dice } from '../../lambda/engine/search/dice.ts';
import { cardWithId, idIn } from '../../lambda/engine/search/masks.ts';
import * as batak from '../../lambda/games/batak/bot.ts';
import * as eights from '../../lambda/games/crazy-eights/bot.ts';
import * as hearts from '../../lambda/games/hearts/bot.ts';
import * as seven from '../../lambda/games/pis-yedili/bot.ts';
import * as pisti from '../../lambda/games/pisti/bot.ts';
import { GAMES } from '../../lambda/play/games.ts';
import { readPosition } from '../../local/position/position.ts';
import { after, cards, dealOf, gains, holding, moveOf, randomDeal, VARIANTS } from '../support/hands.ts';

const PLAYERS = { hearts, batak, pisti, 'crazy-eights': eights, 'pis-yedili': seven };

const handsIn = (masks, seats) =>
  Array.from({ length: seats }, (_, seat) =>
    [0, 1, 2, 3].flatMap((suit) =>
      [...Array(13).keys()]
        .filter((place) => (masks[4 * seat + suit] >> place) & 1)
        .map((place) => cardWithId(idIn(suit, place))),
    ),
  );

test('the dealer fills every hand within its limits, however tight, and knows when it cannot', () => {
  const items = [...Array(9).keys()];
  const mayHold = (hand, item) => (item < 3 ? hand < 2 : item < 6 ? hand !== 1 : hand === 2 || item < 7);
  const [dealer, dice] = [new Dealer(items, [3, 3, 3], mayHold), new Dice(1)];
  for (let deal = 0; deal < 200; deal++) {
    const hands = dealer.deal(dice);
    expect(hands.flat().toSorted()).toEqual(items);
    expect(hands.map((held, hand) => held.filter((item) => mayHold(hand, item)).length)).toEqual([3, 3, 3]);
  }
  expect(new Dealer(items, [4, 4, 1], mayHold).isPossible).toBe(false);
});

describe.each(VARIANTS)('%s %j', (game, options) => {
  const { rules } = GAMES[game];
  const { bot, strategy, reasonFor } = PLAYERS[game];
  const steps = [...randomDeal(rules, dealOf(game, options, 3), 3)].filter(({ move }) => move);

  test('each level makes a legal move with a reason, the same each time, even with no time to think', () => {
    for (const [index, { table, seat }] of steps.slice(0, 15).entries()) {
      const view = rules.view(table, seat);
      const [level, deadline] =
        index % 20 === 6 ? ['hard', NO_DEADLINE] : [LEVELS[index % 3], index % 3 === 2 ? 0 : NO_DEADLINE];
      const [move] = bot.choose(view, level, deadline);
      expect(rules.refusal(view, move)).toBeNull();
      if (index % 5 > 0) continue;
      expect(reasonFor(view, move).why).toMatch(/^[a-z-]+$/);
      expect(bot.choose(structuredClone(view), level, deadline)).toEqual([move]);
    }
  });

  // Five hands of seven leave too small a stock to play a deal out without rebuilding it.
  if (game !== 'pisti' && !(game === 'pis-yedili' && options.players === 5))
    test('a playout makes only legal plays, and scores as the rules do', () => {
      const isPlay = ({ move, seat, table }) =>
        move.kind === 'play' && seat === 0 && !table.drawn && table.stock?.length !== 0;
      let [tried, checked] = [0, 0];
      const plays = steps.filter(isPlay).slice(0, 8);
      // Most playouts of a game with much drawing rebuild the stock, so each table is tried on several guesses.
      for (const { table } of Array(5).fill(plays).flat()) {
        if (checked === plays.length) break;
        const playout = strategy.playout(rules.view(table, 0), 'hard');
        playout.guess(new Dice(tried++));
        const hands = handsIn(playout.guessed, table.players.length);
        let real = holding(table, ...hands.map((hand) => hand.join(' ')));
        const make = (text) => {
          const step = after(rules, real, text);
          expect(step.refused, text).toBeUndefined();
          real = step.table;
        };
        const [put, take, draw, reset] = ['put', 'take', 'draw', 'reset'].map((name) =>
          playout[name]?.bind(playout),
        );
        const [moves, drawn] = [[], []];
        playout.reset = () => {
          reset();
          moves.length = 0;
        };
        playout.put = (id, suit) => {
          moves.push({ card: cardWithId(id), suit: 'SHDC'[suit] });
          put(id, suit);
        };
        playout.draw = () => {
          moves.push(null);
          draw();
        };
        playout.take = (seat) => drawn[drawn.push(take(seat)) - 1];
        const points = hands.map(() => 0);
        playout.play(playout.lines[0], points);
        // A rebuilt stock is shuffled differently by the two.
        if (table.stock && drawn.length > table.stock.length) continue;
        if (table.stock)
          real = { ...real, stock: [...drawn.map(cardWithId), ...table.stock.slice(drawn.length)] };
        for (const [index, move] of moves.entries()) {
          const names =
            move &&
            rules.refusal(rules.view(real, real.turn), moveOf(`play ${move.card}`))?.cause === 'name-a-suit';
          make(move ? `${move.card}${names ? ` ${move.suit}` : ''}` : 'draw');
          // A wild card that is drawn may be kept.
          if (real.drawn && moves[index + 1]?.card !== real.drawn) make('pass');
        }
        while (!real.over && game === 'hearts')
          make(rules.formatMove(rules.legalMoves(rules.view(real, real.turn))[0]));
        // The one who goes out gets a prize besides.
        const scored = (list) => list.filter((_, seat) => !table.stock || real.players[seat].hand.length > 0);
        expect([real.over, scored(gains(real))]).toEqual([true, scored(points)]);
        checked++;
      }
      expect(checked).toBeGreaterThan(0);
    });
});

test('a Pişti playout of the last two cards scores as the rules do', () => {
  const { rules } = GAMES.pisti;
  for (let seed = 1; seed <= 12; seed++) {
    const steps = [...randomDeal(rules, dealOf('pisti', {}, seed), seed)];
    const { table } = steps.at(-3);
    const known = { ...table, players: table.players.map((player) => ({ ...player, unseen: 0 })) };
    const playout = pisti.strategy.playout(rules.view(known, 0), 'hard');
    const points = [0, 0];
    playout.guess(new Dice(1));
    playout.play(playout.lines[0], points);
    expect(points).toEqual(gains(steps.at(-1).table));
  }
});

test.each(['hearts', 'batak'])(
  '%s guesses only hands that fit the play so far, and what was passed',
  (game) => {
    const { rules } = GAMES[game];
    const steps = [...randomDeal(rules, dealOf(game, {}, 8), 8)];
    const first = steps.findIndex(({ move }) => move.kind === 'play');
    const last = steps.findLastIndex(({ seat }, index) => seat === 0 && index < first + 36);
    const plays = steps.slice(first, last);
    const playout = PLAYERS[game].strategy.playout(rules.view(steps[last].table, 0), 'hard');
    for (let seed = 0; seed < 10; seed++) {
      playout.guess(new Dice(seed));
      const hands = handsIn(playout.guessed, 4);
      for (const { seat, move } of plays) hands[seat].push(move.card);
      const start = holding(steps[first].table, ...hands.map((hand) => hand.join(' ')));
      expect(hands.flat().toSorted()).toEqual(PACK.toSorted());
      expect(after(rules, start, ...plays.map(({ move }) => move.card)).refused).toBeUndefined();
      expect(hands[1]).toEqual(expect.arrayContaining(start.players[0].passed ?? []));
    }
  },
);

const unknown = (count) => Array(count).fill('??');

/** Seat 0's view of a position, and what a level does there. */
function choice(position, level) {
  const { game, table } = readPosition(JSON.stringify({ turn: 0, dealer: 3, target: 100, ...position }), 1);
  const { rules } = GAMES[game];
  const view = rules.view(table, 0);
  const [move] = PLAYERS[game].bot.choose(view, level, NO_DEADLINE);
  return { move: rules.formatMove(move), ...PLAYERS[game].reasonFor(view, move) };
}

/** Each trick is its leader and its cards. */
function withTricks(hand, text) {
  const tricks = text
    .split(', ')
    .filter(Boolean)
    .map((trick) => ({ leader: Number(trick[0]), cards: cards(trick.slice(1)) }));
  const played = (seat) =>
    tricks.filter(({ leader, cards }) => (seat - leader + 4) % 4 < cards.length).length;
  return {
    tricks,
    players: [0, 1, 2, 3].map((seat) => ({
      hand: seat ? unknown(13 - played(seat)) : cards(hand),
      score: 0,
    })),
  };
}
const inHearts = (hand, tricks, pass = 'none') => ({ game: 'hearts', pass, ...withTricks(hand, tricks) });
const inBatak = (hand, bids, tricks = '', more = {}) => ({
  game: 'batak',
  bids,
  trumps: null,
  ...withTricks(hand, tricks),
  ...more,
});
const passes = (...seats) => seats.map((seat) => [seat, 'pass']);

describe.each(LEVELS)('%s', (level) => {
  test('ducks a trick that holds the queen', () => {
    const position = inHearts('AD 3D 2S 3S 4S 5C 6C 7C 2H 3H 4H 5H', '1 2C AC 3C 4C, 2 9D QS');
    expect(choice(position, level)).toEqual({ move: 'play 3D', why: 'duck', card: '9D' });
  });

  test('plays high on the first trick, and ducks where the queen may follow', () => {
    const rest = '2H 3H 4H 5H';
    expect(choice(inHearts(`5C 8C TC KC 2S 3S 4S 2D 3D ${rest}`, '2 2C 9C'), level)).toEqual({
      move: 'play KC',
      why: 'free-trick',
    });
    const spades = inHearts(`2S AS 5C 6C 7C 2D 3D 4D ${rest}`, '1 2C AC 3C 4C, 2 4S TS');
    expect(choice(spades, level).move).toBe('play 2S');
    const thin = inHearts(`2D TD 2S 3S 5C 6C ${rest}`, '1 2C AC 3C 4C, 2 AD KD 3D 4D, 2 JD QD 6D 7D, 3 5D');
    expect(choice(thin, level).move).toBe('play 2D');
  });

  test('does not win a trick with its own queen, nor lead from her guards', () => {
    const first = '1 2C AC 3C 4C';
    expect(choice(inHearts('6S 7S JS QS KS AS 5C 6C 2D 9D KD AD', `${first}, 2 4S 5H`), level).move).not.toBe(
      'play QS',
    );
    expect(choice(inHearts('8S TS QS 5C 9C 3D 9D KD 4H 7H 9H JH', '1 2C 3C 4C AC'), level).move).not.toMatch(
      /S$/,
    );
  });

  test('keeps a guarded queen', () => {
    expect(choice(inHearts('2S 5S JS QS AS 4H 9H KH 7D QD 3C TC KC', '', 'left'), level).move).not.toContain(
      'S',
    );
  });

  test('throws the queen when it can', () => {
    const position = inHearts('QS 3S 4S 5C 6C 7C 8C 9C 2H 3H 4H 5H', '1 2C AC 3C 4C, 2 9D KD');
    expect(choice(position, level)).toEqual({ move: 'play QS', why: 'throw-queen' });
  });

  test('stops a plain moon', () => {
    const tricks =
      '1 2C 3C 4C AC, 0 2D AD 3D 4D, 1 AS QS 2S 3S, 1 KD 2H 5D 6D, 1 KH 3H 4H 5H, 1 QH 6H 7H 8H, 1 KS 4S 5S 6S, 1 KC 5C 6C 7C, 1 QC 8C TH 8D, 1 JH TC 7D';
    expect(choice(inHearts('AH 9H 8S 9S', tricks), level)).toEqual({
      move: 'play AH',
      why: 'stop-moon',
    });
  });

  test('does not lead a suit that nobody else holds while hearts are out', () => {
    const tricks = '0 2C 3C 4C 5C, 3 6C AC 7C 8C, 0 KC QC JC TC';
    expect(choice(inHearts('9C KS AS KD AD QD AH KH QH JH', tricks), level).move).not.toBe('play 9C');
  });

  test('passes on a weak hand, and names its long suit', () => {
    expect(choice(inBatak('2S 5S 9S 3H 4H 8H 2D 6D TD 3C 4C 7C 9C', []), level)).toMatchObject({
      move: 'pass',
      why: 'hand-worth',
    });
    const strong = inBatak('2S 5S AH KH QH 9H 8H 4H AD 6D 3C 4C 7C', [[0, 5], ...passes(1, 2, 3)]);
    expect(choice(strong, level)).toEqual({ move: 'trumps H', why: 'long-suit', suit: 'H' });
  });

  test('leaves the bid to a partner, and spends no more on a trick than it must', () => {
    const hand = 'AS KS 9S 5S 3S AH 4H 8H 2D KD TD 3C 4C';
    const bids = [[2, 8], ...passes(3)];
    expect(choice(inBatak(hand, bids, '', { partners: true, dealer: 1 }), level)).toEqual({
      move: 'pass',
      why: 'trust-partner',
    });
    const playing = inBatak(hand, [...bids, ...passes(0, 1)], '2 AD 3D', {
      partners: true,
      dealer: 1,
      trumps: 'C',
    });
    expect(choice(playing, level)).toEqual({ move: 'play 2D', why: 'trust-partner' });
  });

  test('takes a pişti, and throws no jack on an empty table', () => {
    const position = (pile) => ({
      ...{ game: 'pisti', dealer: 1, stock: unknown(32), pile, faceDown: 0, lastCapture: 1 },
      players: [
        { hand: cards('JS 7H 9D 2C'), captured: [], bonus: 0, score: 0 },
        { hand: unknown(4), captured: unknown(12 - pile.length), bonus: 0, score: 0 },
      ],
    });
    expect(choice(position(['7S']), level)).toEqual({ move: 'play 7H', why: 'pisti' });
    expect(choice(position([]), level).move).not.toBe('play JS');
  });

  const shedding = (game, hand, top, more) => ({
    ...{
      game,
      dealer: 2,
      stock: unknown(43 - cards(hand).length),
      pile: [top],
      suit: null,
      drawn: null,
      rebuilds: 0,
    },
    players: [cards(hand), unknown(4), unknown(4)].map((held) => ({ hand: held, score: 0 })),
    ...more,
  });

  test('keeps a wild card, names a suit that it holds, and answers a seven', () => {
    expect(choice(shedding('crazy-eights', '8S 2H KC 4C 9D', '7H'), level)).toEqual({
      move: 'play 2H',
      why: 'keep-wild',
    });
    expect(choice(shedding('crazy-eights', '8S KC', '7H'), level)).toEqual({
      move: 'play 8S C',
      why: 'long-suit',
      suit: 'C',
    });
    const owing = shedding('pis-yedili', '7S 2H KC', '7H', { opening: 0, direction: 1, penalty: 3 });
    expect(choice(owing, level)).toEqual({ move: 'play 7S', why: 'answer' });
  });
});

test('hard passes unguarded high spades, and keeps its high cards for the moon', () => {
  const { move, why } = choice(inHearts('QS KS 2H 3H 5H 7H 2D 4D 5D 9D 3C 4C 8C', '', 'left'), 'hard');
  expect([cards(move), why]).toEqual([expect.arrayContaining(['QS', 'KS']), 'pass-spades']);
  expect(choice(inHearts('AH KH QH JH TH 9H AS KS QS AC 2D 3D 4D', '', 'left'), 'hard')).toEqual({
    move: 'pass 2D 3D 4D',
    why: 'shoot-moon',
  });
});

test('Batak guesses that a trick is lost with the lowest card, unless no deal fits that', () => {
  const guessesOf = (hand, tricks) => {
    const position = inBatak(hand, [[0, 5], ...passes(1, 2, 3)], tricks, { trumps: 'S' });
    const { table } = readPosition(JSON.stringify({ turn: 0, dealer: 3, ...position }), 1);
    const playout = batak.strategy.playout(GAMES.batak.rules.view(table, 0), 'hard');
    return Array.from({ length: 30 }, (_, seed) => {
      playout.guess(new Dice(seed));
      return handsIn(playout.guessed, 4);
    });
  };
  const hand = 'AS KS QS JS 9S 2H 3H 4H 2C 3C 4C 5C';
  for (const hands of guessesOf(hand, '0 AD 9D 2D 3D')) expect(hands[1].join()).not.toMatch(/[4-8]D/);
  // Somebody has kept a low diamond, and it is not the player who could not follow.
  for (const hands of guessesOf(hand, '0 AD KD QD 6C')) expect(hands[3].join()).not.toMatch(/[DS]/);
});

test('a wild card is saved while every rival has three cards or more', () => {
  const { rules } = GAMES['crazy-eights'];
  const favouriteWith = (rival) => {
    const table = holding(dealOf('crazy-eights', {}, 1), '8S 2C KC 4D', '3S 4S 5S 6S', rival);
    const view = rules.view({ ...table, turn: 0, pile: ['7H'] }, 0);
    return rules.formatMove(eights.strategy.playout(view, 'hard').lines[0].move);
  };
  expect(favouriteWith('9S TS JS')).toBe('draw');
  expect(favouriteWith('9S TS')).toBe('play 8S C');
});

test('hard bids a strong hand', () => {
  expect(choice(inBatak('AS KS AH KH QH 9H 8H 4H AD 6D 3C 4C 7C', []), 'hard').move).toMatch(/^bid [56]$/);
});

test('a shedding view remembers the suits that a player drew on, as long as that tells something', () => {
  const { rules } = GAMES['crazy-eights'];
  const start = {
    ...holding(dealOf('crazy-eights', { players: 2 }, 1), '2C 3C', '7S 9S 9H'),
    pile: ['7H'],
    stock: cards('4D 5D 6D'),
  };
  const { table } = after(rules, start, 'draw', '7S', 'draw');
  const view = rules.view(table, 1);
  expect(view.players[1]).toMatchObject({
    drewOn: 'S',
    misses: [
      { suit: 'H', newer: 1 },
      { suit: 'S', newer: 0 },
    ],
  });
  const playout = eights.strategy.playout(view, 'hard');
  for (let seed = 0; seed < 20; seed++) {
    playout.guess(new Dice(seed));
    const [, hand] = handsIn(playout.guessed, 2);
    expect(hand.filter((card) => /[S78]/.test(card))).toEqual([]);
    expect(hand.filter((card) => card[1] === 'H').length).toBeLessThan(2);
  }
});
