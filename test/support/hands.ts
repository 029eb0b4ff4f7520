import { PACK } from '../../lambda/engine/cards.ts';
import { deriveSeed } from '../../lambda/engine/random.ts';
import { GAMES } from '../../lambda/play/games.ts';

/** Each of the five games, as usual and with its options changed. */
export const VARIANTS = [
  ['hearts', {}],
  ['hearts', { jackOfDiamonds: true, queenBreaks: true, moonSubtracts: true, passing: false, target: 50 }],
  ['batak', {}],
  ['batak', { partners: true, freeTrumps: true, deals: 4 }],
  ['pisti', {}],
  ['pisti', { players: 4, partners: true }],
  ['pisti', { players: 4, target: null }],
  ['crazy-eights', {}],
  ['crazy-eights', { players: 5, drawUntil: true, actionCards: true }],
  ['pis-yedili', {}],
  ['pis-yedili', { players: 2, drawUntil: true, sevenCosts: 2, jackOnJack: true }],
  ['pis-yedili', { players: 5 }],
];

export const cards = (text = '') => text.split(' ').filter(Boolean);

export function dealOf(game, options, seed) {
  const { rules, play } = GAMES[game];
  return rules.deal({ ...play.choose({}, undefined), ...options }, seed);
}

/** A move as `formatMove` writes it. */
export function moveOf(text) {
  const [kind, ...rest] = text.split(' ');
  if (kind === 'play') return { kind, card: rest[0], ...(rest[1] && { suit: rest[1] }) };
  if (kind === 'bid') return { kind, tricks: Number(rest[0]) };
  if (kind === 'trumps') return { kind, suit: rest[0] };
  return rest.length > 0 ? { kind, cards: rest } : { kind };
}

/** Makes moves for the seats whose turn it is; a bare card is a play. Gives the table, the events and any refusal. */
export function after(rules, start, ...moves) {
  let table = start;
  const events = [];
  for (const text of moves) {
    const outcome = rules.apply(
      table,
      moveOf(PACK.includes(text.slice(0, 2)) ? `play ${text}` : text),
      table.turn,
    );
    if (outcome.refused) return { table, events, refused: outcome.refused };
    table = outcome.table;
    events.push(...outcome.events);
  }
  return { table, events };
}

export const legal = (rules, table) => rules.legalMoves(rules.view(table, table.turn)).map(rules.formatMove);
export const gains = ({ players }) => players.map(({ gained }) => gained);

/** Puts these hands on a table. */
export const holding = (table, ...hands) => ({
  ...table,
  players: table.players.map((player, seat) => ({ ...player, hand: cards(hands[seat]) })),
});

export const withScores = (table, ...scores) => ({
  ...table,
  players: table.players.map((player, seat) => ({ ...player, score: scores[seat] })),
});

/** Each step of a deal of random moves, with the seats of a pass in any order. The last has no move. */
export function* randomDeal(rules, start, seed) {
  let table = start;
  for (let made = 0; !table.over; made++) {
    const pick = (items) => items[deriveSeed(seed, made) % items.length];
    const seat = pick(rules.toAct(table));
    const move = pick(rules.legalMoves(rules.view(table, seat)));
    const outcome = rules.apply(table, move, seat);
    yield { table, seat, move, outcome };
    table = outcome.table;
  }
  yield { table };
}
