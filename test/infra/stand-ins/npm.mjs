import { begin, world } from './world.mjs';

begin(`npm ${process.argv.slice(2).join(' ')}`);
world.built = true;
