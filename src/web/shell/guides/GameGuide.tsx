import type { ReactElement, ReactNode } from 'react';
import { must } from '../../../kernel/lists';
import type { GameModule } from '../game-module';
import { useSessionState } from '../session/context';
import { WithGuide } from './WithGuide';

/** The guide for the side that has the screen. A spectator is shown none unasked. */
export function GameGuide({ module, children }: { module: GameModule; children: ReactNode }): ReactElement {
  const scenario = useSessionState(({ welcome }) => must(welcome, 'welcome').scenario);
  const side = useSessionState(({ settled, lifted }) => {
    const held = settled?.seats.filter(({ holder }) => holder === 'person') ?? [];
    return (held.find(({ side }) => side === lifted) ?? held[0])?.side;
  });
  const hasOverlord = useSessionState(({ settled }) => settled?.seats.some(({ side }) => side === 'overlord') ?? false);
  const isOver = useSessionState(({ settled }) => Boolean(settled?.outcome));
  return (
    <WithGuide guide={module.guide({ scenario, side, hasOverlord })} reticent={side === undefined || isOver}>
      {children}
    </WithGuide>
  );
}
