import { PACK } from '../../lambda/engine/cards.ts';
import { deriveSeed } from '../../lambda/engine/random.ts';
import * as catAndMouse from '../../lambda/games/cat-and-mouse/rules/table.ts';
import * as klondike from '../../lambda/games/klondike/rules/table.ts';
import { GAMES } from '../../lambda/play/games.ts';
import { blankScene } from '../../lambda/play/scene.ts';
import { SEAT_NAMES } from '../../lambda/play/seats.ts';
import { SCREENS } from '../../local/web/protocol.ts';
import { dealOf, holding, randomDeal } from '../support/hands.ts';

export function sceneFor(
  game,
  table,
  {
    events = [],
    held = null,
    refused = null,
    hint = null,
    names = SEAT_NAMES,
    chosen = [],
    doubt = null,
    ...rest
  } = {},
) {
  const rules = GAMES[game].rules;
  const lastEvents = rules.seen(events, 0, table);
  return {
    ...blankScene(null),
    table: {
      game,
      view: rules.view(table, 0),
      names,
      chosen,
      doubt,
      lastEvents,
      change: { events: lastEvents, undone: false },
      held,
      refused,
      hint,
    },
    ...rest,
  };
}

export function dealCatAndMouse(seed, players) {
  return catAndMouse.deal(seed, {
    scores: Array(players).fill(0),
    target: 500,
    reshuffle: true,
    quick: false,
  });
}

/** Makes random legal moves, and a play rather than a discard where there is one. */
export function playOn(game, start, count, seed) {
  let played = { table: start, events: [] };
  for (let turn = 0; turn < count; turn++) {
    const legal = GAMES[game].rules.legalMoves(played.table);
    const plays = legal.filter(({ kind }) => kind === 'play');
    const moves = plays.length > 0 ? plays : legal;
    if (moves.length === 0) break;
    played = GAMES[game].rules.apply(played.table, moves[deriveSeed(seed, turn) % moves.length]);
  }
  return played;
}

const cards = (text) => text.split(' ');
const column = (down, up) => ({ down: down ? cards(down) : [], up: up ? cards(up) : [] });
const NOTHING_UP = { S: 0, H: 0, D: 0, C: 0 };

/** Six face down under king to ace. */
export const LONGEST = {
  draw: 3,
  score: 185,
  stockSeen: false,
  foundations: { ...NOTHING_UP, H: 1, D: 2 },
  columns: [
    column('', 'KD QC JD TC 9D'),
    column('', ''),
    column('KC', '6C 5D'),
    column('QD 8D', 'JC TD'),
    column('9C 7C', '4D 3C'),
    column('', '8C 7D'),
    column('KH QS JH TS 9H 8S', 'KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS'),
  ],
  stock: cards('7H 6S 5H 4S 3H 2S'),
  waste: cards('AC 2C 3D 5C 6D 4C'),
};

/** All 52 cards on show at once, which is the most that a table can have to draw. */
const FULLEST = {
  ...LONGEST,
  foundations: NOTHING_UP,
  columns: [
    ...['SH', 'HS', 'DC', 'CD'].map((suits) => ({
      down: [],
      up: [...'KQJT98765432A'].map((rank, depth) => rank + suits[depth % 2]),
    })),
    ...Array(3).fill(column()),
  ],
  stock: [],
  waste: [],
};

const WON = {
  ...FULLEST,
  score: 715,
  foundations: { S: 13, H: 13, D: 13, C: 13 },
  columns: Array(7).fill(column()),
};

const FINISH = PACK.map((card) => ({
  kind: 'moved',
  cards: [card],
  from: 0,
  to: 'foundation',
  uncovered: null,
}));

function midGame(players, moves) {
  const { table, events } = playOn('cat-and-mouse', dealCatAndMouse(5, players), moves, 3);
  return [{ ...table, turn: 0 }, events];
}

const spot = (pile, number, card) => ({
  pile: { kind: 'pile', pile, ...(number && { number }) },
  ...(card && { card: { kind: 'card', ...card } }),
});

/** A hand game at the first of the viewer's turns after so many moves, or at its end. */
function handScene(game, options, moves, more) {
  const steps = [...randomDeal(GAMES[game].rules, dealOf(game, options, 4), 4)];
  const at = steps.findIndex(({ table }, index) => table.over || (index >= moves && table.turn === 0));
  const events = steps.slice(Math.max(0, at - 4), at).flatMap(({ outcome }) => outcome.events);
  return sceneFor(game, steps[at].table, { events, ...more });
}

function handScenes() {
  const names = ['You', 'Wilhelminawilhelmina', 'Bo', 'Maximilianmaximilian', 'Di'];
  const hoard = holding(dealOf('crazy-eights', { players: 2 }, 1), PACK.slice(0, 44).join(' '), '7C');
  return {
    passing: handScene('hearts', {}, 0, { chosen: [{ kind: 'card', suit: 'H' }] }),
    trick: handScene('hearts', {}, 10, { names }),
    bidding: handScene('batak', {}, 0, { hint: { kind: 'bid', tricks: 6 } }),
    'deal scored': handScene('batak', { partners: true }, 99, { names }),
    capturing: handScene('pisti', { players: 4, partners: true }, 9),
    'five shedding': handScene('pis-yedili', { players: 5 }, 20, { names }),
    'naming a suit': sceneFor('crazy-eights', hoard, {
      doubt: { about: 'suit', card: '8S' },
      asking: 'move',
    }),
    'a huge hand': sceneFor('crazy-eights', hoard),
  };
}

/** One scene of each kind that the screen has to lay out. */
export function gallery() {
  const begun = playOn('klondike', klondike.deal(12, 1), 30, 1);
  const [two, twoEvents] = midGame(2, 47);
  const [four, fourEvents] = midGame(4, 120);
  const deep = four.players.with(0, {
    ...four.players[0],
    discards: [[12, 12, 11, 10, 10, 9, 8, 8, 7, 6, 'W', 5, 4, 3, 11], [9, 8], [], [12, 'W', 3]],
  });
  const finished = {
    ...two,
    over: true,
    players: two.players.with(0, { ...two.players[0], stock: [], score: 95 }),
  };
  const run = spot('column', 1, { rank: 11, suit: 'D' });
  return {
    ...handScenes(),
    'first visit': blankScene('game'),
    'a fresh start': blankScene('yes-no'),
    'draw one': sceneFor('klondike', begun.table, { events: begun.events }),
    'longest column': sceneFor('klondike', LONGEST, { held: run, asking: 'yes-no' }),
    'every card up': sceneFor('klondike', FULLEST, {
      refused: spot('column', 1, { rank: 3, suit: 'S' }),
      hint: { kind: 'move', card: 'AS', to: 'foundation' },
    }),
    'won game': sceneFor('klondike', WON, { events: FINISH }),
    'two players': sceneFor('cat-and-mouse', two, { events: twoEvents, held: spot('stock') }),
    'three players': sceneFor('cat-and-mouse', midGame(3, 60)[0], {
      hint: { kind: 'play', from: { pile: 'stock' }, build: 1 },
    }),
    'four players': sceneFor('cat-and-mouse', { ...four, players: deep }, { events: fourEvents }),
    'won round': sceneFor('cat-and-mouse', finished),
  };
}

/** One of the page's screens, as Alexa would describe it. */
export function viewportOf(screen) {
  const { width, height, shape = 'RECTANGLE' } = SCREENS[screen];
  return { shape, pixelWidth: width, pixelHeight: height, dpi: 160 };
}
