const NO = '(no|no i meant|i meant|no i said|no wait)';

/** Putting a move right, or refusing one. Without samples of their own, Alexa would take these for new moves. */
export const CORRECTIONS = {
  MistakeIntent: [
    '[no] (put|move) (it|that|that card|the card) back',
    'put (it|that) back where it was',
    '[no] not (that|this) (one|card|pile)',
    "[no|that's the|that was the] wrong (one|card|move|pile|column|build|place)",
    "[no] (that's|that was) (wrong|not right|not it)",
    "[no] (that's not|that wasn't) what i (meant|wanted|said)",
    '(never mind|nevermind|never mind that|not there|i changed my mind|you misheard me|you heard me wrong)',
    "(i didn't say that|i didn't ask for that|that isn't what i asked for|you got it wrong|you got that wrong|you misunderstood)",
    'you (moved|played) the wrong (card|one)',
    "that's not where i (wanted|meant) it",
    'no you misheard me',
    'i never asked for that',
  ],
  OtherCardIntent: [`[${NO}] the other {first}`],
  MeantNameIntent: [
    `${NO} [the|my|on|to|from my] {first}`,
    '[no] not that [one] the {first}',
    'i meant to say [the] {first}',
    'you misheard me i said the {first}',
    'not that one i meant the {first}',
    '(sorry i wanted it|that should have gone) on {first}',
    'no i wanted the {first}',
    'no not that pile the {first}',
  ],
  MeantPlayIntent: [`${NO} (play|move|use|to play) [the|my] {thing}`],
  MeantMoveIntent: [`${NO} (play|put|move) the {thing} (on|to) {place}`],
  MeantBareMoveIntent: [`${NO} [the] {first} (on|to) [the] {place}`],
  MeantFromIntent: [`${NO} [play] the {card} from [my] {source}`],
  MeantDiscardIntent: [`${NO} [to] discard (the|my) {card}`],
  // Put right in the same breath, before anything has moved.
  RatherCardIntent: ['(play|move) (the|my) {thing} (i mean|sorry|no wait|no sorry) (the|my) {second}'],
  RatherPlaceIntent: [
    '[put the] {first} on {place} (no|i mean|sorry|no wait|no sorry) {secondPlace}',
    '(play|move) (the|my) {first} to {place} no {secondPlace}',
  ],
  InsteadIntent: ['(use|play) (the|my|a) {first} (instead of|rather than) (the|a) {wildAs}'],
  DeclineIntent: [
    "(don't|do not|never|i don't want to|i can't|i won't) (play|move|discard|use) (the|my|a) {thing}",
    '(not|keep|save|leave|hold on to|hang on to) (the|my) {thing}',
    'leave (the|my) {thing} (alone|where it is|there|for now)',
    "(don't touch|no not|i'd rather not play|better not play|no need to play) (the|my) {thing}",
    'not (on|from|to) [the] {thing}',
    'hold off on the {thing}',
  ],
  DeclineMoveIntent: [
    "(don't|do not|i don't want to|i can't) (play|put|move|discard) the {thing} (on|to) {place}",
    "don't (play|put|move) (the|my) {thing} on the {place}",
    "the {thing} (doesn't|won't|can't) (go|fit) on [the] {place}",
  ],
  DeclineActionIntent: [
    "[no] (don't|don't do that|don't do it|leave it be)",
    "(don't|no don't|i don't want to|i'd rather not) (draw|undo|finish|discard|move|play|move anything|end my turn)",
    '(leave it|no leave it|leave it there|leave it where it is)',
    "let's not",
  ],
} as const;
