import type { FriendsFact, FriendsQuestion, Personal, Plain, RoomSummary } from '../play/friends/facts.ts';
import { GAMES } from '../play/games.ts';
import type { Line } from './ssml.ts';
import type { Manual, Style } from './wording.ts';
import { count, list, number } from './words.ts';

export const FRIENDS_EXAMPLES: NonNullable<Manual['examples']['moves']> = [
  ['open a room', 'Gives a code for friends in other homes; or name the game', 'friends', 'spoken'],
  ['join a room', 'Asks for the code; or say it at once', 'friends', 'spoken'],
  ['two people', 'Seats two to five people at this speaker', 'friends', 'spoken'],
  ['what did I miss', 'All that has happened in the room since you last heard', 'friends', 'spoken'],
  ['who is here', 'The people in the room', 'friends'],
  ['my rooms', 'Your rooms, and where it is your turn', 'friends', 'spoken'],
  ['go to my room', 'The next room, first one where it is your turn', 'friends'],
  [
    'let the computer play for them',
    'Hands the seat of whoever you wait for to a computer',
    'friends',
    'spoken',
  ],
  ['leave the room', 'A computer takes your seat', 'friends', 'spoken'],
];

const PLAIN: Readonly<Record<Plain, string>> = {
  how: 'For friends at this speaker, say: two people. For friends in other homes, say: open a room. Or, if you have a code: join a room.',
  'no-room': "You aren't in a room. You can say: open a room, or join a room.",
  'not-in-room': 'You are playing on your own. First say: go to my room.',
  'no-such-room': 'None of your rooms is that one. To hear them, say: my rooms.',
  'code-length': 'A room code has six digits.',
  'wrong-code': 'No room has that code.',
  'code-expired': 'That code has expired. The host can open a new room.',
  'room-full': 'That room is full.',
  'room-started': "That room's game has started, so nobody else can join.",
  'too-many-tries': 'Too many codes have not worked. Try again in an hour.',
  'too-many-rooms': 'You sit in as many rooms as you can. Leave one first.',
  'room-gone': 'One of your rooms has closed, after thirty days without a move.',
  'room-damaged': "That room is damaged, and I can't read it.",
  'room-newer': 'That room needs a newer version of this skill. Try again later.',
  'you-were-removed': 'The host has removed you from the room.',
  'you-left': 'You have left the room.',
  'own-game': 'Back to your own game.',
  'seat-kept': 'Your seat is kept. To go back, say: go to my room.',
  'seat-back': 'You have your seat back.',
  'lobby-help':
    "Friends join with the room's code, and then the host says: start the game. You can say: what's the code, who is here, my name is, or leave the room.",
  'not-started': "The game hasn't started yet.",
  'already-started': 'The game has already started.',
  'not-your-turn': 'Not yet.',
  'your-turn': 'It is your turn.',
  'not-yet': 'Nothing yet.',
  'nothing-missed': 'You have missed nothing.',
  'landed-late': 'Your earlier command did go through, so I stopped there.',
  'no-partners': 'This game has no partners.',
  'waiting-help':
    'While others play, you can ask about the table, or say wait. Or say stop: your seat is kept, and I will tell you what you missed. If someone stays away, say: let the computer play for them.',
  'started-alone': 'Nobody had joined, and now nobody can. To wait for friends instead, say: open a room.',
  'code-closed': 'The game has started, so it lets no newcomer in.',
  'new-game': 'A new game begins.',
  'deals-missed': 'Whole deals went by.',
  'own-name-only': 'In a room, each gives their own name.',
  'no-undo': 'There is no undo in a room.',
  'no-hints': 'Hints are off in this room. The host can say: hints on.',
  'no-solver': "I don't look at hidden cards in a game with friends.",
  'secret-deal': 'A deal among people has no number.',
  'hints-on': 'Hints are on in this room.',
  'hints-off': 'Hints are off in this room.',
  'bad-name': 'A name has only letters, twenty at most.',
  'name-taken': 'That name is taken here. Choose another.',
  'which-person': 'Say that with the name of someone else at the table. To hear them, ask: who is here.',
  'game-goes-on': "This game isn't over. To give up your seat, say: leave the room.",
  race: 'It is a race: you all have the same deal, and play at your own pace.',
  'lane-done': 'You have finished this deal.',
  'open-hands': 'Everyone here hears every hand. For someone in another home, say: open a room.',
  'own-turn-only': 'Among people, you can only undo within your own turn.',
  'only-in-rooms': 'That is for rooms, and you are all at one speaker.',
  'speaker-kept': 'Your game together is kept. To go on with it, say how many people you are.',
};

const PERSONAL: Readonly<Record<Personal, (name: string | undefined) => string>> = {
  joined: (name) => `${name} has joined`,
  left: (name) => `${name} has left`,
  removed: (name) => `${name} has been removed`,
  'stood-in': (name) =>
    name ? `a computer plays for ${name}, for now` : 'a computer was asked to play for you',
  'passed-over': (name) => `the race does not wait for ${name ?? 'you'}`,
  back: (name) => `${name} is back`,
  'gave-up': (name) => `${name ?? 'you'} gave up this deal`,
  'still-playing': (name) => `${name} is still playing. To go on regardless, say: don't wait for ${name}`,
  turn: (name) => `${name}'s turn`,
  partner: (name) => `${name ?? 'a computer'} will be your partner`,
  racing: (name) => `${name} is still playing`,
  'host-only': (name) => `only the host, ${name}, can do that`,
  'seated-as': (name) => `you are ${name}. To change that, say: my name is, and your first name`,
};

/** Digit by digit, in two groups. The commas slow the voice. */
function codeWords(code: string): string {
  const digits = [...code].map((digit) => number(Number(digit)));
  return `${digits.slice(0, 3).join(', ')}; ${digits.slice(3).join(', ')}`;
}

function roomWords({ game, others }: RoomSummary): string {
  return `${GAMES[game].name} room${others.length > 0 ? ` with ${list(others)}` : ''}`;
}

const STATES: Readonly<Record<RoomSummary['state'], string>> = {
  'your-turn': 'your turn',
  waiting: 'waiting',
  'not-started': 'not started',
  over: 'between games',
};

export function friendsLines(fact: FriendsFact, { brief }: Style): readonly Line[] {
  switch (fact.about) {
    case 'opened':
      return [`your ${GAMES[fact.game].name} room is open`, `friends say: join room ${codeWords(fact.code)}`];
    case 'code':
      return [`the code is ${codeWords(fact.code)}`];
    case 'room':
      return [
        fact.room.state === 'your-turn'
          ? `your turn, in your ${roomWords(fact.room)}`
          : `your ${roomWords(fact.room)}`,
      ];
    case 'turns-in':
      return [
        `it is your turn in ${list(fact.rooms.map((room) => `your ${roomWords(room)}`))}`,
        brief ? '' : 'To play there, say: go to my room.',
      ];
    case 'rooms':
      return [
        ...fact.rooms.map((room) => `${roomWords(room)}: ${STATES[room.state]}`),
        brief ? '' : 'Say: go to my room; or add its game, or a name.',
      ];
    case 'who': {
      const others = fact.names.filter((name) => name !== fact.you);
      const you =
        fact.you &&
        `you are ${fact.you}${fact.host === fact.you ? ', the host' : `, and ${fact.host} is the host`}`;
      return [
        `${GAMES[fact.game].name}, ${others.length > 0 ? `with ${list(others)}` : 'with nobody else yet'}`,
        you ?? '',
      ];
    }
    case 'takes-seat':
      return [`${fact.name} takes the seat`];
    case 'gathered':
      return [
        `you are ${list(fact.names)}`,
        brief ? '' : 'On your turn you can say: my name is, and your first name.',
      ];
    case 'seats':
      return [
        fact.most > 1
          ? `${GAMES[fact.game].name} seats two to ${number(fact.most)} people`
          : `${GAMES[fact.game].name} is for one. To race a friend, open a room`,
      ];
    case 'renamed':
      return [fact.was ? `${fact.was} is now ${fact.name}` : `you are ${fact.name}`];
    case 'won':
      return [`${fact.name ?? 'you'} won in ${count(fact.moves, 'move')}`];
    case 'moves':
      return [`${count(fact.moves, 'move')} in this deal`];
    case 'skipped':
      return [`${count(fact.turns, 'turn')} went by, and then:`];
    default:
      return [
        fact.about in PERSONAL
          ? PERSONAL[fact.about as Personal]('name' in fact ? fact.name : undefined)
          : PLAIN[fact.about as Plain],
      ];
  }
}

const QUESTIONS = {
  code: 'What is the code?',
  start: 'Start the game?',
  again: 'Play again?',
  'give-up': 'Give up this deal?',
  abandon: 'Give up the game that you are playing together?',
  remove: 'Remove them from the room for good?',
  together: 'With everyone here?',
  person: 'Is the other player a person?',
} as const;

/** Whom a player waits for. A screen is told only this, since it checks by itself. */
export function waitingWords({ until, names }: FriendsQuestion & { about: 'wait' }): string {
  if (until === 'guests') return 'Waiting for friends to join.';
  if (until === 'start') return `Waiting for ${names[0]} to start the game.`;
  if (until === 'finish') return `${list(names)} ${names.length > 1 ? 'are' : 'is'} still playing.`;
  return names.length > 1 ? `Waiting for ${list(names)}.` : `${names[0]}'s turn.`;
}

export function friendsPrompt(question: FriendsQuestion, _style: Style): readonly Line[] {
  if (question.about !== 'wait') return [QUESTIONS[question.about]];
  if (question.again) return ['Check again?'];
  if (question.until === 'guests') return ['Wait for them to join?'];
  return question.until === 'start'
    ? [`Wait for ${question.names[0]} to start the game?`]
    : [waitingWords(question), 'Wait?'];
}
