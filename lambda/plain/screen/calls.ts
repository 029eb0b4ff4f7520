// Buttons for the moves that lay no card: bids, suits, drawing and passing.

import type { Move } from '../../engine/moves.ts';
import type { Call } from '../../play/names.ts';
import { PALETTE } from '../../screen/art/palette.ts';
import { type Box, centred, grid } from '../../screen/box.ts';
import { type Picture, panel, together, words } from '../../screen/picture.ts';
import { fitted } from '../../screen/piles.ts';
import { formatCall } from '../../screen/places.ts';
import { capitalised, SUIT_WORDS } from '../../speech/words.ts';
import type { PlainDoubt } from '../contract.ts';
import { cardsIn, SUIT_ORDER } from '../play/cards.ts';
import { dueAmong, phraseOf } from '../play/matcher.ts';
import { suitSign } from './middle.ts';

const MOST_ACROSS = 5;
const LARGEST = { width: 140, height: 96 } as const;

export function callsAmong(legal: readonly Move[], doubt: PlainDoubt | null): Call[] {
  const due = dueAmong(legal);
  if (doubt?.about === 'suit' || due === 'trumps') return SUIT_ORDER.map((suit) => ({ verb: 'suit', suit }));
  if (due === 'cards') return [];
  const hasCard = cardsIn(legal).length > 0;
  return legal.flatMap((move) =>
    move.kind === 'pass' && hasCard ? { verb: 'keep' } : (phraseOf(move).call ?? []),
  );
}

export function callsPicture(calls: readonly Call[], room: Box): Picture {
  const across = Math.min(calls.length, MOST_ACROSS);
  const rows = Math.ceil(calls.length / MOST_ACROSS);
  const within = centred(
    room,
    Math.min(room.width, across * LARGEST.width),
    Math.min(room.height, rows * LARGEST.height),
  );
  const cells = grid(within, across, rows, 8);
  return together(...calls.map((call, index) => key(call, cells[index])));
}

function key(call: Call, at: Box): Picture {
  const suit = call.verb === 'suit' && call.suit;
  const tricks = call.verb === 'bid' && String(call.tricks);
  const name = capitalised(suit ? SUIT_WORDS[suit] : call.verb);
  const text = tricks || name;
  const plate = [
    panel(at, { fill: PALETTE.button, edge: PALETTE.gold }),
    words(at, text, fitted(text, at.width - 16, Math.min(36, at.height * 0.6))),
  ];
  return {
    pieces: suit ? suitSign(at, suit) : plate,
    targets: [{ ...at, label: tricks ? `${name} ${tricks}` : name, tap: ['call', formatCall(call)] }],
  };
}
