import { z } from 'zod';
import { fieldsOf, type Path, valueAt } from '../text/data';

type Literal = string | number | boolean;

/** The parts of JSON Schema that the scenario formats use. */
interface Json {
  $ref?: string;
  $defs?: Record<string, Json>;
  type?: string;
  const?: Literal;
  enum?: Literal[];
  anyOf?: Json[];
  oneOf?: Json[];
  properties?: Record<string, Json>;
  additionalProperties?: Json | boolean;
  required?: string[];
  items?: Json | false;
  prefixItems?: Json[];
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  pattern?: string;
}

export interface NumberShape {
  kind: 'number';
  least: number;
  most: number;
  whole: boolean;
}

export interface FieldsShape {
  kind: 'fields';
  fields: Readonly<Record<string, () => Shape>>;
  required: readonly string[];
}

export interface ListShape {
  kind: 'list';
  item: () => Shape;
  least: number;
  most: number;
  /** A list of one is written without its brackets. */
  bare?: true;
}

/** What kind of control a value needs. Parts are made when wanted, since effects hold effects. */
export type Shape =
  | { kind: 'text'; longest: number; isName: boolean }
  | { kind: 'switch' }
  | { kind: 'choice'; values: readonly Literal[] }
  | NumberShape
  /** One number, or one for each size of party. */
  | { kind: 'scaled'; number: NumberShape; count: number }
  | { kind: 'row'; numbers: readonly NumberShape[] }
  | ListShape
  | FieldsShape
  | { kind: 'record'; item: () => Shape }
  /** The field `key` says which of several sets of fields it has. */
  | { kind: 'variants'; key: string; variants: Readonly<Record<string, FieldsShape>> };

function unionOf(options: Json[], root: Json): Shape {
  if (options.every((option) => option.const !== undefined))
    return { kind: 'choice', values: options.flatMap((option) => option.const ?? []) };
  const [first, second] = options.map((option) => shapeFrom(option, root));
  const key = Object.entries(options[0]?.properties ?? {}).find(([, field]) => field.const !== undefined)?.[0];
  if (key) {
    const named = options.map((option) => [String(option.properties?.[key]?.const), shapeFrom(option, root)]);
    return { kind: 'variants', key, variants: Object.fromEntries(named) as Record<string, FieldsShape> };
  }
  if (second?.kind === 'list')
    return first?.kind === 'number'
      ? { kind: 'scaled', number: first, count: second.least }
      : { ...second, bare: true };
  return first ?? shapeFrom({}, root);
}

function shapeFrom(json: Json, root: Json): Shape {
  const { type, properties, items, prefixItems, additionalProperties: rest } = json;
  const later = (part: Json) => (): Shape => shapeFrom(part, root);
  const union = json.anyOf ?? json.oneOf;
  if (json.$ref) return shapeFrom(valueAt(root, json.$ref.split('/').slice(1)) as Json, root);
  if (union) return unionOf(union, root);
  if (type === 'boolean') return { kind: 'switch' };
  if (json.enum ?? json.const !== undefined) return { kind: 'choice', values: json.enum ?? [json.const ?? ''] };
  if (type === 'number' || type === 'integer')
    return { kind: 'number', least: json.minimum ?? 0, most: json.maximum ?? Infinity, whole: type === 'integer' };
  if (prefixItems) return { kind: 'row', numbers: prefixItems.map((part) => shapeFrom(part, root) as NumberShape) };
  if (items) return { kind: 'list', item: later(items), least: json.minItems ?? 0, most: json.maxItems ?? Infinity };
  if (properties) {
    const fields = Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, later(field)]));
    return { kind: 'fields', fields, required: json.required ?? [] };
  }
  if (typeof rest === 'object') return { kind: 'record', item: later(rest) };
  return { kind: 'text', longest: json.maxLength ?? 60, isName: json.pattern !== undefined };
}

const shapes = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  let shape = shapes.get(schema);
  if (!shape) {
    const json = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Json;
    shapes.set(schema, (shape = shapeFrom(json, json)));
  }
  return shape;
}

/** The fields that a value has, as it stands. */
export function fieldsShapeOf(shape: Shape | undefined, value: unknown): FieldsShape | undefined {
  if (shape?.kind !== 'variants') return shape?.kind === 'fields' ? shape : undefined;
  const variant = valueAt(shape.variants, [String(fieldsOf(value)[shape.key])]) as FieldsShape | undefined;
  return variant ?? Object.values(shape.variants)[0];
}

export function shapeAt(root: Shape, data: unknown, path: Path): Shape | undefined {
  return path.reduce<Shape | undefined>(
    (shape, key, depth) =>
      shape?.kind === 'list' || shape?.kind === 'record'
        ? shape.item()
        : fieldsShapeOf(shape, valueAt(data, path.slice(0, depth)))?.fields[key]?.(),
    root,
  );
}
