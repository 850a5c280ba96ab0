import { globSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = join(import.meta.dirname, '..');
export const TSC = fileURLToPath(new URL('bin/tsc', import.meta.resolve('typescript/package.json')));
const MEMORY_SERVER = {
  command: process.execPath,
  args: [fileURLToPath(import.meta.resolve('@modelcontextprotocol/server-memory/dist/index.js'))],
};

export const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

/** Every package that is published. */
export const PACKAGES = globSync('{packages,apps}/*/package.json', { cwd: ROOT }).map((file) => ({
  name: basename(dirname(file)),
  folder: join(ROOT, dirname(file)),
  manifest: JSON.parse(read(ROOT, file)),
}));

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'codemode kít ')));
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** A folder outside the checkout that lasts for one test file. */
export function folderWith(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(scratch, 'folder-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** A small project to work on, and an environment that keeps every cache and setting out of the user's home. */
export function project() {
  const config = JSON.stringify({ mcpServers: { memory: MEMORY_SERVER } });
  const cwd = folderWith({
    // The module `std` brings its own standard library, which spares us from indexing the real one.
    'go.mod': 'module std\n',
    'auth/login.go': 'package auth\n\n// TODO: sign in.\nfunc UserLogin() {}\n',
    '.mcp.json': config,
    'servers.json': config,
  });
  const home = folderWith();
  const homes = 'HOME USERPROFILE APPDATA LOCALAPPDATA XDG_CONFIG_HOME XDG_CACHE_HOME CODEMODE_CACHE_DIR'.split(' ');
  // pnpm starts us with a NODE_PATH through which `require` would find the checkout's packages.
  const env: Record<string, string> = { ...Object.fromEntries(homes.map((name) => [name, home])), NODE_PATH: '' };
  return { cwd, env };
}
