// Rooms, and several people at one speaker. Names and codes are read from the sentence as Alexa wrote it, before
// sound-alikes are turned into the words of a game.

import type { Command, GameChoice } from '../play/command.ts';
import type { Wish } from '../play/friends/command.ts';
import { SEAT_NAMES, type SeatNames } from '../play/seats.ts';
import { readNumber } from '../speech/numbers.ts';
import { digitsIn } from './digits.ts';
import type { Pattern, Text } from './patterns.ts';

/** What the reader may know of the people at the table. */
export interface Company {
  /** By seat, from the player's own. */
  readonly names: SeatNames;
  /** Everyone who can be named. Empty when the player is alone. */
  readonly people: readonly string[];
  readonly asksCode?: boolean;
  /** A room's game has yet to start, so "I'm" can only lead to a name. */
  readonly isGathering?: boolean;
}

/**
 * The sentence with each person called as a computer in that seat would be, which the rest of the reader knows. A name
 * may also be a card's, so only those in a question about a person are changed.
 */
export function withSeatNames(sentence: string, company: Company | undefined): string {
  if (!company?.people.length) return sentence;
  const names = company.names.map((name) => name.toLowerCase());
  return sentence.replace(
    /(?<=\b(?:does|did|has|about|can) )\p{L}+(?= (?:have|got|hold|play|do|discard|take|pass|bid|draw|just|left|say|lead)|$)|\p{L}+(?=['’]s\b)/giu,
    (word) => (names.indexOf(word.toLowerCase()) > 0 ? SEAT_NAMES[names.indexOf(word.toLowerCase())] : word),
  );
}

/** Most sentences have none of these, and are not read further here. */
const MAY_BE_SOCIAL =
  /room|race|join|code|friend|people|person|human|miss|\bus\b|\bwe\b|\bmy (?:wife|husb|part|son|daugh|mum|mom|dad|moth|fath|bro|sis|grand|kid|chil|girl|boy|neigh)|together|multi|online|some ?(?:one|body)|each other|who|computer/;

const LEAD = `(?:(?:alexa|okay|ok|so|well|right|um|uh|er|yes|yeah|hi|hello|please|now|then|and|just|actually|oh|(?:can|could|may|shall) (?:i|we|you)|(?:will|would) you|(?:i|we)(?:'d| would)? (?:want|like|love|need|wish) to|i wanna|i'm going to|i'll|let'?s|let us|let me|go ahead and) )*`;
const TAIL = '(?: (?:please|now|then|again|thanks|thank you|for me|for us|alexa|already|yet|so far))*';
const COUNT = '(two|three|four|five|six|seven|eight|\\d+)';
const SOMEONE =
  '(?:(?:a|my|some|another|other|real|a real|our|two|three|four) )?(?:friends?|people|person|humans?|family|mates?|wife|husband|partner|son|daughter|mum|mom|dad|mother|father|brother|sister|grand\\w+|kids?|child|children|\\w+friend|neighbou?r|some ?(?:one|body)(?: else)?|each other)';
const ROOM = '(?:(?:the|this|my|our|that) )?room';
const NAME = '([^ ]+(?: [^ ]+)?)';
const COMPUTER = '(?:(?:the|a) )?(?:computer|bot|robot)';

interface Said {
  /** What the pattern's groups caught. */
  readonly parts: readonly string[];
  choice(): GameChoice;
}

type Way = readonly [say: string, means: Wish['wish'] | ((said: Said) => Wish | Command | undefined)];

function people(count: number, { parts, choice }: Said): Wish {
  const { players, ...rest } = choice();
  const [, bots] =
    /(?:and|with|plus|against) (a|one|two|three|the|\d) (?:computer|bot|robot)/.exec(parts[0]) ?? [];
  const seats = bots ? count + (readNumber(bots) || 1) : /players/.test(parts[0]) ? players : undefined;
  const apart = /against each other|(?:different|opposite) (?:sides|teams)/.test(parts[0]) || undefined;
  return { wish: 'people', people: count, apart, choice: { ...rest, ...(seats && { players: seats }) } };
}

function joining({ parts }: Said): Wish | undefined {
  const code = digitsIn(parts[1] ?? '');
  return code === undefined ? undefined : { wish: 'join', ...(code && { code }) };
}

/** These mean the same wherever the player is. Each is the whole sentence, but for polite words around it. */
const ANYWHERE: readonly Way[] = [
  [
    `how (?:do|can|would) (?:i|we|you) (?:.* room|(?:play|invite|join) (?:.* )?${SOMEONE})|how do rooms work|what(?:'s| is) a room|multi ?player|play online|play together|invite ${SOMEONE}`,
    'how',
  ],
  [
    `(?:open|create|make|start|set up|host|begin|get me)(?: up)? (?:me |us )?(?:a|an|another) (?!(?:\\w+ )*(?:hotel|living|dining|meeting|conference|little|bit of|more|extra) room)(?:[^ ]+ ){0,6}room(?: (?:for|of|to play|with|so) .*)?|(?:open|create|host|new) room(?: for .*)?|host a game(?: of .*)?`,
    ({ choice }) => ({ wish: 'open', choice: choice() }),
  ],
  [
    `(?:join|enter|rejoin|go (?:in)?to|get into|let me into)(?: (?:a|the|my \\w+'s|\\w+'s))?(?: (?:private )?(?:room|game|table))?(?: (?:with|using))?(?: the)?(?: room)?(?: (?:number|code))?(?: is)? (.+)`,
    (said) => ((digitsIn(said.parts[1])?.length ?? 0) >= 3 ? joining(said) : undefined),
  ],
  [
    `(?:(?:the|my) )?(?:room|room code|room number|code)(?: is)? (.+)`,
    (said) => ((digitsIn(said.parts[1])?.length ?? 0) >= 5 ? joining(said) : undefined),
  ],
  [
    `join(?: (?:a|the|another|my \\w+'s|\\w+'s|a friend's))?(?: (?:private )?(?:room|game))?|join ${SOMEONE}|i(?: have|'ve got| got) a (?:room )?code`,
    () => ({ wish: 'join' }),
  ],
  ['join room (.*)', (said) => joining(said) ?? { wish: 'join', code: '?' }],
  [
    `(?:(?:list|read|show|tell)(?: me)? |what are )?my rooms|(?:what|which|how many) rooms (?:am i in|do i have)|where is it my turn`,
    'rooms',
  ],
  [
    `(?:(?:go|get|switch|take me|return|come)(?: back)? (?:to|into)|back to|switch|open|resume|rejoin|enter) (?:(?:my|the|our) )?(?:(\\w+)'s |(?:[^ ]+ ){0,4})rooms?(?: with (\\w+))?|(?:my|next|other|the next|the other) room`,
    ({ parts, choice }) =>
      /(?:living|bed|dining|laundry) room/.test(parts[0])
        ? undefined
        : { wish: 'return', game: choice().game, name: parts[1] ?? parts[2] },
  ],
  [
    `(?:(?:have|start|play|do) )?an? (?:[^ ]+ )?race(?: with [^ ]+(?: [^ ]+)?)?|race (?:my |a )?[^ ]+ at [^ ]+`,
    ({ choice }) => ({ wish: 'open', choice: choice(), race: true }),
  ],
  [`(?:leave|quit|exit|get out of|get me out of) ${ROOM}(?: for good)?`, 'leave'],
  [`what (?:did|have) i miss(?:ed)?|did i miss (?:anything|much)|what i missed`, 'missed'],
  [
    `who(?:'s| is| else is| all is| are)? (?:here|in ${ROOM}|at the table)|who(?:'s| has| have)? joined|has (?:any ?(?:one|body)|${SOMEONE}) joined`,
    'who',
  ],
  [
    `(?:(?:what(?:'s| is| was)|say|repeat|tell me|give me|read(?: me)?|remind me of) )?(?:the|my|our) (?:room )?code|(?:what(?:'s| is) the )?room (?:code|number)|code`,
    'code',
  ],
  [
    `(?:let|have|get|make) ${COMPUTER} (?:to )?(?:play|stand in|take over|sit in|fill in) for ${NAME}`,
    standIn,
  ],
  [
    `(?:(?:play|start|deal|begin|new game|a game|new)(?: .*?)? |.+ (?:for|with) |(?:for|with) |there(?: are|'s|'re) |we(?: are|'re) )?${COUNT} (?:people|persons|humans|human players|of us)(?: (?:here|and|with|plus|against|at|on|for|playing|want|to) ?.*)?`,
    (said) =>
      /\b(?:table for|reservation|book|recipe|serves?|dinner)\b/.test(said.parts[0])
        ? undefined
        : people(readNumber(said.parts[1]), said),
  ],
  [
    `(?:play|start a game|have a game)(?: .+?)? (?:with|against) (${SOMEONE})(?: and (${SOMEONE}))?( (?:here|at home|on this \\w+|and .*))?`,
    // A friend may be anywhere. Family is taken to be in the room.
    (said) =>
      /friend|people|mate|some|family|kids|children/.test(said.parts[1]) && !said.parts[3]
        ? { wish: 'how' }
        : people(said.parts[2] ? 3 : 2, said),
  ],
];

function standIn({ parts: [, ...names] }: Said): Wish {
  const name = names.find(Boolean)?.replace(/'s$/, '');
  return { wish: 'stand-in', name: name && !/^(?:him|her|them|their|his)$/.test(name) ? name : undefined };
}

/** Alone, these words mean something else, or nothing. */
const IN_COMPANY: readonly Way[] = [
  ['start the (?:game|match|race)', 'start'],
  [
    `wait(?: for (?:it|my turn|him|her|them|\\w+))?|keep waiting|i'll wait|check|check (?:for news|the room)`,
    'wait',
  ],
  [
    `catch me up|any(?:thing)? news?|what(?:'s| is) new|(?:has|did) (?:he|she|they|any ?(?:one|body)) (?:play|move|go|played|moved|gone)|update me|refresh|is it my (?:turn|go)|my turn yet`,
    'missed',
  ],
  [
    `who(?:'s| is) (?:playing|the host)|who am i(?: playing(?: with| against)?)?|what(?:'s| is) my name`,
    'who',
  ],
  [
    `(?:our names are|we(?: are|'re) called) (.+ and .+)`,
    ({ parts }) => ({ wish: 'name', names: parts[1].split(/ and | /) }),
  ],
  [
    `(?:my name(?:'s| is)|call me(?! (?:when|if|back|later|a|an)\\b)|i(?:'m| am) called|change my name to|set my name to|rename me(?: to)?) (.+?)`,
    ({ parts }) => ({ wish: 'name', names: [parts[1]] }),
  ],
  [
    `(?:(?:turn|switch) )?hints (on|off)|(?:turn|switch) (on|off) (?:the )?hints|(allow|enable|disable|no|forbid) hints`,
    ({ parts }) => ({ wish: 'hints', on: parts.some((part) => /^(?:on|allow|enable)$/.test(part)) }),
  ],
  [`(?:(?:we )?play )?against each other|(?:give me )?(?:a|the) computer (?:as (?:my )?)?partner`, 'partner'],
  [`(?:leave|quit) (?:the|this) (?:table|race)|give up my seat`, 'leave'],
  ['play (?:alone|on my own|by myself)', 'alone'],
  [`(?:i )?(?:give up|resign|concede)(?: this (?:deal|game|one))?`, 'give-up'],
  [
    `(?:let|have) ${COMPUTER} (?:take over|stand in)|(?:give|hand) ${NAME} seat to ${COMPUTER}|replace ${NAME} with ${COMPUTER}|(?:don't|do not) wait for ${NAME}|(?:go|carry) on without ${NAME}`,
    standIn,
  ],
];

/** Once there are cards, "deal" and "start again" are for the game to read. */
const GATHERING: readonly Way[] = [
  [
    `(?:start|begin|deal)(?: (?:the|our|this))?(?: (?:game|match|race|cards|playing|it))?|(?:we(?:'re| are)|every ?(?:one|body)(?:'s| is)) (?:all )?(?:ready|here)`,
    'start',
  ],
];

/** These are about people only if the name is someone's. */
function ofPeople(isHere: (name: string) => boolean): Way[] {
  const named =
    (wish: 'remove' | 'stand-in' | 'partner'): Way[1] =>
    ({ parts }) =>
      // One who has left is no longer among the people, but can still be removed from the room.
      isHere(parts[1]) || (wish === 'remove' && parts[0].endsWith(' room'))
        ? ({ wish, name: parts[1] } as Wish)
        : undefined;
  const renaming = ({ parts }: Said): Wish | undefined =>
    isHere(parts[1]) ? { wish: 'name', of: parts[1], names: [parts[2]] } : undefined;
  return [
    [
      `(?:remove|kick out|kick|throw out|ban) ([^ ]+)(?: out)?(?: (?:from|of) (?:the game|${ROOM}))?`,
      named('remove'),
    ],
    [`(?:make |i want )?([^ ]+) (?:is |as |to be )?my partner`, named('partner')],
    [`(?:my partner is|partner(?: me)? with) ([^ ]+)`, named('partner')],
    [`(?:replace|skip|stand in for|play for|take over for) ([^ ]+)`, named('stand-in')],
    [
      `(?:has|did) ([^ ]+) (?:played|moved|gone|joined|finished|started|play|move|go|join)`,
      ({ parts }) => (isHere(parts[1]) ? { wish: 'missed' } : undefined),
    ],
    [
      `how(?:'s| is) ([^ ]+) (?:doing|getting on)`,
      ({ parts }) => (isHere(parts[1]) ? { kind: 'ask', query: { about: 'score' } } : undefined),
    ],
    [`(?:call|rename) ([^ ]+)(?: to| as)? ([^ ]+)`, renaming],
    [`([^ ]+?)(?:'s name is| is called) ([^ ]+)`, renaming],
  ];
}

const compiled = new Map<string, RegExp>();

function commandIn(line: string, ways: readonly Way[], choice: () => GameChoice): Command | undefined {
  for (const [say, means] of ways) {
    if (!compiled.has(say)) compiled.set(say, new RegExp(`^(?:${say})$`));
    const parts = compiled.get(say)?.exec(line);
    const wish = parts && (typeof means === 'string' ? ({ wish: means } as Wish) : means({ parts, choice }));
    if (wish) return 'kind' in wish ? wish : { kind: 'friends', ...wish };
  }
  return undefined;
}

/** Nobody asks for a room at such length, and the patterns are not for long texts. */
const LONGEST_WISH = 160;
/** In company, a sentence with none of these is a move or a question. */
const MAY_BE_OF_COMPANY =
  /start|begin|deal|ready|here|wait|check|doing|getting on|catch|new|did|has|update|refresh|my (?:turn|go|seat|own)|name|call|hints|leave|quit|alone|myself|give|resign|concede|hand \w+'s|replace|partner|each other|without|remove|kick|throw|ban|skip|\bfor\b|bot/;

const INTRODUCTION = /^(?:(.+?) (?:and )?)?(?:my name(?:'s| is)|i'm|i am|call me) ([^ ]+)$/;
const NO_NAME =
  /...ing$|...ed$|^(?:ready|home|later|here|back|done|in|sorry|good|fine|okay|ok|lost|alone|stuck|new|it|fun|slow|wrong)$/;

export function aboutFriends(
  sentence: string,
  text: Text,
  company: Company | undefined,
  choiceIn: (text: Text) => GameChoice | undefined,
): Command | undefined {
  const said = sentence.toLowerCase().replaceAll('’', "'");
  const isInCompany = Boolean(company?.people.length) && MAY_BE_OF_COMPANY.test(said);
  if (
    said.length > LONGEST_WISH ||
    !(company?.asksCode || company?.isGathering || isInCompany || MAY_BE_SOCIAL.test(said))
  )
    return undefined;
  const line = said
    .replace(/[\s,.;:!?]+/g, ' ')
    .trim()
    .replace(new RegExp(`^${LEAD}|${TAIL}$`, 'g'), '');
  const code = company?.asksCode && digitsIn(line.replace(/^(?:it's|it is|the code is|room|code) /, ''));
  const isHere = (name: string): boolean =>
    Boolean(company?.people.some((each) => each.toLowerCase() === name));
  const ways = [
    ...ANYWHERE,
    ...(isInCompany ? [...ofPeople(isHere), ...IN_COMPANY] : []),
    ...(company?.isGathering ? GATHERING : []),
  ];
  const choice = (): GameChoice => choiceIn(text) ?? {};
  const [, first, name] = INTRODUCTION.exec(line) ?? [];
  const joined = first ? commandIn(first, ways, choice) : undefined;
  if (joined?.kind === 'friends' && joined.wish === 'join') return { ...joined, name };
  if (name && !first && company?.isGathering && !NO_NAME.test(name))
    return { kind: 'friends', wish: 'name', names: [name] };
  return code ? { kind: 'friends', wish: 'join', code } : commandIn(line, ways, choice);
}

export const FRIENDS_SAMPLES: readonly Pattern[] = [
  `open a [private] room [for (a quick game|three players|cat and mouse|klondike)]|join a room|play with a friend
    |join room (four one seven two two nine|eight zero five six three three|nine oh one five eight two)
    |three six one oh seven four|what is the code|start the game|who is here|what did i miss|leave the room`,
  `my rooms|go to my room|check again|is it my turn|hints (on|off)|let the computer play for (her|him|owl|panda)
    |remove (panda|tiger|rabbit|dolphin)|my name is (maria|james|priya|chen|fatima|oliver)`,
  `(two|three|four) people [and a computer]|i want to play against my (wife|husband|son|sister)|i give up`,
];
