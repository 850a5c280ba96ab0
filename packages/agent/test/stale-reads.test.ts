import { expect, onTestFinished, test } from 'vitest';
import { createAgent } from '../src/index.ts';

/** An agent over some files, in which the first `publish` fails. */
function disk() {
  const files = { notes: 'Plans for the spring release\n', other: '' };
  let isBusy = true;
  const readOnly = { readOnlyHint: true };
  const agent = createAgent({
    allow: ['*'],
    tools: [
      { name: 'read', annotations: readOnly, execute: ({ path }) => ({ content: files[path] }) },
      {
        name: 'list',
        annotations: readOnly,
        execute: () => Object.keys(files).map((name) => ({ name, kind: 'file' })),
      },
      { name: 'write', execute: ({ path, content }) => void Object.assign(files, { [path]: content }) },
      {
        name: 'publish',
        execute() {
          const wasBusy = isBusy;
          isBusy = false;
          if (wasBusy) throw new Error('busy');
        },
      },
    ],
  });
  onTestFinished(() => agent.close());
  const append = (path: string, line: string) =>
    `await tools.write({ path: '${path}', content: (await tools.read({ path: '${path}' })).content + '${line}' })`;
  return { agent, files, append };
}

const READ = 'let { content } = await tools.read({ path: "notes" }); await tools.publish({});';
const WRITE = 'await tools.write({ path: "notes", content: content + "Published" })';

test('a resumed script does not write an old text over a newer one, and can read again', async () => {
  const { agent, files, append } = disk();
  const { resume } = await agent.run(READ + WRITE);
  await agent.run(append('notes', 'Edited '));
  const { text } = await agent.run(undefined, { resume });
  expect(text.match(/would undo a change.*tools.read\(\{"path":"notes"\}\)/g)).toHaveLength(1);
  expect(files.notes).toMatch(/Edited $/);
  await agent.run(`${READ} ({ content } = await tools.read({ path: "notes" })); ${WRITE}`, { resume });
  expect(files.notes).toMatch(/Edited Published$/);
});

test('the report tells of a refusal that the script caught', async () => {
  const { agent, append } = disk();
  const { resume } = await agent.run(`${READ} try { ${WRITE} } catch {}`);
  await agent.run(append('notes', 'Edited'));
  expect(await agent.run(undefined, { resume })).toMatchObject({
    isError: false,
    text: expect.stringContaining('would undo a change'),
  });
});

test('a script that fails again on data that has been mended is told so', async () => {
  const { agent, append } = disk();
  const { resume } = await agent.run(`${READ} null.x`);
  expect((await agent.run(undefined, { resume })).text).not.toContain('another script');
  await agent.run(append('notes', 'Mended'));
  expect((await agent.run(undefined, { resume })).text).toMatch(
    /earlier results, and another script has called tools.write/,
  );
});

test('a change before the read, or to another file, is no obstacle', async () => {
  const { agent, files, append } = disk();
  await agent.run(append('notes', 'Edited '));
  const { resume } = await agent.run(READ + WRITE);
  await agent.run(append('other', 'Edited'));
  await agent.run(undefined, { resume });
  expect(files.notes).toMatch(/Edited Published$/);
});

test('nor is a change to a list from which the script picks an item', async () => {
  const { agent, files } = disk();
  const { resume } = await agent.run(`const [first] = await tools.list({ folder: 'docs' }); await tools.publish({});
    await tools.write({ folder: 'docs', path: first.name, content: 'New' })`);
  await agent.run('await tools.write({ folder: "docs", path: "other", content: "Edited" })');
  await agent.run(undefined, { resume });
  expect(files).toEqual({ notes: 'New', other: 'Edited' });
});
