import { CommanderError } from 'commander';
import { parseOptions } from './options.ts';
import { type Shell, Stop, spawnProgram } from './shell.ts';
import { deploy, dryRun } from './steps.ts';

const STOPPED = 1;
const BAD_USAGE = 2;

export type Program = (args: readonly string[], shell: Shell) => Promise<void>;

export const deployProgram: Program = async (args, shell) => {
  const options = parseOptions(args, shell);
  if (options.dryRun) dryRun(shell, options);
  else await deploy(shell, options);
};

/** Runs a program, and gives its exit status. */
export async function statusOf(program: Program, args: readonly string[], shell: Shell): Promise<number> {
  try {
    await program(args, shell);
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
    if (!(error instanceof Stop)) throw error;
    shell.complain(`${error.message}\n`);
    return STOPPED;
  }
}

/** Runs a program as this process. */
export async function main(program: Program): Promise<void> {
  const shell: Shell = {
    root: process.cwd(),
    env: process.env,
    write: (text) => process.stdout.write(text),
    complain: (text) => process.stderr.write(text),
    run: spawnProgram,
  };
  process.exitCode = await statusOf(program, process.argv.slice(2), shell);
}
