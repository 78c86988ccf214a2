import type { ReactElement } from 'react';
import type { Choice } from '../../../../games/descent2/model/action';
import type { Attack, Scene } from '../../../../games/descent2/model/powers';
import type { Figure } from '../../../../games/descent2/model/state';
import { encounterOf } from '../../../../games/descent2/quest/script';
import { rangeNeeded } from '../../../../games/descent2/rules/aiming';
import { cellsOf, healthLeft } from '../../../../games/descent2/rules/figures';
import { chanceOfAtLeast, oddsAgainst } from '../../../../games/descent2/rules/odds';
import { SEARCH } from '../../../../games/descent2/rules/searching';
import { terrainAt } from '../../../../games/descent2/rules/spaces';
import type { Cell } from '../../../../grid/cell';
import { capitalised, percent, plural } from '../../../../kernel/words';
import { Arms } from '../cards/Card';
import { Pool } from '../cards/Dice';
import { Numbers, statusesOf } from '../cards/Sheet';
import { DOOR_RULES, GROUND_RULES } from '../cards/words';
import { priceOf } from '../play/choices';
import { roleOf } from './FigureToken';
import { landmarksOf } from './Fixtures';
import type { Spot } from './spots';

interface Fact {
  name: string;
  text: string;
}

function factsOfSpace(game: Scene, cell: Cell): Fact[] {
  const { high, stairs } = game.board.layout;
  const { objectives, goal } = encounterOf(game);
  const grounds = [
    terrainAt(game, cell),
    high.includes(cell) && 'high ground',
    stairs.includes(cell) && 'stairs',
  ] as const;
  const tokens = game.field.tokens
    .filter((token) => token.cell === cell && token.carrier === null)
    .map(({ name, tag, progress }): Fact => {
      if (tag === SEARCH) return { name: 'Search token', text: 'A hero on or beside it can search with an action.' };
      const sides = new Set(objectives.filter((each) => 'token' in each && each.token === tag).map(({ side }) => side));
      const texts = [...sides].map(
        (side) => `For the ${side}: ${goal[side]}${progress[side] > 0 ? ` Progress here: ${progress[side]}.` : ''}`,
      );
      return { name, text: texts.join(' ') || (game.content.powers[tag]?.text ?? '') };
    });
  return [
    ...tokens,
    ...landmarksOf(game).filter(({ cells }) => cells.includes(cell)),
    ...grounds.flatMap((ground) => (ground ? { name: capitalised(ground), text: GROUND_RULES[ground] } : [])),
  ];
}

export function factsOf(game: Scene, { cell, door = -1, figure }: Spot): Fact[] {
  if (figure)
    return [
      ...statusesOf(game, figure),
      ...(figure.kind === 'hero' ? [] : figure.cards.map((id) => game.power(id))),
      ...new Map(
        cellsOf(figure)
          .flatMap((own) => factsOfSpace(game, own))
          .map((fact) => [fact.name, fact]),
      ).values(),
    ];
  if (cell !== undefined) return factsOfSpace(game, cell);
  const { kind = 'door' } = game.board.layout.doors[door] ?? {};
  const { open, locked } = game.field.doors[door] ?? {};
  const isShut = locked && !open;
  return [
    {
      name: `${open ? 'Open' : locked ? 'Locked' : 'Closed'} ${kind}`,
      text: isShut ? 'Only the quest can unlock it.' : DOOR_RULES[kind],
    },
  ];
}

function Forecast({ game, attack }: { game: Scene; attack: Attack }): ReactElement {
  const range = rangeNeeded(game, attack);
  return attack.victims.length === 0 ? (
    <Pool dice={attack.pool} />
  ) : (
    <>
      {attack.victims.map((victim) => {
        const odds = oddsAgainst(game, attack, victim);
        return (
          <div key={victim.figure.id}>
            <Pool dice={attack.pool} /> against <Pool dice={victim.pool} /> {range > 0 && `at range ${range}`}
            <p className="d2-odds">
              <span>
                <b>{percent(1 - odds.miss)}</b> to hit
              </span>
              <span>
                <b>{odds.mean.toFixed(1)}</b> damage
              </span>
              <span>
                <b>{percent(chanceOfAtLeast(odds, healthLeft(game, victim.figure)))}</b> to defeat
              </span>
            </p>
          </div>
        );
      })}
    </>
  );
}

function Offer({ choice: { label, action } }: { choice: Choice }): ReactElement {
  const price = priceOf(action);
  return (
    <>
      <h4>{action.type === 'go' ? `Move here: ${plural(action.cost ?? 0, 'movement point')}` : label}</h4>
      {price && <p>It takes {price}.</p>}
      {Boolean(action.risk) && <p className="problem">The way there can deal {action.risk} damage.</p>}
    </>
  );
}

function Creature({ game, figure }: { game: Scene; figure: Figure }): ReactElement {
  const role = roleOf(game, figure);
  const arm = game.content.arms[figure.sheet];
  return (
    <section>
      <h4>{role ? `${figure.name} (${role})` : figure.name}</h4>
      <Numbers game={game} figure={figure} />
      {arm && <Arms weapon={arm} />}
    </section>
  );
}

interface HoverCardProps {
  game: Scene;
  spot: Spot;
  choices: readonly Choice[];
  attack: Attack | undefined;
  /** What is done at the end of the walk. */
  sequel: Choice | undefined;
  /** A click would march the party here. */
  marches: boolean;
  awaitsTap: boolean;
}

export function HoverCard({ game, spot, choices, attack, sequel, marches, awaitsTap }: HoverCardProps): ReactElement {
  const facts = factsOf(game, spot);
  return (
    <div className="d2-hover">
      {choices[0] && (
        <section className="d2-offer">
          <Offer choice={choices[0]} />
          {sequel && <Offer choice={{ ...sequel, label: `Then: ${sequel.label}` }} />}
          {attack && <Forecast game={game} attack={attack} />}
          {choices.length > 1 && <p className="faint">Click to choose among {choices.length} things.</p>}
          {awaitsTap && <p className="faint">Tap again to do it.</p>}
        </section>
      )}
      {marches && (
        <section className="d2-offer">
          <h4>March the party here</h4>
          <p>It may take some rounds, and stops when anything happens.</p>
          {awaitsTap && <p className="faint">Tap again to do it.</p>}
        </section>
      )}
      {spot.figure && <Creature game={game} figure={spot.figure} />}
      {facts.length > 0 && (
        <section className="faint">
          {facts.map(({ name, text }, place) => (
            <p key={place}>
              <b>{name}.</b> {text}
            </p>
          ))}
        </section>
      )}
    </div>
  );
}
