import aDemonstration from './a-demonstration.yaml?raw';
import ariseMyFriends from './arise-my-friends.yaml?raw';
import civilWar from './civil-war.yaml?raw';
import intoTheDark from './into-the-dark.yaml?raw';
import localPolitics from './local-politics.yaml?raw';
import lost from './lost.yaml?raw';
import nightmares from './nightmares.yaml?raw';
import overdueDemise from './overdue-demise.yaml?raw';
import prey from './prey.yaml?raw';
import priceOfPower from './price-of-power.yaml?raw';
import ratThingKing from './rat-thing-king.yaml?raw';
import respectedCitizen from './respected-citizen.yaml?raw';
import theBlackRealm from './the-black-realm.yaml?raw';
import theCityFalls from './the-city-falls.yaml?raw';
import theIncident from './the-incident.yaml?raw';
import theTrueEnemy from './the-true-enemy.yaml?raw';
import traitorsAmongUs from './traitors-among-us.yaml?raw';
import widespreadPanic from './widespread-panic.yaml?raw';
import withoutMercy from './without-mercy.yaml?raw';

export const files: Readonly<Record<string, string>> = {
  'a-demonstration': aDemonstration,
  'civil-war': civilWar,
  'without-mercy': withoutMercy,
  'local-politics': localPolitics,
  prey,
  'price-of-power': priceOfPower,
  'the-incident': theIncident,
  'rat-thing-king': ratThingKing,
  'respected-citizen': respectedCitizen,
  'the-true-enemy': theTrueEnemy,
  'traitors-among-us': traitorsAmongUs,
  'overdue-demise': overdueDemise,
  'arise-my-friends': ariseMyFriends,
  'into-the-dark': intoTheDark,
  'widespread-panic': widespreadPanic,
  nightmares,
  lost,
  'the-black-realm': theBlackRealm,
  'the-city-falls': theCityFalls,
};
