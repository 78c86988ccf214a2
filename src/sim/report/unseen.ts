import type { ChartedMap, Feature } from '../../games/observer';
import type { Tally } from '../balance/tally';
import { type Html, html } from './html';
import { counted } from './words';

const LONGEST_OPEN = 12;

function listOf(heading: string, items: readonly Html[], none: string | undefined): Html | undefined {
  if (items.length === 0) return none === undefined ? undefined : html`<div><h3>${heading}</h3><p>✓ ${none}</p></div>`;
  const rest = items.slice(LONGEST_OPEN);
  return html`<div><h3>${heading}: ${items.length}</h3><ul class="listed">${items.slice(0, LONGEST_OPEN)}</ul>
    ${rest.length > 0 && html`<details><summary>${rest.length} more</summary><ul class="listed">${rest}</ul></details>`}</div>`;
}

export function unseenSection({ observations }: Tally, maps: readonly ChartedMap[]): Html | undefined {
  const gamesOn = ({ id }: ChartedMap): number => observations.of('played', [id]);
  const played = maps.filter((map) => gamesOn(map) > 0);
  if (played.length === 0) return undefined;

  const missed = (kind: Feature['kind'], heading: string, verb: string): Html | undefined => {
    const all = played.flatMap((map) =>
      map.features.flatMap((feature) => (feature.kind === kind ? { map, feature } : [])),
    );
    const items = all
      .filter(({ map, feature }) => observations.of('reached', [map.id, feature.id]) === 0)
      .map(({ map, feature }) => {
        const place = feature.name.startsWith(map.name) ? '' : `${map.name}, `;
        return html`<li>${feature.name} ${maps.length > 1 && html`<small>(${place}${counted(gamesOn(map), 'game')})</small>`}</li>`;
      });
    const none =
      all.length === 1 ? `The one ${kind} ${verb}.` : `Each of the ${all.length} ${kind}s ${verb} in some game.`;
    return listOf(heading, items, all.length > 0 ? none : undefined);
  };
  const unplayed = maps.filter((map) => gamesOn(map) === 0).map(({ name }) => html`<li>${name}</li>`);
  const lists = [
    missed('trigger', 'Triggers that never fired', 'fired'),
    missed('room', 'Rooms never entered', 'was entered'),
    listOf('Maps that never came into play', unplayed, undefined),
  ];
  return lists.some(Boolean)
    ? html`<section><h2>What never happened</h2>
      <p class="aside">It may be out of reach, or only something that bots do not try.</p>${lists}</section>`
    : undefined;
}
