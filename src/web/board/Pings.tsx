import { createContext, type ReactElement, useEffect } from 'react';
import type { Camera } from './camera';
import { CELL, grown, type Point } from './geometry';

export interface ShownPing extends Point {
  key: number;
  name: string;
}

/** How people at one table point at the map. */
export interface Pinging {
  shown: readonly ShownPing[];
  /** The next click is a ping, as is any click with Alt. */
  isArmed: boolean;
  send?: ((point: Point) => void) | undefined;
}

export const PingContext = createContext<Pinging | null>(null);

function Ping({ ping: { x, y, name }, camera }: { ping: ShownPing; camera: Camera }): ReactElement {
  useEffect(() => {
    camera.follow(grown({ x, y, width: 0, height: 0 }, CELL));
  }, [camera, x, y]);
  return (
    <div className="ping" style={{ left: x, top: y }} role="status">
      <span>
        <bdi>{name}</bdi> points here
      </span>
    </div>
  );
}

export function Pings({ pings, camera }: { pings: readonly ShownPing[]; camera: Camera }): ReactElement {
  return (
    <>
      {pings.map((ping) => (
        <Ping key={ping.key} ping={ping} camera={camera} />
      ))}
    </>
  );
}
