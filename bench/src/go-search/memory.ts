import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

/** The most memory that one process has held, in MiB. */
export interface Peak {
  resident: number;
  /** Less the pages of its program and libraries, which every process that runs them shares. */
  unshared: number;
}

/** Other systems than Linux tell only what is resident now. */
export function peakOf(pid: number): Peak {
  if (process.platform !== 'linux') {
    const resident = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
    return { resident, unshared: resident };
  }
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const mib = (field: string) => Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
  return { resident: mib('VmHWM'), unshared: mib('VmHWM') - mib('RssFile') };
}

export function goplsChildrenOf(pid: number): number[] {
  const { stdout } = spawnSync('pgrep', ['-P', String(pid), '-x', 'gopls'], { encoding: 'utf8' });
  return stdout.split('\n').filter(Boolean).map(Number);
}
