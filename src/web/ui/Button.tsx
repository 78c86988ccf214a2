import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Icon } from '../art/Icon';
import type { IconName } from '../art/icon-names';
import { classes } from './classes';
import { Tip } from './Tip';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled'> {
  tone?: 'plain' | 'primary' | 'quiet';
  size?: 'small' | 'large';
  icon?: IconName;
  tip?: ReactNode;
  /** Why it cannot be used. It is dimmed, and says so on hover or tap. */
  barred?: string;
}

export function Button(props: ButtonProps): ReactElement {
  const { tone, size, icon, tip, barred, className, children, onClick, ...rest } = props;
  return (
    <Tip tip={barred ?? tip} onTap={barred !== undefined}>
      <button
        type="button"
        className={classes('button', tone, size, className)}
        aria-disabled={barred === undefined ? undefined : true}
        onClick={barred === undefined ? onClick : undefined}
        {...rest}
      >
        {icon && <Icon name={icon} />}
        {children}
      </button>
    </Tip>
  );
}
