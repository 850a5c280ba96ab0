// Builds the code that runs in workers and VMs into modules that export its text. See src/host/bundles.ts for why.
import { hash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import license from 'rollup-plugin-license';
import { Rolldown } from 'tsdown';
import { patchQuickJs } from '../src/quickjs/patches.ts';
import { packSnapshot } from '../src/quickjs/snapshot.ts';
import { takeSnapshot } from '../src/quickjs/take-snapshot.ts';

const WASM_FILE = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');

/** Our code in the VM keeps these even if a script assigns to the globals. */
const CAPTURED =
  'Array, ArrayBuffer, Boolean, DataView, Date, Error, Float64Array, Map, Math, Number, Object, Promise, Proxy, Reflect, RegExp, Set, String, Symbol, TypeError, Uint8Array';

const notices = new Map<string, string>();
const collectNotices = (): Rolldown.Plugin =>
  license({
    thirdParty(dependencies) {
      for (const dependency of dependencies) notices.set(String(dependency.name), dependency.text());
    },
  }) as Rolldown.Plugin;

async function bundle(input: Rolldown.InputOptions, output: Rolldown.OutputOptions): Promise<string> {
  const options = { ...input, plugins: [input.plugins, collectNotices()], logLevel: 'warn' as const, write: false };
  const built = await Rolldown.build({ ...options, output: { codeSplitting: false, strict: true, ...output } });
  return built.output[0].code;
}

/** One plain script. Unless `keepNames`, its functions and classes lose their names. */
function forVm(entry: string, { keepNames }: { keepNames: boolean }): Promise<string> {
  const minify = keepNames ? { compress: false, mangle: false } : true;
  return bundle({ input: entry }, { format: 'iife', minify, intro: `const { ${CAPTURED} } = globalThis;` });
}

/** One CommonJS module that requires nothing but Node's own. */
function forWorker(entry: string): Promise<string> {
  // The loader's build for Node looks for files beside itself, where a worker that starts from text has none.
  const alias = {
    '@jitl/quickjs-wasmfile-release-sync/emscripten-module': `${dirname(WASM_FILE)}/emscripten-module.browser.mjs`,
  };
  return bundle(
    { input: entry, platform: 'node', resolve: { alias }, transform: { define: { 'import.meta.url': '""' } } },
    { format: 'cjs', minify: true },
  );
}

/** What a worker may ask the host for, by name. */
const BUNDLES = new Map<string, () => Promise<string>>([
  ['typescript', () => forWorker('src/script/typescript.ts')],
  // For other engines. QuickJS has both in its own files.
  ['worker', () => forWorker('src/worker/index.ts')],
  ['prelude', () => forVm('src/guest/prelude.ts', { keepNames: false })],
]);
for (const entry of globSync('src/library/*/index.ts')) {
  BUNDLES.set(`library/${basename(dirname(entry))}`, () => forVm(entry, { keepNames: true }));
}
for (const entry of globSync('src/library/modules/*.ts')) {
  BUNDLES.set(`library/modules/${basename(entry, '.ts')}`, () => forWorker(entry));
}

async function quickJsFiles(): Promise<Record<string, string>> {
  const wasm = patchQuickJs(readFileSync(WASM_FILE));
  const snapshot = await takeSnapshot(wasm, await forVm('src/quickjs/prelude.ts', { keepNames: false }));
  const worker = await forWorker('src/quickjs/worker.ts');
  return {
    worker,
    workerHash: hash('sha256', worker).slice(0, 16),
    wasm: wasm.toString('base64'),
    snapshot: packSnapshot(snapshot).toString('base64'),
  };
}

async function generate(name: string): Promise<string> {
  if (name === 'bundles') {
    const loaders = [...BUNDLES.keys()].map((each) => `'${each}': () => import('virtual:${each}')`);
    return `export const BUNDLES = { ${loaders.join(', ')} };`;
  }
  if (name === 'quickjs') {
    const files = Object.entries(await quickJsFiles());
    return files.map(([file, text]) => `export const ${file} = ${JSON.stringify(text)};`).join('\n');
  }
  return `export default ${JSON.stringify((await BUNDLES.get(name)?.()) as string)};`;
}

/** Provides the modules that src/virtual.d.ts declares. */
export const virtualModules: Rolldown.Plugin = {
  name: 'virtual-modules',
  resolveId: { filter: { id: /^virtual:/ }, handler: (id) => `\0${id.replace('virtual:', 'virtual/')}` },
  load: { filter: { id: /^\0virtual\// }, handler: (id) => generate(id.slice('\0virtual/'.length)) },
  generateBundle() {
    const quickJs = readFileSync(`${dirname(WASM_FILE)}/../LICENSE`, 'utf8');
    const source = [quickJs, ...[...notices].sort().map(([, text]) => text)].join('\n\n---\n\n');
    this.emitFile({ type: 'asset', fileName: 'third-party-licenses.txt', source });
  },
};
