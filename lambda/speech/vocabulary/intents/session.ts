import { THE, WHAT_IS } from './words.ts';

const GROUP = '(group|section|area|row of piles|set|zone)';
const RULES = '(rules|instructions)';
const TIPS = '(tips|strategy|strategies|strategy guide|strategy tips|pointers)';

/** Browsing, learning and steering the conversation. Amazon's own intents have its phrases besides ours. */
export const SESSION = {
  'AMAZON.NextIntent': [
    '[the|go to the|read the] next (card|one|pile|column|item)',
    '[read the|go to the] next (chapter|page|part|tip|rule|topic)',
    '(more|tell me more|read on|read more|keep reading|continue reading|go on|forward|go forward|move on|go right|move right|swipe right|one to the right|next please|more please)',
  ],
  'AMAZON.PreviousIntent': [
    '[the|go to the|back to the] previous (card|one|pile|column|item|chapter|page|part|tip)',
    '(back|back one|backwards|left|go left|move left|swipe left|the one before|one to the left|the card before)',
  ],
  NextGroupIntent: [
    `[go to the|move to the|skip to the|the] (next|following) ${GROUP}`,
    '(forward a|skip this|change|switch) group',
  ],
  PreviousGroupIntent: [
    `[go to the|move to the|back to the|go back to the|the] (previous|last|prior) ${GROUP}`,
    '[go] back (a|one) (group|section)',
    'the group before',
  ],
  GoToIntent: [
    `(go to|jump to|browse|take me to|switch to|skip to|navigate to|focus on|go back to|back to|go over to|browse through|step through) ${THE} {pile}`,
  ],
  'AMAZON.HelpIntent': [
    '(i need|i want|can i have|can i get|give me|get) [some] help',
    '(help please|help me out|more help|help menu|commands|voice commands|things to say|assistance)',
    'what (can|do|should) i (say|ask|ask you|tell you)',
    '(what are|list|tell me|read) (the|my|your) [voice] commands',
    'what (commands|phrases|words) (are there|can i use|do you know|do you understand)',
    '(what can you do|how does this work|how do i use this|what is this|what am i supposed to say|what am i supposed to do)',
    "(i'm|i am) (lost|confused)",
    "i don't know what to say",
  ],
  HelpTopicIntent: [
    '[i need] help [me] [with|on|about|for] {topic}',
    '{topic} help',
    'what {topic} (can i use|can i ask)',
  ],
  HelpMovesIntent: [
    'how (do|can) i (move|play|discard|put down|draw) (a card|cards|my cards|my stock)',
    'how (do|can) i (move|make a move|discard|draw|end my turn|say a move|undo|get a hint)',
    'what do i say to (move|play|discard) [a card]',
  ],
  HelpBatchesIntent: [
    '[what are the|are there any|tell me the] shortcuts',
    'how (do|can) i (play|move) (several|multiple|many) cards [at once]',
    'how can i play faster',
  ],
  HelpBrowsingIntent: [
    'how (do|can) i (browse|navigate|select a card|pick up a card|move around)',
    'how does (browsing|pick and place) work',
  ],
  HelpSettingsIntent: [
    'how (do|can) i change (the|my) (settings|speed|difficulty|detail)',
    'how (do|can) i turn (off|on) the sounds',
  ],
  HelpGamesIntent: ['how (do|can) i (start a new game|switch games|change games|start over)'],
  RulesIntent: [
    `[the|game|read the|read me the|tell me the|what are the|explain the|go over the|give me the|remind me of the|can i hear the|i need the] ${RULES} [of the game]`,
    'how (do you|do i|do we|to) play [this|this game|the game]',
    '(teach me|explain|tell me|show me|remind me) how to play',
    '(teach me|teach me the game|explain the game|tutorial|how does the game work|how is it played)',
    "i (don't know how to play|have never played|am new to this)",
  ],
  GameRulesIntent: [
    `[the|read the|tell me the|what are the|explain the] ${RULES} (of|for|to) {game}`,
    `[read the|what are the|tell me the] {game} ${RULES}`,
    '(how do you|how do i|how to|teach me to|teach me how to|tell me how to|explain how to) play {game}',
    `(teach me|explain|${WHAT_IS}|tell me about) {game}`,
    'how does {game} work',
  ],
  ChapterIntent: [
    '[what are the|read the|tell me the] (rules|rule) (for|about|on|of) [the] {chapter}',
    '[what are the|read the] {chapter} rules',
    'how (does|do) [the|a] {chapter} work',
    '(explain|teach me about) [the] {chapter}',
  ],
  GoalRulesIntent: [
    'how (do you|do i|to|does someone) win [the game|a round]',
    `${WHAT_IS} the (goal|object|objective|aim|point) of (the|this) game`,
    `${WHAT_IS} the (object|objective|aim)`,
    '(what am i trying to do|when does the game end|how does a round end|when is the game over)',
  ],
  ScoringRulesIntent: [
    '[tell me about] scoring',
    'how (is it|is the game|are points|is the score) (scored|counted|calculated|worked out)',
    'how do (i|you) (score|get points|earn points|score points)',
  ],
  WildRulesIntent: [
    'what (does a|do) (wild|wilds|wild card|wild cards|joker|jokers) do',
    'what are (wilds|wild cards|jokers) [for]',
    'tell me about (wilds|wild cards|jokers)',
  ],
  DeckRulesIntent: ['what happens (when|if) the (deck|stock) (runs out|is empty)'],
  TurnRulesIntent: ['what (happens|can i do|do i do) (on|in|during) (a|my) turn'],
  TipsIntent: [
    `[read the|give me some|tell me some|any|do you have any|got any|what are some|can i have some|open the|i need some] ${TIPS}`,
    `${WHAT_IS} (a good|the best|the) strategy`,
    'how (do|can) i (get better|improve|play better|win more|win more often|play well|beat the computer)',
    '(tips|advice) (for|on) (winning|playing|strategy)',
    `${WHAT_IS} the (best way|trick|secret) to (win|play|winning)`,
  ],
  GameTipsIntent: [
    `[give me some|any|read the|${WHAT_IS} a good] (tips|strategy|strategy guide|advice) (for|on) {game}`,
    '[read the|give me some|any] {game} (tips|strategy|strategy guide)',
    'how (do|can) i (get better|win more) at {game}',
  ],
  'AMAZON.RepeatIntent': [
    '(repeat|say) (it|that|this) (please|one more time|once more)',
    '(repeat it|repeat yourself|repeat please|repeat the question|say again|say it again|again|come again|one more time|once more|once again|read that again|tell me again|can i hear that again)',
    '(what|pardon|pardon me|sorry|huh|excuse me|say what|i beg your pardon|sorry what)',
    'what (did you say|did you just say|was the question)',
    'what was that again',
    "i (didn't|did not|couldn't) (hear|catch|get) (that|you)",
    'i missed that',
  ],
  ThinkIntent: [
    'let me (think|think about it|think about that|see|have a think|look|consider|figure this out|work this out)',
    "(i'm|i am) [still] (thinking|deciding)",
    '[still] thinking',
    '(give me|just|wait|hold on|hang on|i need|let me think for|can i have) a (second|minute|moment|sec|while)',
    '(one|a) (moment|sec|minute)',
    'one second',
    '(wait|hold on|hang on|hmm|um|pause|pause the game|stand by|bear with me|not yet|stay open|keep listening|hold your horses)',
    '(i need|give me) (time|more time|some time) [to think]',
    "(i'm not ready|don't rush me|i'm not sure|i don't know)",
    'i need to think',
  ],
  'AMAZON.YesIntent': [
    "(yeah|yep|yup|okay|ok|alright|all right|correct|right|that's right|of course|absolutely|definitely|certainly|go ahead|please do|sounds good|fine|confirm|aye|you bet|affirmative|uh huh|sure thing|i'm sure|yes i'm sure|yes i do|i do|yes i am|that's fine|indeed|go on then|IN:haan)",
  ],
  'AMAZON.NoIntent': [
    "(nope|nah|no way|no thank you|not now|not really|negative|oh no|no no|don't|no don't|don't do that|i don't think so|i'd rather not|better not|absolutely not|not right now|keep this game|no keep this game|no keep playing|no i don't|neither|neither one|IN:nahi)",
  ],
  'AMAZON.CancelIntent': [
    '(cancel that|cancel it|cancel the selection|nevermind|never mind that|forget that|forget about it|deselect|unselect|let go|let it go|let go of it|release|release the card|leave it|i changed my mind|not that one|not that card|abort|clear the selection)',
  ],
  'AMAZON.StopIntent': [
    '(goodbye|good bye|bye|bye bye|good night|see you|see you later|see you tomorrow|talk to you later|leave|close|end|enough|cheerio|GB,AU:ta ta)',
    '(stop|quit|exit|close|leave|end) (the game|game|the skill|playing|for today|solitaire)',
    'save [the game] and (quit|exit|stop)',
    'save (my|the) game [for later]',
    "(that's|that is) (all|enough|it for today|enough for today|all for today)",
    "(i'm|i am) (done playing|done for today|done for the day|finished playing|leaving|off to bed)",
    "(i have to go|i've got to go|i've had enough|i quit|call it a day|call it a night|take a break|i'll come back later|i'll play later|i don't want to play anymore|thanks for the game)",
  ],
  'AMAZON.NavigateHomeIntent': [],
  'AMAZON.FallbackIntent': [],
} as const;
