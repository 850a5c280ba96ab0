import type { Tool } from '@codemode-kit/schema';

export interface Script {
  workload: string;
  tools: Tool[];
  script(round: number): string;
}

interface Workload extends Script {
  rounds: number;
  minRatio?: number;
}

const number = { type: 'number' };
const add: Tool = {
  name: 'add',
  inputSchema: { type: 'object', properties: { a: number, b: number }, required: ['a', 'b'] },
  execute: async ({ a, b }) => ({ sum: a + b }),
};

/** A tool that gives about `megabytes` of `item`s, made on first use. */
function dataTool<T>(megabytes: number, item: (id: number) => T, join: (items: T[]) => unknown): Tool {
  const count = Math.round((megabytes * 1e6) / JSON.stringify(item(50_000)).length);
  let data: unknown;
  return {
    name: 'fetch_data',
    execute: async () => (data ??= join(Array.from({ length: count }, (_, id) => item(id)))),
  };
}

function filterJson(megabytes: number, rounds: number, minRatio?: number): Workload {
  const row = (id: number): object => ({
    id,
    title: `Ticket number ${id}`,
    open: id % 3 === 0,
    score: (id % 97) / 4,
    labels: ['bug', `area-${id % 12}`],
  });
  return {
    workload: `Filter a ${megabytes} MB JSON result`,
    tools: [dataTool(megabytes, row, (rows) => ({ rows }))],
    script: (round) => `const { rows } = await tools.fetch_data({});
      return rows.filter((row) => row.open && row.score > ${round} / 100).length`,
    rounds,
    minRatio,
  };
}

function splitText(megabytes: number, rounds: number, minRatio?: number): Workload {
  const line = (id: number): string =>
    `2026-01-01T00:00:00Z worker=${id % 8} level=info request ${id} took ${id % 250} ms`;
  return {
    workload: `Split a ${megabytes} MB text result`,
    tools: [dataTool(megabytes, line, (lines) => lines.join('\n'))],
    script: (round) => `return (await tools.fetch_data({})).split('\\n').length + ${round}`,
    rounds,
    minRatio,
  };
}

function sort(variant: string, comparison: string, minRatio?: number): Workload {
  return {
    workload: `Sort 50,000 objects${variant}`,
    tools: [],
    script: (round) => `const rankOf = (id) => (id * 7919 + ${round}) % 50021;
      const items = Array.from({ length: 50000 }, (_, id) => ({ id, rank: rankOf(id) }));
      return items.sort((a, b) => ${comparison})[0].id`,
    rounds: 15,
    minRatio,
  };
}

export const trivial: Script = { workload: 'Trivial script', tools: [], script: (round) => `return ${round} + 1` };

export function callsInARow(count: number): Script {
  return {
    workload: `${count} calls in a row`,
    tools: [add],
    script: (round) => `let total = ${round};
      for (let b = 0; b < ${count}; b++) total = (await tools.add({ a: total, b })).sum;
      return total`,
  };
}

export const callsAtOnce: Script = {
  workload: '200 calls at once',
  tools: [add],
  script: (
    round,
  ) => `const sums = await Promise.all(Array.from({ length: 200 }, (_, b) => tools.add({ a: ${round}, b })));
    return sums.reduce((total, { sum }) => total + sum, 0)`,
};

export const workloads: Workload[] = [
  { ...trivial, workload: 'Trivial script, warm', rounds: 400, minRatio: 20 },
  {
    workload: 'One call, with 1,000 tools registered',
    tools: Array.from({ length: 1000 }, (_, index) => ({ ...add, name: `add_${index}` })),
    script: (round) => `return (await tools.add_${round % 1000}({ a: ${round}, b: 1 })).sum`,
    rounds: 200,
    minRatio: 20,
  },
  { ...callsInARow(200), rounds: 60, minRatio: 4 },
  { ...callsAtOnce, rounds: 60, minRatio: 5 },
  filterJson(1, 30, 3),
  splitText(1, 30, 6),
  sort('', 'a.rank - b.rank', 1.2),
  sort(', with a comparator that branches', 'a.rank < b.rank ? -1 : 1'),
  filterJson(50, 2),
  splitText(50, 2),
];

/** A model's pace: the process is idle before each script. */
export const PACED = { rounds: 19, warmUps: 3, pauseMs: 500 } as const;
