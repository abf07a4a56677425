import baseX from 'base-x';

const codec = baseX('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz');

// Encode in blocks, since encoding the input as one number takes quadratic time. 62^43 is just
// above 256^32.
const BLOCK_BYTES = 32;
const BLOCK_DIGITS = 43;

export function encodeBase62(bytes: Uint8Array) {
  let text = '';
  for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
    const block = bytes.subarray(start, start + BLOCK_BYTES);
    text += codec
      .encode(block)
      .padStart(Math.ceil((block.length * BLOCK_DIGITS) / BLOCK_BYTES), '0');
  }
  return text;
}

export function decodeBase62(text: string) {
  const bytes: number[] = [];
  for (let start = 0; start < text.length; start += BLOCK_DIGITS) {
    const block = text.slice(start, start + BLOCK_DIGITS);
    const padded = [...new Uint8Array(BLOCK_BYTES), ...codec.decode(block)];
    bytes.push(
      ...padded.slice(padded.length - Math.floor((block.length * BLOCK_BYTES) / BLOCK_DIGITS)),
    );
  }
  return new Uint8Array(bytes);
}
