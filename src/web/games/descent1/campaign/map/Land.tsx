import { type ReactElement, useEffect, useRef } from 'react';
import type { Realm } from '../../../../../games/descent1/campaign/realm';
import { landOf } from './paint';
import { SHEET } from './survey';

export function Land({ realm }: { realm: Realm }): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => {
      holder.current?.replaceChildren(landOf(realm));
      holder.current?.setAttribute('data-baked', 'true');
    });
    return () => clearTimeout(timer);
  }, [realm]);
  return <div ref={holder} className="board-scenery" style={{ left: SHEET.x, top: SHEET.y }} aria-hidden />;
}
