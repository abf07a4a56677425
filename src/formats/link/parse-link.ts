import {
  type Character,
  CharacterSchema,
  type Rules,
  RulesSchema,
} from '../../core/character/character';
import { MAX_LINK_LENGTH, MAX_UNPACKED_BYTES } from '../../core/limits';
import { err, ok, type Result } from '../../core/result';
import type { FormatError } from '../format-error';
import { isNewerVersion, validateCurrentVersion } from '../migrations/current-version';
import { V2_LINK_DICTIONARY } from '../migrations/v2/link-defaults';
import { V2_LINK_SHAPES } from '../migrations/v2/link-shapes';
import { V3_LINK_SHAPES } from '../migrations/v3/link-shapes';
import { decodeBase62 } from './base62';
import { unpackValue } from './unpack';

/**
 * A link's content: a character, whose notes are omitted unless `withNotes` is set, or a rule set.
 */
export type LinkContent = { character: Character; withNotes?: boolean } | { rules: Rules };

/**
 * Matches `#c` or `#r`, the version, a hyphen, and a base62 payload that may contain hyphens
 * anywhere.
 */
export const LINK_PATTERN = /#([cr])(\d{1,3})-([A-Za-z0-9-]*)/;

const SCHEMAS = { character: CharacterSchema, rules: RulesSchema };

/**
 * Returns undefined if the output exceeds `MAX_UNPACKED_BYTES`. Throws if the zlib stream or its
 * checksum is invalid.
 */
async function inflateToText(bytes: BufferSource) {
  const compressed = new Response(bytes).body as ReadableStream<BufferSource>;
  // A reader loop, because Safari cannot `for await` over a stream.
  const reader = compressed.pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let byteCount = 0; byteCount <= MAX_UNPACKED_BYTES;) {
    const { value } = await reader.read();
    if (!value) return text;
    byteCount += value.length;
    text += decoder.decode(value, { stream: true });
  }
}

/** Imports the migrations lazily, only for a link of an older version. */
async function unpackAndMigrate<Kind extends keyof typeof SCHEMAS>(
  kind: Kind,
  version: number,
  stream: unknown[],
) {
  if (version === 1) {
    const [{ migrateAndValidate }, v1Module] = await Promise.all([
      import('../migrations/migrate'),
      import('../migrations/v1/unpack-link'),
    ]);
    return migrateAndValidate(kind, version, v1Module.unpackV1Link(stream, kind));
  }
  const shapes = version === 2 ? V2_LINK_SHAPES : V3_LINK_SHAPES;
  const data =
    stream[0] === `${version}` && unpackValue(stream.slice(1), shapes[kind], V2_LINK_DICTIONARY);
  if (version === 2)
    return (await import('../migrations/migrate')).migrateAndValidate(kind, version, data);
  return validateCurrentVersion(SCHEMAS[kind], version, data);
}

/** Reads the first link in `text`, which may be a whole chat message. */
export async function parseLink(text: string): Promise<Result<LinkContent, FormatError>> {
  const [, kind, versionText, payload = ''] = LINK_PATTERN.exec(text) ?? [];
  const version = Number(versionText);
  if (isNewerVersion(version)) {
    return err({ code: 'linkFromNewerVersion' });
  }
  if (payload.length > MAX_LINK_LENGTH) return err({ code: 'linkTooLong' });
  try {
    const json = await inflateToText(decodeBase62(payload.replaceAll('-', '')));
    if (json === undefined) return err({ code: 'linkPayloadTooLarge' });
    const stream = JSON.parse(json);
    if (kind === 'c') {
      const character = await unpackAndMigrate('character', version, stream);
      if (character.ok) return ok({ character: character.value });
    } else {
      const rules = await unpackAndMigrate('rules', version, stream);
      if (rules.ok) return ok({ rules: rules.value });
    }
  } catch {
    // Decoding, inflating and unpacking errors all map to the message below.
  }
  return err({ code: 'linkCorrupt' });
}
