import { deepStrictEqual, ok } from 'node:assert';
import { codemodeMcp, connectDirectly, type Program, referenceServers, scratchFolder } from '../gateway/servers.ts';
import type { Suite } from '../harness.ts';
import { type Call, Conversation } from '../tokens/conversation.ts';
import { writeCompany } from '../tokens/data.ts';
import { TASKS, type Task } from '../tokens/tasks.ts';

async function play(task: Task, front: (servers: Program[]) => Program[], act: Task['direct']) {
  const folder = scratchFolder();
  writeCompany(folder);
  const servers = task.servers.map((name) => referenceServers(folder)[name]);
  const clients = await Promise.all(front(servers).map(connectDirectly));
  const model = new Conversation();
  try {
    for (const client of clients) await model.add(client);
    return { answer: await act(model), model };
  } finally {
    await Promise.all(clients.map((client) => client.close()));
  }
}

async function inCodeMode({ queries, scripts }: Task, model: Conversation): Promise<unknown> {
  const declarations = (await model.turn(...queries.map((query): Call => ['search_tools', { query }]))).join();
  let report = '';
  for (const code of scripts) {
    for (const [, tool] of code.matchAll(/\b(?:files|memory)\.(\w+\()/g)) {
      ok(declarations.includes(tool as string), `Discovery did not show ${tool})`);
    }
    report = await model.call('execute', { code });
  }
  return JSON.parse(report);
}

const MEASURES: [label: string, unit: string, of: (model: Conversation) => number][] = [
  ['whole context', 'tokens', (model) => model.definitionTokens + model.workTokens],
  ['without definitions', 'tokens', (model) => model.workTokens],
  ['round trips', 'turns', (model) => model.roundTrips],
];

const suite: Suite = async function* () {
  for (const task of TASKS) {
    const direct = await play(task, (servers) => servers, task.direct);
    const ours = await play(task, (servers) => [codemodeMcp(servers)], inCodeMode.bind(null, task));
    deepStrictEqual(ours.answer, direct.answer, `${task.name}: the answers differ`);
    for (const [label, unit, of] of MEASURES) {
      const peer = { name: 'direct calls', value: of(direct.model) };
      yield { workload: `${task.name}: ${label}`, unit, ours: of(ours.model), peer };
    }
  }
};

export default suite;
