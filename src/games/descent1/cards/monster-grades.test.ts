import { describe, expect, it } from 'vitest';
import { content } from '../content';

/** Speed/wounds/armor and abilities, for the normal and then the master form. */
function formOf(id, grade) {
  const line = ({ speed, wounds, armor, gives }) => {
    const abilities = Object.entries(gives)
      .filter(([name]) => name !== 'morph')
      .map(([name, rank]) => (rank > 1 ? `${name}${rank}` : name));
    return [`${speed}/${wounds[3]}/${armor}`, ...abilities.sort()].join(' ');
  };
  const { normal, master } = content.monsters[id].grades[grade];
  return `${line(normal)} | ${line(master)}`;
}

function expectForms(category, grade, forms) {
  const ids = Object.values(content.monsters)
    .filter((card) => card.category === category)
    .map(({ id }) => id);
  expect(Object.fromEntries(ids.map((id) => [id, formOf(id, grade)]))).toEqual(forms);
}

describe("the campaign's monsters", () => {
  it('humanoids [RTL-copper-humanoids] [RTL-silver-humanoids]', () => {
    expectForms('humanoid', 0, {
      beastman: '4/4/2 damage2 | 4/5/3 command damage3',
      kobold: '3/4/0 swarm | 3/5/1 swarm trickster',
      'deep-elf': '5/7/3 pierce2 shadowcloak | 5/8/4 frost pierce4 shadowcloak',
      ogre: '3/7/4 knockback | 3/8/5 knockback undying',
      medusa: '4/6/2 stun | 4/7/3 quickShot stun',
      ferrox: '4/5/3 bleed | 4/6/4 bleed leech',
      troll: '3/9/4 bash reach | 3/10/6 bash reach sweep',
      giant: '3/11/5 reach stun | 3/12/6 reach stun sweep',
    });
    expectForms('humanoid', 1, {
      beastman: '4/8/3 damage2 | 4/9/4 command damage3',
      kobold: '3/8/1 swarm | 3/9/2 swarm trickster',
      'deep-elf': '5/14/4 pierce3 shadowcloak | 5/15/5 frost pierce6 shadowcloak',
      ogre: '3/14/5 knockback | 3/15/6 knockback undying',
      medusa: '4/12/3 sorcery stun | 4/13/4 quickShot sorcery stun',
      ferrox: '4/10/4 bleed | 4/11/5 bleed leech',
      troll: '3/18/5 bash reach | 3/19/7 bash reach sweep',
      giant: '3/22/6 reach stun | 3/23/7 reach stun sweep',
    });
  });

  it('beasts [RTL-copper-beasts] [RTL-silver-beasts]', () => {
    expectForms('beast', 0, {
      'bane-spider': '5/4/1 poison | 5/5/2 poison web',
      manticore: '4/7/2 pierce quickShot soar | 4/8/3 pierce2 poison quickShot soar',
      'lava-beetle': '3/5/2 blast | 3/6/3 blast burn',
      'blood-ape': '4/9/3 leap | 4/10/5 berserk3 leap',
      naga: '3/7/3 grapple sorcery | 3/8/4 command grapple sorcery2',
      dragon: '4/11/3 breath burn pierce2 soar | 4/12/4 breath burn fear pierce3 soar',
      razorwing: '6/5/3 fly | 8/6/4 fly stun',
      wendigo: '5/6/2 reach stealth treadIce | 5/7/3 reach stealth treadIce',
      'hell-hound': '4/5/1 breath pierce2 | 4/6/2 aura breath pierce3',
    });
    expectForms('beast', 1, {
      'bane-spider': '6/8/2 poison | 6/9/3 poison web',
      manticore: '5/14/3 pierce2 quickShot soar | 5/15/4 pierce3 poison quickShot soar',
      'lava-beetle': '3/10/3 blast pierce | 3/11/4 blast burn pierce2',
      'blood-ape': '5/18/4 leap | 5/19/6 berserk4 leap',
      naga: '4/14/4 grapple sorcery2 | 4/15/5 command grapple sorcery3',
      dragon: '4/22/4 breath burn pierce3 soar | 4/23/5 breath burn fear2 pierce4 soar',
      razorwing: '8/10/4 fly | 10/11/5 fly stun',
      wendigo: '5/12/3 reach stealth treadIce | 5/13/4 reach stealth treadIce',
      'hell-hound': '4/10/2 breath pierce3 | 4/11/3 aura2 breath pierce4',
    });
  });

  it('eldritch [RTL-copper-eldritch] [RTL-silver-eldritch]', () => {
    expectForms('eldritch', 0, {
      'chaos-beast': '3/11/5 sorcery | 3/12/6 blackCurse sorcery2',
      skeleton: '5/4/0 pierce range | 5/5/1 pierce2 range2 undying',
      shade: '4/5/1 fly ghost pierce2 stealth | 5/6/2 fly ghost pierce4 stealth',
      'ice-wyrm': '4/11/3 ghost treadIce | 4/12/4 ghost swallow treadIce',
      'dark-priest': '4/5/2 darkPrayer | 4/6/3 blackCurse darkPrayer',
      sorcerer: '4/5/2 sorcery2 | 4/6/3 sorcery3 undying',
      demon: '3/11/4 aura fear soar sorcery | 3/12/5 aura2 fear2 soar sorcery2',
      golem: '3/8/5 ironskin | 3/9/6 ironskin unstoppable',
    });
    expectForms('eldritch', 1, {
      'chaos-beast': '3/22/6 sorcery2 | 3/23/7 blackCurse sorcery3',
      skeleton: '6/8/1 pierce2 range2 | 6/9/2 pierce3 range3 undying',
      shade: '4/10/2 fly ghost pierce3 stealth | 5/11/3 fly ghost pierce5 stealth',
      'ice-wyrm': '4/22/4 damage ghost treadIce | 4/23/5 damage2 ghost swallow treadIce',
      'dark-priest': '4/10/3 darkPrayer | 4/11/4 blackCurse darkPrayer',
      sorcerer: '4/10/3 sorcery3 | 4/11/4 sorcery4 undying',
      demon: '3/22/5 aura2 fear2 soar sorcery2 | 3/23/6 aura3 fear3 soar sorcery3',
      golem: '3/16/6 ironskin | 3/17/7 ironskin unstoppable',
    });
  });

  it('repeat the step from copper to silver for gold and diamond [RTL-gold-diamond-stats]', () => {
    const graded = Object.values(content.monsters).filter(({ grades }) => grades);
    expect(graded).toHaveLength(25);
    for (const { grades } of graded)
      for (const rank of ['normal', 'master']) {
        const [copper, silver, ...finer] = grades.map((form) => form[rank]);
        const step = silver.wounds[3] - copper.wounds[3];
        expect(finer.map(({ speed, wounds, armor }) => [speed, wounds[3], armor])).toEqual(
          [1, 2].map((more) => [silver.speed, silver.wounds[3] + more * step, silver.armor + more]),
        );
      }
    expect([formOf('beastman', 2), formOf('beastman', 3), formOf('deep-elf', 3), formOf('demon', 2)]).toEqual([
      '4/12/4 damage3 | 4/13/5 command2 damage4',
      '4/16/5 damage3 | 4/17/6 command3 damage4',
      '5/28/6 pierce5 shadowcloak | 5/29/7 frost pierce10 shadowcloak',
      '3/33/6 aura3 fear3 soar sorcery3 | 3/34/7 aura4 fear4 soar sorcery4',
    ]);
  });
});
