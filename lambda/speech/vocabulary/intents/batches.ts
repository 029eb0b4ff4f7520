import { THE } from './words.ts';

const THEN = '(then|and then|and)';
const THROUGH = '(through|thru|through to|up through|all the way to|all the way up to|until)';
const KEEP_GOING = '(keep going|keep playing|carry on|continue|keep on going|go on from there)';
const UNTIL = '(until|till)';
const DRAW_ON =
  '(draw|keep drawing|draw cards|flip|keep flipping|keep turning|deal|keep dealing|go through the deck|go through the stock)';
const EVERYTHING =
  '(all|everything|all the cards|everything you can|everything i can|all you can|all possible cards|whatever you can|what you can|all cards|them all|every card|anything you can)';
const FOUNDATIONS = '(foundation|foundations|ace piles|aces)';
const CARDS =
  '(a card|another card|the next card|a new card|one more|one more card|another|another one|the next one|again|cards|more cards)';

/** Drawing, and several moves on one command. */
export const BATCHES = {
  DrawIntent: [
    'draw [please|next|more]',
    `(draw|drawer|flip|turn|turn over|flip over|deal|deal me) ${CARDS}`,
    '(drawer|drew|drawn|flip|deal|hit|hit me|turn|twist|turn over|flip over|GB,AU:turn one over)',
    '(turn|flip) (a card|the next card|another card|the next one|another) (over|up)',
    '(draw|flip|turn|turn over|deal) [a card|the next card|the top card] (from|off) the (stock|stalk|deck|pile|talon|draw pile|pack|stock pile)',
    'draw from (stock|deck)',
    '(give me|get me|pull|i need|i want|can i have|can i get|can i draw|show me) (another card|a new card)',
    '(give me|pull|can i draw|can i have) a card',
    '(another|new|one more|fresh) card',
    '(turn|flip|draw) the top card',
    "(i'll|let's|let me) draw",
    'can i draw',
    '(tap|hit) the (deck|stock)',
    'next card from the (stock|deck)',
    'IN:open (a|the next|another) card',
  ],
  DrawCountIntent: [
    '(draw|flip|turn|deal|turn over|flip over|deal me) {count} [cards|card|more cards]',
    '(draw|flip|turn|turn over|deal) the next {count} [cards]',
    'draw {count} cards from the (stock|deck)',
    '(draw|flip|deal) {count} times',
    '(next|another) {count} cards',
    'give me {count} [more] cards',
    'turn {count} cards over',
  ],
  RecycleIntent: [
    '(turn over|flip|flip over|recycle|reset|turn) the (waste|waste pile|waist|discard pile|discards)',
    '(turn|flip) the (waste|waste pile|deck|stock|pile|pack) (over|back|back over)',
    '(turn over|flip over|recycle|reset|refill|reload|restart) the (deck|stock|pack|talon)',
    'recycle [the cards]',
    '(go|run) through the (deck|stock|pack) again',
    'start the (deck|stock) (again|over)',
    'put the waste back [in the stock]',
  ],
  DrawUntilIntent: [
    `${DRAW_ON} ${UNTIL} (i can play|i can move|something fits|there's a move|i get a playable card|i have a move)`,
    `(draw|keep drawing) ${UNTIL} (i can play something|i can play a card|something is playable|you find something|you find a card i can use|something plays|something works|a card fits|something useful comes up|i get something|one fits|something turns up|i can go|playable|we hit something i can use|there is something to play|i can make a move|i can do something)`,
    '(keep|continue|carry on|keep on) (drawing|flipping|dealing|turning cards)',
    '(skip|draw|go|jump|skip ahead|fast forward|flip) to the next (playable|useful|usable) card',
    '(find|find me|get me) (a|the next) (playable|useful) card',
    'find me a card (i can play|that fits) in the (stock|deck)',
    '[draw to the] next playable [card]',
    'draw until',
    'auto draw',
    `keep going ${UNTIL} (i can play|something fits)`,
  ],
  AllUpIntent: [
    `(play|move|send|put) ${EVERYTHING} (up|home|to the ${FOUNDATIONS})`,
    `(play|move|send|put) (all|everything) (up to|on|onto) the ${FOUNDATIONS}`,
    `(put|send|move) up ${EVERYTHING}`,
    `(all|everything) (up|to foundation|to foundations|to the ${FOUNDATIONS})`,
    '(send|put|move) up (everything|anything|all the cards|whatever) [that] (can go|fits|will go)',
    '(send|put|move|play) (everything|anything|every card|all the cards|whatever) [that] (can go|fits|is possible) (up|to the foundations)',
    '(send|put|move|play) (all the|all my|the|any) safe cards up',
    '(fill|build up|fill up) the foundations',
    'make all [the] foundation moves',
    '(collect|sweep) [all|the cards]',
  ],
  KeepGoingIntent: [
    '[and] keep (going|playing|on going|it going)',
    '(play|make) (all|the rest of) the (obvious|easy|forced) (moves|ones)',
    'play (everything|all) [i can|you can]',
    'play on',
  ],
  FinishIntent: [
    'finish [it|the game|up|it off|it up|this game|off|the rest]',
    '(auto|automatically) (finish|complete|play) [the game]',
    '(autocomplete|autofinish|autoplay)',
    'finish [the game] automatically',
    'complete (it|the game)',
    'play (it|the game|the rest) out',
    '(play|do) the rest',
    'wrap it up',
  ],
  PlayKeepGoingIntent: [
    `[play|move] ${THE} {thing} and ${KEEP_GOING}`,
    '[play] the {thing} (then|and then) keep going',
  ],
  MoveKeepGoingIntent: [
    '[play|move|put] [the] {first} (on|to) [the] {place} and (keep going|carry on|continue|keep playing)',
    'play my {first} on {place} (and|then) keep going',
  ],
  SendUpKeepGoingIntent: ['[put|send|move|play] [the] {thing} up and (keep going|carry on|continue)'],
  RunIntent: [
    `[play] ${THE} {card} ${THROUGH} [the] {lastCard}`,
    '(play from|run|put down|lay down|play everything from) {card} through {lastCard}',
  ],
  RunToIntent: [
    `[play|put] ${THE} {card} (through|to|up to) {lastCard} (on|onto) {place}`,
    `(play|put|move) the {card} ${THROUGH} the {lastCard} (on|to) {place}`,
    '(play from|run|lay|play everything from) {card} (through|to) {lastCard} on {place}',
    'on {place} play {card} through {lastCard}',
  ],
  CountOffIntent: ['[play] [the|my] {rank} {secondRank} {thirdRank}'],
  CountOffToIntent: ['[play|put] [the|my] {rank} {secondRank} {thirdRank} on {place}'],
  ChainIntent: [
    `[play] ${THE} {first} ${THEN} [play] ${THE} {second}`,
    '(play|use|move) (the|my|a) {first} (followed by|and after that) (the|my|a) {second}',
    '(play|use|move|put down) (the|my|a) {first} (then|and) [use|move] (the|a) {second}',
    'first [play] the {first} then (the|my) {second}',
    'play the {first} first then (the|my) {second}',
  ],
  ChainFirstToIntent: [`[play|put] [the] {first} (on|to) {place} ${THEN} [play] ${THE} {second}`],
  ChainSecondToIntent: [
    '[play] [the] {first} (then|and then) [play|put] [the|my] {second} (on|to) {secondPlace}',
  ],
  ChainBothToIntent: ['[play|put|move] [the|my] {first} and [the|my] {second} (on|to) {place}'],
  ChainEachToIntent: [
    `[play|put|move] [the] {first} (on|to) {place} ${THEN} [the] {second} (on|to) {secondPlace}`,
    '(play|put|move) (the|my) {first} on [the] {place} (then|and) (play|put|move) (the|my) {second} on [the] {secondPlace}',
  ],
  LongChainIntent: [
    '[play] [the] {first} (then|and) [the] {second} (then|and|and then) [the|my] {third}',
    '[play] [the] {first} [the] {second} (and|then) [the|my] {third}',
    'play the {first} then play the {second} then play my {third}',
  ],
  LongChainToIntent: [
    '[play|put] [the] {first} [and] {second} and {third} on {place}',
    '[play] [the] {first} then {second} then {third} on {place}',
  ],
  ChainDiscardIntent: [`[play] ${THE} {first} ${THEN} discard (the|my|a) {card}`],
  ChainDiscardNumberIntent: [`[play] ${THE} {first} (then|and) discard {card}`],
  ChainToDiscardIntent: ['[play|put] [the|my] {first} on {place} (then|and) discard (the|my) {card}'],
} as const;
