import { Command, InvalidArgumentError, Option } from 'commander';
import * as v from 'valibot';
import { SKILL_ID_PATTERN } from '../names.ts';
import { REGIONS, type Region } from './endpoint.ts';
import type { Shell } from './shell.ts';

const DRY_RUN = '--dry-run';

export interface Options {
  readonly dryRun?: boolean;
  readonly promote?: boolean;
  readonly region?: Region;
  readonly privacyUrl?: string;
  readonly alarmEmail?: string;
  readonly askProfile?: string;
  readonly skillId?: string;
}

function accepting(schema: v.GenericSchema<string>, complaint: string): (value: string) => string {
  return (value) => {
    if (!v.is(schema, value)) throw new InvalidArgumentError(complaint);
    return value;
  };
}

export function askProfileOption(): Option {
  return new Option('--ask-profile <name>', 'the ASK CLI profile to use').argParser(
    accepting(v.pipe(v.string(), v.regex(/^\w[\w-]*$/)), 'Use letters, digits, hyphens and underscores.'),
  );
}

export function skillIdOption(description: string): Option {
  return new Option('--skill-id <id>', description).argParser(
    accepting(v.pipe(v.string(), v.regex(SKILL_ID_PATTERN)), 'A skill id starts with "amzn1.ask.skill.".'),
  );
}

/** Without `--`, npm keeps the options for itself and still runs the script, leaving only these traces. */
function keptByNpm(shell: Shell, flag: string): boolean {
  return Boolean(shell.env[`npm_config${flag.replace(/-+/g, '_')}`]);
}

/** Throws a CommanderError, having written the reason, on --help or a bad option. */
export function parseWith(command: Command, args: readonly string[], shell: Shell): Command {
  command
    .configureOutput({ writeOut: shell.write, writeErr: shell.complain })
    .exitOverride()
    .parse(args, { from: 'user' });
  const lost = command.options.find(({ long }) => long && long !== DRY_RUN && keptByNpm(shell, long));
  if (lost) command.error(`npm kept an option for itself. Write: ${command.name()} ${lost.flags}`);
  return command;
}

export function parseOptions(args: readonly string[], shell: Shell): Options {
  const command = new Command('npm run deploy --')
    .description('Creates or updates the Alexa skill and its AWS stack. It is safe to run again.')
    .option(DRY_RUN, 'check the files and tools and show the steps; needs no account and changes nothing')
    .option('--promote', "make this code the live skill's too, and leave the skill ready to submit")
    .addOption(
      new Option('--region <region>', 'where the stack goes on the first deployment').choices(REGIONS),
    )
    .option(
      '--privacy-url <url>',
      'where you have published docs/privacy.md',
      accepting(v.pipe(v.string(), v.url(), v.regex(/^https:\/\/\S+$/)), 'Give a whole https:// address.'),
    )
    .option(
      '--alarm-email <address>',
      'who is mailed when an alarm goes off',
      accepting(v.pipe(v.string(), v.rfcEmail()), 'Give one email address.'),
    )
    .addOption(askProfileOption())
    .addOption(skillIdOption('replace the contents of this existing skill'));
  const options = parseWith(command, args, shell).opts<Options>();
  return { ...options, dryRun: options.dryRun || keptByNpm(shell, DRY_RUN) };
}
