import type { ChartedMap } from '../../games/observer';
import { sumBy, unique } from '../../kernel/lists';
import { capitalised, percent } from '../../kernel/words';
import type { Tally } from '../balance/tally';
import { shareBar } from './charts';
import { type Heat, heatMap, leastWidth, mapKey } from './heat-map';
import { type Html, html } from './html';
import { counted, mean, type Words, whole } from './words';

const MAPS_OPEN = 6;
const MONSTERS_OPEN = 10;
/** The share of all wounds at which causes other than monsters are shown unasked. */
const WORTH_OPENING = 0.25;

function heatByMap({ observations }: Tally): Map<string, Heat[]> {
  const spots = new Map<string, Heat & { map: string }>();
  for (const table of ['wounds', 'deaths'] as const)
    for (const { key, count } of observations.rows(table)) {
      const [map, x, y] = key;
      const name = JSON.stringify(key);
      spots.set(name, { map, x, y, wounds: 0, deaths: 0, ...spots.get(name), [table]: count });
    }
  const byMap = new Map<string, Heat[]>();
  for (const spot of spots.values()) if (!byMap.get(spot.map)?.push(spot)) byMap.set(spot.map, [spot]);
  return byMap;
}

export function mapsSection(tally: Tally, maps: readonly ChartedMap[], words: Words): Html | undefined {
  const heat = heatByMap(tally);
  const played = maps
    .map((map) => {
      const spots = heat.get(map.id) ?? [];
      const [wounds, deaths] = [sumBy(spots, (spot) => spot.wounds), sumBy(spots, (spot) => spot.deaths)];
      return { map, spots, wounds, deaths, games: tally.observations.of('played', [map.id]) };
    })
    .filter(({ games }) => games > 0)
    .map((each) => ({ ...each, sketch: each.map.sketch() }));
  if (played.length === 0) return undefined;
  const isMany = played.length > MAPS_OPEN;
  if (isMany) played.sort((a, b) => b.deaths - a.deaths || b.wounds - a.wounds);
  const figures = played.map(
    ({
      map,
      sketch,
      spots,
      wounds,
      deaths,
      games,
    }) => html`<figure style="--least:${leastWidth(sketch)}px"><figcaption><strong>${map.name}</strong>
      <small>In ${counted(games, 'game')}. A game: ${words.wounds} ${mean(wounds, games)}, ${words.deaths}
      ${mean(deaths, games)}</small></figcaption>${heatMap(map.name, sketch, spots, words)}</figure>`,
  );
  return html`<section><h2>Where the ${words.victims} get hurt</h2>
    <p class="aside">Totals over all games${isMany && ', with the deadliest maps first'}. Point at a square for its figures.
    ${unique(played.flatMap(({ sketch }) => sketch.note ?? [])).join(' ')}</p>${mapKey(words)}
    <div class="maps">${figures.slice(0, MAPS_OPEN)}</div>
    ${isMany && html`<details><summary>${counted(played.length - MAPS_OPEN, 'more map')}</summary><div class="maps">${figures.slice(MAPS_OPEN)}</div></details>`}
  </section>`;
}

export function monstersSection({ observations, games, failures }: Tally, words: Words): Html | undefined {
  const keys = new Map(
    [...observations.rows('woundsBy'), ...observations.rows('deathsBy')].map(({ key }) => [key.join(), key]),
  );
  const dealers = [...keys.values()]
    .map((key) => ({
      kind: key[0],
      name: key[1],
      wounds: observations.of('woundsBy', key),
      deaths: observations.of('deathsBy', key),
    }))
    .sort((a, b) => b.deaths - a.deaths || b.wounds - a.wounds);
  if (dealers.length === 0) return undefined;
  const allWounds = sumBy(dealers, ({ wounds }) => wounds) || 1;
  const most = Math.max(1, ...dealers.map(({ wounds }) => wounds));
  const seen = games - failures.length;

  const table = (
    heading: string,
    rows: typeof dealers,
  ): Html => html`<div class="scroll"><table class="dealers"><thead><tr>
    <th scope="col">${heading}</th><th scope="col">${capitalised(words.deaths)}</th><th scope="col">${capitalised(words.deaths)} a game</th>
    <th scope="col">${capitalised(words.wounds)} a game</th><th scope="col">Share of all ${words.wounds}</th></tr></thead><tbody>
    ${rows.map(
      ({
        name,
        wounds,
        deaths,
      }) => html`<tr><th scope="row">${name}</th><td>${whole(deaths)}</td><td>${mean(deaths, seen)}</td>
        <td>${mean(wounds, seen)}</td><td><span class="share-figure">${percent(wounds / allWounds)}</span>${shareBar(wounds / most)}</td></tr>`,
    )}</tbody></table></div>`;
  const monsters = dealers.filter(({ kind }) => kind === 'monster');
  const others = dealers.filter(({ kind }) => kind === 'other');
  const rest = monsters.slice(MONSTERS_OPEN);
  const othersShare = sumBy(others, ({ wounds }) => wounds) / allWounds;
  return html`<section><h2>The deadliest ${words.monsters}</h2>
    <p class="aside">What they did to the ${words.victims}, ranked by ${words.deaths}.</p>
    ${monsters.length > 0 && table('Name', monsters.slice(0, MONSTERS_OPEN))}
    ${rest.length > 0 && html`<details><summary>${rest.length} more</summary>${table('Name', rest)}</details>`}
    ${others.length > 0 && html`<details ${othersShare >= WORTH_OPENING && 'open'}><summary>Other causes: ${percent(othersShare)} of all ${words.wounds}</summary>${table('Cause', others)}</details>`}
  </section>`;
}
