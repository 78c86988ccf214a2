import type { ReactElement } from 'react';
import type { Chances } from '../../../games/armoury';
import { countOf, sumBy, unique } from '../../../kernel/lists';
import { percent } from '../../../kernel/words';
import { type Entrant } from './entrant';
import { Mark } from './Mark';

interface AtDistanceProps {
  entrants: readonly Entrant[];
  distance: number;
  health: number;
  harm: string;
}

/** With more bars than this, only the tall ones have room for their figures. */
const MOST_FIGURES = 11;

/** The chance of each amount. All that would kill is counted as one. */
function spreadOf({ wounds }: Chances, health: number): number[] {
  const lethal = sumBy(wounds.slice(health), (chance) => chance);
  return wounds.length > health ? [...wounds.slice(0, health), lethal] : [...wounds];
}

const diceIn = ({ dice }: Chances): string =>
  unique(dice)
    .map((die) => (countOf(dice, die) > 1 ? `${countOf(dice, die)} ${die}` : die))
    .join(', ');

function Chance({ chance }: { chance: number }): ReactElement {
  return (
    <td>
      <b>{percent(chance)}</b>
      <span className="odds-bar">
        <i style={{ width: `${chance * 100}%` }} />
      </span>
    </td>
  );
}

export function AtDistance({ entrants, distance, health, harm }: AtDistanceProps): ReactElement {
  const rows = entrants.map((entrant) => {
    const chances = entrant.byDistance[distance - 1];
    return { ...entrant, chances, spread: chances ? spreadOf(chances, health) : [] };
  });
  const amounts = [...Array(Math.max(...rows.map(({ spread }) => spread.length))).keys()];
  const tallest = Math.max(...rows.flatMap(({ spread }) => spread));
  const nameOf = (amount: number): string => (amount === health ? `${amount}+` : `${amount}`);

  const barOf = (amount: number, chance = 0): ReactElement => (
    <li key={amount} title={`${nameOf(amount)}: ${percent(chance)}`}>
      <small>{chance >= (amounts.length > MOST_FIGURES ? 0.095 : 0.005) && Math.round(chance * 100)}</small>
      <i style={{ height: `${(chance / tallest) * 38}px` }} />
      <span>{nameOf(amount)}</span>
    </li>
  );
  return (
    <table className="odds-table">
      <thead>
        <tr>
          <th scope="col">Weapon</th>
          <th scope="col">To hit</th>
          <th scope="col">To kill</th>
          <th scope="col">Mean</th>
          <th scope="col">Spread of {harm}, in %</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ weapon, slot, chances, spread }) => (
          <tr key={weapon.id} className={`odds-slot-${slot}`}>
            <th scope="row">
              <Mark slot={slot} /> <b>{weapon.name}</b> {chances && <span>{diceIn(chances)}</span>}
              <small>{weapon.text}</small>
            </th>
            {chances ? (
              <>
                <Chance chance={chances.hit} />
                <Chance chance={chances.kill} />
                <td>
                  <b>{chances.mean.toFixed(1)}</b>
                </td>
                <td>
                  <ol className="odds-spread">{amounts.map((amount) => barOf(amount, spread[amount]))}</ol>
                </td>
              </>
            ) : (
              <td colSpan={4} className="faint">
                It cannot attack this monster from here.
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
