// Whether some words are meant as an order, going by the words around them.

import {
  find,
  has,
  once,
  type Pattern,
  replace,
  type Stretch,
  stretches,
  type Text,
  textOf,
  wordsOf,
} from './patterns.ts';
import { FACE, NUMBER, PERSON_NAME, SOMEONE } from './words.ts';

/**
 * `unsure` may be an order, but has words with it that could change its meaning. `leave` asks whether it
 * may be done, `advice` whether it should, and `question` anything else. `declined` says not to do it.
 */
export type Mood = 'order' | 'unsure' | 'leave' | 'question' | 'advice' | 'declined' | 'remark';

export interface Utterance extends Stretch {
  /** "Play the six", "playing the six", "the six goes on build two", or "six on build two". */
  readonly form: 'verb' | 'gerund' | 'statement' | 'bare';
  /** It needs no other word to be plainly about this game: "the six on build two", and not "the six". */
  readonly whole: boolean;
}

/** Words that open or close a sentence and add nothing to it. */
export const ASIDE = `(okay|right|well|so|and|but|now|then|yes|hey|hi|hello|look|listen|sorry [about that]
  |anyway|anyhow|actually|whoa|wow|lovely|great|good|nice|fine|cool|sure|perfect|excellent|brilliant|beauty
  |sweet|awesome|finally|thanks|quick|go on|come on|(here|there) we go|let (me|us) see [here|now]
  |(hang|hold) on|wait|like|very well|arre|do one thing|tell you what|here is (the plan|one|what i will do)
  |to (finish|start) [off|with]|for now|at last|of course|in that case|oops|whoops|there (we are|it is)
  |screw it|why not {_ _ _ _}|ha|gotcha|dear|gosh|heavens)`;
export const TAG = `((would|will|could|can) you|shall we|why not|i say|if (possible|that is okay)
  |thanks [a lot|very much|so much]|for (now|starters)|[for] a (moment|second|sec)|this time|na|no $)`;

const ADVERB = `(now|then|also|really|first|next|simply|quickly|finally|still|definitely|only|gladly|happily
  |even|ever|try and|quite|actually|possibly|probably|be (so kind|kind enough|good enough) [as] to
  |be a _ and)`;
const WE = '(i|we)';
const MODAL = '(can|could|should|would|might|may|will|shall|must|did)';

const LEAVE: Pattern = `((can|could|may|might) i|(am i|are we) (allowed|able) to
  |is it (okay|possible|legal|allowed) (to|if i)|(if|whether) i (can|could|am allowed to)
  |(would|will) i be able to)`;
const ADVICE: Pattern = `((should|shall|must) i|<!if|wish|thought> i (could|might|should) {!as well}|should we
  |do i (have to|need to|want to)|is it [a] [good|bad] (idea|wise|smart|worth|better|best|safe|risky) [to]
  |(would it be|is it) * to|(what|what happens|what would happen) if i|(if|whether) i should
  |do you think i should|am i supposed to|would you (recommend|suggest|advise))`;
const WISH: Pattern = `(let (us|me)|${WE} [${ADVERB}] (will|shall|must|had better|would better|better
  |would rather|am|are|[will|am|are] [${ADVERB}] (going|want|need|have [got]|got|choose|wish|intend|plan|mean
  |ready|forced|happy|[have] decided) [you] to|(want|need|fancy|feel like)) |^(going|want|got|need|have) to
  |(can|could|would|will) (you|we)|i (feel like|fancy)|i would rather you|first you|shall we
  |you (can|may|could|should|will|had better)|(would|do) you mind|if you (would|could|can) [mind]
  |why (not|do not (we|you|i))|(how|what) (about|say) [we|i|you]|[${WE}] (might|may) as well|time to
  |(choice|option|for it) but to|(move|plan|thing|bet|play|idea) (is|would be) [to]|best [to]|better
  |${WE} will be|i (get|ought) to|i (shall|will) have to|i would say we|what i want [to do] is|better i|^to)`;
const DENIAL_OF: Pattern = `((<!why> not [think|believe|reckon|suppose]|doubt|never|no way|nor|neither
  |rather than|instead of|without|stop|quit|avoid|no need|no point|refuse|hate|(anything|everything|any card
  |anywhere) (but|except)|except|hold off [on]) [${ADVERB}] [am i|i am|will i|i can|i|you|you dare|go
  |${WE} should|${WE} will] [going to|want [you] to|ready to|to|have to|need to|mean to|like to|allowed to
  |feel like|about to|able to|in|on])`;
const DENIAL: Pattern = `${DENIAL_OF} $`;
/** The end of a grumble, after which an order may start: "that's no good, draw again". */
const COMPLAINT = `(it|that|good|use|luck|help|useful|useless|rubbish|great|bad|working|fit|go|matter|worry
  |ideal|sure|much)`;
const PRAISED = `((a|the|was|is|what|that|very|so|such|another) (good|nice|great|lovely|fine|cool|quick
  |perfect|sweet|brilliant|excellent)|like|let me see) $`;
const ENQUIRY = `(what {!a|an|the (heck|hell)|do you know|about|say|i (will|want|am)}<!you what>|which|where
  |how {!about|did i miss|lovely}|why {!not|do not}|who|<!choice|is> (is|are|was) there {!is}|do i have
  |have i)`;
const AUXILIARY = `(^is it|does|<!us|will|to> do|can|could|would|will|<!thing|plan|move|bet|play|choice|want
  |do|it> is|are|should|whether)`;
const REPORTED = `(<!wondering> if|when|whenever|whether|unless|until|once|suppose|supposing|imagine|say|said
  |says|saying|thought|wish|wished|hope|hoping|bet|told _|<!to|will|can|i|us> do|does|did|why|how|<!you> what
  |which|where|because|<said|think|thought|so|say|hope|know> that|before|after|than|(how many|what) _ [_] [_])
  $`;

/** What may stand before a verb that is no order. */
const VERB_OWNER: Pattern = `(${WE}|<!thank> you|why|be|for|with|said|says|say|hates|likes|loves|prefers|plays
  |coin|<what|how> do|'s [last]|<!(block|stop|beat|to|for|of) [the|my]> ${SOMEONE}|${MODAL}|things like|to|the
  |a|an|my|your|his|her|their|our|every|always|usually|nearly|almost|already|often|sometimes|have|has|had
  |(has|have|did) (anyone|anybody)|(let|make|made|watch|see|saw|help|helped) (him|her|them|me)) $`;
/** What may stand before a card that is only spoken of. */
const NAME_OWNER: Pattern = `((${SOMEONE}|${WE} [have|had]|${MODAL}) (_ <!it|go|do|see|is|are>)
  |(that|it|this|which) _ <!is|one|works|helps|will do>|needs|wants|likes|plays|puts|moves|gets|takes|shows
  |means|says|said|told _|read|tell|check|say|list|show|hear|over|'s|<!it> is|are|was|were|be|been|am|have|has|had|got|get
  |need|want|see|saw|like|love|hate|miss|keep|kept|leave|left|save|hold|held|drew|threw|took|stole|gave|give
  |found|lost|won|made|put|do|does|did|${MODAL}|if|when|of|at|in|on|to|for|with|by|from|about|than|as|only|no
  |not|gone|done|another|other|<!miss|see|notice|noticed|realise~> that|which|what|where|why|how|whether|until
  |under|behind|his|her|their|${NUMBER} <!(this|that|easy|next) one>|${SOMEONE}) $`;
/** A past tense, or a verb that is going on. */
const INFLECTED = /(?<!thi|inde|ne| r)(?:ed|(?<!th|k|morn|darl|do|ann?oy|amaz)ing)$/;

const LATER = `(later|at some point|as soon as|^once|tomorrow|yesterday|eventually|someday|one day|earlier
  |(next|last) (turn|time|go|round|game|night|week)|in a (minute|bit|moment)|always|usually|never|every time
  |used to|ago|tonight|in the morning|after (dinner|lunch|tea|supper|breakfast|work|church|school|the news
  |my nap))`;
const HEDGE = `(maybe|perhaps|if|unless|when|whenever|or|except|depending|provided|assuming|whether|wonder
  |wondering|either)`;
const BREAK = `(so|but|because|since|anyway|okay|though|although|cause|cos|before
  |and (see|hope|let|we|i|that|pray|cross))`;
/** How the next clause may begin, once an order is complete. */
export const NEXT_CLAUSE = `($|${LATER}|${ASIDE}|${BREAK}|${TAG}|${HEDGE}|as|seeing|while|i|we|you|it
  |that (is|will|was|should|one|way|_ is)|this (is|one)|there|they|let|nothing|no|not|instead|hopefully
  |fingers|might|what|which|whatever|see|who|after|followed|to (get|free|make|see|open|clear|end|finish|block
  |uncover|start|keep|stop|be|turn|help|use|give|empty|reveal|expose|set|save|bring|reach)
  |for (a|the|good|luck|goodness)|${SOMEONE})`;
const RETRACTION = `^(what|who|which) $|(no|wait|actually|sorry) [no|wait|actually|hang on] (no|wait|do not
  |stop|leave it|hang on) [it|that|do that|yet] $|never mind|(forget|scratch|cancel|ignore) (it|that) $
  |kidding|joking|not yet|(but|though) not (now|yet|this)|on second thought~ (no|do not)
  |is what (i|he|she|you)|^no $`;
const VERDICT = `^(is|was|would|were|are|has|had|does|did|will|could|might|should|can|seems|looks|sounds|means
  |keeps|makes|gets) {!you|we}`;
const CONFIRM = '((is|does|can|will|would|did|do) [not] (it|that|i|she|he)|right|correct) $';

/** Words anywhere in a sentence that keep a guess from making an order of it. */
export const DOUBTS = `${LATER}|maybe|perhaps|if {!you|possible|it is (allowed|okay)|more|there}|unless|or
  |except|wish~|<!where|when|it> was|were|had {!better}|did|(should|would|could) have|might {!as well}
  |(do|will|can|would) not $|<!block|stop|beat|gotcha|okay|for> ${SOMEONE} {!needs|wants|is|has|can|gets|'s}
  |said|says|told|played|moved|drew|discarded|threw|(nearly|almost) {!missed|forgot}`;

const JUST_BEFORE = [ADVICE, LEAVE, DENIAL_OF].map((each) => `${each} $`);
const BEFORE_VERB = [ADVICE, LEAVE, DENIAL_OF].map((each) => `${each} [_] $`);

/** How many words before and after are looked at. */
const REACH = 14;

function trimmed(text: Text, pattern: Pattern): Text {
  return replace(replace(text, pattern, ''), pattern, '');
}

/** The words since the clause began, as far as that can be told without punctuation. */
function lastClause(text: Text): Text {
  return textOf(
    wordsOf(text).slice(stretches(text, 'so|but|anyway|okay|well|right|now|yes|then').at(-1)?.start),
  );
}

/** After "let us" or "I want to", which is an order unless it is itself denied, reported or put off. */
function wishMood(rest: Text): Mood {
  const clause = lastClause(rest);
  if (has(rest, DENIAL)) return 'declined';
  if (has(clause, LATER) || has(rest, REPORTED)) return 'remark';
  if (has(clause, '(maybe|perhaps) $')) return 'advice';
  return has(clause, '(if|unless|when) {!you|it is all|that is}') ? 'unsure' : 'order';
}

function leadMood(before: Text, said: Text, { form, whole }: Utterance): Mood {
  const lead = trimmed(before, once`${ADVERB} $`);
  const clause = lastClause(lead);
  const isVerb = form === 'verb' || form === 'gerund';
  const opensClause = has(lead, once`(^|${ASIDE}) $`) && !has(lead, PRAISED);
  // A verb that is not known may stand before the card.
  const [advice, leave, denial] = isVerb || opensClause ? JUST_BEFORE : BEFORE_VERB;
  if (has(lead, advice)) return 'advice';
  if (
    whole &&
    (has(lead, once`${LEAVE} (have|get) $`) || (has(lead, once`${LEAVE} $`) && has(said, '^have')))
  )
    return 'order';
  if (has(lead, leave)) return has(clause, once`${ENQUIRY} * ${LEAVE}`) ? 'question' : 'leave';
  if (!isVerb && (has(lead, once`${AUXILIARY} $`) || (has(clause, ENQUIRY) && !opensClause)))
    return 'question';
  if (isVerb && has(lead, 'i can $'))
    return has(clause, 'so|if|then|when|because|wish|and') ? 'remark' : 'unsure';
  if (
    (has(lead, '(what|which [_]|how) (do|does|did) [_] [_] [_] $') ||
      (has(lead, '(what|how) $') && has(said, '^do'))) &&
    !has(lead, 'do you know|did i miss')
  )
    return 'question';
  const wish = isVerb
    ? once`${WISH} $`
    : opensClause
      ? once`(${WISH}|i (want|fancy)) $`
      : once`(${WISH} [_]|i (want|fancy)) $`;
  if (
    has(lead, wish) &&
    (isVerb || !has(lead, once`(${WE} (am|are|have)|not|see|save|keep|hold|leave|need|like) $`))
  )
    return wishMood(trimmed(replace(lead, wish, ''), `${ADVERB} $`));

  if (has(lead, denial) && !has(lead, once`${COMPLAINT} $`))
    return isVerb || !whole || has(said, '^(the|my|a|an|that|it)') || has(lead, DENIAL)
      ? 'declined'
      : 'order';
  if (has(clause, LATER) || has(lead, `^in _ (you|we) * * $`)) return 'remark';
  if (has(clause, '(maybe|perhaps) $')) return 'advice';
  if (replace(lead, ASIDE, '') === '' && !has(lead, 'let me see $')) return 'order';
  if (form === 'verb' && has(lead, once`(^|${ASIDE}) (${WE}|you) $`) && !has(clause, HEDGE))
    return has(said, '^(put {!it}|set|hit|let|quit|shed|have|get|keep|need|see)') ? 'unsure' : 'order';
  if (form === 'gerund' || (!isVerb && !whole)) return 'remark';
  if (!opensClause) {
    if (isVerb ? has(lead, VERB_OWNER) : has(lead, NAME_OWNER) || INFLECTED.test(lead)) return 'remark';
    if (has(said, once`^discard ${NUMBER}`) && INFLECTED.test(lead)) return 'remark';
    // One word after "a lucky" is a noun.
    if (
      has(said, '^{!undo|redo} _ $') &&
      has(lead, '(a|the|my|your|what|that) _ [_] $') &&
      !has(lead, once`${COMPLAINT} $`)
    )
      return 'remark';
    // A name may be all that stands before a verb that is its own past: "Dave put the six up".
    if (has(said, '^(put|set)') && has(lead, '^[my|our] _ $')) return 'unsure';
  }
  return has(clause, HEDGE) ? 'unsure' : 'order';
}

function trailMood(after: Text, { form, whole }: Utterance): Mood {
  if (has(after, RETRACTION)) return 'declined';
  const rest = replace(after, once`${TAG} $`, '');
  const clause = ` ${find(rest, once`^(_ * * *) {${BREAK}}`) ?? rest.slice(1)}`;
  const own = has(
    rest,
    once`^(${BREAK}|if you have|i|we|it|that|he|she|they|there|to|as|while|${PERSON_NAME})`,
  )
    ? ''
    : clause.trimEnd();
  if (has(own, LATER)) return 'remark';
  if (form !== 'verb' && has(rest, once`^(${CONFIRM}|or not)`)) return 'question';
  if (has(rest, VERDICT))
    return form === 'verb' || has(rest, '^(will do|is (fine|good|best|the (move|one|play)))')
      ? 'unsure'
      : 'remark';
  if (
    has(own, once`${HEDGE} {!you (can|want|like|have)}`) ||
    has(
      rest,
      `^and _ (it|them) (to|for) (me|him|her)|^(but|and) (only|not|i am not|i do not)|^but (build|column|pile|the)|^no _
        |^not {!that (i|it)|much|a lot|to worry}|^(i mean|rather|as soon|(before|after) (the|my) _ $|as it is|again $
        |from|anywhere but|but [the] (build|column|pile))`,
    )
  )
    return has(rest, '^no (point|sense|use|choice|need|other|harm|rush|idea)') ? 'order' : 'unsure';
  if (has(rest, once`^${NEXT_CLAUSE}`)) return 'order';
  return whole && !has(rest, once`^[the|my] (${NUMBER}|${FACE}|red|black|wild|of|on|to|from|in)`)
    ? 'order'
    : 'unsure';
}

export function moodOf(words: readonly string[], utterance: Utterance): Mood {
  const { start, end } = utterance;
  const said = textOf(words.slice(start, end));
  const lead = leadMood(textOf(words.slice(Math.max(0, start - REACH), start)), said, utterance);
  if (lead !== 'order' && lead !== 'unsure') return lead;
  const trail = trailMood(textOf(words.slice(end, end + REACH)), utterance);
  if (trail !== 'order') return trail;
  // That a card fits, or that one does in general, is short of saying to play it.
  return utterance.form === 'statement' && has(said, 'fit~|work~|okay|could|^(a|an)') ? 'unsure' : lead;
}
