import type { RunOptions } from '@codemode-kit/agent';
import { APPROVAL_TIMEOUT_MS, approvalForm, decisionOf, tooManyQuestions } from './approval-form.ts';
import { CallJournal } from './call-journal.ts';
import type { Elicit } from './served-tool.ts';

/** Each holds a worker, and some must be left for everybody else. */
const MAX_OPEN_QUESTIONS = 32;

/** Approval on the 2025 revisions, where the request stays open while the user is asked. */
export function createLiveApproval(): (elicit: Elicit) => Pick<RunOptions, 'approve' | 'invoke'> {
  let open = 0;
  return (elicit) => {
    const journal = new CallJournal();
    return {
      invoke: (call, context) => journal.invoke(call, context),
      async approve(request) {
        const { tool } = request;
        if (open >= MAX_OPEN_QUESTIONS) throw tooManyQuestions(tool);
        const signal = AbortSignal.any([request.signal, AbortSignal.timeout(APPROVAL_TIMEOUT_MS)]);
        open++;
        try {
          return decisionOf(await elicit(approvalForm(request), signal, { tool, calls: journal.summary() }));
        } catch {
          throw new Error(`${tool} was not called: no answer to the request for approval arrived.`);
        } finally {
          open--;
        }
      },
    };
  };
}
