import { type ReactElement, useState } from 'react';
import type { Outcome } from '../../../../kernel/rule-set';
import { Icon } from '../../../art/Icon';
import { linkTo } from '../../../shell/route';
import { useSessionState } from '../../../shell/session/context';
import { Button } from '../../../ui/Button';
import { classes } from '../../../ui/classes';
import { Chronicle } from '../campaign/Chronicle';
import { usePlay } from './context';

export function Ending({ outcome: { winner, text } }: { outcome: Outcome }): ReactElement | null {
  const { view } = usePlay();
  const won = useSessionState(({ settled }) => {
    const held = settled?.seats.filter(({ holder }) => holder === 'person') ?? [];
    return held.length > 0 ? held.some(({ side }) => side === winner) : winner === 'heroes';
  });
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <section className={classes('ending', won && 'won')} aria-label="The ending">
      <Icon name={won ? 'laurel-crown' : 'broken-skull'} size={110} />
      <h2>{winner === 'heroes' ? 'The heroes win' : 'The overlord wins'}</h2>
      <p>{text}</p>
      {view.campaign && <Chronicle />}
      <div className="row">
        <a className="button primary large" href={linkTo({ page: 'front' })}>
          Another quest
        </a>
        <Button size="large" onClick={() => setDismissed(true)}>
          Look at the board
        </Button>
      </div>
    </section>
  );
}
