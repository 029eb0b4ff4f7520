import { isDealNumber } from '../engine/deals.ts';
import type { GameId, TableOf } from '../engine/games.ts';
import type { GameChoice } from './command.ts';
import { dealFact, dealNamed, freshNumber, nextNumber } from './deal-numbers.ts';
import { GAME_IDS, GAMES } from './games.ts';
import { openGame, type Player, type SavedGame, setAside, withGame, withOldGame } from './player.ts';
import { recordLeaving } from './records.ts';
import { type Fact, type Notice, notice } from './reply.ts';
import { isOver, refusal, type Sitting, say, sit, told } from './sitting.ts';
import { awaitTurn, proposalAt } from './step.ts';
import { allTipNames, teach } from './tips.ts';
import { type Moment, NO_MEMORY, type Result } from './turn.ts';

/** The game that was named, or else the one that has most of the choices, the last game played before any other. */
function gameOf(choice: GameChoice, { current }: Player): GameId {
  const claims = (game: GameId): number => {
    const { choiceParts, ruleNames = [] } = GAMES[game].play;
    const parts = choiceParts.filter((part) => part !== 'rules' && choice[part] !== undefined);
    return parts.length + ruleNames.filter((name) => choice.rules?.[name] !== undefined).length;
  };
  const games = [...(current ? [current] : []), ...GAME_IDS];
  return choice.game ?? games.reduce((best, game) => (claims(game) > claims(best) ? game : best));
}

/** `fresh` is "new game", which always deals. Otherwise a saved game that fits the choice goes on. */
export function start(
  moment: Moment,
  choice: GameChoice,
  how: { fresh: boolean; confirmed: boolean },
): Result {
  const game = gameOf(choice, moment.player);
  const { choiceParts, faultIn } = GAMES[game].play;
  if (choice.number !== undefined && !isDealNumber(choice.number)) return refusal(notice('deal-range'));
  const own: GameChoice = Object.fromEntries(
    [...choiceParts, 'number' as const].map((part) => [part, choice[part]]),
  );
  const fault = faultIn?.(own);
  return fault ? refusal({ kind: 'choice-fault', game, fault }) : startGame(moment, game, own, how);
}

function startGame<G extends GameId>(
  moment: Moment,
  game: G,
  choice: GameChoice,
  { fresh, confirmed }: { fresh: boolean; confirmed: boolean },
): Result {
  const { play } = GAMES[game];
  const saved = openGame(moment.player, game);
  if (typeof saved === 'string') {
    if (confirmed)
      return startGame({ ...moment, player: setAside(moment.player, game) }, game, choice, {
        fresh,
        confirmed,
      });
    const command = { kind: 'new-game', choice: { ...choice, game } } as const;
    return {
      facts: [{ kind: 'unreadable', game, cause: saved }],
      question: { kind: 'offer', offer: { about: 'set-aside' }, command },
    };
  }
  const options = play.choose(choice, saved?.options);
  const { settings } = moment.player;
  const player = choice.level
    ? { ...moment.player, settings: { ...settings, level: choice.level } }
    : moment.player;
  const named = dealNamed(play, choice, moment.context);
  const asked: Fact[] = choice.level ? [{ kind: 'settings', names: ['level'] }] : [];
  if (named.number) asked.push(dealFact(named, moment.context));
  else if (choice.winnable) asked.push(notice('winnable-deal'));

  if (saved && !confirmed && !play.result(sit(moment, saved).view)) {
    // Both come from `choose`, so their fields are in the same order.
    const fits = JSON.stringify(options) === JSON.stringify(play.choose({}, saved.options));
    const isOther =
      named.number && (named.number !== saved.number || (choice.today && named.day !== saved.day));
    if (fresh || !fits || isOther) {
      const command = { kind: 'new-game', choice: { ...choice, game } } as const;
      return { facts: [], question: { kind: 'offer', offer: { about: 'abandon', game, choice }, command } };
    }
    const resumed = player.current === game ? player : withGame(player, saved);
    const result = recap(sit({ ...moment, player: resumed }, saved), true);
    return { ...result, facts: [...asked, ...result.facts], player: resumed, memory: NO_MEMORY };
  }

  const number = named.number ?? freshNumber(moment, play, options, choice);
  const table = play.deal(options, number);
  const dealt: SavedGame<G> = {
    ...named,
    number,
    game,
    options,
    seat: 0,
    start: table,
    steps: [],
    table,
    standing: 'unplayed',
  };
  const wasInPlay = saved?.standing === 'played';
  const left = recordLeaving(player, game);
  const result = announceDeal(
    { ...moment, player: withOldGame(left.player, game, wasInPlay ? player : null) },
    dealt,
  );
  return { ...result, facts: [...left.facts, ...asked, ...result.facts] };
}

function announceDeal<G extends GameId>(moment: Moment, saved: SavedGame<G>): Result {
  const player = { ...withGame(moment.player, saved), deals: moment.player.deals + 1 };
  const { sitting, facts: opening, events } = awaitTurn(sit({ ...moment, player }, saved));
  const [before, after = { kind: 'recap' } as const] = sitting.play.opening?.(events) ?? [];
  const facts = [
    ...told(sitting, { kind: 'title', dealt: true }, ...(before ? [before] : [])),
    ...opening,
    ...told(sitting, after),
  ];
  return teach(sitting, [], { player: sitting.player, memory: NO_MEMORY, facts, opens: true });
}

export function nextRound<G extends GameId>(sitting: Sitting<G>): Result {
  const { play, saved, view } = sitting;
  if (!isOver(sitting)) return refusal(notice('round-goes-on'));
  if (play.result(view) || !play.dealNextRound) return start(sitting, {}, { fresh: true, confirmed: true });
  const number = nextNumber(saved, sitting);
  const table = play.dealNextRound(saved.table, number);
  return announceDeal(sitting, { ...saved, number, start: table, steps: [], table, undone: undefined });
}

/** Goes to the one other game that is saved, and otherwise asks which. A screen shows them all. */
export function otherGame(moment: Moment): Result {
  const { current, games } = moment.player;
  if (!current) return say('all-games');
  const others = GAME_IDS.filter((game) => game !== current && game in games);
  if (others.length !== 1 || moment.context.touched) return { facts: [], question: { kind: 'which-game' } };
  return start(moment, { game: others[0] }, { fresh: false, confirmed: false });
}

/** No table is open: none was ever dealt, or the current game cannot be read. */
export function noGame(moment: Moment, otherwise: Notice): Result {
  const { games, current } = moment.player;
  return current && current in games ? start(moment, {}, { fresh: false, confirmed: false }) : say(otherwise);
}

/** The player with this table as the game in progress, and no teaching left to do. */
export function startFrom<G extends GameId>(player: Player, game: G, table: TableOf<G>, seat = 0): Player {
  const { play, rules } = GAMES[game];
  const standing = play.result(rules.view(table, seat)) ? 'decided' : 'unplayed';
  const options = play.optionsOf(table);
  const seated = withGame(player, { game, options, seat, start: table, steps: [], table, standing });
  return { ...seated, taught: allTipNames(), lastSeen: 0 };
}

/** A player who is back within this time was only thinking, and needs no welcome. */
const QUICK_RETURN_MS = 10 * 60_000;

export function recap<G extends GameId>(sitting: Sitting<G>, titled: boolean): Result {
  const { play, view, memory } = sitting;
  const gathered = memory.chosen && play.gather?.(view, memory.chosen, []);
  const chosen = gathered && 'chosen' in gathered ? gathered.facts : [];
  const facts = [
    ...(titled ? told(sitting, { kind: 'title' }) : []),
    ...told(sitting, { kind: 'recap' }, ...chosen),
  ];
  return { facts, question: proposalAt(sitting), opens: true };
}

export function launch(sitting: Sitting): Result {
  const { player, context } = sitting;
  if (Math.abs(context.now - player.lastSeen) < QUICK_RETURN_MS) return recap(sitting, false);
  const result = recap(sitting, true);
  return {
    ...result,
    facts: [notice('welcome-back'), ...result.facts],
    player: { ...player, lastSeen: context.now },
  };
}
