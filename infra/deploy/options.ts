import { Command, InvalidArgumentError, Option } from 'commander';
import * as v from 'valibot';
import { SKILL_ID_PATTERN } from '../names.ts';
import { REGIONS, type Region } from './endpoint.ts';
import type { Shell } from './shell.ts';

export interface Options {
  readonly dryRun?: boolean;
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

/** Throws a CommanderError, having written the reason, on --help or a bad option. */
export function parseOptions(
  args: readonly string[],
  shell: Shell,
  complain: (text: string) => void,
): Options {
  const command = new Command('npm run deploy --')
    .description('Creates or updates the Alexa skill and its AWS stack. It is safe to run again.')
    .option('--dry-run', 'check the files and tools and show the steps; needs no account and changes nothing')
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
    .option(
      '--ask-profile <name>',
      'the ASK CLI profile to use (set AWS_PROFILE to choose the AWS one)',
      accepting(v.pipe(v.string(), v.regex(/^\w[\w-]*$/)), 'Use letters, digits, hyphens and underscores.'),
    )
    .option(
      '--skill-id <id>',
      'replace the contents of this existing skill',
      accepting(v.pipe(v.string(), v.regex(SKILL_ID_PATTERN)), 'A skill id starts with "amzn1.ask.skill.".'),
    )
    .configureOutput({ writeOut: shell.write, writeErr: complain })
    .exitOverride()
    .parse(args, { from: 'user' });

  // Without `--`, npm keeps the options for itself and still runs the script, leaving only these traces.
  const keptByNpm = (flag: string): boolean => Boolean(shell.env[`npm_config${flag.replace(/-+/g, '_')}`]);
  const options = command.opts<Options>();
  const lost = command.options.find(({ long, required }) => required && long && keptByNpm(long));
  if (lost) command.error(`npm kept an option for itself. Write: npm run deploy -- ${lost.flags}`);
  return { ...options, dryRun: options.dryRun || keptByNpm('--dry-run') };
}
