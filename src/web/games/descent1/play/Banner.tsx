import type { ReactElement } from 'react';
import { classes } from '../../../ui/classes';
import type { Spectacle } from './use-stage';

export function Banner({ banner }: Pick<Spectacle, 'banner'>): ReactElement | null {
  if (!banner) return null;
  return (
    <p key={banner.serial} className={classes('banner', banner.grim && 'grim')} aria-hidden>
      {banner.text}
    </p>
  );
}
