import * as z from 'zod/mini';
import { ENTRY_SCHEMAS } from '../../catalogue/entries.ts';
import { NATIVE_VERSION, SECTION_KINDS } from './native-format.ts';

/** The format as a JSON Schema, made from the schemas that check an import so that the two cannot differ. */
export function nativeJsonSchema(): object {
  const sections = Object.fromEntries(
    SECTION_KINDS.map(([section, kind]) => [section, z.optional(z.array(ENTRY_SCHEMAS[kind]))]),
  );
  const file = z.object({ format: z.literal('proofhouse'), version: z.literal(NATIVE_VERSION), ...sections });
  return { title: 'Proofhouse file', ...z.toJSONSchema(file, { io: 'input' }) };
}
