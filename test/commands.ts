import { delimiter, dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { execa } from 'execa';
import { expect, onTestFinished } from 'vitest';
import { project } from './workspace.ts';

const COUNT_TODOS = `return (await tools.grep({ pattern: 'TODO' })).length`;

/** Gives each of the three commands that are installed in `app` its main job, on this Node. */
export async function expectWorkingCommands(app: string, node = process.execPath) {
  const { cwd, env } = project();
  env.PATH = [dirname(node), process.env.PATH].join(delimiter);
  const bin = (name: string) => join(app, 'node_modules', '.bin', name);

  expect((await execa(bin('codemode'), ['run'], { cwd, env, input: COUNT_TODOS })).stdout).toBe('1');
  expect((await execa(bin('codemode'), ['skill'], { cwd, env })).stdout).toContain('name: codemode');
  expect((await execa(bin('codemcp'), ['-gopls=false', 'UserLogin'], { cwd, env })).stdout).toContain('login.go');

  const client = new Client({ name: 'test', version: '1.0.0' });
  onTestFinished(() => client.close());
  const args = ['--config', '.mcp.json'];
  await client.connect(new StdioClientTransport({ command: bin('codemode-mcp'), args, cwd, env, stderr: 'ignore' }));
  const code = `${COUNT_TODOS} + (await memory.read_graph()).entities.length`;
  const { content } = await client.callTool({ name: 'execute', arguments: { code } });
  expect(content).toEqual([{ type: 'text', text: '1' }]);
}
