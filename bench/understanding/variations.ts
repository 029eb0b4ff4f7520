// Phrasings made from others, by putting them into the frames of frames.tsv.

import { readFileSync } from 'node:fs';
import { deriveSeed } from '../../lambda/engine/random.ts';
import { sentencesOf } from '../../lambda/hearing/model.ts';
import { tidy, topicOf } from './meaning.ts';
import { HARMLESS, isOfHands, type Phrasing } from './phrasings.ts';

/** Each verb that an order may start with, and its other forms. */
const VERBS =
  `play playing played|put putting put|move moving moved|discard discarding discarded|draw drawing drawn
|send sending sent|lead leading led|pass passing passed|bid bidding bid|undo undoing undone|flip flipping flipped
|turn turning turned|finish finishing finished|throw throwing thrown|make making made|keep keeping kept
|pick picking picked|take taking taken|use using used|lay laying laid|change changing changed|get getting got
|drop dropping dropped|dump dumping dumped|skip skipping skipped|trump trumping trumped|recycle recycling recycled`
    .split(/\s*\|/)
    .map((forms) => forms.split(' '));
const SLOT = /DOING|DO|DID|PLAY|CARD|ASK|TALK/g;
export const MOVES =
  /^(move|draw|undo|all-up|finish|recycle|keep-going|pass|keep|raise|end-turn|correction|do-it|redo|place|take-me)/;
/** Topics that are spoken of alike in every game. */
const COMMON =
  /^(?!move|corr|end-turn|ask (?!score|moves)|draw|recycle|all-up|finish|keep-going|place|go-to|next\b|previous|set (safe|winn))/;
/** How many phrasings a frame makes: so many for each of its choices, or so many if it has talk in it. */
const FILLS = { choice: 22, talk: 2000 } as const;
const SUITED = /(?<= the \w+| my \w+) of (?:spades|hearts|diamonds|clubs)/g;
const HAND_GAMES = ['hearts', 'crazy-eights', 'batak', 'pisti', 'pis-yedili'];

function formsOf({ said }: Phrasing): string[] | undefined {
  return VERBS.find(([verb]) => `${said} `.startsWith(`${verb} `));
}

/** The phrasings that may stand for each slot, in its form. */
function fillersOf(phrasings: readonly Phrasing[]): Record<string, Phrasing[]> {
  const upTo = (most: number): Phrasing[] => phrasings.filter(({ said }) => said.split(' ').length <= most);
  const orders = upTo(10).filter(
    (each) =>
      formsOf(each) &&
      each.meanings.every((one) => MOVES.test(topicOf(one))) &&
      !/\b(no|sorry|wait)\b/.test(each.said),
  );
  const inForm = (form: number): Phrasing[] =>
    orders.map((each) => ({ ...each, said: each.said.replace(/\S+/, formsOf(each)?.[form] ?? '') }));
  const plays = orders.filter(({ meanings }) => topicOf(meanings[0]) === 'move');
  return {
    DO: orders,
    DOING: inForm(1),
    DID: inForm(2),
    PLAY: plays,
    CARD: plays
      .filter(
        ({ said, meanings }) =>
          /^(play|lead) (the|my) (?!.* (and|then|i|it|so) )/.test(said) && !/ then /.test(meanings[0]),
      )
      .map((each) => ({ ...each, said: each.said.replace(/\S+ /, '') })),
    ASK: upTo(11).filter(
      ({ said, meanings }) =>
        /^(what|which|how|who|where|read|tell|give|is|are|has|have|do|does|did|can|could|would|should|am|let's|new)\b/.test(
          said,
        ) && meanings.every((one) => !/^(harmless|not-understood|yes|no|move|name|mistake)/.test(one)),
    ),
    TALK: upTo(10).filter(
      ({ said, meanings, file }: Phrasing & { file?: string }) =>
        meanings.join() === HARMLESS &&
        said.split(' ').length > 2 &&
        file !== 'elsewhere.tsv' &&
        !/^(no|what|which|how|why|who|where|did|is) (?!a )/.test(said),
    ),
  };
}

function framed(phrasings: readonly Phrasing[]): Phrasing[] {
  const families = [false, true].map((hands) =>
    fillersOf(phrasings.filter((each) => isOfHands(each.situation) === hands)),
  );
  const frames = readFileSync(new URL('frames.tsv', import.meta.url), 'utf8').match(/^[^#\n].*/gm) ?? [];
  return frames.flatMap((line, seed) => {
    const [frame, meanings] = line.split('\t');
    const count = frame.includes('TALK') ? FILLS.talk : FILLS.choice * frame.split('|').length;
    const sentences = sentencesOf(frame, count);
    return Array.from({ length: count }, (_, at): Phrasing => {
      const used: Phrasing[] = [];
      const said = sentences[at % sentences.length].replace(SLOT, (slot, place) => {
        const all = families[Number(deriveSeed(seed, -at) % 5 < 2)][slot];
        const filler = all[deriveSeed(deriveSeed(seed, at), place) % all.length];
        used[slot === 'TALK' ? 'push' : 'unshift'](filler);
        return filler.said;
      });
      const own = (meaning: string): string[] =>
        used[0].meanings.map((each) => tidy(meaning.replace('$', each)));
      return { ...used[0], said, meanings: [...new Set(meanings.split('|').flatMap(own))] };
    });
  });
}

/** A share of the phrasings that name no game are also heard in a game of hands, and at the menu. */
function copied(phrasings: readonly Phrasing[]): Phrasing[] {
  return phrasings.flatMap((phrasing, at) => {
    if (phrasing.situation || !COMMON.test(topicOf(phrasing.meanings[0]))) return [];
    const game = HAND_GAMES[at % HAND_GAMES.length];
    const situation = [{ game }, { game }, { game }, { choosing: true }, { game, choosing: true }][
      deriveSeed(0, at) % 6
    ];
    return situation ? { ...phrasing, situation } : [];
  });
}

/** Anything may be said while a question is open. A short remark could be an answer then. */
function asked(phrasings: readonly Phrasing[]): Phrasing[] {
  return phrasings
    .filter(
      ({ said, meanings, situation }, at) =>
        at % 8 === 0 && !situation?.choosing && (meanings[0] !== HARMLESS || said.split(' ').length > 5),
    )
    .map((phrasing) => ({ ...phrasing, situation: { ...phrasing.situation, asking: 'part' } }));
}

/** A line with one suited card in it, without the suit and in another game of its kind. */
function unsuited(phrasings: readonly Phrasing[]): Phrasing[] {
  return phrasings.flatMap((phrasing, at) => {
    const { said, meanings, situation } = phrasing;
    const isRemark = meanings.join() === HARMLESS;
    const hasOne =
      said.match(SUITED)?.length === 1 && meanings.every((each) => /^[a-z ]+ \d+[SHDC]$/.test(each));
    if (!situation?.game || !(isRemark || hasOne)) return [];
    const game = isRemark && at % 2 ? 'klondike' : HAND_GAMES[at % HAND_GAMES.length];
    const bare = {
      said: said.replace(SUITED, ''),
      meanings: meanings.map((each) => each.replace(/[SHDC]$/, '')),
    };
    return {
      ...bare,
      line: phrasing.line,
      situation: isRemark || isOfHands(situation) ? { game } : situation,
    };
  });
}

export function variationsOf(phrasings: readonly Phrasing[]): Phrasing[] {
  return [...framed(phrasings), ...copied(phrasings), ...asked(phrasings), ...unsuited(phrasings)];
}
