// The program of a worker thread.
import { Mailbox, Side, type ThreadStart } from '../wire/mailbox.ts';
import { spinWhileHostPolls } from '../wire/spin.ts';
import type { Channel } from '../worker/host-link.ts';
import { serve } from '../worker/serve.ts';
import type { QuickJsData } from './engine.ts';
import { unpackSnapshot } from './snapshot.ts';
import { QuickJsVm } from './vm.ts';

const HOST_FIRST_MS = 2;

export async function main({ memory, port, data, onReady }: ThreadStart<QuickJsData>): Promise<never> {
  const { compiled, snapshot } = data;
  const mailbox = new Mailbox(memory, port, Side.worker);
  const channel: Channel = {
    outbox: mailbox.outbox,
    send: () => mailbox.send(),
    log: (line) => mailbox.log(line),
    throwIfClosed: () => mailbox.throwIfClosed(),
    letHostRun() {
      if (!mailbox.isHostPolling) mailbox.sleep(HOST_FIRST_MS);
    },
    receive() {
      spinWhileHostPolls(mailbox);
      mailbox.blockForTurn();
      return mailbox.receive();
    },
  };
  const packed = Buffer.from(snapshot.buffer, snapshot.byteOffset, snapshot.length);
  return serve(channel, await QuickJsVm.create(compiled, unpackSnapshot(packed)), onReady);
}
