import { Client, type Transport, type VersionNegotiationMode } from '@modelcontextprotocol/client';
import manifest from '../package.json' with { type: 'json' };
import type { ConnectContext } from './connection.ts';
import { FOREVER_MS, untilAborted } from './waiting.ts';

class LenientClient extends Client {
  /** On 2026-07-28 the SDK refuses a whole list for one malformed tool. `listTools` checks them one by one. */
  acceptAnyToolList(): void {
    this.acceptResultType('tools/list', 'complete');
  }
}

/** Closes the transport when it fails. */
export async function connectClient(
  transport: Transport,
  mode: VersionNegotiationMode,
  { signal, log, redactor }: ConnectContext,
): Promise<Client> {
  // The default logger is the console, and stdout may be carrying our own protocol.
  const debug = (message: unknown) => log('debug', redactor.quote(message));
  const client = new LenientClient(
    { name: 'codemode-gateway', version: manifest.version },
    { versionNegotiation: { mode }, logger: { debug, warn: debug } },
  );
  client.acceptAnyToolList();
  try {
    await untilAborted(client.connect(transport, { timeout: FOREVER_MS }), signal);
    return client;
  } catch (error) {
    await transport.close();
    throw error;
  }
}
