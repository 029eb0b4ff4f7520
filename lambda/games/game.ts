import type { Codec } from '../engine/codec.ts';
import type { Bot, GameId, Rules } from '../engine/games.ts';
import type { Vocabulary } from '../hearing/vocabulary.ts';
import type { Play } from '../play/contract.ts';
import type { Course } from '../play/course.ts';
import type { Look } from '../screen/look.ts';
import type { Manual, Wording } from '../speech/wording.ts';

/** What is known of a game without loading it. */
export interface Cover<G extends GameId> {
  readonly id: G;
  readonly name: string;
  readonly words: Vocabulary;
  /** Words that an English voice would say wrongly, each in the phonetic alphabet. */
  readonly sounds?: Readonly<Record<string, string>>;
}

/** All that one game brings, in the order that a request meets it. */
export interface Game<G extends GameId> extends Cover<G> {
  readonly codec: Codec<G>;
  readonly play: Play<G>;
  readonly rules: Rules<G>;
  /** Left out of a game for one. */
  readonly bot?: Bot<G>;
  readonly voice: Wording<G>;
  readonly manual: Manual;
  readonly course?: Course<G>;
  readonly look: Look<G>;
}

/** A game that is loaded only when more than its cover is read. */
export function listed<G extends GameId>(cover: Cover<G>, whole: () => Game<G>): Game<G> {
  const parts = ['codec', 'play', 'rules', 'bot', 'voice', 'manual', 'course', 'look'] as const;
  const getters = parts.map((part) => [part, { enumerable: true, get: () => whole()[part] }]);
  return Object.defineProperties({ ...cover }, Object.fromEntries(getters)) as Game<G>;
}
