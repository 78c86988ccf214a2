import type { Bot } from '../../scenario';

/** Passes whenever it may. It is a yardstick. */
export const idleBot: Bot = (_view, decision) => {
  const pass = decision.kind === 'one' && decision.options.find(({ key }) => key === 'end' || key === 'no');
  return pass ? pass.key : decision.suggested;
};
