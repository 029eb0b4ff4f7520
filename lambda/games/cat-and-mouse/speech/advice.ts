import { VIEWER } from '../../../engine/games.ts';
import { number, runsOf } from '../../../speech/words.ts';
import type { Fact, Reason } from '../play/facts.ts';
import { foresee } from '../play/plays.ts';
import { WILD } from '../rules/cards.ts';
import { cardAt, type Move } from '../rules/moves.ts';
import { needOf, type View } from '../rules/table.ts';
import { buildName, moveWords, sourced } from './cards.ts';

const REASONS: Readonly<Record<Reason, string>> = {
  stock: 'the stock always comes first',
  'reaches-stock': 'that reaches your stock card',
  'new-hand': 'that empties your hand, for five new cards',
  blocks: "that takes the build past an opponent's stock card",
  'frees-cards': 'that makes room for fresh cards',
  'holds-back': "playing more wouldn't reach your stock card",
  'nothing-fits': 'no number fits a build',
};

export const WHY: Readonly<Record<Reason, string>> = {
  stock: 'Only emptying your stock wins, and the next stock card may fit too.',
  'reaches-stock':
    'Only emptying your stock wins, and these cards bring a build up to the number that it needs.',
  'new-hand': 'An empty hand is refilled at once, and your turn goes on with five more chances.',
  blocks:
    'Once a build has passed their stock card, it must go all the way round before that card fits there.',
  'frees-cards': 'Your hand is refilled to five each turn, so every card played now is one more new card.',
  'holds-back': 'Cards kept now may reach your stock card later. Played now, they could help an opponent.',
  'nothing-fits':
    'A turn ends with a discard. This one should least get in the way of reaching your stock card.',
};

export function hintLines(moves: readonly Move[], reason: Reason, from: View): string[] {
  let view = from;
  const steps = moves.map((move) => {
    if (move.kind === 'discard') return { build: undefined, words: moveWords(move, view) };
    const card = cardAt(view.players[VIEWER], move.from);
    const words = `${sourced(card, move.from)}${card === WILD ? ` as ${number(needOf(view.builds[move.build]))}` : ''}`;
    view = foresee(view, move);
    return { build: move.build, words };
  });
  const runs = runsOf(steps, (before, step) => before.build === step.build).map(
    (run) =>
      `${run.map(({ words }) => words).join(', ')}${run[0].build === undefined ? '' : ` on ${buildName(run[0].build)}`}`,
  );
  return [runs.join('; then '), REASONS[reason]];
}

export function lessonWords(fact: Extract<Fact, { kind: 'lesson' }>): string {
  switch (fact.lesson) {
    case 'cat-and-mouse-start':
      return 'To win, play out your stock first. Builds count up from one to twelve. Say a number to play that card, or say discard to end your turn.';
    case 'discard':
      return 'To end your turn, say discard, and a card from your hand.';
    case 'cat-and-mouse-ask':
      return 'You can ask for my cards, the builds, or my opponent.';
    case 'wild':
      return 'A wild plays as any number: say wild, and the build.';
    case 'run':
      return `To play a run at once, say: ${number(fact.first)} through ${number(fact.last)}.`;
  }
}
