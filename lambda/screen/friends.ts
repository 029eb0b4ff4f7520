// Friends on a screen: a room before its game starts, the sheets, and what their keys send.

import type { Command } from '../play/command.ts';
import { CODE_LENGTH, type Wish } from '../play/friends/command.ts';
import { GAME_IDS, GAMES } from '../play/games.ts';
import type { Scene } from '../play/scene.ts';
import { PALETTE } from './art/palette.ts';
import { type Box, box, centred, grid } from './box.ts';
import type { Canvas } from './canvas.ts';
import { button, CLOSE_KEY, digitKeys } from './controls.ts';
import { type Picture, together, words } from './picture.ts';
import { fitted } from './piles.ts';
import type { Sheet } from './sheets.ts';

type Company = NonNullable<Scene['company']>;
type Key = Omit<Sheet['keys'][number], keyof Box>;

const PLAIN = [
  'start',
  'code',
  'who',
  'missed',
  'refresh',
  'leave',
  'give-up',
  'return',
  'stand-in',
] as const;
const PEOPLE = ['2', '3', '4'];

/** `choices` has a word for each key of the sheet that steps. */
export function friendsTouch(subject: string, choices: string): Command | null {
  const wish = wishOf(subject, choices.match(/\S+/g) ?? []);
  return wish && { kind: 'friends', ...wish };
}

function wishOf(subject: string, chosen: readonly string[]): Wish | null {
  const plain = PLAIN.find((wish) => wish === subject);
  if (plain) return { wish: plain };
  if (subject === 'hints-on' || subject === 'hints-off') return { wish: 'hints', on: subject === 'hints-on' };
  if (subject === 'join')
    return /^\d*$/.test(chosen.join('')) ? { wish: 'join', code: chosen.join('') } : null;
  if (subject.startsWith('remove:')) return { wish: 'remove', name: subject.slice('remove:'.length) };
  const [id = GAME_IDS[0], length, who = 'room'] = chosen;
  const game = GAME_IDS.find((each) => each === id);
  if (subject !== 'open' || !game || !['room', ...PEOPLE].includes(who)) return null;
  const choice = { game, ...(length === 'quick' && { length: 'quick' as const }) };
  return who === 'room' ? { wish: 'open', choice } : { wish: 'people', people: Number(who), choice };
}

function key(name: string, subject: string, leading?: true): Key {
  return { names: [name], tap: ['friends', subject], opens: 'table', leading };
}

/** In company, `friends` is about those who are there, and `room` leads to others. */
export function friendsSheets({ company, table }: Scene): [Sheet['name'], Key[]][] {
  const game = company?.game ?? table?.game ?? GAME_IDS[0];
  const ways: Key[] = [
    { names: GAME_IDS.map((id) => GAMES[id].name), words: GAME_IDS, first: GAME_IDS.indexOf(game) },
    { names: ['Full game', 'Quick game'], words: ['full', 'quick'] },
    {
      names: ['In a new room', ...PEOPLE.map((count) => `${count} people here`)],
      words: ['room', ...PEOPLE],
    },
    key('Play with friends', 'open', true),
    { names: ['Join a room'], opens: 'join' },
    key('Go to my room', 'return'),
    CLOSE_KEY,
  ];
  const join: [Sheet['name'], Key[]] = [
    'join',
    [...digitKeys(CODE_LENGTH), key('Join', 'join', true), CLOSE_KEY],
  ];
  return company ? [['friends', inCompany(company)], ['room', ways], join] : [['friends', ways], join];
}

function inCompany({ room, people, you, game }: Company): Key[] {
  const last = [{ names: ['Other friends'], opens: 'room' } as const, CLOSE_KEY];
  if (!room) return [key('Who is here', 'who'), key('Play alone', 'leave'), ...last];
  const hosts = [
    key(`Turn hints ${room.hints ? 'off' : 'on'}`, room.hints ? 'hints-off' : 'hints-on'),
    ...people.slice(1).map((name) => key(`Remove ${name}`, `remove:${name}`)),
  ];
  return [
    key('Who is here', 'who'),
    key('What did I miss', 'missed'),
    key(GAMES[game].rules.seats ? 'Let a computer stand in' : 'Stop waiting', 'stand-in'),
    ...(people[0] === you ? hosts : []),
    key('Leave the room', 'leave'),
    ...last,
  ];
}

/** A room that waits for its start: the code, who has come, and what can be done. */
export function lobby(
  { game, people, you, room }: Company,
  asks: boolean,
  { shape, board, sheet, whole }: Canvas,
): Picture {
  const area = shape === 'round' ? sheet : centred({ ...board, x: 0, width: whole.width }, sheet.width, 440);
  const row = (down: number, height: number): Box =>
    box(area.x, area.y + area.height * down, area.width, area.height * height);
  const line = (at: Box, text: string, size: number, ink: string, label = text): Picture => ({
    pieces: [words(at, text, fitted(text, at.width, size), { ink })],
    targets: [{ ...at, label }],
  });
  const code = room?.code ?? '';
  const names = people.map((name) => (name === you ? `${name} (you)` : name)).join(', ');
  const controls = asks ? ['Yes', 'No'] : [...(people[0] === you ? ['Start'] : []), 'Room', 'Leave'];
  const cells = grid(row(0.72, 0.22), controls.length, 1, 12);
  const buttons = controls.map((name, index): Picture => {
    const drawn = button(cells[index], {
      name,
      leading: index === 0 && name !== 'Room',
      opens: name === 'Room' ? 'friends' : undefined,
    });
    const action = name.toLowerCase();
    const tap =
      action === 'yes' || action === 'no' ? (['press', action] as const) : (['friends', action] as const);
    return name === 'Room' ? drawn : { ...drawn, targets: [{ ...drawn.targets[0], tap }] };
  });
  return together(
    line(row(0, 0.16), `${GAMES[game].name} room`, 40, PALETTE.chalk),
    line(
      row(0.17, 0.3),
      `${code.slice(0, 3)} ${code.slice(3)}`,
      96,
      PALETTE.gold,
      `Code ${[...code].join(' ')}`,
    ),
    {
      pieces: [words(row(0.48, 0.22), names, 28, { bold: false, lines: 3 })],
      targets: [{ ...row(0.48, 0.22), label: `Here: ${names}` }],
    },
    ...buttons,
  );
}
