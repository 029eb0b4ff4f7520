import { deployCommand } from './command.ts';

process.exitCode = await deployCommand(
  process.argv.slice(2),
  { root: process.cwd(), env: process.env, write: (text) => process.stdout.write(text) },
  (text) => process.stderr.write(text),
);
