import { CommanderError } from 'commander';
import { deploy } from './deploy.ts';
import { dryRun } from './dry-run.ts';
import { parseOptions } from './options.ts';
import type { Shell } from './shell.ts';
import { Stop } from './stop.ts';

const STOPPED = 1;
const BAD_USAGE = 2;

/** Runs `npm run deploy`, and gives its exit status. */
export async function deployCommand(
  args: readonly string[],
  shell: Shell,
  complain: (text: string) => void,
): Promise<number> {
  try {
    const options = parseOptions(args, shell, complain);
    if (options.dryRun) dryRun(shell, options);
    else await deploy(shell, options);
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
    if (!(error instanceof Stop)) throw error;
    complain(`${error.message}\n`);
    return STOPPED;
  }
}
