import { useState } from 'react';
import { type Files, packsIn } from '../../../games/packs/files';
import type { ScenarioListing } from '../../../match/protocol';
import { packReader, readPacks, type Shelved } from '../packs/shelf';

/** A scenario as it would be played under the chosen packs. */
export interface PackedSetup {
  chosen: readonly Shelved[];
  scenario: ScenarioListing;
  files?: Files;
  cards: readonly string[];
  /** The packs' maps that it does not play. */
  unused: readonly string[];
}

export function useSetupPacks(listed: ScenarioListing): [PackedSetup, (chosen: Shelved[]) => Promise<void>] {
  const plain = { chosen: [], scenario: listed, cards: [], unused: [] };
  const [packed, setPacked] = useState<PackedSetup>(plain);
  const choose = async (chosen: Shelved[]): Promise<void> => {
    if (chosen.length === 0) {
      setPacked(plain);
      return;
    }
    const { scenario, unused } = await (await packReader()).withPacks({ scenario: listed.id }, await readPacks(chosen));
    const { files, settings } = scenario;
    setPacked({ chosen, scenario: { ...listed, settings }, files, cards: packsIn(files), unused });
  };
  return [packed, choose];
}
