import { findProgram, type Shell } from './shell.ts';

const REMEDIES = {
  npm: 'It comes with Node.js.',
  ask: 'Install the ASK CLI with `npm install --global ask-cli`, then sign in with `ask configure`.',
  cdk: 'Run `npm install`, and deploy with `npm run deploy`, which puts it there.',
};
type Tool = keyof typeof REMEDIES;

/** A line for each program that is needed and absent, with how to get it. */
export function missingTools(shell: Shell, needed: readonly Tool[] = ['npm', 'ask', 'cdk']): string[] {
  return needed
    .filter((program) => !findProgram(program, shell.env))
    .map((program) => `\`${program}\` is not on the PATH. ${REMEDIES[program]}`);
}
