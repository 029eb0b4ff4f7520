import type { Game } from '../games/game.ts';
import type { Plain, PlainGame, PlainId } from './contract.ts';
import { plainPlay } from './play/index.ts';
import { plainLook } from './screen/index.ts';
import { plainVoice } from './speech/index.ts';
import { plainManual } from './speech/manual.ts';

/** Makes a whole game from the small contract. */
export function plainGame<G extends PlainId>(game: PlainGame<G>): Game<G> {
  // Each part is handed only its own game's views and events, which the compiler cannot follow.
  const plain = game as unknown as Plain;
  const parts = { play: plainPlay(plain), voice: plainVoice(plain), look: plainLook(plain) };
  return { ...game, ...parts, manual: plainManual(plain) } as unknown as Game<G>;
}
