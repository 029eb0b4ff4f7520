// A stand-in as a process of its own. The first argument names it.
import { runStandIn } from './world.mjs';

const { ok, stdout, stderr } = runStandIn(process.argv.slice(2), process.cwd(), process.env);
process.stdout.write(stdout);
process.stderr.write(stderr);
process.exitCode = ok ? 0 : 1;
