import { VIEWER } from '../../engine/games.ts';
import { isOneDeal, type Player, type Series, type Terms } from '../../engine/series.ts';
import type { Line } from '../../speech/ssml.ts';
import type { Style } from '../../speech/wording.ts';
import { count, number } from '../../speech/words.ts';
import type { Plain } from '../contract.ts';
import { does, sideOf, tally, whoAll } from './seats.ts';

type Scores = readonly Pick<Player, 'score' | 'gained'>[];

export function lengthWords(options: Terms): string {
  if (isOneDeal(options)) return 'one deal';
  return options.deals ? count(options.deals, 'deal') : `to ${number(Number(options.target))}`;
}

/** Who has won the whole game, if it has ended. */
export function verdict({ rules }: Plain, view: Series, style: Pick<Style, 'names'>): string | undefined {
  const winners = rules.winners(view);
  if (!winners) return undefined;
  if (winners.length > sideOf(view, winners[0]).length)
    return `${whoAll(style, winners)} tie for first place.`;
  return `${does(style, winners, 'win')} the game${winners.includes(VIEWER) ? '!' : '.'}`;
}

/** A deal's points, the totals, and what they come to. */
export function scoreLines(game: Plain, scores: Scores, view: Series, style: Style): Line[] {
  const [gained, totals] = (['gained', 'score'] as const).map((part) =>
    tally(
      view,
      style,
      scores.map((each) => each[part]),
    ),
  );
  const figures =
    gained === totals
      ? [`scores: ${totals}`]
      : [style.brief ? '' : `this deal: ${gained}`, `totals: ${totals}`];
  if (!view.over) return figures;
  const { target, deals } = view.options;
  const isDue = deals ? view.deal >= deals : scores.some(({ score }) => score >= Number(target));
  const news = verdict(game, view, style) ?? (isDue ? 'first place is tied, so there is one more deal' : '');
  return [...figures, ...(game.rules.result(view)?.won ? [{ sound: 'success' } as const] : []), news];
}

/** The totals, and what ends the game. */
export function totalLines({ rules }: Plain, view: Series, style: Style): string[] {
  const { options, deal, players } = view;
  if (isOneDeal(options)) return ['this game is one deal, scored at its end'];
  const first = rules.lowWins ? 'lowest' : 'highest';
  const end = options.deals
    ? `this is deal ${number(deal)} of ${number(Math.max(deal, options.deals))}`
    : `the ${first} wins when a total reaches ${number(Number(options.target))}`;
  const isBlank = deal === 1 && players.every(({ score }) => score === 0);
  const totals = isBlank
    ? 'no deal has been scored yet'
    : `totals: ${tally(
        view,
        style,
        players.map(({ score }) => score),
      )}`;
  return [totals, style.brief ? '' : end];
}
