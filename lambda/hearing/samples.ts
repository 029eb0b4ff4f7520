// Sentences for the model's slots. They steer Alexa's speech recognition, and set how long a slot's value may
// be; the reader does not use them.

import type { Locale } from './intents.ts';
import type { Pattern } from './patterns.ts';

export const SHARED_SAMPLES: readonly Pattern[] = [
  `[please|can you|oops] (undo|undo that|undo my last move|undo (two|three|four) moves|take that back
    |go back (one move|two moves)|redo)`,
  `[give me a|can i have a|i need a] hint|what should i (do|play) [now|next]|what would you do|do it|do that
    |why|why that move|i am stuck|where did i go wrong|show me how to win|(tips|expert mode) (on|off)
    |how long have i been playing|how many moves have i made`,
  `(play|move|use) (it|that|that one)|it|that one|where|where does it go|the (first|second|third|other) one
    |put it (back|here)|select|here`,
  `[go to the] (next|previous) [group|card|one]|go back|skip|continue|carry on|keep going|resume [my game]
    |never mind|oops|start over`,
  `(what can i play|what are my options|read the table|read my cards|what is the score|who is winning
    |whose turn is it|what just happened) [now|again|please]`,
  `[start a|deal a|i want a] new game|play again|replay this deal|switch games|next round|main menu
    |[what are] my records|[read my] settings`,
  `[play] deal number (seven|forty two|four one seven two two nine
    |nine hundred twelve thousand six hundred five)|what deal is this`,
  `[can you|please] (talk|speak) [a bit] (faster|slower)|normal speed|be brief|(normal|full|more|less) detail
    |(easy|normal|hard) opponents`,
  `(sounds|sound effects|pick and place) (on|off)|turn (on|off) (the sounds|pick and place|the prompts)
    |turn the sounds (on|off)|make it (harder|easier)`,
  `help with (moves|shortcuts|questions|browsing|games|settings)|[what are the|read the] rules|[any] tips
    |what can i say|how do i (play|win)|how does scoring work`,
  `teach me [how to play]|i've never played|[start|skip|stop] the (lesson|tutorial)|stop teaching
    |(face down|forced) cards (on|off)|let me hear the face down cards|keep the face down cards secret`,
  `let me think|hang on [a minute]|give me a (moment|second)|wait|hmm|thank you|thanks|goodbye|good night
    |that is enough for today|i have to go|pardon|what was that`,
  `yeah|yep|okay|all right|go ahead|of course|nope|not now|not yet|no that's enough|no thank you|yes do it
    |yes go on|cancel that|stop playing`,
  `(i (like|hate)|she turned off|he can't stop|they said no to|we forgot|you can't help with|don't cancel
    |turn off|shut|stop|repeat|say yes to) (the (lights|door|radio|music|timer)|that noise|my order
    |it again)`,
];

/** Talk around an order, which must stay inside the slot: it may be what makes it no order. */
export const LEADS: Pattern = `please|let's|i'll|i want to|can you|okay|yes|no|no i meant|yes please|um
  |right then let's|i think i'll|that's no good so|i've been waiting a long time for this so let's|don't
  |i don't want to|should i|can i|what happens if i|maybe later i'll|i was going to|she told me to|help me
  |stop and|say that again and then`;
export const TAILS: Pattern = `please|for me|thank you|instead|again|if it fits|or not|next turn|no wait
  |because it's in the way|and see what turns up|before it's too late
  |so that i can get to the card underneath it`;

/** Local words, each of which replaces the usual one in some sentences. */
export const LOCAL_WORDS: Readonly<Record<Locale, Readonly<Record<string, string>>>> = {
  'en-US': {},
  'en-CA': { jack: 'valet' },
  'en-GB': { deck: 'pack', jack: 'knave', solitaire: 'patience', put: 'pop', center: 'centre' },
  'en-AU': { deck: 'pack', solitaire: 'patience', put: 'bung', center: 'centre' },
  'en-IN': {
    ...{
      deck: 'pack',
      solitaire: 'patience',
      please: 'kindly',
      center: 'centre',
      yeah: 'haan',
      nope: 'nahi',
    },
    ...{
      spades: 'hukum',
      hearts: 'paan',
      diamonds: 'eent',
      clubs: 'chidi',
      ace: 'ikka',
      jack: 'gulam',
      queen: 'begum',
      king: 'badshah',
    },
  },
};
