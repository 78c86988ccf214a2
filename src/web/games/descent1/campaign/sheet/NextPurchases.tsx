import { type ReactElement, useState } from 'react';
import { darkCardText } from '../../../../../games/descent1/campaign/describe';
import { upgradeFault } from '../../../../../games/descent1/campaign/overland/party-upgrades';
import { darkProspects } from '../../../../../games/descent1/campaign/prospects';
import { realmOf } from '../../../../../games/descent1/campaign/realm';
import { campaignOf, tallyOf, xpOf } from '../../../../../games/descent1/campaign/table';
import { lessonsFor } from '../../../../../games/descent1/campaign/town/training';
import { OVERLORD } from '../../../../../games/descent1/model/overlord';
import type { FigureId, Hero } from '../../../../../games/descent1/model/state';
import type { Scene } from '../../../../../games/descent1/rules/scene';
import { Icon } from '../../../../art/Icon';
import { classes } from '../../../../ui/classes';
import { Tip } from '../../../../ui/Tip';
import { Portrait } from '../../cards/Portrait';
import { usePlay } from '../../play/context';
import { realmContent } from '../in-use';
import { priceInWords } from '../words';

interface Line {
  name: string;
  tip?: string | undefined;
  price: string;
  reason: string | undefined;
}

function PriceList({ title, lines }: { title: string; lines: readonly Line[] }): ReactElement {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul className="price-list">
        {lines.map(({ name, tip, price, reason }) => (
          <Tip key={name} tip={[tip, reason].filter(Boolean).join(' ')} side="left" onTap>
            <li className={classes(reason !== undefined && 'faint')} tabIndex={0}>
              <Icon
                name={reason === undefined ? 'check-mark' : 'padlock'}
                label={reason === undefined ? 'Affordable' : 'Not yet'}
              />
              <span className="spacer">{name}</span>
              {price}
            </li>
          </Tip>
        ))}
      </ul>
    </section>
  );
}

/** Every skill costs a hero the same, so one line stands for them all. */
function lessonLines(scene: Scene, hero: Hero): Line[] {
  const lessons = lessonsFor(scene, hero);
  const skills = lessons.filter(({ action }) => action.does === 'skill');
  const skill = skills.find(
    ({ action }) => !scene.state.heroes.some(({ skills: known }) => known.includes(action.card ?? '')),
  );
  return lessons
    .filter((lesson) => lesson === skill || !skills.includes(lesson))
    .map((lesson) => ({
      name: lesson === skill ? 'A new skill' : lesson.label,
      price: priceInWords(lesson.action),
      reason: lesson.reason,
    }));
}

/** What each side could buy next, and what stands in its way. */
export function NextPurchases(): ReactElement {
  const { scene } = usePlay();
  const { state } = scene;
  const realm = realmOf(scene);
  const [picked, pick] = useState<FigureId>();
  const hero = state.heroes.find(({ id }) => id === picked) ?? state.heroes[0];
  const xp = xpOf(state, OVERLORD);
  const dark = darkProspects(scene).map(({ card, name, xp: price, waitsFor }): Line => {
    const rules = realm.upgrades[card] ?? realm.plotCards[card];
    const reason = waitsFor ?? (price > xp ? `It takes ${price - xp} XP more.` : undefined);
    return { name, tip: rules && darkCardText(realmContent, rules), price: `${price} XP`, reason };
  });
  const upgrades = Object.values(realm.partyUpgrades)
    .filter(({ id }) => !campaignOf(state).partyUpgrades.includes(id))
    .map(
      (card): Line => ({
        name: card.name,
        tip: card.text,
        price: priceInWords(card),
        reason: upgradeFault(scene, card),
      }),
    );
  return (
    <div className="next-purchases">
      <div className="stack">
        <div className="sheet-switch">
          {state.heroes.map((each) => (
            <button
              key={each.id}
              type="button"
              aria-label={scene.nameOf(each)}
              aria-pressed={each === hero}
              onClick={() => pick(each.id)}
            >
              <Portrait card={each.card} size={38} />
            </button>
          ))}
        </div>
        {hero && (
          <PriceList title={`${scene.nameOf(hero)}: ${xpOf(state, hero.id)} XP`} lines={lessonLines(scene, hero)} />
        )}
      </div>
      <PriceList title={`In Tamalir: ${tallyOf(state).treasury} coins`} lines={upgrades} />
      <PriceList title={`The overlord: ${xp} XP`} lines={dark} />
    </div>
  );
}
