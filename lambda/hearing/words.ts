// From what Alexa wrote down to plain words: one spelling for each, and no noise.

import { NUMBER_WORDS, number, ORDINALS, readNumber } from '../speech/numbers.ts';
import { type Pattern, replace, type Text } from './patterns.ts';

/** Each plain word or phrase, and the ways that it is said or misheard. They are applied in order. */
export type Spellings = readonly (readonly [plain: string, heard: Pattern])[];

export const NUMBER = `(${NUMBER_WORDS.slice(1, 14).join('|')})`;
/** A number too large for a card. */
export const DIGITS = '(1~|2~|3~|4~|5~|6~|7~|8~|9~)';
export const ORDINAL = `(${ORDINALS.join('|')})`;
export const SUIT = '(spades|hearts|diamonds|clubs)';
export const FACE = '(ace|jack|queen|king)';
export const PERSON_NAME = '(mouse|fox|badger|otter)';
/** Words that open or close a sentence and add nothing to it. */
export const ASIDE = `(okay|right|well|so|and|but|now|then|yes|hey|hi|hello|look|listen|sorry|anyway|actually|wow|ooh
  |lovely|great|good|nice|fine|cool|sure|perfect|thanks|go on|come on|let (me|us) see|(hang|hold) on|wait|oops)`;

/** Stands in a sentence for a part that Alexa lost. */
export const UNHEARD = 'unheard';

const NUMBERED = '(build|discard|pile|stack|column|number|slot|spot|player)';
/** Words after which "to" and "for" are no numbers, since they lead on to these. */
const LED_TO = `(the|a|an|my|me|us|you|it|that|this|now|red|black|empty|number|${NUMBER}|${FACE}|${ORDINAL}
  |${NUMBERED}|foundation|builds|discards|columns|stock|hand|waste|deck|wild|get|free|make|see|open|clear|go|play|draw
  |start|end|finish|be|keep|block|uncover|turn|move|work|fast|slow|many|much|hard|easy|${SUIT}|${PERSON_NAME})`;
const COUNTED = `(of ${SUIT}|player|players|moves|times|cards|through|builds|build piles)`;

const SPELLINGS: Spellings = [
  ['can not', "can't|cant|cannot"],
  ['will not', "won't|wont"],
  ['do not', 'dont'],
  ['did not', 'didnt'],
  ['let us', "let 's|lets"],
  [
    'is',
    `<what|that|it|where|there|here|who|how|why|he|she|whatever|whichever|everything|something|nothing|anything
      |one> 's`,
  ],
  ['what is', 'whats'],
  ['where is', 'wheres'],
  ['that is', 'thats'],
  ['i am', 'im'],
  ['i will', 'ill'],
  ['going to', 'gonna|fixing to'],
  ['want to', 'wanna'],
  ['got to', 'gotta'],
  ['out of', 'outta'],
  ['sure thing', 'no brainer'],
  ['six', 'half a dozen'],
  ['give me', 'gimme|give us'],
  ['you', "y'all|yall|y all|<would|will|can|see|thank> ya"],
  ['them', "em|'em"],
  ['let me', 'lemme'],
  ['want', '<i|we> would [really|quite|just|also] (like|love|prefer)'],
  [
    'okay',
    'ok|okey dokey|okey doke|o k|alright|all right|alrighty|righto|righty o|right o|achha|acha|theek hai',
  ],
  ['okay', '^yeah (nah|no) {_ _}'],
  ['no', 'yeah nah|nope|nah|naw|nahi|nahin'],
  ['yes', 'yeah|yep|yup|yea|aye|haan|uh huh|yes sir'],
  [
    'then',
    `[and] [straight|right] after (that|this {!game|one|round|hand}|which)|followed by|afterwards
      |[and] [then] follow [it|that] [up] with|[and] (once|when) ((that|it) is (done|down|gone|in|played)
      |you have done (that|it))|then to finish [off]`,
  ],
  ['suppose', 's pose'],
  // A hesitation between two tries at the same name breaks the first off.
  [
    'sorry',
    `<(red|black) (${NUMBER}|${FACE})> (er|erm) {[the] (red|black)}|<${NUMBER} (to|through) ${NUMBER}> (er|erm|uh|um) {${NUMBER} (to|through)}`,
  ],
  ['and', '[and] while (you|we|i) (are|am) at it'],
  ['come on', 'c mon'],
  ['to', '<want|going|have|need> to to'],
  ['great', '<^|oh|ooh> (good|nice) one'],
  ['where is', '^wears'],
  ['back', 'backwards'],
  ['face down', 'upside down'],
  ['thanks', 'thank you|cheers|ta'],
  ['until', 'till|til|untill'],
  ['through', 'thru'],
  ['onto', 'on to {!the next|next}|upon'],
  ['undo', '^and do $|un do|undue|unplay'],
  ['redo', 're do'],
  ['auto', 'automatically|automatic'],
  ['auto complete', 'autocomplete'],
  ['auto play', 'autoplay'],
  ['face down', 'facedown|face downs'],
  ['draw', 'drawer|^drew {$|a card $}'],
  ['spades', 'spade|spayed|hukum'],
  ['hearts', 'heart|harts|hart|paan'],
  ['diamonds', 'diamond|eent'],
  ['clubs', 'club|cloves|clovers|clover|chidi'],
  ['ace', 'ikka'],
  ['two', 'deuce'],
  ['three', 'trey'],
  ['jack', '<red|black|the> j|knave|valet|gulam'],
  ['queen', '<red|black|the> q|begum|rani'],
  ['king', '<red|black|the|my> k|badshah|raja'],
  ['black jack', 'blackjack'],
  ['fourth', '<!and> forth'],
  ['stock', '(stock|stalk|stoke|sock) pile|stockpile|stockpiles|stalk|stoke|sock|stocks|stuck {pile|card}'],
  ['deck', '(draw|drawing) (pile|deck|stack)|talon|<the|one|single> pack'],
  ['discard', `this (card|guard) {pile~|${NUMBER}|to $|too|won|for $|ate|tree|the|my|a}|disk card|disc card`],
  ['discards', '<my> this cards'],
];

/** Words that sound like numbers are numbers only where one must stand. */
const SOUND_ALIKES: Spellings = [
  ['one', `<the|my|a|red|black|play|go|from|to|on|onto|^|${NUMBERED}> won|won {${COUNTED}}`],
  ['three', `<!christmas|apple|family> tree`],
  ['eight', '<!i|we|you|he|she|they|who|just|already> ate'],
  [
    'two',
    `<the|my|a|red|black> (to|too) {!many|much|do}|(to|too) {of ${SUIT}}|<!(that|same) pile> <${NUMBERED}> (too|to {!${LED_TO}})
      |<^|new|last|play|move|put|on|to|onto|with> (to|too) {${COUNTED}}|<^|play|move|put|move to to> (to
      |too) {on|onto|to|$}|<^|from> (to|too) $`,
  ],
  [
    'four',
    `<the|my|a|red|black> for|<${NUMBERED}|then|stock|hand> for {$|on|onto|to|from|then|and|as|card|is|up|play
      |put|move|need~|at|showing}|<${NUMBERED}> for {!${LED_TO}}|for {of ${SUIT}}
      |<^|play|move|put|draw|flip|on|to|onto|undo|through|with|from|last|down> for {${COUNTED}|on|$}`,
  ],
  ['red', `<the|my|a|on|onto|to> read {${NUMBER}|${FACE}}|read {(${NUMBER}|${FACE}) (on|onto|to|up)}`],
  ['queen', '<the|red|black|my> lady|lady {of}'],
  ['black', `block {${NUMBER}|${FACE}}`],
  ['', `<${NUMBER}> number {!${NUMBER}}`],
];

/** Hesitation and courtesy, which change no meaning wherever they stand. */
const NOISE: readonly Pattern[] = [
  `um|umm|uh|uhh|er|erm|hmm|hm|mm|ah|oh|kindly|alexa|basically|literally|honestly|eh {_}
    |<_> (bloody|darn|damn|pesky|good old)|wee {!one|$}`,
  `if you (please|would|will|could|can|like|do not mind|would not mind) [be so kind] {$|please|thanks|love
    |dear|mate}|[pretty] please`,
  `<!to|is|was|a|not> (for me|for us) {!to}|<!do|did|if> you know {!what|where|which|how|if|best}
    |<!do|did|not|what|me|if> i (think|guess|reckon|suppose|believe) {!so|not|about}|^guess`,
  `<!i|we|you|to|in|a> (love|dear|honey|man|lah|mate|darling|pet|buddy|pal|bud|sir|madam|son|yaar|ji|bhai|eh|hun|hon|sweetheart|sunshine|petal|matey|chief|boss|darlin|sweetie
    |my friend) {$|thanks}|go (ahead|on) and|just|yo|bro|bruh|dude|fam|lowkey|obviously|real quick|por favor
    |excuse me {_}|no cap|how (do you say|is it called) {_}|or whatever|i do not know {_ times}|you know what
    |first things first|watch this|look at that|<up to|draw> (like|say)|as always|as usual|right you are
    |hang about|<^|play|the> (s|st|f|p|d|b|th) {_}|s {stock}|yay {$}|straight away
    |there is a (dear|love|good (girl|boy|lad))|if i may|(when|whenever) you are ready|whatever it (is|was) {on|onto|to}|if it is not too much (trouble|bother)|sorry about that {_}
|if (there is more|more is possible) {$}|not going to lie|there we (are|go) {_}|<!all|get> off my hands|<my|the> one and only|fingers crossed|for sure {_}|<the|my|build|column|pile> what (is|was) it [called] {_}`,
];

const BIG = `(${NUMBER_WORDS.slice(14).join('|')})`;
const LARGE_NUMBER = `[a|${NUMBER} {hundred|thousand|fifty|twenty five|seventy five}] ${BIG}
  [[and] [${NUMBER} {hundred}] ${BIG}] [[and] ${BIG}] [[and {_ $}] ${NUMBER}]`;
const HIGHEST_RANK = 13;

/** "Five six" may be written "56". Gives the numbers of such a run, or of any two digits. */
function apart(digits: string): number[] | undefined {
  for (const first of [digits.slice(0, 1), digits.slice(0, 2)].map(Number)) {
    const run: number[] = [];
    while (run.join('').length < digits.length && first + run.length <= HIGHEST_RANK)
      run.push(first + run.length);
    if (first > 0 && run.join('') === digits) return run;
  }
  return /^[1-9]{2}$/.test(digits) ? [...digits].map(Number) : undefined;
}

const FIGURE = `(?:\\d+|oh|${NUMBER_WORDS.join('|')})`;
const DEAL_NUMBER = new RegExp(
  `(?<= (?:(?:deal|game) number|play deal) )(?:(?:${FIGURE}|a|and) ){0,24}${FIGURE}(?!\\S| (?:player|opponent|card|deck|round))`,
);

/** A deal's number may be said whole, digit by digit, or in pairs. */
function dealDigits(words: string): string {
  if (/hundred|thousand|illion/.test(words)) return String(readNumber(words));
  const groups = words.replace(/\boh\b/g, 'zero').match(/\S+ty (?!zero|\S+ty\b|\S+teen)\S+|\S+/g) ?? [];
  return groups.map((group) => readNumber(group)).join('');
}

/** Numbers that a card can have become words, and all others digits. */
function withNumbers(text: Text): Text {
  return replace(text.replace(DEAL_NUMBER, dealDigits), LARGE_NUMBER, (words) => String(readNumber(words)))
    .replace(/ ([1-9])(?:st|nd|rd|th)(?!\S)/g, (_, digit) => ` ${ORDINALS[digit - 1]}`)
    .replace(
      /( number| deal| undo| last| to| until| target(?: of)?)? (\d+)(?!\S)(?=( point)?)/g,
      (whole, before = '', digits, after) => {
        const values = Number(digits) <= HIGHEST_RANK ? [Number(digits)] : !before && !after && apart(digits);
        return values ? `${before} ${values.map(number).join(' ')}` : whole;
      },
    );
}

const CONTRACTIONS: Readonly<Record<string, string>> = {
  "n't": 'not',
  "'ll": 'will',
  "'d": 'would',
  "'m": 'am',
  "'re": 'are',
  "'ve": 'have',
  "'s": "'s",
};

/** Words said twice running. Numbers and links may be meant twice: "build two, two on build one", "wild then wild". */
const STUTTER = new RegExp(
  `((?: (?!then |and )[a-z]+){0,3} (?!(?:${NUMBER.replace('(', '(?:')}|to|then|and|wild) )[a-z]+)\\1(?!\\S)`,
  'g',
);

function respelled(text: Text, spellings: Spellings): Text {
  return spellings.reduce((sofar, [plain, heard]) => replace(sofar, heard, plain), text);
}

/** `spellings` are the games' own. A sentence of nothing but noise keeps it, since "hmm" alone asks for time. */
export function plainText(sentence: string, spellings: Spellings): Text {
  // Accents are dropped, and any other letter outside English is kept as an unknown word.
  const written = ` ${sentence} `
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|(?<=\d),(?=\d{3}(?!\d))/g, '')
    .replace(/[\u2018\u2019`]/g, "'")
    .replace(/\u0131/g, 'i')
    .replace(/&/g, ' and ')
    .replace(/(?<!\bca|\bwo)n't\b|'(?:ll|d|m|re|ve|s)\b/g, (ending) => ` ${CONTRACTIONS[ending]}`)
    .replace(/'(?![st]\b)|[^a-z\d'\u00df-\u1fff\u3040-\ud7ff]+/g, ' ')
    .replace(/(?<= [a-z]{3,12})(?=\d)/g, ' ')
    .replace(/ +/g, ' ')
    .trimEnd();
  const spelled = respelled(respelled(withNumbers(written), SPELLINGS), spellings);
  const quiet = NOISE.reduce((text, noise) => replace(text, noise, ''), spelled) || spelled;
  return respelled(quiet.replace(STUTTER, '$1').replace(STUTTER, '$1'), SOUND_ALIKES);
}
