import { VIEWER } from '../../../engine/games.ts';
import type { ClearBatch, Plan, Progress } from '../../../play/contract.ts';
import { type Card, WILD } from '../rules/cards.ts';
import type { Move } from '../rules/moves.ts';
import type { View } from '../rules/table.ts';
import { areaOf, cannot, faultInCard, refuse } from './names.ts';
import { buildNeeding, cardFrom, longestRun, naturalPlays, oneEach } from './plays.ts';
import { buildsMeant, takesCards } from './readings.ts';

export function plan(view: View, batch: ClearBatch): Plan<'cat-and-mouse'> {
  switch (batch.kind) {
    case 'run':
      return planRun(view, batch);
    case 'keep-going':
      return { policy: obviousPlay, idle: { kind: 'cannot', because: 'nothing-obvious' } };
    case 'draw':
    case 'draw-until':
      return cannot('no-drawing');
    default:
      return cannot('not-this-game');
  }
}

/** The stock card if it fits, or else the only card that does. Never a wild. */
function obviousPlay({ view }: Progress<'cat-and-mouse'>): Move | null {
  if (view.turn !== VIEWER) return null;
  const plays = oneEach(naturalPlays(view));
  const [first] = plays;
  if (!first || cardFrom(view, first.from) === WILD) return null;
  return first.from.pile === 'stock' || plays.length === 1 ? first : null;
}

function planRun(
  view: View,
  { first, last, to }: Extract<ClearBatch, { kind: 'run' }>,
): Plan<'cat-and-mouse'> {
  const fault =
    faultInCard(first) ?? faultInCard(last) ?? (to?.kind === 'card' ? faultInCard(to) : undefined);
  if (fault) return fault;
  const [low, high] = [Number(first.rank), Number(last.rank)];
  if (!(low <= high)) return cannot('runs-go-up');
  if (to?.kind === 'pile' && (!takesCards(to) || areaOf(to, 'build') === 'discard'))
    return cannot('runs-go-up');
  const builds = buildsMeant(view, to);
  if ('refused' in builds) return builds;
  const build = buildNeeding(view, low, builds);
  if (build === undefined)
    return refuse(
      builds.length === 1 ? { kind: 'build', index: builds[0] } : { kind: 'no-build-needs', rank: low },
    );
  const plays = longestRun(view, build, high - low + 1);
  const idle = { kind: 'no-card', card: (low + plays.length) as Card } as const;
  return low + plays.length > high
    ? { policy: ({ moves }) => plays[moves.length] ?? null, idle }
    : refuse(idle);
}
