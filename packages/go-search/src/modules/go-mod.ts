import { dirname, resolve } from 'node:path';

export interface ModuleVersion {
  path: string;
  version: string;
}

/** A go.mod or go.work file. */
export interface ModFile {
  path: string;
  folder: string;
  module: string;
  goVersion: string;
  requires: (ModuleVersion & { indirect: boolean })[];
  /** By `path` or `path@version`. A string is a folder. */
  replaces: Map<string, ModuleVersion | string>;
  uses: string[];
}

const TOKEN = /\/\/.*|"(?:[^"\\]|\\.)*"|`[^`]*`|[()]|=>|(?:(?!\/\/|=>)[^\s()])+/g;

/** Read here and not by `go`, which refuses a vendored, incomplete or newer module and may want to edit it. */
export function parseModFile(text: string, path: string): ModFile {
  const folder = dirname(path);
  const file: ModFile = { path, folder, module: '', goVersion: '', requires: [], replaces: new Map(), uses: [] };
  let block: string[] = [];
  for (const line of text.split('\n')) {
    const tokens = (line.match(TOKEN) ?? []).filter((token) => !token.startsWith('//')).map(unquote);
    if (tokens.at(-1) === '(') block = tokens.slice(0, 1);
    else if (tokens.at(-1) === ')') block = [];
    else if (tokens.length > 0) addDirective(file, [...block, ...tokens], /\/\/\s*indirect\b/.test(line));
  }
  return file;
}

function unquote(token: string): string {
  if (token[0] === '`') return token.slice(1, -1);
  return token[0] === '"' ? token.slice(1, -1).replace(/\\(.)/g, '$1') : token;
}

function addDirective(file: ModFile, [verb, ...words]: string[], indirect: boolean): void {
  const [first = '', second] = words;
  if (verb === 'module') file.module = first;
  else if (verb === 'go') file.goVersion = first;
  else if (verb === 'use') file.uses.push(resolve(file.folder, first));
  else if (verb === 'require' && second) file.requires.push({ path: first, version: second, indirect });
  else if (verb === 'replace' && words.includes('=>')) {
    const arrow = words.indexOf('=>');
    const [path = '', version] = words.slice(arrow + 1);
    file.replaces.set(words.slice(0, arrow).join('@'), version ? { path, version } : resolve(file.folder, path));
  }
}

/** Semantic version order, in which a pre-release comes before its release. */
export function compareVersions(a: string, b: string): number {
  const sortable = (version: string) =>
    `${version.replace(/\+.*/, '').replace(/\d+/g, (digits) => digits.padStart(16, '0'))}${version.includes('-') ? '' : '.'}`;
  const [left, right] = [sortable(a), sortable(b)];
  return left < right ? -1 : left > right ? 1 : 0;
}

/** How the module cache spells a path or version: `Acme` is `!acme`. */
export function escapeForCache(text: string): string {
  return text.replace(/[A-Z]/g, (letter) => `!${letter.toLowerCase()}`);
}
