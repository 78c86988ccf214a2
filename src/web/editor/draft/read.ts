import { z } from 'zod';
import { readYaml } from '../../../script/read';
import type { Draft, Version } from '../format';
import { isFields } from '../text/data';

/** Nothing, if the text is no set of fields, or is past the reader's limits. */
export function draftOf(version: Version): Draft | undefined {
  const { raw } = readYaml(version.text, z.unknown());
  return isFields(raw) ? { ...version, data: raw } : undefined;
}

/** A text box knows only one kind of line ending, and no byte-order mark. */
export const asTyped = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
