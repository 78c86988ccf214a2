import type { ReactElement } from 'react';
import type { Choice, Price } from '../../../../games/descent1/model/actions';
import { EFFECTS } from '../../../../games/descent1/model/keywords';
import type { AttackPlan, Figure, View } from '../../../../games/descent1/model/state';
import { forecast } from '../../../../games/descent1/rules/forecast';
import type { Scene } from '../../../../games/descent1/rules/scene';
import { describeFigure } from '../../../../games/descent1/text/figure';
import { percent, plural } from '../../../../kernel/words';
import { Icon } from '../../../art/Icon';
import type { IconName } from '../../../art/icon-names';
import { Callout } from '../../../board/Callout';
import type { Camera } from '../../../board/camera';
import { boxAround } from '../../../board/geometry';
import { dangerOf, describeCard, describeDoor, describeSpace, type Note } from './describe';
import type { Attention } from './input';
import { boxOfFigure, swallowedBy } from './layout';
import { ATTACK_ICONS } from './Offers';
import { priceOf } from './spots';

function Dice({ scene, dice }: { scene: Scene; dice: readonly string[] }): ReactElement {
  const names = dice.map((die) => scene.content.dice[die]?.name ?? die);
  return (
    <span className="dungeon-dice" role="img" aria-label={names.join(', ')}>
      {dice.map((die, index) => (
        <i key={index} data-die={die}>
          {scene.content.dice[die]?.power ? '+' : names[index]?.charAt(0)}
        </i>
      ))}
    </span>
  );
}

function Stat({ icon, label, children }: { icon: IconName; label?: string; children: string }): ReactElement {
  return (
    <span>
      <Icon name={icon} label={label} /> {children}
    </span>
  );
}

function Notes({ notes }: { notes: readonly Note[] }): ReactElement {
  return (
    <>
      {notes.map(({ name, text }, index) => (
        <p key={index} className="dungeon-note">
          <b>{name}.</b> {text}
        </p>
      ))}
    </>
  );
}

function Odds({ scene, actor, plan }: { scene: Scene; actor: Figure; plan: AttackPlan }): ReactElement {
  const { dice, targets } = forecast(scene, actor, plan);
  return (
    <>
      <p className="dungeon-stats">
        <Dice scene={scene} dice={dice} />
        {plan.distance > 0 && <span>needs range {plan.distance}</span>}
      </p>
      {targets.map(({ figure, hit, kill, mean }) => (
        <div key={figure.id}>
          {!scene.areEnemies(actor, figure) && (
            <p className="dungeon-danger">It also strikes {scene.nameOf(figure)}.</p>
          )}
          {scene.areEnemies(actor, figure) && targets.length > 1 && <p>{scene.nameOf(figure)}</p>}
          <p className="dungeon-odds">
            <span>
              <b>{percent(hit)}</b> to hit
            </span>
            <span>
              <b>{percent(kill)}</b> to kill
            </span>
            <span>
              <b>{mean.toFixed(1)}</b> wounds
            </span>
          </p>
        </div>
      ))}
    </>
  );
}

function Cost({ price }: { price: Price }): ReactElement {
  const danger = dangerOf(price);
  return (
    <>
      <p className="dungeon-stats">
        <Stat icon="footprint">{plural(price.movement, 'movement point')}</Stat>
        {price.fatigue > 0 && <Stat icon="drop">{`${price.fatigue} fatigue`}</Stat>}
      </p>
      {danger && <p className="dungeon-danger">{danger}</p>}
    </>
  );
}

function Option({ scene, actor, choice }: { scene: Scene; actor: Figure | undefined; choice: Choice }): ReactElement {
  const { action, label } = choice;
  const price = priceOf(action);
  return (
    <section>
      <h3>{action.type === 'move' ? 'Move here' : label}</h3>
      {price && <Cost price={price} />}
      {action.type === 'attack' && actor && <Odds scene={scene} actor={actor} plan={action.plan} />}
    </section>
  );
}

function Sheet({ scene, figure }: { scene: Scene; figure: Figure }): ReactElement {
  const { name, maxWounds, armor, speed, type, dice, abilities } = describeFigure(scene, figure);
  const { effects, orders } = scene.content;
  const held: Note[] = EFFECTS.flatMap((id) => {
    const count = figure.tokens[id] ?? 0;
    return count > 0 ? [{ ...describeCard(scene, effects[id]), name: `${effects[id].name} ×${count}` }] : [];
  });
  if (figure.kind === 'hero' && figure.order) held.push(describeCard(scene, orders[figure.order]));
  const meal = swallowedBy(scene, figure);
  const owner = figure.kind === 'hero' ? undefined : scene.figure(figure.owner);
  return (
    <section>
      <h3>{name}</h3>
      {figure.kind === 'monster' && figure.leader && <p className="faint">The leader of this dungeon.</p>}
      {meal && <p className="dungeon-danger">It has swallowed {scene.nameOf(meal)}.</p>}
      {owner && <p className="faint">Serves {scene.nameOf(owner)}.</p>}
      <p className="dungeon-stats">
        {figure.kind !== 'familiar' && (
          <Stat icon="hearts" label="Wounds left">{`${Math.max(0, maxWounds - figure.wounds)}/${maxWounds}`}</Stat>
        )}
        {figure.kind !== 'familiar' && <Stat icon="breastplate">{`${armor} armor`}</Stat>}
        <Stat icon="footprint">{`${speed} speed`}</Stat>
      </p>
      {type && (
        <p className="dungeon-stats">
          <Stat icon={ATTACK_ICONS[type]}>{type}</Stat>
          <Dice scene={scene} dice={dice} />
        </p>
      )}
      <Notes notes={[...abilities, ...held]} />
    </section>
  );
}

interface HoverCardProps {
  scene: Scene<View>;
  camera: Camera;
  actor: Figure | undefined;
  attention: Attention;
  awaitsTap: boolean;
}

/** Explains what is pointed at, and what a click on it would do. */
export function HoverCard({
  scene,
  camera,
  actor,
  attention: { spot, choice },
  awaitsTap,
}: HoverCardProps): ReactElement | null {
  const figure = spot.figure ?? (spot.cell === undefined ? undefined : scene.figureAt(spot.cell));
  const cells = figure ? scene.cellsOf(figure) : [spot.cell ?? []].flat();
  const found = spot.door ? [describeDoor(scene, spot.door)] : cells.flatMap((cell) => describeSpace(scene, cell));
  const notes = [...new Map(found.map((note) => [note.name, note])).values()];
  const barred = choice ? [] : spot.barred;
  if (!choice && !figure && notes.length + barred.length === 0 && !awaitsTap) return null;
  const spare = boxAround([spot.box, (choice && boxOfFigure(scene, actor)) ?? spot.box]);
  return (
    <Callout
      camera={camera}
      subject={spot.box}
      spare={spare}
      bystanders={scene.figures.flatMap((other) => boxOfFigure(scene, other) ?? [])}
    >
      <div className="dungeon-card">
        {choice && <Option scene={scene} actor={actor} choice={choice} />}
        {barred.map(({ key, label, reason }) => (
          <section key={key}>
            <h3 className="faint">{label}</h3>
            <p className="problem">{reason}</p>
          </section>
        ))}
        {figure && <Sheet scene={scene} figure={figure} />}
        {notes.length > 0 && (
          <section>
            <Notes notes={notes} />
          </section>
        )}
        {awaitsTap && <section className="faint">Tap again to {choice ? 'confirm' : 'select'}.</section>}
      </div>
    </Callout>
  );
}
