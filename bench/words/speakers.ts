import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import { VIEWER } from '../../lambda/engine/games.ts';
import type { Move as CatAndMouseMove } from '../../lambda/games/cat-and-mouse/rules/moves.ts';
import {
  type Table as CatAndMouseTable,
  viewOf as seatView,
} from '../../lambda/games/cat-and-mouse/rules/table.ts';
import { moveWords as catAndMouseWords } from '../../lambda/games/cat-and-mouse/speech/cards.ts';
import { chooseMoves } from '../../lambda/games/cat-and-mouse/strategy/player.ts';
import { type Table as KlondikeTable, viewOf } from '../../lambda/games/klondike/rules/table.ts';
import { moveWords as klondikeWords } from '../../lambda/games/klondike/speech/cards.ts';
import { finishingMoves } from '../../lambda/games/klondike/strategy/finish.ts';
import { hint } from '../../lambda/games/klondike/strategy/hint.ts';

/** What a normal computer player would do in the person's seat, as a phrase for each card. */
export function catAndMouseLine(table: CatAndMouseTable): { move: CatAndMouseMove; line: string } {
  const view = seatView(table, VIEWER);
  const [move] = chooseMoves(view, 'normal', NO_DEADLINE);
  const words = catAndMouseWords(move, view);
  // A bare number would take the stock card first.
  const fromHand = move.kind === 'play' && move.from.pile === 'hand';
  return { move, line: fromHand ? `play the ${words.replace(' on ', ' from my hand on ')}` : words };
}

/** The first move of the hint as a phrase, with or without the batches; null when no move helps. */
export function klondikeLine(table: KlondikeTable, batches: boolean): string | null {
  const view = viewOf(table);
  if (batches && finishingMoves(view)) return 'finish the game';
  const [move, next] = hint(view, NO_DEADLINE)?.moves ?? [];
  if (!move) return null;
  if (!batches) return klondikeWords(move);
  if (move.kind === 'draw') return view.stock.length > 0 ? 'draw until I can play' : 'draw';
  return next ? klondikeWords(move) : `${klondikeWords(move)} and keep going`;
}
