// What a game says of its options, all from the one table of them.

import type { Series, Terms } from '../../engine/series.ts';
import type { Manual, Style } from '../../speech/wording.ts';
import { count, list, number } from '../../speech/words.ts';
import type { Choices, Plain } from '../contract.ts';
import { ownRules, playerCounts, targetsOf } from '../play/choices.ts';
import { lengthWords } from './scores.ts';
import { sideOf, who, whoAll } from './seats.ts';

function ruleWords(choices: Choices, rules: object): string[] {
  return Object.entries(rules).flatMap(
    ([name, now]) => ownRules(choices)[name]?.values.find(([value]) => value === now)?.[2] || [],
  );
}

/** The game's own rules as these options have them. The number of deals is told as the game's length. */
function rulesIn(choices: Choices, { deals: _, ...options }: Terms): string[] {
  return ruleWords(choices, options);
}

function orList(numbers: readonly number[]): string {
  return list(numbers.map(number), 'or');
}

function menu({ name, choices }: Plain): string {
  const usual = ruleWords(choices, choices.defaults);
  const others = Object.values(ownRules(choices))
    .flatMap((rule) => rule?.values.map(([, , words]) => words) ?? [])
    .filter((words) => words && !usual.includes(words));
  const offers = [
    'a quick game of one deal',
    ...(choices.players ? [`${orList(choices.players)} players`] : []),
    ...(choices.targets ? [`a game to ${orList(choices.targets)}`] : []),
    ...others,
  ];
  return `For ${name}, say new game, with any of these: ${offers.join('; ')}; and easy, normal or hard opponents.`;
}

export function plainManual(game: Plain): Manual {
  const { name, choices, manual } = game;
  return {
    ...manual,
    get menu() {
      return menu(game);
    },
    get faults() {
      const targets = targetsOf(choices);
      return {
        players: `${name} is for ${orList(playerCounts(choices))} players, you included.`,
        target:
          targets.length > 0
            ? `${name} is played to ${orList(targets)}.`
            : `${name} has no target. ${menu(game)}`,
        rule: `${name} has no such option. ${menu(game)}`,
      };
    },
    ruleWords: (rules) => ruleWords(choices, rules),
    rules: { ...manual.rules, variants: { title: 'options', text: () => menu(game) } },
  };
}

function company(view: Series, style: Style): string {
  const [, partner] = sideOf(view, 0);
  const rivals = [...view.players.keys()].filter((seat) => seat > 0 && seat !== partner);
  return `${partner ? `with ${who(style, partner)}, ` : ''}against ${whoAll(style, rivals)}`;
}

/** The game, its length, the players, and any rule that is not the usual one. */
export function titleWords({ name, choices }: Plain, view: Series, style: Style): string {
  const usual = rulesIn(choices, { ...choices.defaults, partners: view.options.partners });
  const unusual = rulesIn(choices, view.options).filter((words) => !usual.includes(words));
  return [name, lengthWords(view.options), ...unusual, company(view, style)].join(', ');
}

export function inForceLines({ name, choices, rules }: Plain, view: Series): string[] {
  const { options, players } = view;
  const own = rulesIn(choices, options);
  return [
    `${name} for ${count(players.length, 'player')}, ${lengthWords(options)}, and the ${rules.lowWins ? 'lowest' : 'highest'} score wins`,
    own.join('; '),
    'for the rest, say rules',
  ];
}
