import { Fragment, type ReactElement } from 'react';
import { create } from 'zustand';
import { unique } from '../../kernel/lists';
import { capitalised } from '../../kernel/words';
import { Dialog } from './Dialog';
import { type Shortcut, shortcutsInForce, useKey } from './use-key';

type Listed = Pick<Shortcut, 'keys' | 'does' | 'group'>;

/** These two groups are listed first. */
export const ON_THE_MAP = 'On the map';
export const THE_CAMERA = 'The camera';
const EVERYWHERE = 'Everywhere';
/** What the browser and the dialogs do by themselves. */
const GIVEN: readonly Listed[] = [
  { keys: ['tab', 'shift+tab'], does: 'Go to the next control, or back', group: EVERYWHERE },
  { keys: ['enter', ' '], does: 'Press the control that has the focus', group: EVERYWHERE },
  { keys: ['escape'], does: 'Close a dialog', group: EVERYWHERE },
];
const CAPS: Readonly<Record<string, string>> = {
  ' ': 'Space',
  escape: 'Esc',
  arrowleft: '←',
  arrowup: '↑',
  arrowright: '→',
  arrowdown: '↓',
  '-': '−',
};

const useListed = create<{ listed?: readonly Listed[] | undefined }>(() => ({}));

export const showKeys = (): void => useListed.setState({ listed: [...shortcutsInForce(), ...GIVEN] });

/** Each way to press a shortcut, as its key caps. Four arrows are one cap. */
export function capsOf(keys: readonly string[]): string[][] {
  const hasAllArrows = keys.filter((key) => key.includes('arrow')).length === 4;
  return unique(keys.map((key) => (hasAllArrows ? key.replace(/arrow\w+/, 'arrows') : key))).map((key) =>
    key.split(/(?<=\w)\+/).map((part) => CAPS[part] ?? capitalised(part)),
  );
}

function Line({ keys, does }: Listed): ReactElement {
  return (
    <div>
      <dt>
        {capsOf(keys).map((caps, index) => (
          <Fragment key={caps.join()}>
            {index > 0 && ', '}
            <kbd>{caps.join(' + ')}</kbd>
          </Fragment>
        ))}
      </dt>
      <dd>{does}</dd>
    </div>
  );
}

/** The keys that work on the screen beneath it. */
export function KeyList(): ReactElement | null {
  const listed = useListed((state) => state.listed);
  useKey('?', showKeys, 'List the keys');
  if (!listed) return null;
  const lines = [...new Map(listed.map((line) => [`${line.keys.join()} ${line.does}`, line])).values()];
  const groupOf = ({ group = 'On this screen' }: Listed): string => group;
  const groups = unique([ON_THE_MAP, THE_CAMERA, ...lines.map(groupOf)]).filter((group) =>
    lines.some((line) => groupOf(line) === group),
  );
  return (
    <Dialog title="Keys" width={940} onClose={() => useListed.setState({ listed: undefined })}>
      <div className="key-list" tabIndex={0} role="group" aria-label="The keys">
        {groups.map((group) => (
          <section key={group}>
            <h3>{group}</h3>
            <dl>{lines.map((line, index) => groupOf(line) === group && <Line key={index} {...line} />)}</dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
