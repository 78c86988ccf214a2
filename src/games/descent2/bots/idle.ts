import type { Answer, Decision } from '../../../kernel/decision';
import type { View } from '../model/state';

const PASSES = ['end', 'pass', 'done'];

export function idleBot(_: View, decision: Decision): Answer {
  return (
    (decision.kind === 'one' ? decision.options.find(({ key }) => PASSES.includes(key))?.key : undefined) ??
    decision.suggested
  );
}
