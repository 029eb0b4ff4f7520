import { deployProgram, main } from './command.ts';

await main(deployProgram);
