import { z } from 'zod';

// The page's content policy forbids `eval`, which zod would otherwise try.
z.config({ jitless: true });

/** A set of named fields. An unknown one is a fault, and `readYaml` suggests among these names. */
export function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : undefined),
  });
}

export const whole = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);

export const prose = z.string().min(1).max(2000);

export const SLUG = /^[a-z0-9][a-z0-9-]{0,59}$/;

export const slug = z.string().regex(SLUG, 'Use lower-case letters, digits and hyphens, as in "guard-room".');
