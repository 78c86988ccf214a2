import type { ReactElement, ReactNode } from 'react';
import { SIDES } from '../../../../games/descent2/model/state';
import type { Encounter, GroupPlan, QuestFile } from '../../../../games/descent2/quest/schema';
import { capitalised } from '../../../../kernel/words';
import { GridPrint, type Sign } from '../../../editor/sheet/GridPrint';
import { Facts, Masthead, Rules, Story, Table } from '../../../editor/sheet/parts';
import { textOf } from '../../../editor/text/data';
import { lookOf } from '../cards/looks';
import { titleOf, weaponLines } from '../cards/words';
import { cards } from '../in-use';
import { effectsText, groupText, objectiveText, scaledText, sideName, triggerText } from './sentences';
import { namesOf, placesOf, type Survey, spaceOfCell, surveyOf } from './survey';

function signOf(survey: Survey, letter: string): Sign | undefined {
  const space = survey.spaceAt(letter);
  const text = namesOf(survey, letter).join(' · ');
  const occupant = survey.occupants.find(
    ({ list, fields }) => list !== 'groups' && placesOf(space).includes(textOf(fields.at)),
  );
  if (text === '') return undefined;
  if (occupant?.list === 'figures')
    return { text, look: 'figure', icon: lookOf({ type: '', kind: textOf(occupant.fields.kind) }).icon };
  const icon = occupant ? 'flying-flag' : space.search ? 'locked-chest' : undefined;
  return {
    text,
    icon,
    look: space.terrain === 'obstacle' ? 'solid' : (space.terrain ?? space.place) ? 'ground' : 'plain',
  };
}

function monsterRows(act: number, { monster, lieutenant }: GroupPlan): ReactNode[][] {
  const forms = monster ? ['minion', 'master'] : lieutenant ? ['2', '3', '4'] : [];
  return forms.flatMap((form, index) => {
    const id = `${monster ?? lieutenant}/${act}/${form}`;
    const [sheet, arm] = [cards.sheets[id], cards.arms[id]];
    if (!sheet) return [];
    const name = monster ? `${cards.breeds[monster]?.name}, ${form}` : `${sheet.name}, against ${form}`;
    const number = cards.breeds[monster ?? '']?.limits.map((limit) => limit[index]).join('/') ?? 1;
    const powers = sheet.powers.map((power) => cards.powers[power]?.name).join(', ');
    return [
      [
        name,
        number,
        sheet.speed,
        sheet.health,
        sheet.defense.join(', '),
        arm &&
          weaponLines(arm)
            .map((line) => line.replace(/\.$/, ''))
            .join(' · '),
        powers,
      ],
    ];
  });
}

function EncounterSheet({
  quest,
  encounter,
  part,
}: {
  quest: QuestFile;
  encounter: Encounter;
  part: number;
}): ReactElement {
  const survey = surveyOf({ text: '', shift: { x: 0, y: 0 }, data: quest }, part);
  const {
    name,
    story,
    goal,
    rules,
    endings,
    rounds,
    timeUp,
    needs,
    groups,
    figures,
    objectives,
    triggers,
    unique,
    influence,
  } = encounter;
  const doors = survey.layout.doors.map(({ cells, facing, kind }) => ({
    spaces: cells.map(spaceOfCell),
    facing,
    dashed: kind === 'portcullis',
  }));
  const winner = timeUp === 'score' ? 'the higher score, and a tie to the overlord' : sideName(timeUp);
  return (
    <section>
      <h2>{quest.encounters.length > 1 ? `Encounter ${part + 1}: ${name}` : name}</h2>
      <Story text={story} />
      <Facts
        facts={[
          ['The heroes’ goal', goal.heroes],
          ['The overlord’s goal', goal.overlord],
          ['Time', `When round ${scaledText(rounds)} ends, victory goes to ${winner}.`],
          [
            'Points that win',
            SIDES.flatMap((side) =>
              needs[side] === undefined ? [] : `${scaledText(needs[side])} for ${sideName(side)}`,
            ).join(', '),
          ],
          ['Special rules', rules],
        ]}
      />
      <GridPrint
        spots={survey.chart.spots}
        signOf={(letter) => signOf(survey, letter)}
        doors={doors}
        raised={survey.layout.high.map(spaceOfCell)}
      />
      <Table
        title="Monsters"
        columns={['Monster', 'Number', 'Speed', 'Health', 'Defense', 'Attack', 'Abilities']}
        rows={groups.flatMap((group) => monsterRows(quest.act, group))}
      />
      <Rules lines={groups.map(groupText)} />
      <Table
        title="Allies and objects"
        columns={['Figure', 'Side', 'Speed', 'Health', 'Defense', 'Abilities']}
        rows={figures.map((figure) => [
          figure.name,
          capitalised(figure.side),
          figure.speed,
          scaledText(figure.health),
          figure.defense.join(', '),
          figure.gains.map((id) => cards.powers[id]?.text).join(' '),
        ])}
      />
      <h2>Objectives and rules</h2>
      <Rules
        lines={[
          ...objectives.map(objectiveText),
          ...triggers.map(triggerText),
          ...(unique ? [`At the unique search token: ${effectsText(unique)}.`] : []),
        ]}
      />
      {influence && (
        <h3>Influence, {influence.pick === 'chosen' ? 'chosen by the overlord in secret' : 'drawn at random'}</h3>
      )}
      <Facts
        facts={(influence?.effects ?? []).map((effect) => [
          effect.name,
          `${effect.text} (${capitalised(effectsText(effect.do))}.)`,
        ])}
      />
      <h2>Endings</h2>
      <Facts
        facts={[
          ['If the heroes win', endings.heroes],
          ['If the overlord wins', endings.overlord],
        ]}
      />
    </section>
  );
}

export function Sheet({ quest }: { quest: QuestFile }): ReactElement {
  const rewardOf = ({ gold, xp, relic, citizen }: QuestFile['rewards']['heroes']): string =>
    [
      gold && `${gold} gold for each hero`,
      xp && `${xp} more XP`,
      cards.powers[relic ?? '']?.name,
      cards.powers[citizen ?? '']?.name,
    ]
      .filter(Boolean)
      .join(', ');
  return (
    <>
      <Masthead
        title={quest.title}
        kind={`A quest for Descent, second edition · Act ${quest.act === 2 ? 'II' : 'I'} · numbers with slashes are for 2/3/4 heroes`}
      />
      <Facts
        facts={[
          ['Travel', quest.route.map(titleOf).join(', ')],
          ...SIDES.map((side) => [`Reward for ${sideName(side)}`, rewardOf(quest.rewards[side])] as const),
        ]}
      />
      {quest.encounters.map((encounter, part) => (
        <EncounterSheet key={part} quest={quest} encounter={encounter} part={part} />
      ))}
    </>
  );
}
