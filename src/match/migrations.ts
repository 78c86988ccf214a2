/** Takes a whole save, its history unpacked, up one version. It must keep every entry and its number. */
export type Migration = (save: Record<string, unknown>) => Record<string, unknown>;

/** The first takes version 1 to version 2, and so on. Add to the end; never change or delete one. */
export const MIGRATIONS: readonly Migration[] = [];
