import type { Conversation } from './conversation.ts';

/** The direct side takes its shortest way, with batch tools where the server has them, and never miscounts. */
export interface Task {
  name: string;
  /** Only these are connected, which keeps the direct side's definitions as small as they can be. */
  servers: ('files' | 'memory')[];
  direct(model: Conversation): Promise<unknown>;
  /** For `search_tools`. Their answers must declare every tool that the scripts call. */
  queries: string[];
  /** One turn each. A model that has not seen the data looks at a sample first. */
  scripts: string[];
}

/** `read_multiple_files` answers with each path and its text, between lines of dashes. */
async function readJsonFiles(model: Conversation, paths: string[]) {
  const files = (await model.call('read_multiple_files', { paths })).split('\n---\n');
  return files.map((file) => JSON.parse(file.slice(file.indexOf('{'))));
}

const totals = (pairs: [string, number][]) =>
  Object.fromEntries(
    [...Map.groupBy(pairs, ([key]) => key)].map(([key, group]) => [key, group.reduce((sum, [, n]) => sum + n, 0)]),
  );

export const TASKS: Task[] = [
  {
    name: 'Total what each customer owes in 40 invoices',
    servers: ['files'],
    async direct(model) {
      const listing = await model.call('list_directory', { path: 'invoices' });
      const paths = listing.split('\n').map((line) => line.replace('[FILE] ', 'invoices/'));
      const open = (await readJsonFiles(model, paths)).filter(({ status }) => status === 'open');
      type Line = { quantity: number; unitPrice: number };
      return totals(open.flatMap((each) => each.lines.map((l: Line) => [each.customer, l.quantity * l.unitPrice])));
    },
    queries: ['list directory and read text file'],
    scripts: [
      `const { content } = await files.list_directory({ path: 'invoices' });
const paths = content.match(/\\S+\\.json/g).map((name) => 'invoices/' + name);
const invoices = await Promise.all(paths.map(async (path) => JSON.parse((await files.read_text_file({ path })).content)));
store('invoices', invoices);
return { count: invoices.length, sample: invoices.slice(0, 2) };`,
      `const owed = {};
for (const { customer, status, lines } of load('invoices')) {
  if (status !== 'paid') for (const l of lines) owed[customer] = (owed[customer] ?? 0) + l.quantity * l.unitPrice;
}
return owed;`,
    ],
  },
  {
    name: 'Count server errors by route in a log of 1,000 lines',
    servers: ['files'],
    async direct(model) {
      const log = await model.call('read_text_file', { path: 'access.log' });
      return totals([...log.matchAll(/(\S+) 5\d\d /g)].map(([, route]) => [route as string, 1]));
    },
    queries: ['read text file'],
    scripts: [
      `return await files.read_text_file({ path: 'access.log', head: 3 });`,
      `const { content } = await files.read_text_file({ path: 'access.log' });
const errors = {};
for (const line of content.trim().split('\\n')) {
  const [, , route, status] = line.split(' ');
  if (status >= 500) errors[route] = (errors[route] ?? 0) + 1;
}
return errors;`,
    ],
  },
  {
    name: 'Import 60 contacts from CSV into the knowledge graph',
    servers: ['files', 'memory'],
    async direct(model) {
      const rows = (await model.call('read_text_file', { path: 'contacts.csv' })).trim().split('\n').slice(1);
      const entities = rows.map((row) => {
        const [name, email, company, role] = row.split(',');
        return { name, entityType: 'person', observations: [email, `${role} at ${company}`] };
      });
      return JSON.parse(await model.call('create_entities', { entities })).length;
    },
    queries: ['read text file', 'create entities'],
    scripts: [
      `return await files.read_text_file({ path: 'contacts.csv', head: 3 });`,
      `const { content } = await files.read_text_file({ path: 'contacts.csv' });
const entities = content.trim().split('\\n').slice(1).map((row) => {
  const [name, email, company, role] = row.split(',');
  return { name, entityType: 'person', observations: [email, role + ' at ' + company] };
});
return (await memory.create_entities({ entities })).entities.length;`,
    ],
  },
  {
    name: 'Find who owns the services, of 28, that are still on Express 4',
    servers: ['files', 'memory'],
    async direct(model) {
      const listing = await model.call('list_directory', { path: 'services' });
      const paths = listing.split('\n').map((line) => `${line.replace('[DIR] ', 'services/')}/package.json`);
      const old = (await readJsonFiles(model, paths)).filter(({ dependencies }) => dependencies.express[1] === '4');
      return JSON.parse(await model.call('open_nodes', { names: old.map(({ name }) => name) })).entities;
    },
    queries: ['list directory and read text file', 'open nodes by name'],
    scripts: [
      `return await files.list_directory({ path: 'services' });`,
      `const { content } = await files.list_directory({ path: 'services' });
const names = [];
for (const name of content.replaceAll('[DIR] ', '').split('\\n')) {
  const manifest = await files.read_text_file({ path: 'services/' + name + '/package.json' });
  if (/^\\D*4\\./.test(JSON.parse(manifest.content).dependencies?.express)) names.push(name);
}
return (await memory.open_nodes({ names })).entities;`,
    ],
  },
  {
    name: 'Look up one entity (too small to gain)',
    servers: ['memory'],
    direct: async (model) => JSON.parse(await model.call('open_nodes', { names: ['billing-api'] })),
    queries: ['open nodes by name'],
    scripts: [`return await memory.open_nodes({ names: ['billing-api'] });`],
  },
];
