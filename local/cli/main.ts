#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { LEVELS } from '../../lambda/engine/games.ts';
import { description, name, version } from '../../package.json';
import { causeOf, Failure } from '../failure.ts';

const HIGHEST_PORT = 65_535;

export function notBlank(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

export function integer(text: string): number {
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number of at most 15 digits.');
}

export function milliseconds(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('It must be a number of milliseconds above 0.');
}

export function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`It must be a number from 0 to ${HIGHEST_PORT}.`);
}

export function endpointUrl(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('It must be a URL, such as http://127.0.0.1:8000.');
}

/** `en_gb.UTF-8` is `en-GB`. Any other text is left for the skill, which answers it in English. */
export function localeTag(text: string): string {
  const [, language, region] = /^([a-z]{2,3})[-_]([a-z]{2})(?:\..*)?$/i.exec(notBlank(text).trim()) ?? [];
  return language ? `${language.toLowerCase()}-${region.toUpperCase()}` : text;
}

const DEFAULT_PORT = 8052;
const DEFAULT_BUDGET_MS = 1000;
const USAGE_STATUS = 2;

const PLAY_HELP = `
Type what you would say to Alexa: "help" gives ideas that fit the moment.
Every move is saved at once. Ctrl-D or Ctrl-C leaves.`;

function withTableOptions(command: Command): Command {
  return command
    .option('--data <dir>', 'where games are kept (default: your data folder)', notBlank)
    .option('--endpoint <url>', 'keep games in this DynamoDB instead, in the table $TABLE_NAME', endpointUrl)
    .option('--user <name>', 'whose games (default: "player")', notBlank)
    .option('--locale <tag>', 'en-US, en-GB, en-AU, en-CA or en-IN (default: en-US)', localeTag)
    .option('--seed <n>', 'the same shuffles and the same computer moves each run', integer)
    .option('--position <file>', 'start from this position, in place of the game in progress', notBlank)
    .option('--log', "write the skill's log to standard error");
}

const program = new Command(name)
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see what it takes.')
  .exitOverride();

// Each command loads its own code, so that none waits for a database or a server that it does not use.
withTableOptions(program.command('play').description('play in the terminal, a line for each thing you say'))
  .option('--json', 'write each reply as a line of JSON')
  .option('--speak', "read replies aloud with the system's voice")
  .addHelpText('after', PLAY_HELP)
  .action(async (options) => (await import('./play.ts')).runPlay(options));

withTableOptions(program.command('serve').description('play in a browser, by voice, touch or keyboard'))
  .option('--port <n>', 'the port; 0 takes any free one', portNumber, DEFAULT_PORT)
  .addOption(new Option('--guests', 'make each browser a player of its own').conflicts(['user', 'position']))
  .option('--host <address>', 'with --guests, listen here, such as 0.0.0.0 (default: 127.0.0.1)', notBlank)
  .action(async (options) => (await import('./serve.ts')).runServe(options));

program
  .command('solve')
  .description('solve Klondike positions, one a line on standard input')
  .option('--budget-ms <n>', 'the most time to spend on each', milliseconds, DEFAULT_BUDGET_MS)
  .action(async (options) => (await import('./analysis.ts')).runSolve(options));

program
  .command('advise')
  .description('give the next moves for positions of any game, one a line on standard input')
  .addOption(
    new Option('--level <level>', 'how well to play a game with opponents').choices(LEVELS).default('hard'),
  )
  .action(async (options) => (await import('./analysis.ts')).runAdvise(options));

// A failed write is dealt with where it is made; unheard, its event would also crash the process.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

// The embedded database throws where nothing can catch it when the disk fails under a game.
process.on('uncaughtException', (error: NodeJS.ErrnoException) => {
  console.error(
    String(error?.code).startsWith('LEVEL_')
      ? `Cannot go on with the saved games: ${causeOf(error)}. Check the disk and its free space, then start again.`
      : error,
  );
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_STATUS;
  } else if (error instanceof Failure) {
    console.error(error.message);
    process.exitCode = error.exitStatus;
  } else {
    throw error;
  }
}
