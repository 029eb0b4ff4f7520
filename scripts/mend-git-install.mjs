// To prepare a package from git, npm runs an inner `npm install` in a temporary clone. Under --global the inner
// one inherits that flag, and swaps the folder being installed for a link to the clone, which is then deleted.
// This puts the folder back.
//
// package.json bundles one small dependency for the same reason: npm unpacks a package with a bundle before
// its other dependencies, which the swap would otherwise throw away.

import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const {
  _PACOTE_NO_PREPARE_: fromGit,
  npm_config_global_prefix: prefix,
  npm_package_name: name,
} = process.env;

if (fromGit && prefix && name) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
