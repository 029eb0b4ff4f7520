import { deadlineIn } from '../../lambda/engine/deadline.ts';
import type { Level } from '../../lambda/engine/games.ts';
import { chooseMoves, TURN_MS } from '../../lambda/games/cat-and-mouse/strategy/player.ts';
import { HINT_MS, hint } from '../../lambda/games/klondike/strategy/hint.ts';
import { GAMES } from '../../lambda/play/games.ts';
import { catAndMouseView } from '../position/cat-and-mouse.ts';
import { klondikeView } from '../position/klondike.ts';
import { parseDraft } from '../position/position.ts';
import { answerLines } from './answer-lines.ts';

export function runAdvise({ level }: { level: Level }): Promise<void> {
  return answerLines((position) => {
    const { game, draft } = parseDraft(position);
    if (game === 'klondike') {
      const advice = hint(klondikeView(draft), deadlineIn(HINT_MS));
      return { moves: advice?.moves.map(GAMES[game].rules.formatMove) ?? [] };
    }
    const moves = chooseMoves(catAndMouseView(draft), level, deadlineIn(TURN_MS));
    return { moves: moves.map(GAMES[game].rules.formatMove) };
  });
}
