import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { isUnchanged, type Survey } from '@codemode-kit/repo';
import { replaceFile } from './cache-file.ts';
import { ancestorsOf } from './paths.ts';

export type List = () => Survey | Promise<Survey>;

type Saved = Survey & { surroundings: string };

const GIT_SETTINGS = ['HOME', 'XDG_CONFIG_HOME', 'GIT_CONFIG_GLOBAL', 'GIT_CONFIG_SYSTEM', 'GIT_CONFIG_NOSYSTEM'];

/** The files of a folder. The list is saved, so that even a new process runs git only after a change. */
export class Listing {
  private readonly folder: string;
  private readonly list: List;
  private readonly cacheFile: string;
  private last: Saved | undefined;

  constructor(folder: string, list: List, cacheFile: string) {
    this.folder = folder;
    this.list = list;
    this.cacheFile = cacheFile;
  }

  /** The same object for as long as it is right. */
  async current(): Promise<Survey> {
    this.last ??= this.load();
    if (this.last?.stamps?.folders.every(isUnchanged) && this.hasSameRules()) return this.last;
    const surroundings = this.surroundings();
    this.last = { ...(await this.list()), surroundings };
    if (this.last.stamps) this.save(JSON.stringify(this.last));
    return this.last;
  }

  /** Whether only a change in one of its folders could have outdated the last list. */
  hasSameRules(): boolean {
    return this.last?.surroundings === this.surroundings() && this.last.stamps?.settings.every(isUnchanged) === true;
  }

  /** What decides which ignore files count. */
  private surroundings(): string {
    const repository = ancestorsOf(this.folder).find((folder) => existsSync(join(folder, '.git')));
    return JSON.stringify([repository, ...GIT_SETTINGS.map((name) => process.env[name])]);
  }

  private load(): Saved | undefined {
    try {
      const [checksum, json = ''] = readFileSync(this.cacheFile, 'utf8').split('\n');
      return Number(checksum) === crc32(json) ? JSON.parse(json) : undefined;
    } catch {
      return undefined;
    }
  }

  private save(json: string): void {
    try {
      replaceFile(this.cacheFile, Buffer.from(`${crc32(json)}\n${json}`));
    } catch {
      // The shards beside it fail too, and that is reported.
    }
  }
}
