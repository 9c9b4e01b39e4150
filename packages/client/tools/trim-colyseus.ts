import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

/** Classes that the pages never use, but that a bundler must keep because the rest of the library names them. */
const UNUSED: Record<string, string[]> = {
  // Only the server encodes, and the party's state has no sets, collections or streams.
  "@colyseus/schema/build/index.mjs": ["Encoder", "Root", "SetSchema", "CollectionSchema", "StreamSchema"],
  "@colyseus/sdk/build/transport/H3Transport.mjs": ["H3TransportTransport"],
  "@colyseus/sdk/build/input/RoomInput.mjs": ["RoomInput"],
  "@colyseus/sdk/build/Auth.mjs": ["Auth"],
};
/** Every client makes one, and only its methods go unused. */
const CONSTRUCTED = ["Auth"];

const SMALL_MSGPACK = fileURLToPath(new URL("../src/net/small-msgpack.ts", import.meta.url));

function hollow(name: string): string {
  const refusal = `constructor() { throw new Error("${name} is left out by tools/trim-colyseus.ts"); }`;
  return `class ${name} { ${CONSTRUCTED.includes(name) ? "" : refusal} }`;
}

/**
 * Empties those classes, so that the bundler drops all that only they need, and swaps msgpackr for a smaller library.
 * Both Colyseus libraries' versions are exact.
 */
export function trimColyseus(): Plugin {
  return {
    name: "romp:trim-colyseus",
    apply: "build",
    config: () => ({ resolve: { alias: { msgpackr: SMALL_MSGPACK } } }),
    transform: {
      filter: { id: /@colyseus\// },
      handler(source, id) {
        const names = Object.entries(UNUSED).find(([file]) => id.endsWith(file))?.[1];
        return names?.reduce((code, name) => {
          const declaration = new RegExp(`^class ${name} \\{$.*?^\\}$`, "ms");
          if (!declaration.test(code)) this.error(`${id} no longer declares the class ${name}`);
          return code.replace(declaration, hollow(name));
        }, source);
      },
    },
  };
}
