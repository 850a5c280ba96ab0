// npm cannot install this workspace, so for `npm install git+…` and `npm install -g .` pnpm builds it
// and copies the commands, with every dependency at its locked version, into dist/.
// This is plain JavaScript because it runs on whichever Node the user has.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;

function pnpm(...args) {
  execFileSync(process.execPath, [env.npm_execpath, 'exec', '--yes', '--global=false', '--', 'pnpm', ...args], {
    // npm reads a packed file's name from stdout. CI stops pnpm from asking before it replaces npm's node_modules.
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...env, CI: 'true' },
  });
}

/** For `npm install -g git+…`, npm links its temporary clone where the package belongs, and then deletes the clone. */
function replaceLinkToClone() {
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = join(env.npm_config_global_prefix, modules, env.npm_package_name);
  const isClone = /_cacache.tmp.git-clone/.test(process.cwd());
  if (isClone && existsSync(installed) && realpathSync(installed) === process.cwd()) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}

// pnpm runs this script too, on every install.
if (env.npm_execpath?.endsWith('npm-cli.js')) {
  pnpm('install', '--frozen-lockfile');
  pnpm('build');
  rmSync('dist', { recursive: true, force: true });
  // A tarball keeps neither symbolic nor hard links.
  const plainFiles = ['--config.node-linker=hoisted', '--config.package-import-method=copy'];
  pnpm('--filter=@codemode-kit/cli', ...plainFiles, 'deploy', '--prod', 'dist');
  replaceLinkToClone();
}
