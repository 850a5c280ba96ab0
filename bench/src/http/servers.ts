// Bare clients, so that the times are the server's and not a client library's.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';

type Era = '2025' | '2026';

const VERSIONS = { 2025: '2025-11-25', 2026: '2026-07-28' };
const ENVELOPE = {
  'io.modelcontextprotocol/protocolVersion': VERSIONS[2026],
  'io.modelcontextprotocol/clientCapabilities': { elicitation: { form: {} } },
};

let lastId = 0;
const message = (method: string, params: object) => JSON.stringify({ jsonrpc: '2.0', id: ++lastId, method, params });
const executeMessage = (code: string, era: Era) =>
  message('tools/call', { name: 'execute', arguments: { code }, _meta: era === '2026' ? ENVELOPE : undefined });

function answerIn(response: string): string {
  const answer = JSON.parse(response.slice(response.indexOf('{'))).result?.content?.[0]?.text;
  if (answer === undefined) throw new Error(`No answer in ${response}`);
  return answer;
}

function launch(args: string[]) {
  const child = spawn(process.execPath, args);
  const exited = once(child, 'exit');
  // The suite ends with process.exit(), also after an error.
  const kill = () => child.kill('SIGKILL');
  process.on('exit', kill);
  async function stop(): Promise<void> {
    process.off('exit', kill);
    child.kill();
    await exited;
  }
  return { child, stop };
}

export interface StdioServer {
  execute(code: string): Promise<string>;
  stop(): Promise<void>;
}

export async function startStdio(args: string[]): Promise<StdioServer> {
  const { child, stop } = launch(args);
  child.stderr.on('data', (chunk) => process.stderr.write(chunk));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function exchange(line: string): Promise<string> {
    child.stdin.write(`${line}\n`);
    const { value, done } = await lines.next();
    if (done) throw new Error(`${args[0]} ended without an answer.`);
    return value;
  }
  const clientInfo = { name: 'bench', version: '1.0.0' };
  await exchange(message('initialize', { protocolVersion: VERSIONS[2025], capabilities: {}, clientInfo }));
  await exchange(message('tools/list', {}));
  return { execute: async (code) => answerIn(await exchange(executeMessage(code, '2025'))), stop };
}

export interface HttpServer {
  execute(code: string, options: { token: string; era?: Era; signal?: AbortSignal }): Promise<string>;
  residentMiB(): Promise<number>;
  stop(): Promise<void>;
}

export async function startHttp(args: string[]): Promise<HttpServer> {
  const { child, stop } = launch(args);
  const [firstLine] = await once(child.stderr, 'data');
  child.stderr.resume();
  const { url } = JSON.parse(String(firstLine));
  const agent = new Agent({ keepAlive: true });
  return {
    async execute(code, { token, era = '2026', signal }) {
      const headers = {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        'mcp-protocol-version': VERSIONS[era],
        ...(era === '2026' && { 'mcp-method': 'tools/call', 'mcp-name': 'execute' }),
      };
      const sent = request(url, { method: 'POST', agent, headers, signal }).end(executeMessage(code, era));
      return answerIn(await text((await once(sent, 'response'))[0]));
    },
    async residentMiB() {
      const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(child.pid)]);
      return Number(stdout) / 1024;
    },
    stop() {
      agent.destroy();
      return stop();
    },
  };
}
