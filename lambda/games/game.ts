import type { Codec } from '../engine/codec.ts';
import type { Bot, GameId, Rules } from '../engine/games.ts';
import type { Vocabulary } from '../hearing/vocabulary.ts';
import type { Play } from '../play/contract.ts';
import type { Course } from '../play/course.ts';
import type { Look } from '../screen/look.ts';
import type { Manual, Wording } from '../speech/wording.ts';

/** All that one game brings, in the order that a request meets it. */
export interface Game<G extends GameId> {
  readonly id: G;
  readonly name: string;
  readonly codec: Codec<G>;
  readonly words: Vocabulary;
  readonly play: Play<G>;
  readonly rules: Rules<G>;
  /** Left out of a game for one. */
  readonly bot?: Bot<G>;
  readonly voice: Wording<G>;
  readonly manual: Manual;
  readonly course?: Course<G>;
  readonly look: Look<G>;
}
