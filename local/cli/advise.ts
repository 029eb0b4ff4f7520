import { deadlineIn } from '../../lambda/engine/deadline.ts';
import { RULES } from '../../lambda/engine/games.ts';
import type { Level } from '../../lambda/engine/levels.ts';
import { chooseMoves, TURN_MS } from '../../lambda/games/cat-and-mouse/strategy/player.ts';
import { HINT_MS, hint } from '../../lambda/games/klondike/strategy/hint.ts';
import { catAndMouseView } from '../position/cat-and-mouse.ts';
import { klondikeView } from '../position/klondike.ts';
import { parseDraft } from '../position/position.ts';
import { answerLines } from './answer-lines.ts';

export function runAdvise({ level }: { level: Level }): Promise<void> {
  return answerLines((position) => {
    const { game, draft } = parseDraft(position);
    if (game === 'klondike') {
      const advice = hint(klondikeView(draft), deadlineIn(HINT_MS));
      return { moves: advice?.moves.map(RULES[game].formatMove) ?? [] };
    }
    const moves = chooseMoves(catAndMouseView(draft), level, deadlineIn(TURN_MS));
    return { moves: moves.map(RULES[game].formatMove) };
  });
}
