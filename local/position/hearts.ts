import * as v from 'valibot';
import { type Card, known } from '../../lambda/engine/cards.ts';
import { mayHoldIn, playsIn } from '../../lambda/engine/search/trick-playout.ts';
import { seatAfter } from '../../lambda/engine/seats.ts';
import { SEATS } from '../../lambda/engine/tricks.ts';
import { bot } from '../../lambda/games/hearts/bot.ts';
import {
  DEFAULTS,
  FIRST_LEAD,
  PASS_SIZE,
  PASS_STEPS,
  PASSES,
  rules,
  stillChoosing,
  type Table,
  type View,
} from '../../lambda/games/hearts/rules.ts';
import { CARD, fields, listOf, oneOf, PositionError, parseFields } from './fields.ts';
import { option, seriesFields, seriesFormat, TARGET } from './series.ts';
import { checkHandSizes, checkTricks, TRICK_LIST, trickPlaces } from './tricks.ts';

const SCHEMA = fields({
  ...seriesFields(SEATS, SEATS, { passed: v.optional(listOf(CARD, 'cards', 0, PASS_SIZE), []) }),
  target: TARGET,
  pass: oneOf(PASSES),
  tricks: TRICK_LIST,
  passing: option(DEFAULTS.passing),
  jackOfDiamonds: option(DEFAULTS.jackOfDiamonds),
  queenBreaks: option(DEFAULTS.queenBreaks),
  moonSubtracts: option(DEFAULTS.moonSubtracts),
});

function parse(value: unknown): View {
  const { turn, dealer, deal, over, players, pass, tricks, ...options } = parseFields(SCHEMA, value);
  if (!options.passing && pass !== 'none')
    throw new PositionError('pass', 'must be "none" when "passing" is false');
  const choosing =
    pass !== 'none' && tricks.length === 0 && players.some(({ passed }) => passed.length < PASS_SIZE);
  // The next deal's pass follows from this deal's number.
  const isInStep = !options.passing || PASSES[(deal - 1) % PASSES.length] === pass;
  return {
    ...{ options, turn, dealer, over, pass, choosing, tricks },
    deal: isInStep ? deal : PASSES.indexOf(pass) + 1,
    players: choosing ? players : players.map((player) => ({ ...player, passed: known(player.passed) })),
  };
}

/** The seat that must have each card that is remembered as passed. */
function receivers({ players, pass, choosing }: View): Map<Card, number> {
  const passes = players.flatMap(({ passed }, seat) =>
    known(passed).map((card) => [card, seatAfter(seat, SEATS, PASS_STEPS[pass])] as const),
  );
  return new Map(choosing ? [] : passes);
}

function checkPasses(draft: View): void {
  const { players, pass, choosing } = draft;
  const [plays, takers] = [playsIn(draft.tricks), receivers(draft)];
  for (const [giver, { passed }] of players.entries()) {
    const refuse = (cause: string): PositionError => new PositionError(`players[${giver}].passed`, cause);
    if (pass === 'none' && passed.length > 0) throw refuse('must be empty in a deal with no pass');
    if (choosing && passed.length % PASS_SIZE !== 0)
      throw refuse(`must have no cards or three, not ${passed.length}`);
    const taker = seatAfter(giver, SEATS, PASS_STEPS[pass]);
    for (const [index, card] of choosing ? [] : known(passed).entries()) {
      if (takers.get(card) !== taker || passed.indexOf(card) < index)
        throw refuse(`${card} was passed twice`);
      const holder =
        plays.find((play) => play.card === card)?.seat ??
        players.findIndex(({ hand }) => hand.includes(card));
      if (holder >= 0 && holder !== taker)
        throw refuse(`${card} went to player ${taker}, but player ${holder} has it`);
    }
  }
}

function check(draft: View): void {
  const { players, choosing, tricks, turn } = draft;
  checkPasses(draft);
  checkHandSizes(draft, (seat) => (choosing ? players[seat].passed.length : 0));
  if (choosing) {
    if (!stillChoosing(draft).includes(turn))
      throw new PositionError('turn', `must be a seat that has yet to pass, not ${turn}`);
    return;
  }
  const holder = players.findIndex(({ hand }) => hand.includes(FIRST_LEAD));
  checkTricks(rules, draft, tricks[0]?.leader ?? (holder < 0 ? turn : holder));
}

export const hearts = seriesFormat<Table, View, View>({
  rules,
  bot,
  parse,
  places: (draft) =>
    draft.choosing
      ? draft.players.map(({ passed }, seat) => ({ field: `players[${seat}].passed`, cards: passed }))
      : trickPlaces(draft),
  check,
  mayHold(draft) {
    const [fitsPlay, takers] = [mayHoldIn(draft, rules.refusal), receivers(draft)];
    return (seat, card) =>
      (draft.choosing || card !== FIRST_LEAD || seat === draft.turn) &&
      (takers.get(card) ?? seat) === seat &&
      fitsPlay(seat, card);
  },
  write: ({ pass, tricks }) => ({ pass, tricks }),
  writePlayer({ passed }, { choosing, pass }) {
    const forgotten = choosing || pass === 'none' ? 0 : PASS_SIZE - passed.length;
    return { passed: [...passed, ...Array<string>(forgotten).fill('??')] };
  },
});
