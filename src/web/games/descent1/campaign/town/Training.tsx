import type { ReactElement } from 'react';
import { ATTACK_TYPES, type AttackType } from '../../../../../games/descent1/model/keywords';
import type { Hero } from '../../../../../games/descent1/model/state';
import { capitalised } from '../../../../../kernel/words';
import { Icon } from '../../../../art/Icon';
import { ChoiceButton } from '../../bar/ChoiceButton';
import { CardFrame } from '../../cards/CardFrame';
import { GameCard } from '../../cards/GameCard';
import { ATTACK_ICONS } from '../../cards/looks';
import { traitDice } from '../../cards/TraitDice';
import { DicePool } from '../../dice/Die';
import { usePlay } from '../../play/context';
import { forSale } from '../cards';
import { type Deed, deedsAmong } from '../deeds';
import { priceInWords } from '../words';

const DIE_LESSONS = {
  'add-die': ['A new die', 'black'],
  'silver-die': ['Black to silver', 'silver'],
  'gold-die': ['Silver to gold', 'gold'],
} as const;

function TraitRow({ hero, trait, lessons }: { hero: Hero; trait: AttackType; lessons: readonly Deed[] }): ReactElement {
  const { scene } = usePlay();
  return (
    <li className="trait-row" aria-label={capitalised(trait)}>
      <h3 className="row">
        <Icon name={ATTACK_ICONS[trait]} size={22} />
        {capitalised(trait)}
        <DicePool dice={traitDice(scene, hero, trait)} />
      </h3>
      {Object.entries(DIE_LESSONS).map(([does, [words, die]]) => {
        const lesson = lessons.find(({ action }) => action.does === does && action.trait === trait);
        return (
          lesson && (
            <ChoiceButton key={does} option={lesson} aria-label={lesson.label}>
              <span className="dice-pool">
                <span className="die" data-die={die} />
              </span>
              <span className="two-lines">
                {words}
                <small>{priceInWords(lesson.action)}</small>
              </span>
            </ChoiceButton>
          )
        );
      })}
    </li>
  );
}

/** What a training ground or a secret master teaches. */
export function Training({ hero }: { hero: Hero }): ReactElement {
  const { options } = usePlay();
  // A lesson keeps its place whether or not it can be had.
  const lessons = deedsAmong(options).sort((a, b) => a.label.localeCompare(b.label));
  return (
    <div className="stack">
      <ul className="stack">
        {ATTACK_TYPES.map((trait) => (
          <TraitRow key={trait} hero={hero} trait={trait} lessons={lessons} />
        ))}
      </ul>
      <div className="cards">
        {deedsAmong(lessons, 'secret-wounds', 'secret-fatigue').map((deed) => (
          <CardFrame
            key={deed.key}
            name={deed.label}
            icon={deed.action.does === 'secret-wounds' ? 'hearts' : 'drop'}
            suit="gold"
            kind="Secret training"
            {...forSale(deed, 'Learn')}
          >
            <p>For good. A hero has one secret lesson at each campaign level.</p>
          </CardFrame>
        ))}
        {deedsAmong(lessons, 'skill').map((deed) => (
          <GameCard key={deed.key} id={deed.action.card ?? ''} {...forSale(deed, 'Learn')} />
        ))}
      </div>
    </div>
  );
}
