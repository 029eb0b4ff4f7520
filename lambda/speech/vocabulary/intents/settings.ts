import type { Pattern } from '../pattern.ts';
import { READ } from './words.ts';

function switched(thing: Pattern, state: 'on' | 'off'): Pattern[] {
  const verbs =
    state === 'on' ? '(enable|activate|i want|use)' : "(disable|deactivate|no|no more|i don't want|stop)";
  return [
    `[turn|turn the|switch] ${thing} ${state}`,
    `(turn|switch) ${state} [the] ${thing}`,
    `${verbs} ${thing}`,
    `(can i have ${thing}|turn ${thing} back) ${state}`,
  ];
}

function mode(name: Pattern, of: Pattern): Pattern[] {
  return [
    `${name} ${of}`,
    `(use|switch to|i want|give me|go back to) ${name} detail`,
    `set (detail|the detail level|verbosity) to ${name}`,
    `(detail|verbosity) ${name}`,
  ];
}

const REPLIES = '(mode|detail|details|replies|answers|descriptions)';
const SOUNDS = '(sounds|sound|sound effects|effects|noises|beeps)';
const PICK_AND_PLACE = '(pick and place|pick and place mode|pick n place)';
const SAFE_UP =
  '(safe cards|safe cards up|auto foundation|auto play|automatic moves|auto moves|automatic foundation moves|auto up|safe moves)';
const WINNABLE = '(winnable|solvable) (deals|games)';
const SPEAK = '(speak|talk|go|read)';

/** Each saved setting, in plain phrases. */
export const SETTINGS = {
  FasterIntent: [
    `[${SPEAK}] [a bit|a little|much|even] (faster|quicker)`,
    '(speak|talk) (more quickly|fast|quickly)',
    'speed (up|it up|things up|up your voice|up the speech)',
    "(you're|you are) [talking|speaking|going] too (slow|slowly)",
    "(you talk|you speak|that's|it's) (too|to) (slow|slowly)",
    "you're talking to slow",
    'too slow',
    '(increase|raise|turn up) (the|your) (speed|speech rate|speaking rate|pace|rate)',
    '(hurry up|pick up the pace|faster speech|faster voice|can i have it faster)',
    "don't (talk|speak) so (slow|slowly)",
    'faster than that',
    '(get a move on|chop chop)',
  ],
  SlowerIntent: [
    `[${SPEAK}] [a bit|a little|much|even] slower`,
    '(speak|talk|go) (more slowly|slowly|slow)',
    'slow (down|it down|things down|down your voice|down the speech)',
    "(you're|you are) [talking|speaking|going] too (fast|quickly|quick)",
    "(you talk|you speak|that's|it's) (too|to) (fast|quickly)",
    "you're talking to fast",
    '(too|not so) fast',
    '(decrease|lower|reduce|turn down) (the|your) (speed|speech rate|speaking rate|pace|rate)',
    "(slowly|slower speech|slower voice|i can't keep up|can i have it slower)",
    "don't (talk|speak|go) so fast",
    'take it (slower|slow|slowly)',
    'not so (quick|quickly)',
    'say (it|that) [again] slower',
    'slower than that',
    "i can't keep up with you",
  ],
  UsualRateIntent: [
    '[talk at|speak at|go back to] (normal|regular|usual|default) (speed|pace|rate)',
    '(reset|restore) (the|your) (speed|speech rate|pace)',
    '(speak|talk) normally',
    '[set the] (speed|speech rate) [to] normal',
  ],
  FastestIntent: [
    '[talk at|speak at] (top|full|maximum|max|fastest) speed',
    '(talk|speak) as fast as (you can|possible)',
    'fastest',
  ],
  SlowestIntent: [
    '[talk at|speak at] (slowest|minimum) speed',
    '(talk|speak) as (slowly|slow) as (you can|possible)',
    'slowest',
  ],
  BriefIntent: [
    ...mode('(brief|short|terse|concise|minimal)', REPLIES),
    '[be] (brief|terse|concise)',
    'keep (it|things|your answers) (short|brief|simple)',
    "(you talk|you say|you're talking) (too|to) much",
    "[you're] too (wordy|chatty|verbose|talkative)",
    "(don't talk|stop talking|don't say) so much",
    '(too much talking|too many words|just the basics|just the essentials|cut the chatter|get to the point)',
    '(quit|stop) being so (wordy|chatty)',
    'turn on brief mode',
    'give me the short version',
    'cut the (waffle|talk|chat)',
    'no need to (say|talk) so much',
    '(tell me|say) the minimum',
  ],
  NormalDetailIntent: [
    ...mode('(normal|regular|medium|usual)', '(detail|details|replies|answers|descriptions|verbosity)'),
    'turn off (brief|verbose) mode',
    '(brief|verbose) mode off',
    'normal amount of detail',
    '(put|set) the detail back to normal',
  ],
  FullDetailIntent: [
    ...mode('(full|verbose|detailed|long|maximum)', REPLIES),
    '[be] (verbose|detailed)',
    'full',
    '(give me|i want|tell me) all the details',
    '(describe|explain|tell me) everything in (full|detail)',
    'turn on (verbose|full|detailed) mode',
  ],
  MoreDetailIntent: [
    '[give me|i want|i need|use|can i have] more (detail|details|information|words|description)',
    'be more (detailed|descriptive|verbose|talkative|specific)',
    '(say|talk) more',
    '[give me] longer (answers|replies|descriptions)',
    "(you're|that's) too (brief|terse|short)",
    '(increase|turn up) the (detail|verbosity)',
    '(explain|describe) more',
    'tell me more each time',
    'give me more detail as you go',
  ],
  LessDetailIntent: [
    '[give me|i want|use|can i have] (less|fewer) (detail|details|information|words|talk|talking|chatter)',
    'be (less wordy|less chatty|less verbose|briefer|more brief|more concise)',
    '(say|talk|speak) less',
    '[give me] (shorter|briefer) [answers|replies|descriptions]',
    '(too much|not so much) (detail|information)',
    '(decrease|reduce|turn down) the (detail|verbosity)',
    'make (it|your answers) shorter',
    'cut (down|back) on the (talking|detail|chatter)',
    'cut the detail',
    'tell me less',
  ],
  SoundsOnIntent: [
    ...switched(SOUNDS, 'on'),
    'unmute [the sounds]',
    '(play|with|bring back the|i miss the) (sounds|sound effects)',
    '(put|i want) the sounds back [on]',
    "i'd like (sounds|sound effects)",
  ],
  SoundsOffIntent: [
    ...switched(SOUNDS, 'off'),
    `(mute|silence|kill|cut|lose|remove|get rid of) the ${SOUNDS}`,
    '(mute|play without sounds|without sound effects|stop making noises|stop playing sounds)',
    "(don't play|i don't like the) (sounds|sound effects)",
    'the sounds are annoying',
    'enough [with the] (sounds|sound effects)',
    "i don't need the sounds",
  ],
  PickAndPlaceOnIntent: [
    ...switched(PICK_AND_PLACE, 'on'),
    `[switch to] ${PICK_AND_PLACE}`,
    'let me (choose|pick) where (cards|the cards|each card) (go|goes)',
    'always ask me where',
  ],
  PickAndPlaceOffIntent: [
    ...switched(PICK_AND_PLACE, 'off'),
    '[switch to|use] tap to (move|play)',
    'stop asking me where',
    '(place|play) cards (straight away|at once|immediately)',
  ],
  SafeUpOnIntent: [
    ...switched(SAFE_UP, 'on'),
    '(send|put|move|play) [safe] cards (up|to the foundations) (automatically|by themselves)',
    '(automatically|always) (send|put|move|play) (cards|safe cards|the aces) (up|to the foundations)',
    '(send|put|move|play) [the] aces [up] automatically',
    '[let] safe cards go up [by themselves|automatically]',
    '(send|put) safe cards up',
    'auto move cards (up|to the foundations)',
  ],
  SafeUpOffIntent: [
    ...switched(SAFE_UP, 'off'),
    "don't (send|put|move|play) [safe] cards (up|to the foundations) [automatically]",
    'stop (sending|putting|moving|playing) [safe] cards (up|to the foundations) [automatically]',
    "(don't move|stop moving|don't play|stop playing) [my] cards automatically",
    "(i'll|let me) (send|put|move) [the] cards up myself",
    'stop putting my cards up [by yourself]',
  ],
  WinnableOnIntent: [
    ...switched(WINNABLE, 'on'),
    `[only|deal only|only deal|give me|only give me|always deal|switch to|i only want] ${WINNABLE}`,
    `${WINNABLE} only`,
    '(only deal|only give me|deal me) (games|deals) (i can win|that can be won|that are winnable)',
    'make (every|the) (deal|game) winnable',
    '(turn off|no more|no) random deals',
  ],
  WinnableOffIntent: [
    ...switched(WINNABLE, 'off'),
    '[give me|allow|use|switch to|i want|turn on|deal] (any deal|any deals|random deals|random games|all deals|unwinnable deals)',
    '(any deal|random deals) on',
    '(deal|shuffle) (randomly|at random)',
    'any deal (is fine|will do)',
  ],
  LevelIntent: [
    '(set|change|switch|put) [the] (difficulty|level|opponents|opponent|computer|difficulty level) to {level}',
    'make (the opponents|the computer|my opponent|my opponents|mouse|the game) {level}',
    '(difficulty|level) {level}',
    '(put it on|play on|can i play on) {level} [mode]',
  ],
  HarderIntent: [
    'play your (best|hardest)',
    '[make it|make the game|make the computer|make the opponents|make my opponent|make mouse|play] (harder|tougher|more difficult|smarter|stronger|more challenging)',
    '[i want a|give me a] (harder|tougher|stronger|better) (opponent|opponents|level|game)',
    "[this is|it's|the computer is|you're] too easy",
    '(increase|raise|turn up) the (difficulty|level)',
    'i want more of a challenge',
  ],
  EasierIntent: [
    '[make it|make the game|make the computer|make the opponents|make my opponent|make mouse|play] (easier|less difficult|weaker|simpler)',
    '[i want an|give me an] (easier|weaker) (opponent|opponents|level|game)',
    "[this is|it's|the computer is|you're] too (hard|difficult|good|tough)",
    '(decrease|lower|reduce|turn down) the (difficulty|level)',
    '(go|take it) easy on me',
    "(the computer is|mouse is|you're) too (clever|smart|strong)",
  ],
  SettingsIntent: [
    `[my|the|(${READ}|what are|list|change|open|go to) (my|the)] settings`,
    '[read my|what are my] (preferences|current settings)',
    '(options|change settings|settings menu|what settings are there|what can i change|how are you set up)',
    `what's (the|my) (speed|speech rate|detail level|difficulty|level|difficulty level|verbosity) [set to]`,
    '(what|which) (level|difficulty|speed|mode) (am i on|is this|is it|are we on|am i playing)',
    '(are|is) [the] (sounds|sound|pick and place|safe cards|winnable deals|auto play) (on|off)',
    'how fast are you talking',
    'change the (difficulty|level|speed|detail)',
    '(read|list) the options',
  ],
} as const;
