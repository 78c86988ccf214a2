import './roll.css';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Die } from '../../../kernel/flow';
import { fenced } from '../../../match/company';
import type { OpenRoll } from '../../../match/protocol';
import { Icon } from '../../art/Icon';
import { Button } from '../../ui/Button';
import { classes } from '../../ui/classes';
import { isTyping, useShortcuts } from '../../ui/use-key';
import { useSize } from '../../ui/use-size';
import { nameIn, useCompany } from '../company/use-company';
import type { DiceLooks } from '../game-module';
import { useBusy, useSession } from '../session/context';
import { distinctFaces, type Tapped, withDigit, withTap } from './tapping';

interface RollProps {
  roll: OpenRoll;
  looks: DiceLooks;
}

interface KindProps extends RollProps {
  die: Die;
  tapped: Tapped;
  /** The number keys are for this kind, and this number has been begun. */
  begun: number | undefined;
  onTap: (face: number) => void;
  onClear: (place: number) => void;
}

const DIGITS = Array.from({ length: 10 }, (_, digit) => `${digit}`);
/** With more faces than this, a die's are its numbers, and are laid out as a grid. */
const FEW_FACES = 8;

/** The dice of one colour: a place for each, and the faces to fill them from. */
function Kind({ roll, looks, die, tapped, begun, onTap, onClear }: KindProps): ReactElement {
  const { nameOf, wordsFor, Face } = looks;
  const name = nameOf(die.id);
  const faces = distinctFaces(die, wordsFor);
  const places = roll.dice.flatMap(({ id }, place) => (id === die.id ? place : []));
  const isGrid = faces.length > FEW_FACES;
  const isDone = places.every((place) => tapped[place] !== undefined);
  return (
    <fieldset className={classes('roll-kind', isGrid && 'grid', isDone && 'done')}>
      <legend>
        {name}
        {places.length > 1 && ` × ${places.length}`}
      </legend>
      <div className="roll-faces">
        {faces.map((face, index) => (
          <button
            key={face}
            type="button"
            className={classes(begun === index + 1 && 'begun')}
            aria-label={`${name}: ${wordsFor(die.id, face)}`}
            aria-pressed={places.length === 1 && roll.dice.length > 1 ? tapped[places[0] ?? 0] === face : undefined}
            onClick={() => onTap(face)}
          >
            <Face die={die.id} face={face} />
            {begun !== undefined && !isGrid && <kbd aria-hidden>{index + 1}</kbd>}
          </button>
        ))}
      </div>
      {places.length > 1 && (
        <div className="roll-places">
          {places.map((place) => {
            const face = tapped[place];
            if (face === undefined) return <span key={place} />;
            return (
              <button
                key={place}
                type="button"
                aria-label={`Take back ${name}: ${wordsFor(die.id, face)}`}
                onClick={() => onClear(place)}
              >
                <Face die={die.id} face={face} />
              </button>
            );
          })}
        </div>
      )}
    </fieldset>
  );
}

/** The last tap makes the roll. */
function OwnRoll({ roll, looks }: RollProps): ReactElement {
  const session = useSession();
  const busy = useBusy();
  const { dice } = roll;
  const [tapped, setTapped] = useState<Tapped>(dice.map(() => undefined));
  const [begun, setBegun] = useState(0);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.focus(), []);

  const send = (faces?: number[]): void => {
    if (!busy) void session.send({ type: 'roll', roll: roll.id, ...(faces && { faces }) });
  };
  const tap = (die: Die, face: number): void => {
    const now = withTap(dice, tapped, die.id, face);
    const faces = now.filter((each) => each !== undefined);
    setBegun(0);
    setTapped(now);
    if (faces.length === dice.length) send(faces);
  };
  const kinds = dice.filter(({ id }, place) => dice.findIndex((other) => other.id === id) === place);
  const next = kinds.find((kind) => dice.some(({ id }, place) => id === kind.id && tapped[place] === undefined));
  const choices = next ? distinctFaces(next, looks.wordsFor) : [];
  const tapNumber = (number: number): void => next && tap(next, choices[number - 1] ?? 0);
  const type = (digit: number): void => {
    const typed = withDigit(begun, digit, choices.length);
    setBegun(typed.begun);
    if (typed.number !== undefined) tapNumber(typed.number);
  };
  const claims = (): boolean => !isTyping() && !document.querySelector('.veil');
  useShortcuts([
    { keys: DIGITS, does: 'Tap the face with this number', run: (key) => type(Number(key)), claims },
    {
      keys: ['enter'],
      does: 'Take the digit just typed',
      run: () => tapNumber(begun),
      claims,
      applies: () => begun > 0,
    },
    { keys: ['g'], does: 'Have the game roll for you', run: () => send() },
  ]);

  const left = tapped.filter((face) => face === undefined).length;
  return (
    <section ref={panel} className="panel roll" aria-label="Real dice" tabIndex={-1}>
      <header>
        <p>
          {roll.prompt}{' '}
          <small aria-live="polite">
            {begun > 0
              ? `Press Enter for ${begun}, or type its second digit.`
              : left === dice.length
                ? `Roll, then tap ${left === 1 ? 'the face' : 'each face'} that came up.`
                : `${left} to go.`}
          </small>
        </p>
        <Button icon="rolling-dices" onClick={() => send()}>
          Roll for me <kbd aria-hidden>G</kbd>
        </Button>
      </header>
      <div className="roll-kinds">
        {kinds.map((die) => (
          <Kind
            key={die.id}
            {...{ roll, looks, die, tapped }}
            begun={die === next ? begun : undefined}
            onTap={(face) => tap(die, face)}
            onClear={(place) => setTapped(tapped.with(place, undefined))}
          />
        ))}
      </div>
    </section>
  );
}

/** It takes the place of the game's bar, which makes room for it. */
export function RollPanel({ roll, looks }: RollProps): ReactElement {
  const company = useCompany();
  const [ref, { height }] = useSize();
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    style.setProperty('--roll-place', `${height}px`);
    return () => void style.removeProperty('--roll-place');
  }, [height]);
  return (
    <div ref={ref} className="roll-place">
      {roll.player === company.you ? (
        <OwnRoll roll={roll} looks={looks} />
      ) : (
        <p className="panel roll awaited" role="status">
          <Icon name="rolling-dices" size={26} />
          {roll.prompt} Waiting for the real dice of {fenced(nameIn(company, roll.player))}.
        </p>
      )}
    </div>
  );
}
