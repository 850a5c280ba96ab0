import { match } from 'node:assert';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { createGateway, type ServerConfig } from '@codemode-kit/gateway';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import {
  callForText,
  codemodeMcp,
  connectDirectly,
  type Program,
  program,
  referenceServers,
  scratchFolder,
} from '../gateway/servers.ts';
import { type Contender, type Row, race, type Suite } from '../harness.ts';

type Rows = (first: number, count: number) => Promise<{ id: number }[]>;

const upstream = (argument: string) => program('db', './upstream.ts', argument);

function versus(workload: string, rounds: number, ours: Contender, peer: Contender, warmUps = 1): Promise<Row> {
  return race({ workload, ours, peers: { 'direct SDK client': peer }, rounds, warmUps });
}

function starting(workload: string, servers: Program[], rounds: number): Promise<Row> {
  async function ours() {
    const gateway = createGateway({ servers });
    const lists = await Promise.all(gateway.sources.map((source) => source.load()));
    await gateway.close();
    return lists.map((tools) => tools.length);
  }
  async function list(server: Program) {
    const client = await connectDirectly(server);
    const { tools } = await client.listTools();
    await client.close();
    return tools.length;
  }
  return versus(workload, rounds, ours, () => Promise.all(servers.map(list)));
}

const directly =
  (client: Client): Rows =>
  async (first, count) =>
    JSON.parse(await callForText(client, 'rows', { first, count }));

async function inARow(rows: Rows, round: number): Promise<number> {
  let sum = 0;
  for (let index = 0; index < 200; index++) sum += (await rows(round + index, 1))[0]?.id ?? 0;
  return sum;
}

async function* calling(over: string, server: ServerConfig, client: Client, rounds: number): AsyncIterable<Row> {
  const gateway = createGateway({ servers: [server] });
  const [tool] = (await gateway.sources[0]?.load()) ?? [];
  const ours: Rows = (first, count) =>
    tool?.execute({ first, count }, { signal: new AbortController().signal }) as ReturnType<Rows>;
  const compare = (workload: string, times: number, work: (rows: Rows, round: number) => unknown, warmUps = 1) =>
    versus(
      `Gateway over ${over}: ${workload}`,
      times,
      work.bind(null, ours),
      work.bind(null, directly(client)),
      warmUps,
    );
  const large = (count: number) => async (rows: Rows, round: number) => (await rows(round, count)).length;

  yield compare('200 calls in a row', rounds, inARow, 3);
  yield compare('200 calls at once', rounds, (rows, round) =>
    Promise.all(Array.from({ length: 200 }, (_, index) => rows(round + index, 1))),
  );
  yield compare('a 1 MB result', 19, large(10_000));
  yield compare('a 50 MB result', 2, large(500_000), 0);
  await Promise.all([gateway.close(), client.close()]);
}

async function* overHttp(): AsyncIterable<Row> {
  const { command, args } = upstream('http');
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const url = String(await once(child.stdout, 'data')).trim();
  const client = new Client({ name: 'bench', version: '1.0.0' }, { versionNegotiation: { mode: 'auto' } });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  yield* calling('HTTP', { name: 'db', url }, client, 5);
  child.stdin.end();
}

const run = async (front: Client, code: string) => JSON.parse(await callForText(front, 'execute', { code }));

/** The whole path: a client, a server, a fresh VM and an upstream server. */
async function* throughScripts(): AsyncIterable<Row> {
  const server = upstream('1');
  const peerServer = program('peer', '../http/peer-server.ts', '--upstream', JSON.stringify(server));
  const [ours, peer, direct] = await Promise.all([
    connectDirectly(codemodeMcp([server])),
    connectDirectly(peerServer),
    connectDirectly(server),
  ]);
  const oneCall = (db: string, round: number) => `return await ${db}.rows({ first: ${round}, count: 1 })`;
  const loop = (db: string, round: number) => `let sum = 0;
    for (let i = 0; i < 200; i++) sum += (await ${db}.rows({ first: ${round} + i, count: 1 }))[0].id;
    return sum;`;
  const large = (db: string, round: number) =>
    `return (await ${db}.rows({ first: ${round}, count: 500000 })).filter((row) => row.state === 'open').length`;
  const compare = (workload: string, script: typeof loop, rounds: number, warmUps: number) =>
    race({
      workload: `Through codemode-mcp: ${workload}`,
      ours: (round) => run(ours, script('db', round)),
      peers: { 'pi-codemode behind the MCP SDK': (round) => run(peer, script('tools', round)) },
      rounds,
      warmUps,
    });

  yield versus(
    'Through codemode-mcp: one call, against no script at all',
    500,
    (round) => run(ours, oneCall('db', -round)),
    (round) => directly(direct)(-round, 1),
    200,
  );
  yield compare('one call', oneCall, 30, 10);
  yield compare('200 calls in a row', loop, 15, 5);
  yield compare('filter a 50 MB result', large, 3, 0);
  await Promise.all([ours.close(), peer.close(), direct.close()]);
}

/** Starting the server and listing its tools are part of the first search. */
async function firstSearch(count: number): Promise<Row> {
  async function ours(round: number): Promise<void> {
    const front = await connectDirectly(codemodeMcp([upstream(String(count))]));
    match(await callForText(front, 'search_tools', { query: `table ${round + 7}` }), RegExp(`rows_${round + 7}\\(`));
    await front.close();
  }
  const workload = `Through codemode-mcp: start, search ${count.toLocaleString('en')} tools and stop`;
  return race({ workload, ours, rounds: 3, warmUps: 0 });
}

const suite: Suite = async function* () {
  const reference = referenceServers(scratchFolder());
  const wholeProgram = (way: string) => async () => {
    const { command, args } = program(way, './first-list.ts', way, JSON.stringify(reference.memory));
    return (await promisify(execFile)(command, args)).stdout;
  };
  yield versus("Gateway: a new process lists one server's tools", 7, wholeProgram('gateway'), wholeProgram('sdk'));
  yield starting('Gateway: start, list and close three reference servers', Object.values(reference), 4);
  yield starting('Gateway: start, list and close a server of 37,000 tools', [upstream('37000')], 3);
  yield* calling('stdio', upstream('1'), await connectDirectly(upstream('1')), 22);
  yield* overHttp();
  yield* throughScripts();
  yield firstSearch(3_700);
  yield firstSearch(37_000);
};

export default suite;
