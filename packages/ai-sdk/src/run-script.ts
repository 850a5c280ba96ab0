import type { Agent, Report, RunOptions, ToolCall } from '@codemode-kit/agent';
import { callTool, withCheckedContext } from './call-tool.ts';
import type { Scopes } from './conversation.ts';
import type { Journal } from './journal.ts';
import type { AdaptedTool } from './tools.ts';
import type { Attempt, CallOptions, CodeableOptions } from './types.ts';

/** One call of the codeable tool. */
export interface Invocation {
  agent: Agent;
  settings: CodeableOptions;
  options: CallOptions;
  scopes: Scopes;
  /** Base64 texts that tools have returned as images. */
  images: Map<string, string>;
  /** The nested calls that were put up for approval and did not get it. */
  refusals: Set<string>;
}

/** Runs one script, handing each nested call what the SDK handed to us. */
export function runScript(
  { agent, settings, options, scopes, images, refusals }: Invocation,
  code: string,
  retry?: { attempt: number; journal: Journal },
): Promise<Report> {
  const { approve, approveEveryCall, onCall } = settings;
  const parentToolCallId = options.toolCallId;
  const idOf = (index: number) => `${parentToolCallId}-${retry ? `${retry.attempt}-` : ''}${index}`;
  const originalOf = ({ tool }: ToolCall) => (tool as AdaptedTool).original;
  const replayed = new Set<number>();

  const hooks: RunOptions = {
    needsApproval(call) {
      if (retry?.journal.claim(call)) {
        replayed.add(call.index);
        return false;
      }
      const tool = originalOf(call);
      const { needsApproval } = tool;
      if (approveEveryCall || typeof needsApproval !== 'function') return Boolean(approveEveryCall || needsApproval);
      return withCheckedContext(tool, { ...options, toolCallId: idOf(call.index) }).then((nested) =>
        needsApproval.call(tool, call.input, nested),
      );
    },
    async approve({ tool, input, index, signal }) {
      refusals.add(idOf(index));
      if (!approve) {
        throw new Error(`${tool} was not called: it needs approval, and codeable() was given no approve function.`);
      }
      const context = options.context ?? options.experimental_context;
      const answer = await approve({ tool, input, toolCallId: idOf(index), parentToolCallId, context, signal });
      if (answer !== true) return 'deny';
      refusals.delete(idOf(index));
      return 'once';
    },
    invoke(call, context) {
      const nested = {
        ...options,
        toolCallId: idOf(call.index),
        // The sandbox makes a signal only when it is read.
        get abortSignal() {
          return context.signal;
        },
      };
      const execute = () => callTool(originalOf(call), call.input, nested, images);
      return retry ? retry.journal.run(call, context.signal, execute) : execute();
    },
    onCall:
      onCall &&
      ((event) => replayed.has(event.index) || onCall({ ...event, toolCallId: idOf(event.index), parentToolCallId })),
  };
  return agent.run(code, { ...hooks, ...scopes, signal: options.abortSignal, knownImages: images });
}

export function toAttempt(code: string, { text, isError, result }: Report): Attempt {
  return { code, report: text, isError, calls: result.calls };
}
