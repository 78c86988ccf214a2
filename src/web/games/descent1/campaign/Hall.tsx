import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { classes } from '../../../ui/classes';
import { ChoiceButton } from '../bar/ChoiceButton';
import { usePlay } from '../play/context';
import type { Shown } from '../play/options';

interface HallProps {
  title: string;
  icon: IconName;
  dark?: boolean;
  /** Beside the title. */
  header?: ReactNode;
  /** A sentence at the foot, before the buttons. */
  note?: ReactNode;
  buttons?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A screen of its own, in front of the map. */
export function Hall({ title, icon, dark, header, note, buttons, className, children }: HallProps): ReactElement {
  const { busy, decision } = usePlay();
  return (
    <section
      className={classes('stall hall', dark && 'dark', className)}
      aria-label={title}
      aria-busy={busy}
      data-asking={busy ? undefined : decision?.topic}
    >
      <header className="row">
        <Icon name={icon} size={34} />
        <h2>{title}</h2>
        <span className="spacer" />
        {header}
      </header>
      <div className="hall-body">{children}</div>
      <footer className="row">
        <p className="spacer">{note}</p>
        {buttons}
      </footer>
    </section>
  );
}

export function ChoiceButtons({ options }: { options: readonly Shown[] }): ReactElement {
  return (
    <>
      {options.map((option) => (
        <ChoiceButton key={option.key} option={option} />
      ))}
    </>
  );
}
