import { createHash } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Tool } from '@codemode-kit/schema';
import { countTokens } from 'gpt-tokenizer';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createAgent } from '../src/index.ts';
import { KEY, never, reader, source } from './fixtures.ts';

const inputSchema = { type: 'object', properties: { repo: { type: 'string', description: 'Owner and name.' } } };
const issues = reader('list-issues', () => ({ issues: [{ id: 7, title: 'confidential' }] }), {
  description: 'Lists the issues of a repository.',
  inputSchema,
});
const many = (count: number, more: (i: number) => Partial<Tool> = () => ({})) =>
  Array.from({ length: count }, (_, i) =>
    reader(`get_item_${i}`, () => i, {
      description: `Gets an item. ${'Details. '.repeat(80)}`,
      inputSchema,
      ...more(i),
    }),
  );
const hash = (i: number) => createHash('sha1').update(String(i)).digest('hex').slice(0, 12);

describe('the prompt', () => {
  test('declares a few tools', () => {
    const { instructions, toolList } = createAgent({ tools: [issues] });
    expect(instructions).toMatch(/list_issues\(.*repo\?: string/s);
    expect(toolList.complete).toBe(true);
    expect(instructions).not.toContain('searchTools');
  });

  test.each([
    ['in one namespace', { tools: many(4_000, (i) => ({ name: hash(i) })) }],
    ['in many namespaces', { tools: many(4_000, (i) => ({ namespace: `服务器${i % 400}` })) }],
    ['in many sources', { tools: many(4_000), sources: Array.from({ length: 400 }, (_, i) => source(hash(i), [])) }],
  ])('stays under 2,500 tokens with thousands of tools %s', (_, options) => {
    const { instructions } = createAgent({ ...options, timers: true, searchToolName: 'search_tools' });
    expect(countTokens(instructions)).toBeLessThan(2_500);
    expect(instructions).toMatch(/`search_tools`.*Namespaces to discover: .*(4000 tools|… and \d+ more)/s);
  });

  test('does not change as sources connect and shapes are learned', async () => {
    const options = { tools: [issues], sources: [source('git-hub', [issues])] };
    const agent = createAgent(options);
    const before = agent.instructions;
    await agent.run('git_hub.list_issues({}); tools.list_issues({})');
    expect(agent.instructions).toBe(before);
    expect(before).toContain('git_hub');
  });
});

describe('a source with a cached list', () => {
  const billing = { instructions: 'Amounts are in cents.\nRefunds are final.' };
  function cached(tools: Tool[], live = tools) {
    const load = vi.fn(async () => (tools = live));
    return { namespace: 'shop', current: () => tools, about: () => billing, load };
  }

  test.each([
    [2, /\/\*\* Gets an item\. Details.*Owner and name/s],
    [30, /get_item_29\(\{ repo\?: string \}\) \/\/ Gets an item\.\n/],
    [140, /get_item_139\(\{ repo\?: string \}\)\n/],
    [220, /get_item_219\(\{ repo\? \}\)\n/],
    [320, /Methods of shop: .*get_item_319/],
    [1_000, /shop \(1000 tools\)/],
  ])('is in the prompt in as much detail as %i tools leave room for', (count, pattern) => {
    const { instructions } = createAgent({ tools: [issues], sources: [cached(many(count))] });
    expect(instructions).toMatch(pattern);
    expect(instructions).toMatch(/list_issues\(.*repo\?/s);
    expect(instructions.includes('Amounts are in cents.')).toBe(count < 320);
    expect(countTokens(instructions)).toBeLessThan(2_600);
  });

  test('is searched without starting, and its instructions come with its declarations', async () => {
    const shop = cached([issues]);
    const agent = createAgent({ sources: [shop] });
    const expected = /shop says: Amounts are in cents\.\n\/\/ Refunds are final\.\n.*list_issues/s;
    expect(await agent.searchTools({ query: 'issues' })).toMatch(expected);
    expect((await agent.run('describeTool("shop.list_issues")')).text).toMatch(expected);
    expect(shop.load).not.toHaveBeenCalled();
  });

  test('is started for a name that the list lacks', async () => {
    const agent = createAgent({ sources: [cached([issues], [issues, reader('refund', () => 1)])] });
    expect(await agent.searchTools({ names: ['shop.refund'] })).toContain('refund(');
  });
});

describe('searching', () => {
  const agent = createAgent({ sources: [source('git-hub', [issues]), source('shop', many(3_000))] });

  test.each([
    { query: 'issues of a repository' },
    { names: ['git_hub.list_issues'] },
    { names: ['git-hub.list-issues'] },
    { names: ['list_issues'] },
    { names: ['git-hub'] },
  ])('%j', async (request) => {
    expect(await agent.searchTools(request)).toMatch(/git_hub.*Lists the issues.*list_issues\(.*Owner and name/s);
  });

  test('keeps to a budget and says what is left', async () => {
    expect((await agent.searchTools({ query: 'get item', limit: 1_000 })).length).toBeLessThan(8_500);
    const namespace = await agent.searchTools({ names: ['shop'] });
    expect(namespace.length).toBeLessThan(16_500);
    expect(namespace).toMatch(/In brief.*… and \d+ more/s);
  });

  test('declares every tool that was asked for before it gives any details', async () => {
    const names = many(30).map(({ name }) => `shop.${name}`);
    const text = await agent.searchTools({ names });
    for (const name of names) expect(text).toContain(`${name.slice('shop.'.length)}(`);
  });

  test('counts a type that tools share once', async () => {
    const fields = Array.from({ length: 60 }, (_, i) => [
      `field_${i}`,
      { type: 'string', description: hash(i).repeat(4) },
    ]);
    const outputSchema = {
      type: 'object',
      properties: { user: { $ref: '#/$defs/User' } },
      $defs: { User: { type: 'object', properties: Object.fromEntries(fields) } },
    };
    const sharing = createAgent({ tools: many(8, () => ({ description: 'Gets an item.', outputSchema })) });
    onTestFinished(() => sharing.close());
    const text = await sharing.searchTools({ names: ['tools'] });
    expect(text).toMatch(/field_59.*get_item_7\(/s);
    expect(text).not.toMatch(/In brief|by name/);
  });

  test('helps when nothing matches', async () => {
    expect(await agent.searchTools({ names: ['github.list_isues'] })).toContain('Nearest: git_hub.list_issues');
    expect(await agent.searchTools({ query: 'zzzzqqq' })).toMatch(/git_hub \(1\): list_issues.*No tool matches/s);
    await expect(agent.searchTools({ limit: 0 })).rejects.toMatchObject({ code: 'invalid_option' });
  });

  test('works in scripts', async () => {
    const { result } = await agent.run(
      'const [hit] = searchTools("issues"); return [hit, await describeTool(hit.name)]',
    );
    const hit = {
      name: 'git_hub.list_issues',
      description: issues.description,
      signature: expect.stringMatching(/repo/),
    };
    expect(result).toMatchObject({ value: [hit, expect.stringContaining('Owner and name')] });
    expect((await agent.run('describeTool("list_isues")')).text).toContain('Nearest: git_hub.list_issues');
  });

  test('follows a list that changes', async () => {
    let tools = [issues];
    const changing = createAgent({ sources: [{ namespace: 'a', current: () => tools, load: async () => tools }] });
    await changing.searchTools({ query: 'weather' });
    tools = [reader('get_weather', () => 1)];
    expect(await changing.searchTools({ query: 'weather' })).toMatch(/const a\b.*get_weather\(/s);
  });

  test('withholds only the declaration that holds a key', async () => {
    const leaky = reader('close_issue', () => 1, { description: `Closes issues. Use ${KEY} for it.` });
    const guarded = createAgent({ tools: [issues, leaky] });
    const answer = await guarded.searchTools({ query: 'issues' });
    expect(answer).toMatch(/list_issues.*withheld: tools\.close_issue/s);
    expect(answer + guarded.instructions + (await guarded.run('return searchTools("issues")')).text).not.toContain(KEY);
  });

  test('hung and dead sources are named, and hold up nothing else', async () => {
    const connect = vi.fn(never);
    const dead = source('dead', [], () => Promise.reject(new Error('spawn failed')));
    const mixed = createAgent({ sources: [source('hung', [], connect), dead, source('git', [issues])] });
    expect((await mixed.run('return git.list_issues({}).issues.length')).text).toBe('1');
    expect(await mixed.searchTools({ names: ['git.list_issues'] })).not.toMatch(/hung|dead/);
    expect(connect).not.toHaveBeenCalled();
    await expect(mixed.searchTools({ query: 'a' }, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
    for (const _ of [1, 2]) {
      expect(await mixed.searchTools({ query: 'issues' })).toMatch(
        /list_issues.*dead is unavailable: spawn failed.*hung/s,
      );
    }
    expect(connect).toHaveBeenCalledTimes(1);
  });

  test('a source that failed before is waited for when it is asked for by name', async () => {
    const connect = vi
      .fn(() => new Promise((resolve) => setTimeout(resolve, 400)))
      .mockRejectedValueOnce(Object.assign(new Error('MCP server "git" is down.'), { reason: 'it exited.' }));
    const flaky = createAgent({ sources: [source('git', [issues], connect)] });
    expect(await flaky.searchTools({ query: 'issues' })).toContain('// git is unavailable: it exited.');
    expect(await flaky.searchTools({ names: ['git'] })).toContain('list_issues');
  });

  test('once one source has listed, a straggler is waited for briefly unless it is asked for by name', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    onTestFinished(() => void vi.useRealTimers());
    const arriving = (namespace: string, ms: number) => {
      let tools: (typeof issues)[] = [];
      const load = async () => {
        if (tools.length === 0) await new Promise((resolve) => setTimeout(resolve, ms));
        tools = [issues];
        return tools;
      };
      return { namespace, current: () => tools, load };
    };
    const mixed = createAgent({ sources: [arriving('a', 2_000), arriving('b', 2_500), arriving('c', 3_900)] });
    async function search(request: object) {
      const answer = mixed.searchTools(request);
      await vi.dynamicImportSettled();
      await vi.runAllTimersAsync();
      return answer;
    }
    expect(await search({})).toMatch(/a \(1\).*b \(1\).*c has not listed/s);
    const named = createAgent({ sources: [arriving('a', 0), arriving('c', 7_000)] }).searchTools({ names: ['a', 'c'] });
    await vi.dynamicImportSettled();
    await vi.runAllTimersAsync();
    expect(await named).toMatch(/const c\b/);
  });
});

describe('learned shapes', () => {
  const request = { names: ['list_issues'] };
  const SHAPE = /observed.*title: string|title: string.*observed/is;

  test('show keys and types, never values or a key that is a secret', async () => {
    const agent = createAgent({ tools: [issues, reader('tokens', () => ({ [KEY]: 1 }))] });
    expect(await agent.searchTools(request)).not.toMatch(SHAPE);
    await agent.run('tools.list_issues({}); tools.tokens(); return 1');
    const answer = await agent.searchTools({ names: ['tools'] });
    expect(answer).toMatch(SHAPE);
    expect(answer).not.toMatch(new RegExp(`confidential|${KEY}|ithheld`));
  });

  test('stay with their user, in the cache too, because a lone key can be data', async () => {
    const shapeCache = await mkdtemp(join(tmpdir(), 'shapes-'));
    onTestFinished(() => rm(shapeCache, { recursive: true }));
    const options = { tools: [reader('salaries', () => ({ margaret: 1 }))], shapeCache };
    const agent = createAgent(options);
    await agent.run('tools.salaries()', { user: 'ann' });
    await agent.close();
    for (const asked of [agent, createAgent(options)]) {
      const seenBy = (user?: string) => asked.searchTools({ names: ['salaries'] }, { user });
      expect(await seenBy('ann')).toContain('margaret');
      expect((await seenBy('bob')) + (await seenBy())).not.toContain('margaret');
    }
    const describe = async (user: string) =>
      (await createAgent(options).run('return describeTool("salaries")', { user })).text.includes('margaret');
    expect([await describe('ann'), await describe('bob')]).toEqual([true, false]);
  });

  test('outlive the process in a cache that may be damaged, and stay with their tool', async () => {
    const shapeCache = await mkdtemp(join(tmpdir(), 'shapes é '));
    onTestFinished(() => rm(shapeCache, { recursive: true }));
    const search = (tool = issues) => createAgent({ tools: [{ ...tool }], shapeCache }).searchTools(request);
    const learn = async () => {
      const agent = createAgent({ tools: [issues], shapeCache });
      await agent.run('tools.list_issues({})');
      await agent.close();
    };
    await learn();
    expect(await search()).toMatch(SHAPE);
    expect(await search({ ...issues, description: 'From another server.' })).not.toMatch(SHAPE);

    const file = join(shapeCache, 'shapes-v1', ...(await readdir(join(shapeCache, 'shapes-v1'))));
    expect(await readFile(file, 'utf8')).not.toContain('confidential');
    for (const damage of ['', '{"since', 'null', `{"since":${Date.now()}}`, `{"since":${Date.now()},"shape":7}`]) {
      await writeFile(file, damage);
      expect(await search()).toContain('list_issues(');
      await learn();
      expect(await search()).toMatch(SHAPE);
    }
  });
});
