/** Messages for the fuzzers, made from the protocol's own schemas, so that a new message is fuzzed with no work here. */
import * as fc from "fast-check";
import { z } from "zod";
import { gameById } from "../src/games/registry.ts";
import { CLIENT_MESSAGES } from "../src/protocol/client-messages.ts";
import { CUP_OPTIONS } from "../src/protocol/cup.ts";

/** Random text names nobody. So most strings are blanks, such as "?3", which `fillBlanks` makes mean something. */
const blank = fc.nat(99).map((n) => `?${n}`);
const often = (weight, arbitrary) => ({ weight, arbitrary });

/** Values that fit a JSON Schema. */
function fitting(schema) {
  if ("const" in schema) return fc.constant(schema.const);
  if (schema.enum ?? schema.examples) return fc.constantFrom(...(schema.enum ?? schema.examples));
  const choices =
    schema.anyOf ?? schema.oneOf ?? (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type })));
  if (choices) return fc.oneof(...choices.map(fitting));
  const { minimum: min, maximum: max } = schema;
  switch (schema.type) {
    case "null":
      return fc.constant(null);
    case "boolean":
      return fc.boolean();
    case "integer":
      return fc.integer({ min: min ?? -Number.MAX_SAFE_INTEGER, max: max ?? Number.MAX_SAFE_INTEGER });
    case "number": {
      // fast-check's doubles crowd around zero, so half are spread evenly.
      const spread = fc.nat(100).map((percent) => (min ?? -100) + (((max ?? 100) - (min ?? -100)) * percent) / 100);
      return fc.oneof(spread, fc.double({ min, max, noNaN: true, noDefaultInfinity: true }));
    }
    case "string":
      return fc.oneof(often(4, blank), fc.string({ unit: "binary", minLength: schema.minLength }));
    case "array":
      return fc.array(fitting(schema.items), { minLength: schema.minItems, maxLength: schema.maxItems });
    case "object": {
      if (!schema.properties)
        return fc.dictionary(blank, fitting(schema.additionalProperties), { noNullPrototype: true });
      const fields = Object.entries(schema.properties).map(([name, field]) => [name, fitting(field)]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [], noNullPrototype: true });
    }
    default:
      throw new Error(`Teach any-message.ts to make ${JSON.stringify(schema)}`);
  }
}

/** `{ kind, type, data }` for any of `messages`, which are values of CLIENT_MESSAGES. About one in ten has junk for data. */
export function anyMessage(messages = [...CLIENT_MESSAGES.values()]) {
  return fc.oneof(
    ...messages.map(({ kind, type, schema }) => {
      const valid = fitting(z.toJSONSchema(schema, { io: "input" }));
      return fc.oneof(often(9, valid), fc.jsonValue({ maxDepth: 2 })).map((data) => ({ kind, type, data }));
    }),
  );
}

/** Fills each blank with something in this lobby that its field could name. */
export function fillBlanks(data, lobby) {
  const options = { ...gameById(lobby.game).options, ...(lobby.cup && CUP_OPTIONS) };
  const known = {
    playerId: [...lobby.slots, ...lobby.applicants].flatMap(({ playerId }) => playerId ?? []),
    personId: lobby.people.map(({ personId }) => personId),
    sessionId: [lobby.gameId],
    game: lobby.cup?.choices ?? [],
    name: Object.keys(options),
    value: Object.values(options).flat(),
  };
  return JSON.parse(JSON.stringify(data), (field, value) => {
    if (typeof value !== "string" || !/^\?\d+$/.test(value)) return value;
    const words = known[field] ?? Object.values(known).flat();
    return words[value.slice(1) % words.length] ?? value;
  });
}
