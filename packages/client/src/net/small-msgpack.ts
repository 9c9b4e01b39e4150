/** What colyseus.js asks of msgpackr, from a library under half the size. `tools/trim-colyseus.ts` puts it in its place. */
import { Decoder, Encoder, ExtensionCodec } from "@msgpack/msgpack";

// The server's msgpackr writes `undefined` as this extension.
const extensionCodec = new ExtensionCodec();
extensionCodec.register({ type: 0, encode: () => null, decode: () => undefined });
const decoder = new Decoder({ extensionCodec });
// Without `useBigInt64`, a time would go as a 64-bit integer, which msgpackr reads as a BigInt.
const encoder = new Encoder({ ignoreUndefined: true, useBigInt64: true });

/** A flag, which colyseus.js adds to the length of its header. */
export const RESERVE_START_SPACE = 0;

export class Packr {
  /** Leaves `headerLength` bytes free at the start. */
  pack(value: unknown, headerLength: number): Uint8Array {
    const packed = encoder.encodeSharedRef(value);
    const frame = new Uint8Array(headerLength + packed.length);
    frame.set(packed, headerLength);
    return frame;
  }
}

export function unpack(frame: Uint8Array, { start }: { start: number }): unknown {
  return decoder.decode(frame.subarray(start));
}
