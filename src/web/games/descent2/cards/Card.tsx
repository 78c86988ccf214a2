import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Power, Weapon } from '../../../../games/descent2/model/powers';
import { Icon } from '../../../art/Icon';
import { classes } from '../../../ui/classes';
import { Origin } from '../../../ui/Origin';
import { Pool } from './Dice';
import { type Look, lookOf, lookOfCard } from './looks';
import { armsLine, kindLine } from './words';

export const tinted = (hue: number): CSSProperties => ({ '--hue': hue }) as CSSProperties;

export function Portrait({ of, size = 40 }: { of: { type: string; kind?: string }; size?: number }): ReactElement {
  const { icon, hue } = lookOf(of);
  return (
    <span className="d2-portrait" style={{ ...tinted(hue), fontSize: size }}>
      <Icon name={icon} size="0.72em" />
    </span>
  );
}

export function Arms({ weapon }: { weapon: Weapon }): ReactElement {
  return (
    <>
      <p>
        <Pool dice={weapon.dice} /> {armsLine(weapon)}
      </p>
      {weapon.surges.map(({ cost, text }, place) => (
        <p key={place}>
          <b title="Surges">{'ϟ'.repeat(cost)}</b> {text}
        </p>
      ))}
    </>
  );
}

interface FrameProps {
  name: string;
  look: Look;
  kind: string;
  origin: string;
  /** Why it is out of use, or what else is so of it just now. */
  note?: string | undefined;
  dim?: boolean;
  actions?: ReactNode;
  children?: ReactNode;
}

export function CardFrame({ name, look, kind, origin, note, dim, actions, children }: FrameProps): ReactElement {
  return (
    <article className={classes('d2-card', dim && 'dim')} style={tinted(look.hue)} aria-label={name}>
      <header>
        <Icon name={look.icon} size={30} />
        <h4>
          {name}
          <small>{kind}</small>
        </h4>
      </header>
      <div className="d2-card-text">
        {children}
        <footer>
          <b>{note}</b>
          <Origin origin={origin} />
        </footer>
      </div>
      {actions && <div className="d2-card-actions">{actions}</div>}
    </article>
  );
}

export function Card({
  power,
  ...rest
}: { power: Power } & Pick<FrameProps, 'note' | 'dim' | 'actions'>): ReactElement {
  return (
    <CardFrame name={power.name} look={lookOfCard(power)} kind={kindLine(power)} origin={power.origin} {...rest}>
      {power.weapon && <Arms weapon={power.weapon} />}
      {power.defense && (
        <p>
          <Pool dice={power.defense} /> Defense
        </p>
      )}
      {power.text && <p>{power.text}</p>}
    </CardFrame>
  );
}
