import { findProgram, type Shell } from './shell.ts';

const REMEDIES = {
  npm: 'It comes with Node.js.',
  ask: 'Install the ASK CLI with `npm install --global ask-cli`, then sign in with `ask configure`.',
  cdk: 'Run `npm install`, and deploy with `npm run deploy`, which puts it there.',
};

/** A line for each program that is needed and absent, with how to get it. */
export function missingTools(shell: Shell): string[] {
  return Object.entries(REMEDIES)
    .filter(([program]) => !findProgram(program, shell.env))
    .map(([program, remedy]) => `\`${program}\` is not on the PATH. ${remedy}`);
}
