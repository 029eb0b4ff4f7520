import * as v from 'valibot';
import { type Card, rankOf, SUITS } from '../../lambda/engine/cards.ts';
import type { BotFor } from '../../lambda/engine/games.ts';
import type { Move } from '../../lambda/engine/moves.ts';
import { deriveSeed } from '../../lambda/engine/random.ts';
import {
  canDraw,
  MOST_REBUILDS,
  misfit,
  type Powers,
  type Shedder,
  type SheddingOptions,
  type SheddingRules,
  type SheddingTable,
  type SheddingView,
} from '../../lambda/engine/shedding.ts';
import { bot as eightsBot } from '../../lambda/games/crazy-eights/bot.ts';
import * as eights from '../../lambda/games/crazy-eights/rules.ts';
import { bot as sevenBot } from '../../lambda/games/pis-yedili/bot.ts';
import * as seven from '../../lambda/games/pis-yedili/rules.ts';
import {
  CARD,
  CARDS,
  entriesOf,
  fields,
  mustBe,
  oneOf,
  PositionError,
  parseFields,
  requireKnown,
  type Schema,
  UNQUOTED,
  wholeNumber,
} from './fields.ts';
import type { Format } from './format.ts';
import { option, requireOver, seriesFields, seriesFormat, TARGET } from './series.ts';

/** The pile may hold unknown cards too. The checks read only its top, and only when that is named. */
type Draft<Options extends SheddingOptions> = Omit<SheddingTable<Options>, 'stock' | 'players'> & {
  readonly players: readonly Shedder<Card | null>[];
  readonly stock: readonly (Card | null)[];
};

/** The fields that only a game with powers needs. */
type Round = Pick<SheddingTable, 'opening' | 'direction' | 'penalty'>;

const ROUND = {
  opening: wholeNumber(0, 5),
  direction: v.pipe(UNQUOTED, v.picklist([1, -1], mustBe('1 or -1'))),
  penalty: wholeNumber(0, 12),
};

const SCHEMA = fields({
  ...seriesFields(2, 5, {}),
  target: TARGET,
  drawUntil: option(false),
  stock: CARDS,
  pile: CARDS,
  suit: v.nullable(oneOf(SUITS)),
  drawn: v.nullable(
    v.pipe(
      CARD,
      v.check((card) => card !== null, 'must be named, or null'),
    ),
  ),
  rebuilds: wholeNumber(0, MOST_REBUILDS),
  passes: v.optional(wholeNumber(0, 5), 0),
});

function checkPile(draft: Draft<SheddingOptions>, powers: Powers): void {
  const { pile, suit, opening, penalty, players } = draft;
  const top = pile.at(-1);
  const isActive = (rank?: number): boolean => opening === 0 && !!top && rankOf(top) === rank;
  if (opening > players.length)
    throw new PositionError('opening', `must be at most ${players.length}, not ${opening}`);
  if (pile.length === 0 && opening === 0)
    throw new PositionError('pile', 'is empty, but needs a card to match');
  if (suit && !isActive(powers.wild))
    throw new PositionError('suit', 'must be null unless a wild card has just named it');
  if (penalty > 0 && !isActive(powers.attack?.rank))
    throw new PositionError('penalty', 'must be 0 unless the top card makes the next player draw');
}

function checkHands(draft: Draft<SheddingOptions>, powers: Powers): void {
  const { drawn, players, turn, penalty, passes, over } = draft;
  const isOut = players.some(({ hand }) => hand.length === 0);
  const isBlocked = !canDraw(draft) && (over || passes >= players.length);
  requireOver(draft, isOut || isBlocked, 'a hand is empty, or all have passed with nothing to draw');
  if (passes > 0 && canDraw(draft))
    throw new PositionError('passes', 'must be 0 while there is a card to draw');
  if (!drawn) return;
  if (!players[turn].hand.includes(drawn))
    throw new PositionError('drawn', `${drawn} must be in the hand of player ${turn}`);
  if (penalty > 0 || misfit(draft, powers, drawn))
    throw new PositionError('drawn', `must be null: ${drawn} cannot be played, so the turn has ended`);
}

function sheddingFormat<Own extends object>(
  rules: SheddingRules<SheddingOptions & Own>,
  bot: BotFor<SheddingView<SheddingOptions & Own>, Move>,
  own: Schema<Own>,
  round: Schema<Round>,
  writeRound: (table: SheddingTable<SheddingOptions & Own>) => Partial<Round>,
): Format<SheddingTable<SheddingOptions & Own>> {
  type Options = SheddingOptions & Own;
  return seriesFormat<SheddingTable<Options>, SheddingView<Options>, Draft<Options>>({
    rules,
    bot,
    parse(value, { seed, forAdvice }) {
      const { target, drawUntil, players, pile, ...table } = parseFields(SCHEMA, value);
      if (forAdvice || table.drawn)
        requireKnown(entriesOf('pile', pile).slice(-1), 'is unknown, but every player can see it');
      return {
        ...table,
        ...parseFields(round, value),
        pile: pile as Card[],
        options: { players: players.length, target, drawUntil, ...parseFields(own, value) },
        players: players.map((player) => ({ ...player, misses: [], named: null })),
        seed: deriveSeed(seed, 1),
      };
    },
    places: ({ stock, pile }) => [
      { field: 'stock', cards: stock },
      { field: 'pile', cards: pile },
    ],
    check(draft) {
      checkPile(draft, rules.powers(draft.options));
      checkHands(draft, rules.powers(draft.options));
    },
    write(table) {
      const { stock, pile, suit, drawn, rebuilds, passes } = table;
      return { stock, pile, suit, drawn, rebuilds, ...writeRound(table), ...(passes > 0 && { passes }) };
    },
  });
}

export const crazyEights = sheddingFormat<Omit<eights.Options, keyof SheddingOptions>>(
  eights.rules,
  eightsBot,
  fields({ actionCards: option(eights.DEFAULTS.actionCards) }),
  v.pipe(
    fields({ direction: v.optional(ROUND.direction, 1), penalty: v.optional(ROUND.penalty, 0) }),
    v.transform((round) => ({ ...round, opening: 0 })),
  ),
  ({ options, direction, penalty }) => (options.actionCards ? { direction, penalty } : {}),
);

export const pisYedili = sheddingFormat<Omit<seven.Options, keyof SheddingOptions>>(
  seven.rules,
  sevenBot,
  fields({
    sevenCosts: v.optional(v.pipe(UNQUOTED, v.picklist([2, 3], mustBe('2 or 3'))), seven.DEFAULTS.sevenCosts),
    jackOnJack: option(seven.DEFAULTS.jackOnJack),
  }),
  fields(ROUND),
  ({ opening, direction, penalty }) => ({ opening, direction, penalty }),
);
