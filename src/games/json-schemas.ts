import { z } from 'zod';
import { realmContent } from './descent1/campaign/content';
import { levelForm } from './descent1/campaign/levels/read-level';
import { content } from './descent1/content';
import { schemasFor } from './descent1/coop/rooms/read-room';
import { packs as firstEdition } from './descent1/pack/cards';
import { questForm } from './descent1/quest/file/read-quest';
import { packs as secondEdition } from './descent2/pack';
import { questSchema } from './descent2/quest/schema';
import { packs as frostgrave } from './frostgrave/pack';
import { tableSchema } from './frostgrave/tables/file';

/** A JSON Schema for each kind of file that a user writes, by the name that it ships under. */
export function jsonSchemas(): Record<string, object> {
  const schemas: Record<string, z.ZodType> = {
    'descent1-room': schemasFor(content).room,
    'descent1-quest': questForm(content).schema,
    'descent1-level': levelForm(realmContent).schema,
    'descent1-pack': firstEdition.schema(),
    'descent2-quest': questSchema,
    'descent2-pack': secondEdition.schema(),
    'frostgrave-table': tableSchema,
    'frostgrave-pack': frostgrave.schema(),
  };
  return Object.fromEntries(
    Object.entries(schemas).map(([title, schema]) => [
      title,
      { title, ...z.toJSONSchema(schema, { io: 'input', target: 'draft-7', reused: 'ref' }) },
    ]),
  );
}
