import { parentPort } from 'node:worker_threads';
import { type BuildJob, buildShard } from './store/build-shard.ts';

parentPort?.on('message', async (job: BuildJob) => {
  const built = await buildShard(job);
  parentPort?.postMessage(built, [built.bytes.buffer]);
});
