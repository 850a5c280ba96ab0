// npm cannot install this workspace, so for `npm install git+…` and `npm install -g .` pnpm builds it
// and copies the commands, with every dependency at its locked version, into dist/.
// This is plain JavaScript because it runs on whichever Node the user has.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';

const { npm_config_user_agent: installer, npm_execpath: npm } = process.env;

function pnpm(...args) {
  execFileSync(process.execPath, [npm, 'exec', '--yes', '--global=false', '--', 'pnpm', ...args], {
    // npm reads a packed file's name from stdout. CI stops pnpm from asking before it replaces npm's node_modules.
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...process.env, CI: 'true' },
  });
}

if (installer?.startsWith('npm/')) {
  pnpm('install', '--frozen-lockfile');
  pnpm('build');
  rmSync('dist', { recursive: true, force: true });
  // A tarball keeps neither symbolic nor hard links.
  const plainFiles = ['--config.node-linker=hoisted', '--config.package-import-method=copy'];
  pnpm('--filter=@codemode-kit/cli', ...plainFiles, 'deploy', '--prod', 'dist');
}
