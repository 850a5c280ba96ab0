import type { Mailbox, Received } from '../wire/mailbox.ts';
import { Frame } from '../wire/protocol.ts';
import { Spinner } from '../wire/spinner.ts';

const MAX_WAKE_MS = 2 ** 31 - 1;

/** The worker's turns with the host, and the answers that the script has not taken yet. */
export class Link {
  readonly mailbox: Mailbox;
  readonly #spinner = new Spinner();
  readonly #answers = new Map<number, Buffer>();
  #borrowed: number[] = [];

  constructor(mailbox: Mailbox) {
    this.mailbox = mailbox;
  }

  receive(): Received[] {
    if (!this.mailbox.hasTurn && !this.#spinner.catchesTurn(this.mailbox)) this.mailbox.blockForTurn();
    return this.mailbox.receive();
  }

  /** Sends what the script has asked for, and waits for an answer or for `wakeMs`. */
  exchange(wakeMs: number = Number.POSITIVE_INFINITY): void {
    // The next batch overwrites the shared memory that these point into.
    for (const id of this.#borrowed) {
      const payload = this.#answers.get(id);
      if (payload) this.#answers.set(id, Buffer.from(payload));
    }
    if (Number.isFinite(wakeMs)) this.mailbox.add(Frame.wake, Math.min(wakeMs, MAX_WAKE_MS));
    this.mailbox.send();
    this.#borrowed = this.receive().map(({ id, payload }) => {
      this.#answers.set(id, payload);
      return id;
    });
  }

  waitFor(id: number): Buffer {
    while (!this.#answers.has(id)) this.exchange();
    const payload = this.#answers.get(id) as Buffer;
    this.#answers.delete(id);
    return payload;
  }

  /** In order of arrival, including those that arrive meanwhile. */
  *takeAnswers(): Generator<Buffer> {
    for (const [id, payload] of this.#answers) {
      this.#answers.delete(id);
      yield payload;
    }
  }

  forgetAnswers(): void {
    this.#answers.clear();
    this.#borrowed = [];
  }
}
