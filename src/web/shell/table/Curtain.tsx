import { type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import { Icon } from '../../art/Icon';
import { Button } from '../../ui/Button';
import { linkTo } from '../route';
import { useScreen, useSession } from '../session/context';

/** Falls over a shared screen as another side is asked. Behind it, the table shows nobody's secrets. */
export function Curtain({ children }: { children: ReactNode }): ReactElement {
  const session = useSession();
  const { waitsFor: side } = useScreen();
  return (
    <>
      <div inert={side !== undefined}>{children}</div>
      {side !== undefined && (
        <section className="curtain" aria-label="The curtain">
          <Icon name="theater-curtains" size={84} />
          <h2>Over to the {side}</h2>
          <p>Everyone else, look away.</p>
          <Button tone="primary" size="large" onClick={() => session.liftCurtain(side)}>
            Lift the curtain
          </Button>
          <a className="button quiet small" href={linkTo({ page: 'front' })}>
            Leave (the game is saved)
          </a>
        </section>
      )}
    </>
  );
}

/** In the curtain's place: the screen goes straight to whichever side is asked. */
export function NoCurtain({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  const { waitsFor: side } = useScreen();
  useLayoutEffect(() => {
    if (side !== undefined) session.liftCurtain(side);
  }, [session, side]);
  return children;
}
