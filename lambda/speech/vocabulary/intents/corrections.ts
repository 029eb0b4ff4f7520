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
  ],
  OtherCardIntent: [`[${NO}] the other {first}`],
  MeantNameIntent: [`${NO} [the|my|on|to|from my] {first}`],
  MeantPlayIntent: [`${NO} (play|move|use|to play) [the|my] {thing}`],
  MeantMoveIntent: [`${NO} (play|put|move) [the] {thing} (on|to) {place}`],
  MeantBareMoveIntent: [`${NO} [the] {first} (on|to) [the] {place}`],
  MeantFromIntent: [`${NO} [play] the {card} from [my] {source}`],
  MeantDiscardIntent: [`${NO} [to] discard (the|my) {card}`],
  DeclineIntent: [
    "(don't|do not|never|i don't want to|i can't|i won't) (play|move|discard|use) (the|my|a) {thing}",
    '(not|keep|save|leave|hold on to|hang on to) (the|my) {thing}',
  ],
  DeclineMoveIntent: [
    "(don't|do not|i don't want to|i can't) (play|put|move|discard) (the|my) {thing} (on|to) [the] {place}",
    "the {thing} (doesn't|won't|can't) (go|fit) on [the] {place}",
  ],
} as const;
