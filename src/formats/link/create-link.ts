import { MAX_LINK_LENGTH, MAX_UNPACKED_BYTES } from '../../core/limits';
import { err, ok, type Result } from '../../core/result';
import type { FormatError } from '../format-error';
import { FORMAT_VERSION } from '../migrations/current-version';
import { V2_LINK_DICTIONARY } from '../migrations/v2/link-defaults';
import { V3_LINK_SHAPES } from '../migrations/v3/link-shapes';
import { encodeBase62 } from './base62';
import { packValue } from './pack';
import { type LinkContent, parseLink } from './parse-link';

const LINK_TOO_LONG_ERROR = err({ code: 'tooLargeForLink' });
const INVALID_VALUE_ERROR = err({ code: 'invalidForLink' });

function packContent(content: LinkContent) {
  if ('rules' in content) return packValue(content.rules, V3_LINK_SHAPES.rules, V2_LINK_DICTIONARY);
  const { character, withNotes } = content;
  return packValue(
    withNotes ? character : { ...character, notes: '' },
    V3_LINK_SHAPES.character,
    V2_LINK_DICTIONARY,
  );
}

/** `baseUrl` is the app's URL without a fragment. */
export async function createLink(
  baseUrl: string,
  content: LinkContent,
): Promise<Result<string, FormatError>> {
  // The version is repeated inside the payload so that the checksum covers it.
  const json = new TextEncoder().encode(
    JSON.stringify([`${FORMAT_VERSION}`, ...packContent(content)]),
  );
  if (json.length > MAX_UNPACKED_BYTES) return LINK_TOO_LONG_ERROR;
  // The 'deflate' format is zlib, whose trailing Adler-32 serves as the link's checksum.
  const deflated = new Response(json).body?.pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  if (bytes.length > MAX_LINK_LENGTH) return LINK_TOO_LONG_ERROR;
  // Insert a hyphen every 100 characters: iMessage has split links at long unbroken runs.
  const payload = encodeBase62(bytes).replace(/.{100}(?=.)/g, '$&-');
  const link = `${baseUrl}#${'rules' in content ? 'r' : 'c'}${FORMAT_VERSION}-${payload}`;
  if (link.length > MAX_LINK_LENGTH) return LINK_TOO_LONG_ERROR;
  return (await parseLink(link)).ok ? ok(link) : INVALID_VALUE_ERROR;
}
