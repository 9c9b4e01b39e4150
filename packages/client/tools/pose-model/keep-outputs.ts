import { ByteBuffer } from "flatbuffers";

/** Field positions, from TensorFlow Lite's schema.fbs. */
const SLOT = { model: { subgraphs: 2 }, subgraph: { outputs: 2, operators: 3 }, operator: { inputs: 1, outputs: 2 } };
const ITEM_BYTES = 4;

/** A copy of `network` that gives only the outputs at `positions`, and skips every step that they do not need. */
export function keepOutputs(network: Uint8Array, positions: readonly number[]): Uint8Array {
  const file = new ByteBuffer(Uint8Array.from(network));
  const fieldOf = (table: number, slot: number): number => table + file.__offset(table, 4 + 2 * slot);
  const itemsOf = (field: number): number[] =>
    Array.from({ length: file.__vector_len(field) }, (_, index) => file.__vector(field) + ITEM_BYTES * index);
  const numbersOf = (field: number): number[] => itemsOf(field).map((at) => file.readInt32(at));
  const tablesOf = (field: number): number[] => itemsOf(field).map((at) => file.__indirect(at));
  /** A list can be shortened where it lies. */
  const rewrite = (field: number, items: number[], encode: (item: number, at: number) => number): void => {
    const first = file.__vector(field);
    file.writeInt32(first - ITEM_BYTES, items.length);
    for (const [index, item] of items.entries()) {
      const at = first + ITEM_BYTES * index;
      file.writeInt32(at, encode(item, at));
    }
  };

  const [graph = 0] = tablesOf(fieldOf(file.__indirect(0), SLOT.model.subgraphs));
  const [outputs, operators] = [fieldOf(graph, SLOT.subgraph.outputs), fieldOf(graph, SLOT.subgraph.operators)];
  const kept = numbersOf(outputs).filter((_, position) => positions.includes(position));
  const needed = new Set(kept);
  const steps: number[] = [];
  for (const operator of tablesOf(operators).reverse()) {
    if (!numbersOf(fieldOf(operator, SLOT.operator.outputs)).some((tensor) => needed.has(tensor))) continue;
    for (const tensor of numbersOf(fieldOf(operator, SLOT.operator.inputs))) needed.add(tensor);
    steps.unshift(operator);
  }
  rewrite(outputs, kept, (tensor) => tensor);
  rewrite(operators, steps, (operator, at) => operator - at);
  return file.bytes();
}
