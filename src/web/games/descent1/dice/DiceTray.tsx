import type { CSSProperties, ReactElement } from 'react';
import type { Face } from '../../../../games/descent1/model/cards';
import type { RolledDie } from '../../../../games/descent1/model/state';
import { sumBy } from '../../../../kernel/lists';
import { classes } from '../../../ui/classes';
import { content } from '../in-use';
import { usePlay } from '../play/context';
import type { Roll } from '../play/use-stage';
import { DieFace } from './Die';
import { faceInWords } from './face-words';

const TUMBLED_FACES = 3;

function totalOf(dice: readonly RolledDie[]): Face {
  const faces = dice.map(({ die, face }) => content.dice[die]?.faces[face] ?? {});
  if (faces.some((face) => face.miss)) return { miss: true };
  const sum = (mark: Exclude<keyof Face, 'miss'>): number => sumBy(faces, (face) => face[mark] ?? 0);
  return { range: sum('range'), damage: sum('damage'), surges: sum('surges'), enhancement: sum('enhancement') };
}

/** Other faces flick past, then the true one stays. */
function TumblingDie({ die, face, place }: RolledDie & { place: number }): ReactElement {
  const sides = content.dice[die]?.faces.length ?? 1;
  return (
    <span className="tumbling" style={{ '--spin': place % 2 === 0 ? 1 : -1 } as CSSProperties}>
      <DieFace die={die} face={face} />
      {Array.from({ length: TUMBLED_FACES }, (_, turn) => (
        <span key={turn} aria-hidden style={{ '--turn': TUMBLED_FACES - turn } as CSSProperties}>
          <DieFace die={die} face={(face + place + 2 * turn + 1) % sides} />
        </span>
      ))}
    </span>
  );
}

/** The last roll, or the dice of the attack that is being decided on. Those that may be re-rolled are buttons. */
export function DiceTray({ roll }: { roll: Roll | undefined }): ReactElement | null {
  const { scene, playing, options, marked, choose } = usePlay();
  const attack = playing ? undefined : scene.state.attacks.at(-1);
  const pending = attack && attack.rolled.length > 0 ? attack : undefined;
  const dice = pending?.rolled ?? roll?.dice;
  if (!dice) return null;

  const roller = scene.figure(pending ? pending.attacker : roll?.figure);
  const purpose = !pending && roll ? roll.purpose : 'the attack';
  const keyOf = (index: number): string | undefined =>
    options.find(({ action }) => action.type === 'die' && action.index === index)?.key;
  const tumbles = (index: number): boolean => !pending && !!roll && (roll.fresh?.includes(index) ?? true);
  return (
    <section
      key={pending ? 'pending' : roll?.serial}
      className={classes('panel dice-tray', pending && 'pending')}
      aria-label="Dice"
      style={{ '--roll': `${pending ? 0 : (roll?.ms ?? 0)}ms` } as CSSProperties}
    >
      <div className="row">
        {dice.map((rolled, index) => {
          const key = pending && keyOf(index);
          if (tumbles(index)) return <TumblingDie key={index} place={index} {...rolled} />;
          if (key === undefined) return <DieFace key={index} {...rolled} />;
          return (
            <button key={index} type="button" aria-pressed={marked.includes(key)} onClick={() => choose(key)}>
              <DieFace {...rolled} />
            </button>
          );
        })}
      </div>
      <p>
        <strong>{`${roller ? `${scene.nameOf(roller)} rolls` : 'A roll'} for ${purpose}`}</strong>
        <span className="dice-total">
          {faceInWords(totalOf(dice))}
          {pending && pending.distance > 0 && ` (needs ${pending.distance} range)`}
        </span>
      </p>
    </section>
  );
}
