import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-jsonrpc/node';

export interface Searcher {
  /** The file of the best symbol, relative to the root. */
  firstFile(query: string): Promise<string | undefined>;
  pid: number;
  stop(): Promise<void>;
}

/** gopls as an editor drives it, with its cache in `cache`. */
export async function startGopls(program: string, root: string, cache: string, matcher: string): Promise<Searcher> {
  const child = spawn(program, ['serve'], {
    cwd: root,
    env: { ...process.env, GOPLSCACHE: cache },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  connection.onRequest(() => null);
  connection.listen();
  await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: pathToFileURL(root).href,
    capabilities: {},
    initializationOptions: { symbolMatcher: matcher, diagnosticsDelay: '24h', staticcheck: false },
  });
  await connection.sendNotification('initialized', {});
  return {
    async firstFile(query) {
      const symbols = await connection.sendRequest<{ location: { uri: string } }[] | null>('workspace/symbol', {
        query,
      });
      return symbols?.[0] && relative(root, fileURLToPath(symbols[0].location.uri)).replaceAll(sep, '/');
    },
    pid: child.pid as number,
    async stop() {
      connection.dispose();
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
  };
}
