import { setMaxListeners } from 'node:events';
import { guardText, hideDenied } from '@codemode-kit/agent';
import { createRepoTools } from '@codemode-kit/repo';
import { messageOf, type ToolDefinition } from '@codemode-kit/schema';
import { warn } from './output.ts';

interface Offer {
  config: string | undefined;
  deny: readonly string[];
  /** How long to wait for servers to start. */
  timeoutMs: number;
  signal: AbortSignal;
}

/** A server writes its own definitions, and a model may read what we print. */
function guarded(tool: ToolDefinition): ToolDefinition {
  const { text, withheld } = guardText(JSON.stringify(tool));
  return withheld ? { name: tool.name, namespace: tool.namespace, description: text } : tool;
}

/** What `codemode run` offers a script under the same options. A server that is down is named and left out. */
export async function offeredTools({ config, deny, timeoutMs, signal }: Offer): Promise<ToolDefinition[]> {
  if (config === undefined) return [...hideDenied({ tools: createRepoTools({ root: '.' }), sources: [] }, deny).tools];
  const { createToolkit } = await import('@codemode-kit/mcp-server');
  const toolkit = await createToolkit({ root: '.', config, connect: 'on-use', store: false, shapeCache: false });
  try {
    const { tools, sources } = hideDenied(toolkit, deny);
    const inTime = AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]);
    setMaxListeners(0, inTime);
    const lists = await Promise.allSettled(sources.map((source) => source.load(inTime)));
    signal.throwIfAborted();
    for (const list of lists) if (list.status === 'rejected') warn(guardText(messageOf(list.reason)).text);
    return [...tools, ...lists.flatMap((list) => (list.status === 'fulfilled' ? list.value.map(guarded) : []))];
  } finally {
    await toolkit.close();
  }
}
