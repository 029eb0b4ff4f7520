import { VIEWER } from '../../../engine/games.ts';
import type { Line } from '../../../speech/ssml.ts';
import type { Style } from '../../../speech/wording.ts';
import { a, count, list, number, runsOf } from '../../../speech/words.ts';
import type { Event, Played, RoundOver } from '../rules/apply.ts';
import { type Card, HIGHEST, WILD } from '../rules/cards.ts';
import { sameSource } from '../rules/moves.ts';
import { gameWinners, scoresOf, viewerAlone } from '../rules/scoring.ts';
import { HAND_SIZE, type View } from '../rules/table.ts';
import { buildName, cardWord, discardName, grouped, sourced, whose } from './cards.ts';

/** An opponent's turn of more runs than this is counted, not told, unless the detail is full. */
const MOST_RUNS = 3;
/** An opponent's stock is counted aloud once it is this low. */
const LOW_STOCK = 5;

type SeatEvent = Extract<Event, { seat: number }>;

export function eventLines(events: readonly Event[], style: Style): Line[] {
  const last = events.at(-1);
  const turns = runsOf(
    // Cards drawn for a turn that never comes are not worth hearing.
    events
      .filter((event) => 'seat' in event)
      .filter(({ kind }) => kind !== 'dealt' || last?.kind !== 'round-over'),
    (before, event) => before.seat === event.seat,
  );
  const lines = turns.flatMap((turn) =>
    turn[0].seat === VIEWER ? ownLines(turn, style) : opponentLines(turn, style),
  );
  return last?.kind === 'round-over' ? [...lines, ...resultLines(last, style)] : lines;
}

function playsIn(events: readonly Event[]): Played[] {
  return events.filter((event) => event.kind === 'played');
}

/** The plays as runs on one build, in the order that each run began. */
function runsIn(plays: readonly Played[]): Played[][] {
  const runs: Played[][] = [];
  for (const play of plays) {
    const run = runs.findLast(([first]) => first.build === play.build);
    if (run && play.as > 1) run.push(play);
    else runs.push([play]);
  }
  return runs;
}

function span(run: readonly Played[]): string {
  const [first, last] = [number(run[0].as), number(run[run.length - 1].as)];
  return `${first} ${run.length === 2 ? 'and' : 'through'} ${last}`;
}

/** "five through nine on build two, the six from stock". */
function runWords(run: readonly Played[], { brief }: Style, everySource: boolean): string {
  const { card, from, as, build } = run[0];
  const onto = `on ${brief ? number(build + 1) : buildName(build)}`;
  if (run.length === 1) {
    const source = from.pile === 'discard' && (brief || !everySource) ? cardWord(card) : sourced(card, from);
    return `${source}${card === WILD ? ` as ${number(as)}` : ''} ${onto}`;
  }
  const ranks = (pick: (play: Played) => boolean): string =>
    list(run.filter(pick).map((play) => number(play.as)));
  const [stock, wild] = [ranks((play) => play.from.pile === 'stock'), ranks((play) => play.card === WILD)];
  const notes = brief ? [] : [stock && `the ${stock} from stock`, everySource && wild && `wild as ${wild}`];
  return [`${span(run)} ${onto}`, ...notes].filter(Boolean).join(', ');
}

function ownLines(turn: readonly SeatEvent[], style: Style): string[] {
  const plays = playsIn(turn);
  const runs = runsIn(plays).map((run) => {
    const cleared = run[run.length - 1].as === HIGHEST;
    return `${runWords(run, style, true)}${cleared ? (style.brief ? ', cleared' : ', clearing it') : ''}`;
  });
  const uncovered = plays.flatMap((play, index) => {
    const isLast = !plays.slice(index + 1).some(({ from }) => sameSource(from, play.from));
    return isLast ? uncoveredWords(play, style) : [];
  });
  const rest = turn.flatMap((event) => {
    if (event.kind === 'discarded')
      return `${cardWord(event.card)} ${style.brief ? 'discarded, pile' : 'on discard'} ${number(event.pile + 1)}`;
    return event.kind === 'dealt' ? dealtWords(event.cards, event.midTurn, style) : [];
  });
  return [...runs, ...uncovered, ...rest];
}

function uncoveredWords({ from, uncovered, left }: Played, { brief }: Style): string[] {
  if (from.pile === 'hand') return [];
  if (from.pile === 'discard') {
    if (brief) return uncovered ? [`uncovers ${cardWord(uncovered)}`] : [];
    return [`${discardName(from.index)} ${uncovered ? `shows ${cardWord(uncovered)}` : 'is empty'}`];
  }
  if (!uncovered) return [];
  return [
    brief ? `now ${cardWord(uncovered)}` : `new stock card ${cardWord(uncovered)}, ${number(left)} left`,
  ];
}

function dealtWords(cards: readonly Card[], midTurn: boolean, { brief }: Style): string {
  if (cards.length === 0) return brief ? 'no draw' : 'no cards are left to draw';
  if (midTurn || cards.length === HAND_SIZE) return `new hand: ${grouped(cards).join(', ')}`;
  if (brief) return `drew ${grouped(cards).join(', ')}`;
  return `you draw ${list(grouped(cards).map((words) => (words.includes(' ') ? words : a(words))))}`;
}

function opponentLines(turn: readonly SeatEvent[], style: Style): string[] {
  const { seat } = turn[0];
  const name = style.names[seat];
  const plays = playsIn(turn);
  const fromStock = plays.filter(({ from }) => from.pile === 'stock');
  const discard = turn.find((event) => event.kind === 'discarded');
  const discards =
    discard &&
    `discards ${cardWord(discard.card)}${style.full ? ` on pile ${number(discard.pile + 1)}` : ''}`;
  const stock = fromStock.at(-1);
  const left = stock && (style.full || stock.left <= LOW_STOCK) ? `, ${number(stock.left)} left` : '';
  if (style.brief) {
    const news = stock?.uncovered ? `stock now ${cardWord(stock.uncovered)}${left}` : '';
    return [
      `${name} ${[discards ?? `plays ${count(plays.length, 'card')}`, news].filter(Boolean).join(', ')}`,
    ];
  }

  const runs = runsIn(plays);
  const counted = `${count(plays.length, 'card')}${fromStock.length > 0 ? `, ${number(fromStock.length)} from stock` : ''}`;
  const told =
    style.full || runs.length <= MOST_RUNS
      ? runs.map((run) => runWords(run, style, style.full)).join('; ')
      : counted;
  const did = [plays.length > 0 && `plays ${told}`, discards].filter(Boolean).join(', and ');
  return [
    `${name} ${did}`,
    stock?.uncovered ? `${whose(seat, style)} stock card is ${cardWord(stock.uncovered)}${left}` : '',
  ];
}

export function undoneWords(events: readonly Event[]): string {
  const own = events.filter((event) => 'seat' in event && event.seat === VIEWER);
  const plays = playsIn(own);
  const discard = own.find((event) => event.kind === 'discarded');
  const played =
    plays.length === 1
      ? `the ${cardWord(plays[0].card)} on ${buildName(plays[0].build)}`
      : count(plays.length, 'play');
  const parts = [plays.length > 0 && played, discard && `discarding the ${cardWord(discard.card)}`];
  const others = events.some((event) => 'seat' in event && event.seat !== VIEWER);
  return `undid ${list([...parts, others && 'all that followed'].filter((part) => typeof part === 'string'))}`;
}

function nameOf(seat: number, { names }: Style): string {
  return seat === VIEWER ? 'you' : names[seat];
}

/** "you forty, Mouse zero". */
export function bySeat(values: readonly number[], style: Style): string {
  return values.map((value, seat) => `${nameOf(seat, style)} ${number(value)}`).join(', ');
}

function wins(seats: readonly number[], what: string, style: Style): string {
  if (seats.length > 1) return `${list(seats.map((seat) => nameOf(seat, style)))} tie for ${what}`;
  return `${nameOf(seats[0], style)} ${seats[0] === VIEWER ? 'win' : 'wins'} ${what}`;
}

export function scoreWords(scores: readonly number[], target: number | null, style: Style): string {
  return `score: ${bySeat(scores, style)}${target === null ? '' : `, playing to ${number(target)}`}`;
}

function resultLines(result: RoundOver, style: Style): Line[] {
  const { stocks, winners, points, scores, target, gameWinners: champions } = result;
  const ending = stocks.includes(0) ? [] : ['no cards are left to deal', `stocks: ${bySeat(stocks, style)}`];
  const cheer: Line[] = viewerAlone(champions ?? winners) ? [{ sound: 'success' }] : [];
  const round = `${wins(winners, target === null ? 'the game' : 'the round', style)}, scoring ${count(points[winners[0]], 'point')}`;
  if (target === null) return [...ending, ...cheer, round];
  if (champions)
    return [
      ...ending,
      round,
      scoreWords(scores, null, style),
      ...cheer,
      `${wins(champions, 'the match', style)}!`,
    ];
  return [
    ...ending,
    ...cheer,
    round,
    scoreWords(scores, target, style),
    Math.max(...scores) >= target ? 'a tie, so one more round' : '',
  ];
}

/** How an ended round stands, for a player who comes back to it. */
export function standingLines(view: View, style: Style): string[] {
  const champions = gameWinners(view);

  const state = champions
    ? wins(champions, view.target === null ? 'the game' : 'the match', style)
    : 'the round is over';
  return [state, scoreWords(scoresOf(view), champions ? null : view.target, style)];
}
