import { createRequire } from 'node:module';
import type { UserConfig } from 'tsdown';
import { base } from '../../tsdown.base.ts';

const wasm = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');

/** Our code in the VM keeps these even if a script assigns to the globals. */
const CAPTURED =
  'Array, ArrayBuffer, Boolean, DataView, Date, Error, Map, Math, Number, Object, Promise, Proxy, Reflect, RegExp, Set, String, Symbol, TypeError, Uint8Array';

/** Code that runs inside the VM: one plain script each. */
function forVm(name: string, entry: string): UserConfig {
  return {
    ...base,
    entry: { [name]: entry },
    format: 'iife',
    dts: false,
    minify: { compress: false, mangle: false },
    outputOptions: { entryFileNames: '[name].js', strict: true, intro: `const { ${CAPTURED} } = globalThis;` },
  };
}

/** A worker starts fastest from one CommonJS file. */
function forWorker(name: string, entry: string): UserConfig {
  return { ...base, entry: { [name]: entry }, format: 'cjs', dts: false, minify: true, deps: { onlyBundle: false } };
}

export default [
  { ...base, copy: [{ from: wasm, to: 'dist', rename: 'quickjs.wasm' }] },
  forWorker('worker', 'src/worker/main.ts'),
  forWorker('typescript', 'src/script/typescript.ts'),
  forVm('prelude', 'src/guest/prelude.ts'),
  forVm('web', 'src/web/index.ts'),
] satisfies UserConfig[];
