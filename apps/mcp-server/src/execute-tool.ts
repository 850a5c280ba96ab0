import type { Agent } from '@codemode-kit/agent';
import type { Activity } from './activity.ts';
import { defineExecute, type ExecuteTraits } from './execute-definition.ts';
import { createLiveApproval } from './live-approval.ts';
import type { Log } from './log.ts';
import { digestOf, ParkedScripts, type ParkingLimits, type RunScript } from './parked-scripts.ts';
import { summedProgress } from './progress.ts';
import { Relay } from './relay.ts';
import { acceptResumptions, resumeElsewhere } from './resume.ts';
import { checkedInput, type ServedTool } from './served-tool.ts';
import { decodeTicket } from './ticket.ts';

interface ExecuteToolOptions extends ExecuteTraits {
  relay?: Relay;
  /** Told of scripts that outlive their request. */
  activity?: Activity;
  parking?: Partial<ParkingLimits>;
  log?: Log;
}

export function createExecuteTool(agent: Agent, options: ExecuteToolOptions): ServedTool {
  const { readOnly, relay = new Relay(), activity, log } = options;
  const definition = defineExecute(agent, options);

  const run: RunScript = async (code, user, { signal, onProgress, approve, invoke }) => {
    const running = agent.run(code, {
      signal,
      approve,
      invoke,
      scope: user,
      onProgress: onProgress && summedProgress(onProgress),
    });
    const { text, images, isError, withheld, result } = await (activity?.track(running) ?? running);
    if (isError) {
      const kind = result.ok ? undefined : result.error.kind;
      log?.('info', 'script_failed', { user, kind, withheld, calls: result.calls.length });
    }
    return {
      content: [{ type: 'text', text }, ...images.map((image) => ({ type: 'image' as const, ...image }))],
      ...(isError && { isError }),
    };
  };
  const scripts = new ParkedScripts(run, options.parking);
  const approveLive = createLiveApproval();
  acceptResumptions(scripts, relay, (work) => void activity?.track(work));

  return {
    definition,
    async call(input, { user, signal, onProgress, ask, resumed }) {
      const { code } = await checkedInput<{ code: string }>(definition, input);
      const leg = { signal, onProgress };
      if (resumed) {
        const ticket = decodeTicket(resumed.state);
        const resumption = { ticket, user, codeDigest: digestOf(code), answers: resumed.answers };
        if (ticket.replica === scripts.replica) return scripts.resume(resumption, leg);
        return resumeElsewhere(resumption, relay, leg);
      }
      if (readOnly || !ask) return run(code, user, leg);
      return ask === 'by-reply' ? scripts.start(code, user, leg) : run(code, user, { ...leg, ...approveLive(ask) });
    },
  };
}
