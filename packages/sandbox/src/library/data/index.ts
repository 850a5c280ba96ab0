// Everything in this folder runs inside the VM, when a script first uses the data library. The work itself is done in
// the worker, by `../modules`.
import { host } from '../../guest/host.ts';
import type { Data } from '../../guest/lazy-web.ts';
import { Buffer } from './buffer.ts';
import { crypto } from './crypto.ts';
import { CSV, parsePython, TOML, XML } from './formats.ts';
import { path } from './path.ts';
import { YAML } from './yaml.ts';
import { zlib } from './zlib.ts';

const data: Data = {
  globals: { YAML, CSV, TOML, XML, parsePython, Buffer, crypto, zlib },
  modules: { yaml: YAML, toml: TOML, buffer: { Buffer }, crypto, zlib, path },
};

// For `(await import('yaml')).default`.
for (const module of Object.values(data.modules)) Object.defineProperty(module, 'default', { value: module });

Object.assign(host, { data });
