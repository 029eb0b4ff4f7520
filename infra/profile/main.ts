import { main } from '../deploy/command.ts';
import { profileProgram } from './profile.ts';

await main(profileProgram);
