import { lowestBit } from './bits.ts';
import { type Lane, type Position, UNLIMITED } from './position.ts';
import { HEAD_UP, LOOSE_UP, NO_STEP, type Step, stepOf, TALON_UP } from './step.ts';

/** A step that cannot turn a win into a loss, if there is one. */
export function safeStep(position: Position): Step {
  const step = safeStepIn(position, position.a);
  return step === NO_STEP ? safeStepIn(position, position.b) : step;
}

function safeStepIn(position: Position, lane: Lane): Step {
  const safe = lane.next() & lane.safe();
  if (safe === 0) return NO_STEP;
  const inColumns = safe & (lane.heads | lane.loose) & lane.open();
  if (inColumns !== 0) {
    const kind = inColumns & -inColumns & lane.heads ? HEAD_UP : LOOSE_UP;
    return stepOf(kind, lane.firstId + lowestBit(inColumns), 0);
  }
  if (position.offBeat() !== 0) return NO_STEP;
  for (let rest = safe & lane.talon; rest !== 0; rest &= rest - 1) {
    const card = lane.firstId + lowestBit(rest);
    if (position.isTalonOpen()) return stepOf(TALON_UP, card, 0);
    // Only the last card can leave a draw-three talon without changing what the others' passes show.
    // Where passes are limited, it must also be on top already.
    const index = position.talonIndex(card);
    const shiftsNone = position.draw === 1 || index === position.talonSize - 1;
    if (shiftsNone && (position.recyclesLeft === UNLIMITED || index === position.wasteSize - 1))
      return stepOf(TALON_UP, card, index);
  }
  return NO_STEP;
}

/** A loose card that can go up. It can come straight back, so nothing is lost. */
export function freeStep({ a, b }: Position): Step {
  const inA = a.next() & a.loose & a.open();
  if (inA !== 0) return stepOf(LOOSE_UP, lowestBit(inA), 0);
  const inB = b.next() & b.loose & b.open();
  return inB === 0 ? NO_STEP : stepOf(LOOSE_UP, b.firstId + lowestBit(inB), 0);
}
