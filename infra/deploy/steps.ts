import type { CommandLine } from './shell.ts';

/** The order is Alexa's: the function admits only one skill id, and Alexa accepts only a function that admits it. */
const STEPS = {
  find: 'Look for the skill in the Alexa developer account',
  build: 'Build the bundle and check the AWS credentials',
  create: 'Create the skill with no endpoint, unless it exists',
  stack: 'Deploy the stack, bootstrapping the CDK if it asks',
  upload: 'Upload the models and the manifest, with the endpoint',
  enable: 'Enable the skill for testing',
};

export const BUILD_COMMAND: CommandLine = ['npm', 'run', 'build'];

export function heading(step: keyof typeof STEPS): string {
  const names = Object.keys(STEPS);
  return `[${names.indexOf(step) + 1}/${names.length}] ${STEPS[step]}`;
}
