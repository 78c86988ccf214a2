import type { ReactElement } from 'react';
import { itemsWith } from '../../../../../games/descent1/campaign/overland/quest-items';
import { defenseOf } from '../../../../../games/descent1/campaign/overland/sieges';
import type { Place } from '../../../../../games/descent1/campaign/realm';
import { campaignOf } from '../../../../../games/descent1/campaign/table';
import type { Scene } from '../../../../../games/descent1/rules/scene';
import { minBy } from '../../../../../kernel/lists';
import { plural } from '../../../../../kernel/words';
import { Icon } from '../../../../art/Icon';
import type { IconName } from '../../../../art/icon-names';
import type { Box, Point } from '../../../../board/geometry';
import { Badge } from '../../../../board/Token';
import { classes } from '../../../../ui/classes';
import { isBarred } from '../../play/options';
import type { Deed } from '../deeds';
import { PLACE_ICONS, pictureOf } from '../looks';
import { pointOf, squareAt } from './survey';

const RADII: Readonly<Record<Place['kind'], number>> = { city: 40, keep: 40, legendary: 31, master: 29, dungeon: 26 };
const LONGEST_LINE = 12;

/** A long name is broken at the space nearest its middle. */
function linesOf(title: string): string[] {
  const name = title.replace(/^The /, '');
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const cut = name.length > LONGEST_LINE ? minBy(spaces, (index) => Math.abs(index - name.length / 2)) : undefined;
  return cut === undefined ? [name] : [name.slice(0, cut), name.slice(cut + 1)];
}

/** Roughly what a place's mark and its name cover. */
export function roomOf(place: Place): Box[] {
  const [at, radius, lines] = [pointOf(place), RADII[place.kind], linesOf(place.name)];
  const isGrand = place.kind === 'city' || place.kind === 'keep';
  const width = Math.max(...lines.map(({ length }) => length)) * (isGrand ? 20 : 12);
  return [squareAt(at, radius * 0.8), { x: at.x - width / 2, y: at.y + radius + 8, width, height: 26 * lines.length }];
}

/** A stretch of wall for each point of Defense, burning for each siege token. */
function Walls({ radius, defense, tokens }: { radius: number; defense: number; tokens: number }): ReactElement {
  return (
    <>
      {Array.from({ length: defense }, (_, stretch) => (
        <circle
          key={stretch}
          className={classes('wall', stretch < tokens && 'breached')}
          r={radius}
          pathLength={defense}
          strokeDasharray={`0.86 ${defense}`}
          transform={`rotate(${(360 * (stretch + 0.07)) / defense - 90})`}
        />
      ))}
      {tokens > 0 && (
        <g className="siege-count" transform={`translate(0 ${-radius - 16})`}>
          <rect x="-42" y="-17" width="84" height="34" rx="8" />
          <Icon name="flame" size={26} x={-38} y={-13} />
          <text x="13" y="9">{`${tokens}/${defense}`}</text>
        </g>
      )}
    </>
  );
}

function Seal({ icon, hue, x, y }: { icon: IconName; hue: number } & Point): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) scale(1.65)`}>
      <Badge x={0} y={0} icon={icon} hue={hue} />
    </g>
  );
}

export function PlaceMark({
  scene,
  place,
  deed,
}: {
  scene: Scene;
  place: Place;
  deed: Deed | undefined;
}): ReactElement {
  const { id, kind, name } = place;
  const { cities, explored, visited, rumor } = campaignOf(scene.state);
  const [{ x, y }, radius, city] = [pointOf(place), RADII[kind], cities[id]];
  const isSpent = city?.razed === true || explored.includes(id);
  const icon = city?.temple ? 'pentacle' : city?.razed ? 'castle-ruins' : PLACE_ICONS[kind];
  const isOpen = deed !== undefined && !isBarred(deed);
  const facts = [
    city?.razed && 'razed',
    city && city.siege > 0 && plural(city.siege, 'siege token'),
    explored.includes(id) ? 'explored' : visited.includes(id) && 'visited',
    rumor?.at === id && 'rumored',
    deed && (isBarred(deed) ? deed.reason : deed.label),
  ];
  return (
    <g
      className={classes('place', kind, isSpent && 'spent', deed && (isOpen ? 'open' : 'barred'))}
      transform={`translate(${x} ${y})`}
      role="button"
      aria-label={[name, ...facts].filter(Boolean).join(', ')}
      aria-disabled={deed && !isOpen ? true : undefined}
      data-spot={`place:${id}`}
      data-choice={isOpen ? deed.key : undefined}
    >
      {deed && <circle className="place-ring" r={radius + 17} />}
      <circle cx="2" cy="5" r={radius + 3} fill="#0006" />
      <circle className="place-face" r={radius} />
      <Icon name={icon} className="place-icon" size={radius * 1.36} x={-radius * 0.68} y={-radius * 0.72} />
      {city && !city.razed && <Walls radius={radius + 1} defense={defenseOf(scene, id)} tokens={city.siege} />}
      {linesOf(name).map((text, row) => (
        <text key={row} className="place-name" y={radius + (city ? 10 : 3)} dy={`${0.85 + row * 0.88}em`}>
          {text}
        </text>
      ))}
      {explored.includes(id) && <Seal icon="check-mark" hue={120} x={radius - 4} y={radius - 12} />}
      {visited.includes(id) && !explored.includes(id) && (
        <Seal icon="footprint" hue={40} x={radius - 4} y={radius - 12} />
      )}
      {rumor?.at === id && <Seal icon="beer-stein" hue={190} x={0} y={-radius - 8} />}
      {itemsWith(scene, id).map((item, index) => (
        <Seal key={item} icon={pictureOf(item, 'cut-diamond')} hue={290} x={-radius - index * 20} y={radius - 14} />
      ))}
      <circle className="board-hit" r={Math.max(48, radius + 14)} data-target={isOpen || undefined} />
    </g>
  );
}
