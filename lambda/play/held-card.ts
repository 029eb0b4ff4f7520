import type { GameId } from '../engine/games.ts';
import type { CommandOf } from './command.ts';
import { browsedSpot } from './cursor.ts';
import { playPhrases } from './moves.ts';
import { type CardName, IT, type MovePhrase, type PileName, phraseFor } from './names.ts';
import { clarify, isSingle, obstructed } from './phrases.ts';
import { notice } from './reply.ts';
import { refusal, type Sitting, told } from './sitting.ts';
import type { Moment, Result } from './turn.ts';

/** Picks up the card that a phrase names, or with no phrase the one being browsed or last spoken of. */
export function pickUp<G extends GameId>(sitting: Sitting<G>, said: MovePhrase | undefined): Result {
  const browsed = browsedSpot(sitting);
  const phrase = said ?? (browsed ? phraseFor(browsed) : { card: IT });
  const isGathering = sitting.play.gather?.(sitting.view, [], []);
  if (phrase.to || isGathering) return playPhrases(sitting, { kind: 'move', phrases: [phrase] });
  const clear = clarify(phrase, sitting.memory.focus);
  const picked = 'part' in clear ? clear : sitting.play.pick(sitting.view, clear.phrase);
  if (!('spot' in picked)) return obstructed(sitting, picked, { kind: 'select', phrase });
  return {
    facts: told(sitting, { kind: 'held', spot: picked.spot }),
    memory: { ...sitting.memory, held: picked.spot },
  };
}

/** Puts the held card down. A refused card stays held. */
export function putDown<G extends GameId>(sitting: Sitting<G>, to: PileName | CardName): Result {
  return playPhrases(sitting, { kind: 'move', phrases: [{ card: IT, to }] });
}

/** "Here": on the pile being browsed. */
export function putDownHere<G extends GameId>(sitting: Sitting<G>): Result {
  if (!sitting.memory.held) return refusal(notice('nothing-held'));
  const spot = browsedSpot(sitting);
  return spot ? putDown(sitting, spot.pile) : refusal(notice('nothing-browsed'));
}

export function putBack({ memory }: Moment): Result {
  return { facts: [notice('put-back')], memory: { ...memory, held: undefined, chosen: undefined } };
}

/** Plays a move, unless the player has asked for cards named without a place to be picked up. */
export function moveOrPickUp<G extends GameId>(sitting: Sitting<G>, command: CommandOf<'move'>): Result {
  const [first] = command.phrases;
  const namesOnlyACard =
    first && !first.to && !first.as && first.card?.kind !== 'it' && (first.card || first.from);
  const picks = sitting.player.settings.pickAndPlace && namesOnlyACard && isSingle(command);
  return picks ? pickUp(sitting, first) : playPhrases(sitting, command);
}
