import type { ReactElement } from 'react';
import { avatarOf } from '../../../../../games/descent1/campaign/realm';
import { campaignOf, xpOf } from '../../../../../games/descent1/campaign/table';
import { type Category, GRADES } from '../../../../../games/descent1/model/keywords';
import { OVERLORD, type Treachery } from '../../../../../games/descent1/model/overlord';
import { overlordOf } from '../../../../../games/descent1/overlord/table';
import { rankOf } from '../../../../../games/descent1/rules/profile';
import { listed } from '../../../../../kernel/words';
import { Button } from '../../../../ui/Button';
import { classes } from '../../../../ui/classes';
import { Tabs } from '../../../../ui/Tabs';
import { useKey } from '../../../../ui/use-key';
import { emblemOf } from '../../board/emblems';
import { CardFrame } from '../../cards/CardFrame';
import { TREACHERY_ICONS } from '../../overlord/looks';
import { usePlay } from '../../play/context';
import { isBarred } from '../../play/options';
import { DarkCardFace, forSale } from '../cards';
import { type Deed, purchasesAmong } from '../deeds';
import { ChoiceButtons, Hall } from '../Hall';
import { realmContent } from '../in-use';
import { CATEGORY_ICONS } from '../looks';

function GradeCard({ deed, category }: { deed: Deed; category: Category }): ReactElement {
  const { content, state } = usePlay().scene;
  const grade = campaignOf(state).grades[category];
  const kinds = Object.values(content.monsters).filter((monster) => monster.category === category);
  const formOf = (card: string, at: number): string => {
    const { wounds, armor } = rankOf(content, { card, master: false, grade: at });
    return `${wounds[3]} wounds and ${armor} armor`;
  };
  const [example] = kinds;
  const next = GRADES[grade + 1];
  return (
    <CardFrame
      name={deed.label}
      icon={CATEGORY_ICONS[category]}
      suit={next ?? 'gold'}
      kind="Monster grade"
      stamp={`Now ${GRADES[grade] ?? ''}`}
      {...forSale(deed)}
    >
      <p>{listed(kinds.map(({ name }) => name))}.</p>
      {example && next && (
        <p className="story">
          {example.name}: from {formOf(example.id, grade)} to {formOf(example.id, grade + 1)}.
        </p>
      )}
    </CardFrame>
  );
}

function TreacheryCard({ deed, colour }: { deed: Deed; colour: Treachery }): ReactElement {
  const { scene } = usePlay();
  const stamp = `${overlordOf(scene.state).treachery[colour]} of ${avatarOf(scene).mostTreachery[colour]}`;
  return (
    <CardFrame
      name={deed.label}
      icon={TREACHERY_ICONS[colour]}
      suit={colour}
      kind="Treachery"
      stamp={stamp}
      {...forSale(deed)}
    >
      <p>One more point to spend on {colour} cards, for each dungeon’s deck and each lieutenant’s hand.</p>
    </CardFrame>
  );
}

function Purchase({ deed }: { deed: Deed }): ReactElement {
  const { does, card = '' } = deed.action;
  if (does === 'monsters') return <GradeCard deed={deed} category={card as Category} />;
  if (does === 'treachery') return <TreacheryCard deed={deed} colour={card as Treachery} />;
  return <DarkCardFace id={card} {...forSale(deed)} />;
}

const SHELVES = ['Upgrades', 'Monsters and treachery', 'Lieutenants', 'Plot'] as const;

function shelfOf({ action: { does, card = '' } }: Deed): (typeof SHELVES)[number] {
  if (does === 'plot-card') return 'Plot';
  if (does !== 'upgrade') return 'Monsters and treachery';
  return realmContent.realm.upgrades[card]?.lieutenant ? 'Lieutenants' : 'Upgrades';
}

/** All that the overlord can buy. `onLeave` goes back to the map, if the week's orders wait there. */
export function Armoury({ onLeave }: { onLeave?: () => void }): ReactElement {
  const { scene, decision, options, layout } = usePlay();
  const purchases = purchasesAmong(options).sort(
    (a, b) => (a.action.xp ?? 0) - (b.action.xp ?? 0) || a.key.localeCompare(b.key),
  );
  useKey('escape', onLeave);
  const tabs = SHELVES.flatMap((shelf) => {
    const deeds = purchases.filter((deed) => shelfOf(deed) === shelf);
    const content = (
      <div className={classes('cards', (shelf === 'Lieutenants' || shelf === 'Plot') && 'broad')}>
        {deeds.map((deed) => (
          <Purchase key={deed.key} deed={deed} />
        ))}
      </div>
    );
    return deeds.length > 0 ? { name: shelf, content } : [];
  });
  const first = purchases.find((deed) => !isBarred(deed));
  return (
    <Hall
      dark
      title={`${avatarOf(scene).name} grows stronger`}
      icon={emblemOf(avatarOf(scene).id).icon}
      note={onLeave ? `You have ${xpOf(scene.state, OVERLORD)} XP, and may buy one thing a week.` : decision?.prompt}
      buttons={
        onLeave ? <Button onClick={onLeave}>Back to the map</Button> : <ChoiceButtons options={layout.closing} />
      }
    >
      <div className="panel">
        <Tabs label="Purchases" tabs={tabs} first={first && shelfOf(first)} />
      </div>
    </Hall>
  );
}
