import { type CallToolResult, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { guardedReply } from './served-tool.ts';

const VERSION = 1;

/**
 * The `requestState` of a question. It needs no signature: `id` is a random, single-use key to state
 * that stays in the server, and the rest is only ever read back to the client that sent it.
 */
export interface Ticket {
  replica: string;
  id: string;
  /** The tool that the question is about. */
  tool: string;
  /** The calls made before the question, which outlive the replica here. */
  calls: string;
}

export function encodeTicket({ replica, id, tool, calls }: Ticket): string {
  return Buffer.from(JSON.stringify([VERSION, replica, id, tool, calls])).toString('base64url');
}

export function decodeTicket(state: string): Ticket {
  try {
    const [version, replica, id, tool, calls] = JSON.parse(Buffer.from(state, 'base64url').toString());
    const isValid = version === VERSION && [replica, id, tool, calls].every((field) => typeof field === 'string');
    if (isValid) return { replica, id, tool, calls };
  } catch {
    // Reported below, like any other state that is not ours.
  }
  throw new ProtocolError(
    ProtocolErrorCode.InvalidParams,
    'The requestState is not one that this server issued, so nothing was run.',
  );
}

const CAUSES = {
  gone: (tool: string) => `The question about ${tool} has expired or was already answered, so this answer ran nothing.`,
  elsewhere: (tool: string) =>
    `The script that asked about ${tool} is not at this server, which has restarted or shares no working store with the replica that asked. This answer ran nothing.`,
  silent: (tool: string) =>
    `The replica that holds the script stopped responding. Whether ${tool} or any later call ran is unknown.`,
};

export function cannotResume({ tool, calls }: Ticket, cause: keyof typeof CAUSES): CallToolResult {
  const before = calls
    ? `Calls made before the question, which a new script should not repeat:\n${calls}`
    : 'No call was made before the question.';
  return guardedReply(`The script cannot be resumed. ${CAUSES[cause](tool)}\n${before}`, true);
}
