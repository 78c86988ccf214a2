import type { ReactElement } from 'react';
import { effectsOfKind, withRole } from '../../../../../games/frostgrave/campaign/band';
import { bandSetting } from '../../../../../games/frostgrave/campaign/lending';
import {
  CAPTAIN_GIFTS,
  STARTING_TRICKS,
  statName,
  statsIn,
  statsOf,
} from '../../../../../games/frostgrave/campaign/profile';
import { HERO_SEAT } from '../../../../../games/frostgrave/scenarios/crypt';
import type { Config } from '../../../../../kernel/rule-set';
import type { Draft } from '../../../../shell/game-module';
import { Button } from '../../../../ui/Button';
import { EffectFace, ProfileFace } from '../../cards';
import { content } from '../../in-use';
import { CardRow } from '../CardRow';
import { whyNotCrypt } from '../library/errands';
import type { Shelved } from '../library/shelf';
import { withKept, withoutKept } from './seats';

function NewCaptain({ config, onSet }: { config: Config; onSet: (change: Config) => void }): ReactElement {
  const tricks = String(config.tricks).split(',');
  const learn = (id: string): void =>
    onSet({ tricks: [...tricks.filter((other) => other !== id), id].slice(-STARTING_TRICKS).join(',') });
  return (
    <>
      <section className="row" aria-label="Gift">
        <h3>The captain’s gift</h3>
        {statsIn(CAPTAIN_GIFTS).map((gift) => (
          <Button key={gift} aria-pressed={config.gift === gift} onClick={() => onSet({ gift })}>
            +{CAPTAIN_GIFTS[gift]} {statName(gift)}
          </Button>
        ))}
      </section>
      <CardRow title="Two tricks" note="Picking another replaces the one that was picked first.">
        {effectsOfKind(content, 'trick').map(({ id, name }) => (
          <EffectFace
            key={id}
            id={id}
            actions={
              <Button aria-label={name} aria-pressed={tricks.includes(id)} onClick={() => learn(id)}>
                {tricks.includes(id) ? 'Picked' : 'Pick'}
              </Button>
            }
          />
        ))}
      </CardRow>
    </>
  );
}

interface CryptHeroProps {
  shelf: readonly Shelved[];
  draft: Draft;
  onChange: (draft: Draft) => void;
}

/** Who goes into the crypt: a ranger, a new captain, or the captain of a kept warband. */
export function CryptHero({ shelf, draft, onChange }: CryptHeroProps): ReactElement {
  const lent = draft.kept?.[bandSetting(HERO_SEAT)];
  const set = (change: Config): void =>
    onChange({ ...withoutKept(draft, HERO_SEAT), config: { ...draft.config, ...change } });
  const sending = (name: string, isSent: boolean, onClick: () => void, barred?: string): ReactElement => (
    <Button aria-label={`Send ${name}`} aria-pressed={isSent} barred={barred} onClick={onClick}>
      {isSent ? 'Goes in' : 'Send in'}
    </Button>
  );
  return (
    <>
      <CardRow note="The captain of one of your warbands can go too. He keeps his finds and experience, and may not come back.">
        {['ranger', 'captain'].map((hero) => (
          <ProfileFace
            key={hero}
            id={hero}
            actions={sending(`a ${hero}`, !lent && draft.config.hero === hero, () => set({ hero }))}
          />
        ))}
        {shelf.map(({ kept: { id }, band }) => {
          const captain = band && withRole(band, 'captain');
          return (
            captain && (
              <ProfileFace
                key={id}
                id="captain"
                name={`${captain.name}, of ${band.name}`}
                stats={statsOf(content, band, captain)}
                stamp={`Level ${captain.level ?? 0}`}
                actions={sending(
                  captain.name,
                  lent === id,
                  () => onChange(withKept(draft, HERO_SEAT, id, band)),
                  whyNotCrypt(band),
                )}
              />
            )
          );
        })}
      </CardRow>
      {!lent && draft.config.hero === 'captain' && <NewCaptain config={draft.config} onSet={set} />}
    </>
  );
}
