import { type ReactElement, type ReactNode, useCallback } from 'react';
import type { Doer } from '../../../games/chronicler';
import type { DoerDeeds } from '../../../match/protocol';
import { Button } from '../../ui/Button';
import { readDeeds } from '../api';
import { useSession } from '../session/context';
import { useLoaded } from '../use-loaded';
import { fortuneOf } from './fortune';

type PortraitOf = (doer: Doer, size: number) => ReactNode;

const PORTRAIT_SIZE = 44;
/** The curve reaches this many standard deviations either way, at 20 units to each. */
const REACH = 3;
const heightAt = (standing: number): number => -26 * Math.exp(-(standing ** 2) / 2);

function curveBetween(from: number, to: number): string {
  const points = Array.from({ length: 31 }, (_, index) => from + ((to - from) * index) / 30);
  return `M${20 * from} 0${points.map((at) => `L${(20 * at).toFixed(1)} ${heightAt(at).toFixed(1)}`).join('')}V0z`;
}

/** All that the same dice might have come to, with the expectation in the middle and a pin for what they did. */
function Bell({ standing }: { standing: number }): ReactElement {
  const at = Math.max(-REACH, Math.min(REACH, standing));
  return (
    <svg viewBox="-66 -36 132 38" aria-hidden>
      <path className="all" d={curveBetween(-REACH, REACH)} />
      <path className={at < 0 ? 'worse' : 'better'} d={curveBetween(0, at)} />
      <path className="expected" d={`M0 0V${heightAt(0)}`} />
      <path className="pin" d={`M${20 * at} 0V-31`} />
      <circle cx={20 * at} cy="-31" r="3.5" />
    </svg>
  );
}

function Card({ doer, portraitOf }: { doer: DoerDeeds; portraitOf: PortraitOf }): ReactElement {
  const { seat, name, counts, bestBlow, luck } = doer;
  const { standing, word, detail } = fortuneOf(luck);
  return (
    <li className="panel" aria-label={name}>
      <div className="deeds-doer">
        {portraitOf(seat, PORTRAIT_SIZE)}
        <bdi>{name}</bdi>
      </div>
      <dl>
        {counts.map(({ label, count }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{count.toLocaleString('en')}</dd>
          </div>
        ))}
        {bestBlow && (
          <div>
            <dt>
              Best blow{' '}
              <small>
                on <bdi>{bestBlow.target}</bdi>
              </small>
            </dt>
            <dd>{bestBlow.amount}</dd>
          </div>
        )}
      </dl>
      <div className="deeds-luck">
        {standing !== undefined && <Bell standing={standing} />}
        <strong>{word}</strong>
        <small>{detail}</small>
      </div>
    </li>
  );
}

export function Deeds({ portraitOf }: { portraitOf: PortraitOf }): ReactElement {
  const session = useSession();
  const { value, error, reload } = useLoaded(useCallback(() => readDeeds(session.id, session.key), [session]));
  if (error)
    return (
      <div className="row problem">
        The deeds cannot be counted. {error} <Button onClick={reload}>Try again</Button>
      </div>
    );
  if (!value)
    return (
      <div className="deeds faint" role="status">
        Counting the deeds…
      </div>
    );
  return (
    <div className="deeds">
      <ul aria-label="Deeds">
        {value.doers.map((doer) => (
          <Card key={doer.seat} doer={doer} portraitOf={portraitOf} />
        ))}
      </ul>
      <small className="faint">
        Luck counts {value.luckCounts}. The curve is all that the same dice might have rolled.
      </small>
    </div>
  );
}
