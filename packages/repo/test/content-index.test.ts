import { renameSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { ContentIndex } from '../src/content-index.ts';
import { createWorkspace } from '../src/index.ts';
import { translatePattern } from '../src/pattern.ts';
import { requirementOf } from '../src/trigrams.ts';
import { makeFolder, write } from './fixture.ts';

const joined = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((parts) => parts.join(''));

test.runIf(process.platform === 'linux')('spares a search the files that cannot match, until they change', async () => {
  const paths = Array.from({ length: 250 }, (_, index) => `f${index}`);
  const root = makeFolder({
    ...Object.fromEntries(paths.map((path) => [path, 'hay...'])),
    f0: 'needle',
    f1: 'needle\0',
  });
  utimesSync(join(root, 'f2'), 1000, 1000);
  const index = new ContentIndex(root);
  async function searched() {
    const seen: string[] = [];
    const requirement = requirementOf(translatePattern('nee(dl|x)e?', false)?.outline ?? []);
    await index.narrow(paths, requirement, async (some) => void seen.push(...some));
    return seen.sort();
  }
  await vi.waitFor(async () => expect(await searched()).toEqual(['f0']), { timeout: 30_000, interval: 100 });
  write(root, { f2: 'needle', new: 'needle' });
  utimesSync(join(root, 'f2'), 1000, 1000);
  renameSync(join(root, 'new'), join(root, 'f3'));
  write(root, { f1: 'needle' });
  expect(await searched()).toEqual(['f0', 'f1', 'f2', 'f3']);
});

test('a workspace that has searched before answers as a new one does', async () => {
  const words = ['ab', 'abs', 'ABS', 'ab\u017f', 'b', 'c', 'é', 'É', '.', ' '];
  const texts = await fc.sample(joined(words, 5), { seed: 1, numRuns: 200 });
  const root = makeFolder(Object.fromEntries(texts.entries()));
  const warm = createWorkspace({ root });
  await setTimeout(80);
  for (const pattern of ['a', 'b']) await warm.grep({ pattern });
  await setTimeout(200);
  const syntax = [
    '?',
    '*',
    '+',
    '{0}',
    '{,1}',
    '{2}',
    '{1,}',
    '|',
    '(ab|cé)',
    '(abc)',
    '((ab)?b|)',
    '\\.',
    '\\w',
    '[ab]',
    '\\b',
  ];
  const property = fc.property(joined([...words, ...words, ...syntax], 4), fc.boolean(), async (rest, ignoreCase) => {
    const input = { pattern: `ab${rest}`, ignoreCase };
    const [ours, fresh] = await Promise.allSettled([warm.grep(input), createWorkspace({ root }).grep(input)]);
    expect(ours).toEqual(fresh);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
