// Encodes a link as one QR code if it fits, otherwise as a sequence of chunks displayed in a loop.

// A denser code does not scan from a phone's screen. An animated code needs a lower density still.
const MAX_SINGLE_CODE_LENGTH = 1600;
const MAX_CHUNK_LENGTH = 700;
const CHUNK_PATTERN = /^tens:(\w{8}):([1-9]\d?)\/([1-9]\d?):(.+)$/;

export function splitIntoQrPayloads(link: string) {
  if (link.length <= MAX_SINGLE_CODE_LENGTH) return [link];
  const fragment = link.slice(link.indexOf('#'));
  // A link ends in its checksum, which distinguishes its chunks from those of other links.
  const messageId = fragment.replaceAll('-', '').slice(-8);
  const chunkCount = Math.ceil(fragment.length / MAX_CHUNK_LENGTH);
  const chunkLength = Math.ceil(fragment.length / chunkCount);
  return Array.from(
    { length: chunkCount },
    (_, index) =>
      `tens:${messageId}:${index + 1}/${chunkCount}:${fragment.slice(index * chunkLength, (index + 1) * chunkLength)}`,
  );
}

/**
 * Returns a function that accepts payloads in any order and returns the assembled text, or the
 * progress so far. Chunks of different links may be interleaved.
 */
export function createQrAssembler() {
  const chunksByMessage = new Map<string, string[]>();
  return (payload: string): string | { receivedCount: number; count: number } => {
    const [, messageId, chunkNumber, total, chunk] = CHUNK_PATTERN.exec(payload) ?? [];
    const count = Number(total);
    if (!chunk || Number(chunkNumber) > count) return payload;
    const key = `${messageId}/${count}`;
    const chunks = chunksByMessage.get(key) ?? [];
    chunksByMessage.set(key, chunks);
    chunks[Number(chunkNumber) - 1] = chunk;
    const receivedCount = chunks.filter(Boolean).length;
    return receivedCount < count ? { receivedCount, count } : chunks.join('');
  };
}
