// Words that count alike, so that what is learnt of one holds for all.

import type { Pattern } from './patterns.ts';
import { FACE, NUMBER, ORDINAL, PERSON_NAME, SOMEONE, SUIT } from './words.ts';

/** A word of one of these is known only by its class. */
const NAMES: Readonly<Record<string, Pattern>> = {
  rank: `${NUMBER.replace('one|', '')}|${FACE}|wild`,
  suit: SUIT,
  colour: 'red|black',
  nth: ORDINAL,
  rival: PERSON_NAME,
};

/** A word of one of these is known both as itself and by its class. */
const PARTS: Readonly<Record<string, Pattern>> = {
  NOT: 'not|never|nor|neither|without|nothing|hardly|no',
  WE: 'i|we',
  YOU: 'you',
  ASK: 'what|which|where|how|why|who|whose|whether',
  THEY: `rival|${SOMEONE}|him|her|his|their`,
  IT: 'it|that|this|them|there|here|those|these|one|me|us',
  THE: 'the|my|a|an|your|our|another|any|some|every|each',
  IS: "is|are|am|be|'s|has|have|does|do",
  WAS: `was|were|been|had|did|said|told|thought|drew|threw|took|gave|went|came|got|saw|made|won|lost|kept|left|held
    |found|meant|knew|forgot|led|stole|gone|done|taken|seen|drawn|thrown|used`,
  CAN: 'can|could|should|would|might|may|must|ought',
  WILL: 'will|shall|going|want|need|let|better',
  IF: 'if|when|whenever|unless|until|maybe|perhaps|or|except|wish|hope|suppose|wonder|before|after|once',
  LATER:
    'later|tomorrow|yesterday|earlier|always|usually|often|sometimes|ago|tonight|eventually|nearly|almost|ever',
  AND: 'and|then|plus|also|next',
  SO: 'so|but|because|since|anyway|though|as|while|cause|cos',
  OKAY: `okay|right|well|now|yes|hey|sorry|actually|wow|lovely|great|good|nice|fine|cool|sure|perfect|thanks|oops|whoops
    |brilliant|excellent|wait|gosh|dear|ugh|ha|phew`,
  ON: 'on|onto|to|in|into|from|of|off|for|with|at|by|about|under|over|than|like',
  UP: 'up|down|out|back|away|again|instead',
  CARD: 'rank|suit|colour|nth|card|cards|trumps|low|high',
  PILE: 'stock|deck|hand|build|builds|discard|discards|waste|foundation|foundations|column|columns|pile|piles|trick',
  PLAY: 'play|put|move|draw|flip|turn|send|use|lead|pass|bid|throw|take|keep|undo|go|get|give|make',
  TELL: 'tell|read|say|show|list|remind|describe|check|know|hear|repeat|explain',
};

/** Words of like sense. Any two senses in a sentence count as a pair, however far apart they stand. */
const SENSES: Readonly<Record<string, Pattern>> = {
  who: 'who|whose|anyone|anybody|someone|somebody',
  others: 'rival|they|them|others|everyone|everybody|he|she|each|opponent|opponents|player|players',
  own: 'i|my|mine',
  many: 'many|much|count|number|tally|size',
  what: 'what|which',
  suit: 'suit|colour',
  rank: 'rank',
  trumps: 'trumps|ruff|ruffed|ruffing|trumped',
  hold: 'holding|hold|hand|dealt|got',
  gone: 'gone|played|fallen|dropped|seen|appeared|appearance|shown|went|used|already|earlier',
  left: 'left|still|remaining|remain|remains|unseen|unplayed|outstanding|missing|unaccounted|lurking',
  took: 'took|taken|won|captured|collected|picked|landed|swept|scooped|made|haul',
  wins: 'winning|taking|win|beat|highest|top|ahead',
  trick: 'trick|tricks',
  last: 'last|previous|before|that',
  now: 'now|current|currently|moment|far|this',
  led: 'led|lead|leading|opening|follow|following|match|matching',
  table: 'table|down|middle|pile|showing|discard',
  bid: 'bid|bidding|bidder|auction|contract|declarer|outbid',
  points: 'points|point|penalty|damage',
  score: 'score|scores|total|totals|overall|altogether|standings|scoreboard',
  passed: 'pass|passed|passing|gave|given|giving|received|receive|receives|sent|handed',
  turn: 'turn|go|next|after|first|dealer|order|direction|way|clockwise',
  void: 'void|voids|out|dry|run|short|stopped|failed',
  broken: 'broken|break|open|locked|yet',
  team: 'partner|partners|team|teams|teammate|side|paired|pairs',
  rules: 'rule|rules|variant|variants|variations|version|options|using|target|limit',
  legal: 'legal|allowed|permitted|playable|can|may|able|fits|fit|choices',
  advice: 'should|best|suggest|recommend|advice|would|safest|wise',
  stock: 'stock|deck',
  not: 'not|no',
};

let known: readonly Map<string, string>[] | undefined;

function tables(): readonly Map<string, string>[] {
  known ??= [NAMES, PARTS, SENSES].map((classes) => {
    const table = new Map<string, string>();
    for (const [name, words] of Object.entries(classes).reverse())
      for (const word of words.match(/[a-z']+/g) ?? []) table.set(word, name);
    return table;
  });
  return known;
}

export function classedWords(words: readonly string[], games: Pattern): string[] {
  const names = games.split('|');
  return words.map(
    (word) =>
      tables()[0].get(word) ?? (names.includes(word) ? 'gamename' : /^\d/.test(word) ? 'number' : word),
  );
}

/** Roughly, a classed word's part of speech. */
export function partOf(word: string): string {
  return tables()[1].get(word) ?? (/..ed$/.test(word) ? 'WAS' : /...ing$/.test(word) ? 'ING' : 'WORD');
}

export function sensesOf(words: readonly string[]): string[] {
  const senses = [...new Set(words.flatMap((word) => tables()[2].get(word) ?? []))].sort();
  return senses.flatMap((sense, at) => [
    `=${sense}`,
    ...senses.slice(at + 1).map((other) => `${sense}+${other}`),
  ]);
}
