import type { Command } from '../../play/command.ts';
import { type MovePhrase, UNCLEAR } from '../../play/names.ts';
import type { CHAINS } from '../../speech/vocabulary/intents/chains.ts';
import { discarded, discardPile, isDiscardNumber } from './discards.ts';
import { move } from './moves.ts';
import { destination, isPile, subject } from './parts.ts';
import { type Heard, NOT_UNDERSTOOD, type Readers } from './slots.ts';

/** Reads one part of a chain, which a run makes several moves; null if the part contradicts itself. */
type Link = (heard: Heard) => readonly MovePhrase[] | null;

const LONG = ['link', 'secondLink', 'thirdLink', 'fourthLink'] as const;

function name(slot: 'first' | 'second'): Link {
  return (heard) => [subject(heard.meaning(slot))];
}

function step(slot: 'step' | 'secondStep' | (typeof LONG)[number]): Link {
  return (heard) => heard.meaning(slot) ?? [{ card: UNCLEAR }];
}

function placed(link: Link, slot: 'place' | 'secondPlace'): Link {
  return (heard) => {
    const [phrases, place] = [link(heard), heard.meaning(slot)];
    // "Five up to nine" is a run, and no five sent up.
    if (!phrases || (phrases[0].to && !isPile(place, 'foundation'))) return null;
    return phrases.map((phrase) => ({ ...phrase, to: destination(place) }));
  };
}

function discard(heard: Heard): MovePhrase[] {
  return [discarded(heard.meaning('card'))];
}

function discardOnPile(heard: Heard): MovePhrase[] | null {
  const place = heard.meaning('secondPlace');
  if (isPile(place, 'build', 'foundation')) return null;
  // A bare number may be a pile or the card on top of one, so it is asked about.
  return [{ ...discard(heard)[0], to: discardPile(isDiscardNumber(place) ? null : place) }];
}

function chain(...links: Link[]): (heard: Heard) => Command {
  return (heard) => {
    const parts = links.map((link) => link(heard));
    return parts.every((part) => part !== null) ? move(...parts.flat()) : NOT_UNDERSTOOD;
  };
}

/** In "five, six and seven on build two", a place that only the last part has is for them all. */
function longChain(length: number): (heard: Heard) => Command {
  return (heard) => {
    const phrases = LONG.slice(0, length).flatMap((slot) => step(slot)(heard) ?? []);
    const { to } = phrases[phrases.length - 1];
    const isShared =
      to?.kind === 'pile' && to.pile !== 'discard' && phrases.slice(0, -1).every((each) => !each.to);
    return move(...phrases.map((phrase) => (isShared ? { ...phrase, to } : phrase)));
  };
}

export const CHAIN_READERS: Readers<typeof CHAINS> = {
  NameThenStepIntent: chain(name('first'), step('secondStep')),
  NameThenStepToIntent: chain(name('first'), placed(step('secondStep'), 'secondPlace')),
  NameThenDiscardToIntent: chain(name('first'), discardOnPile),
  NameToThenStepIntent: chain(placed(name('first'), 'place'), step('secondStep')),
  NameToThenStepToIntent: chain(placed(name('first'), 'place'), placed(step('secondStep'), 'secondPlace')),
  NameToThenDiscardToIntent: chain(placed(name('first'), 'place'), discardOnPile),
  StepThenNameIntent: chain(step('step'), name('second')),
  StepThenNameToIntent: chain(step('step'), placed(name('second'), 'secondPlace')),
  StepThenStepIntent: chain(step('step'), step('secondStep')),
  StepThenStepToIntent: chain(step('step'), placed(step('secondStep'), 'secondPlace')),
  StepThenDiscardIntent: chain(step('step'), discard),
  StepThenDiscardToIntent: chain(step('step'), discardOnPile),
  StepToThenNameIntent: chain(placed(step('step'), 'place'), name('second')),
  StepToThenNameToIntent: chain(placed(step('step'), 'place'), placed(name('second'), 'secondPlace')),
  StepToThenStepIntent: chain(placed(step('step'), 'place'), step('secondStep')),
  StepToThenStepToIntent: chain(placed(step('step'), 'place'), placed(step('secondStep'), 'secondPlace')),
  StepToThenDiscardIntent: chain(placed(step('step'), 'place'), discard),
  StepToThenDiscardToIntent: chain(placed(step('step'), 'place'), discardOnPile),
  ThreeLinksIntent: longChain(3),
  FourLinksIntent: longChain(4),
};
