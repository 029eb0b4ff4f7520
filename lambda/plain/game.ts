// A game of the usual pack, made whole from its rules, the names of its moves and its zones.

import type { Card } from '../engine/cards.ts';
import type { EventOf, GameId, MoveOf, ViewOf } from '../engine/games.ts';
import type { Game } from '../games/game.ts';
import type { Play } from '../play/contract.ts';
import type { PileName } from '../play/names.ts';
import type { Look } from '../screen/look.ts';
import { plainLook } from './board.ts';
import { plainPlay } from './matcher.ts';
import { plainVoice } from './voice.ts';

/** A pile or a hand, bottom card first. An unseen card is null. */
export interface Zone {
  readonly name: string;
  /** What the player calls it. An opponent's zone has a `seat` instead. */
  readonly pile?: PileName;
  readonly seat?: number;
  readonly cards: readonly (Card | null)[];
}

/** The small contract. */
export interface PlainGame<G extends GameId>
  extends Omit<Game<G>, 'play' | 'voice' | 'look'>,
    Pick<Play<G>, 'choiceParts' | 'choose' | 'optionsOf' | 'deal' | 'result'>,
    Pick<Look<G>, 'tile' | 'options'> {
  parts(move: MoveOf<G>): { readonly card: Card; readonly from: PileName; readonly to: PileName };
  zones(view: ViewOf<G>): readonly Zone[];
  tell(event: EventOf<G>): string;
  /** Why the player's own card cannot be played now. */
  whyNot(card: Card, view: ViewOf<G>): string;
}

export function plainGame<G extends GameId>(game: PlainGame<G>): Game<G> {
  return { ...game, play: plainPlay(game), voice: plainVoice(game), look: plainLook(game) };
}
