import type { Rolldown, UserConfig } from 'tsdown';

const BUILT_IN_IMPORT = /^import (\{.*\}|[\w$]+) from ("node:(?:fs|util|process|crypto)");$/gm;

/** To import one of these, Node reads each of its exports, and so loads streams, watchers and more that nobody asked for. */
const getBuiltInsLazily: Rolldown.Plugin = {
  name: 'get-built-ins-lazily',
  renderChunk: (code, { fileName }) =>
    fileName.endsWith('.js')
      ? code.replace(
          BUILT_IN_IMPORT,
          (_line, names: string, id: string) =>
            `const ${names.replaceAll(' as ', ': ')} = globalThis.process.getBuiltinModule(${id});`,
        )
      : null,
};

export const base: UserConfig = {
  entry: ['src/index.ts'],
  platform: 'node',
  target: 'node22',
  fixedExtension: false,
  dts: true,
  logLevel: 'warn',
  // One character beyond Latin-1 doubles the memory that a whole module's text takes, and slows its loading.
  minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
  outputOptions: { comments: { jsdoc: false }, plugins: [getBuiltInsLazily] },
};
