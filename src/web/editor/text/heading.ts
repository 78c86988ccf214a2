/** A field at the top of a file, read from its line alone, so that a fault elsewhere does not hide it. */
export function headingOf(text: string, key: string): string | undefined {
  const line = new RegExp(`^(?:["']?${key}["']?|\\{?\\s*"${key}") *: *(.+)$`, 'm').exec(text)?.[1] ?? '';
  const quoted = /^(["'])(.*)\1/.exec(line);
  return (
    (quoted
      ? quoted[2]?.replaceAll(quoted[1] === '"' ? '\\"' : "''", quoted[1] ?? '')
      : line.replace(/ #.*/, '').trim()) || undefined
  );
}

export const titleOf = (text: string): string => headingOf(text, 'title') ?? headingOf(text, 'name') ?? 'Untitled';

export const fileNameOf = (text: string): string =>
  `${headingOf(text, 'id')?.replace(/[^\w-]/g, '') || 'scenario'}.yaml`;
