// Needs `iconPlugin()` from scripts/icon-plugin.js among Vite's plugins. To use another icon, list it in icon-names.ts.

import { type ReactElement, type SVGProps, useEffect } from 'react';
import type { IconName } from './icon-names';
import { useOutlines } from './outlines';

interface IconProps extends Omit<SVGProps<SVGSVGElement>, 'name'> {
  name: IconName;
  size?: number | string;
  /** Without one, the icon is decoration and is not read aloud. */
  label?: string;
}

/** An icon in the colour of the text around it. It also nests in an SVG, placed by `x` and `y`. */
export function Icon({ name, size = '1em', label, ...rest }: IconProps): ReactElement {
  const outline = useOutlines((outlines) => outlines[name]);
  useEffect(() => {
    // Offline, the icon stays blank.
    if (outline === undefined) import('./all-outlines').catch(() => undefined);
  }, [outline]);
  const meaning = label === undefined ? { 'aria-hidden': true } : { role: 'img', 'aria-label': label };
  return (
    <svg viewBox="0 0 512 512" width={size} height={size} fill="currentColor" {...meaning} {...rest}>
      <path d={outline} />
    </svg>
  );
}
