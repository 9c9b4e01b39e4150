import type { Builder } from "flatbuffers";

/** A table's fields, by their position in its schema. */
export type Fields = Record<number, FlatValue | Scalar>;

type Scalar = { uint8: number } | { uint32: number };

export type FlatValue =
  | string
  | Uint8Array
  | Float32Array
  | FlatValue[]
  | { table: Fields }
  /** Something already in the builder, by its offset. */
  | { written: number };

/** TensorFlow Lite reads weights in place, and wants them on this boundary. */
const BYTES_ALIGNMENT = 16;

/** Writes a tree of plain values as FlatBuffers, with no generated schema code. Returns the offset of its top. */
export function writeTree(builder: Builder, value: FlatValue): number {
  if (typeof value === "string") return builder.createString(value);
  if (value instanceof Uint8Array) {
    builder.prep(BYTES_ALIGNMENT, value.length);
    return builder.createByteVector(value);
  }
  if (value instanceof Float32Array) return writeVector(builder, [...value], (item) => builder.addFloat32(item));
  if (Array.isArray(value)) {
    const children = value.map((child) => writeTree(builder, child));
    return writeVector(builder, children, (child) => builder.addOffset(child));
  }
  return "written" in value ? value.written : writeTable(builder, value.table);
}

function writeVector(builder: Builder, items: number[], add: (item: number) => void): number {
  builder.startVector(4, items.length, 4);
  // A builder fills its buffer from the end.
  items.reverse().forEach(add);
  return builder.endVector();
}

function writeTable(builder: Builder, fields: Fields): number {
  // Tables cannot nest while open, so every child is written before this one starts.
  const adders = Object.entries(fields).map(([key, value]) => {
    const slot = Number(key);
    if (typeof value === "object" && "uint8" in value) return () => builder.addFieldInt8(slot, value.uint8, 0);
    if (typeof value === "object" && "uint32" in value) return () => builder.addFieldInt32(slot, value.uint32, 0);
    const child = writeTree(builder, value);
    return () => builder.addFieldOffset(slot, child, 0);
  });
  builder.startObject(Math.max(...Object.keys(fields).map(Number)) + 1);
  for (const add of adders) add();
  return builder.endObject();
}
