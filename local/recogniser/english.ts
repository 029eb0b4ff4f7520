/** What the recogniser knows of English in general. Nothing here is about any one skill. */

function list(text: string): string[] {
  return text.trim().split(/\s*,\s*/);
}

export const ARTICLES = new Set(list('the, a, an, my, our, some'));

/** Politeness and padding, which change nothing wherever they stand. */
export const FILLERS = list(`
  please, pls, pretty please, if you would be so kind, if you could be so kind, at last,
  straight, straight away, right away, i will be, we will be, could you possibly, can you possibly, a wee bit, wee bit, little bit, a smidge, kindly, thanks, thank you, thank you very much, thanks a lot, cheers, ta, alexa, um, umm, uh, uhh,
  er, erm, ah, oh, ooh, hmm, hm, mm, eh, huh, ok, okay, alright, all right, well, just, now, right now, for now,
  at the moment, at present, currently, really, simply, basically, exactly, honestly, anyway,
  actually, also, as well, though, i think, i guess, i suppose, i reckon, i believe, you know, for me, for us,
  mate, dear, love, darling, honey, buddy, dude, bro, man, pal, sir, madam, friend, yaar, ji, na, lol, itself,
  obviously, pet, duck, sweetie, boss, bhai, there is a dear, if you like, why not just,
  can you, could you, would you, will you, can we, could we, shall we, would you mind, do you mind,
  if i may, if you would, if you could, if you can, if you will, if you please, if you do not mind, if possible,
  would you like to, do you think you could, i wonder if you could, i was wondering if you could,
  be so kind as to, be a dear and, why do not you, why do not we, how about we, how about you, how about i,
  let us, let me, go ahead and, go on and, i will, i shall, we will, i am going to, we are going to,
  i want to, i want you to, i would like to, i would like you to, i would love to, i need to, i need you to,
  i wish to, i would rather, i would prefer to, i might as well, may as well, try to, try and, time to,
  it is time to, a bit, a lot, a little, a little bit, a tad, a touch, slightly, real quick, from now on,
  this time, each time, every time, any more, anymore, at all, so far, kind of, sort of, if that is okay, one thing, do one thing`);

/** Harmless before a command, but a change of mind or a second command after one. */
export const OPENERS = list(`
  and, then, so, but, right, hey, hi, hello, yo, wait, hang on, hold on, sorry, oops, whoops, ugh, argh, yes,
  yeah, yep, yup, sure, fine, good, great, nice, cool, perfect, lovely, brilliant, awesome, excellent, wow, yay,
  gosh, damn, darn, excuse me, come on, go on, go ahead, listen, i said, in that case, i would say,
  it looks like, looks like, quick question, quickly, once again, once more, again, by the way, sounds good,
  good idea, i get to, i have to, i will have to, i have got to, i got to, i should, i must, i ought to, i choose to,
  please to, i have decided to, i am ready to, i had better, i would better, i better, we should, we need to,
  you can, you should, going to, guess, righto, no good, no luck, bit, right then, now then, okey dokey, aha, phew, finally,
  tell you what, i tell you what, achha, acha, arre, chalo, haan ji`);

/** Ways to begin putting something right. All have the one stem, which a command with slots cannot drop. */
export const CORRECTIONS = list(
  'oh no, no no, no wait, no sorry, no actually, i mean, i meant, no i said, no i mean, no i meant, no i wanted, on second thought, on second thoughts',
);
export const CORRECTING = '(correcting)';

/** A line that opens so is a guess or a remark. It gets a mark, which a command with slots cannot drop. */
export const HEDGES = list('maybe, may be, perhaps, possibly, probably, how about a');
export const REMARKS = list(`
  i have a, i have an, i have the, i have got a, i have got the, i got a, i got the, i need a, i need an,
  i see, i could, i might, i can, there is, there are, there goes, say i, suppose i, imagine i, it is a, that is a, that is the`);
/** These greet a thing, and do not ask for it, when one of `GREETED` follows: "oh, a pear", "nice one". */
export const EXCLAMATIONS = new Set(
  list(
    'oh, ooh, ah, aha, yay, wow, ugh, argh, damn, darn, gosh, good, great, nice, lovely, brilliant, finally',
  ),
);
export const GREETED = new Set(list('a, an, another, one'));
export const MUSING = '(musing)';

/** At the end of a statement, these make it a question. */
export const TAGS = list(
  'right, or not, or what, is that okay, is that right, is that allowed, is it, is not it, does not it, does it',
);

export const BEFORE_NO_TAG = new Set(list('the, that, is, was, not, all'));

/** What follows one of these is the reason for what came before. */
export const REASONS = list(
  'because, cause, cos, coz, since, so that, so i can, so we can, so i get, in order to, to free, to make room, to uncover, to get at, which frees, that way',
);
/** What follows this is the upshot of what came before. */
export const UPSHOT = 'so';
/** A verdict that may stand before a request: "that was silly, undo it". */
export const VERDICT = /^(?:that|this|it) (?:is|was) (?:(?:no|a|so|too|not) )?\w+ /;
/** Words whose meaning lies in another clause. */
export const BACK_REFERENCES = new Set(list('it, that, them, there, one, those'));

/** Before a slot these are as good as an article. */
export const POINTERS = new Set(list('that, this, those, these'));

/** Padding before a command ("let's see, stop"), but verbs before a noun ("let's see the list"). */
export const DOUBTFUL_OPENERS = list('let us see, let me see, let me think, look, like, say, next, first');

/** Harmless after a command. */
export const CLOSERS = list(
  'then, next, too, earlier, first of all, instead, yeah, already, today, again, one more time, once more, only, for starters, yay, hooray, ha, haha, quickly',
);

/** With a command that has slots, these more often ask to hear something again. */
export const AGAIN = new Set(list('again, one more time, once more'));

/** Words that turn a phrase round or leave it open, and so can be neither dropped nor supplied. */
export const NEGATIONS = new Set(
  list(
    'not, no, never, or, nothing, without, neither, nor, except, unless, nope, stop, cancel, hate, dislike',
  ),
);

/** What follows this sets a limit on a command, which is another command without it. */
export const LIMIT = 'until';

export const PAST = new Set(list('was, were, did, had, been'));

/** The speaker, who adds nothing to a command: "I choose", "I am choosing". */
export const SPEAKER = new Set(list('i, we, am'));

export const QUESTION_WORDS = new Set(
  list('what, where, which, how, who, why, when, whose, whereabouts, whether, if'),
);

/** These ask even with no verb: "any room for the pear". */
export const OPEN_WORDS = new Set(list('any, anything, anywhere, anyplace, somewhere'));

/** Stands first in a line that opens as a question does. */
export const ASKING = '(asking)';
/** Stands first after "can I" and the like, which may be a question or only good manners. */
export const ASKING_LEAVE = '(asking leave)';
export const LEAVE_WORDS = new Set(list('can, could, may'));
export const AUXILIARIES = new Set(
  list('is, are, was, were, am, can, could, may, does, did, will, would, should, shall, has, must, ought'),
);
/** These ask only before a subject: "do I", but not "do it". */
export const COMMANDING_AUXILIARIES = new Set(list('do, have, need'));
export const SUBJECTS = new Set(list('i, you, we, they, any'));

/** Words that hold a sentence together and say little. */
export const LIGHT_WORDS = new Set(
  list(`i, me, we, us, you, it, that, this, these, those, there, is, are, am, be, was, were, been, do, does, did,
  have, has, had, got, of, for, with, at, to, about, and, so, very, way, quite, too, any, still, yet, want, would, like,
  thing, things, own, ever, even`),
);

/** Before a slot, these say what part it plays. Words of one role can stand for each other. */
export const ROLES: ReadonlyMap<string, string> = new Map([
  ...list('to, too, on, onto, upon, in, into, at').map((word) => [word, 'goal'] as const),
  ...list('from, off').map((word) => [word, 'source'] as const),
  ...list('for, with, as, of').map((word) => [word, word] as const),
  ...list('and, then').map((word) => [word, 'sequel'] as const),
]);

/** These say where a thing goes, and never where it lies. */
export const DIRECTIONS = new Set(list('to, onto, into'));

export const CONTRACTIONS: ReadonlyMap<string, string> = new Map(
  list(`can't=can not, cant=can not, cannot=can not, won't=will not, shan't=shall not, dont=do not,
  didnt=did not, doesnt=does not, isnt=is not, let's=let us, lets=let us, lemme=let me, gimme=give me,
  wanna=want to, gonna=going to, gotta=got to, whats=what is, wheres=where is, hows=how is, whos=who is,
  thats=that is, im=i am, ive=i have, youre=you are, till=until, til=until, u=you, thru=through`).map(
    (pair) => pair.split('=') as [string, string],
  ),
);

/** Small words that mean the same as another. */
export const EQUIVALENTS: ReadonlyMap<string, string> = new Map([
  ['which', 'what'],
  ['whereabouts', 'where'],
  ['could', 'can'],
  ['shall', 'should'],
  ['something', 'anything'],
  ['every', 'each'],
  ['had', 'have'],
]);

/** Other ways to say "then". */
export const SEQUELS = list(
  'first and then, first then, followed by, and after that, after that, and afterwards',
);

/** After these, "'s" is "is"; after any other word it marks an owner. */
export const TAKES_IS = new Set(list('what, where, how, who, that, it, there, here, he, she, when'));
