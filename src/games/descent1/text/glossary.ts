import { content } from '../coop/content';
import type { Card, Origin } from '../model/cards';
import { rulesText } from './cards';

export interface Entry {
  id: string;
  name: string;
  section: string;
  origin?: Origin;
  lines: string[];
}

export function glossary(): Entry[] {
  const section = (name: string, cards: Readonly<Record<string, Card>>): Entry[] =>
    Object.values(cards).map((card) => ({
      id: card.id,
      name: card.name,
      section: name,
      origin: card.origin,
      lines: rulesText(content, card),
    }));
  return [
    ...section('Abilities', content.abilities),
    ...section('Terrain', content.terrain),
    ...section('Items', content.items),
  ];
}
