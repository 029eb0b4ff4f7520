import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { LOCALES } from '../../lambda/hearing/intents.ts';
import { causeOf } from '../../local/failure.ts';
import { Ask } from '../deploy/ask.ts';
import type { Program } from '../deploy/command.ts';
import { findId } from '../deploy/existing-skill.ts';
import { askProfileOption, parseWith, skillIdOption } from '../deploy/options.ts';
import { missingTools, Stop, say } from '../deploy/shell.ts';
import { readSkillPackage } from '../deploy/skill-package.ts';
import { lossOf, spelledOut } from './arrival.ts';

interface Options {
  readonly locale: string;
  readonly askProfile?: string;
  readonly skillId?: string;
}

function readPhrases(path: string): { line: number; phrase: string }[] {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    throw new Stop(`Could not read ${path}: ${causeOf(error)}.`);
  }
  if (text.includes('\0')) throw new Stop(`${path} is not UTF-8 text.`);
  // Trimming also drops a byte-order mark and a carriage return.
  const phrases = text
    .split('\n')
    .map((line, index) => ({ line: index + 1, phrase: line.split('\t')[0].trim() }))
    .filter(({ phrase }) => phrase !== '' && !phrase.startsWith('#'));
  if (phrases.length === 0) throw new Stop(`${path} has no phrases. Write one a line.`);
  return phrases;
}

export const profileProgram: Program = async (args, shell) => {
  const command = new Command('npm run profile --')
    .description('Asks Alexa which phrases would reach the development skill whole. It changes nothing.')
    .argument('<file>', 'one phrase a line; lines that start with # and text after a tab are ignored')
    .addOption(new Option('--locale <tag>', 'whose model to ask').choices(LOCALES).default(LOCALES[0]))
    .addOption(askProfileOption())
    .addOption(skillIdOption('ask this skill, not the one that was deployed'));
  const { locale, askProfile, skillId: chosenId } = parseWith(command, args, shell).opts<Options>();
  const { root, env } = shell;
  // npm runs a script at the project's root, and notes where the command was typed.
  const phrases = readPhrases(resolve(env.INIT_CWD ?? root, command.args[0]));
  const [missing] = missingTools(shell, ['ask']);
  if (missing) throw new Stop(missing);
  const { names } = readSkillPackage(root);
  const ask = new Ask(shell, askProfile);
  const skillId = await findId(ask, await ask.listSkills(), { root, names, chosenId });
  if (!skillId) throw new Stop(`The account has no skill called ${names[0]}. Run \`npm run deploy\` first.`);

  let asked = 0;
  let whole = 0;
  try {
    for (const { line, phrase } of phrases) {
      const utterance = spelledOut(phrase);
      const loss = utterance
        ? lossOf(phrase, await ask.profileNlu(skillId, locale, utterance))
        : 'has no words';
      asked++;
      if (loss) say(shell, `line ${line}: "${phrase}": ${loss}`);
      else whole++;
    }
  } finally {
    // A long run that is cut short still gives what it found.
    const rest = asked < phrases.length ? ` ${phrases.length - asked} more were not tried.` : '';
    const share = ((100 * whole) / asked).toFixed(1);
    if (asked > 0)
      say(
        shell,
        `${whole} of ${asked} phrases (${share}%) would reach the Lambda whole in ${locale}.${rest}`,
      );
  }
};
