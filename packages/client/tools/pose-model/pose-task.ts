import { zipSync } from "fflate";
import { Builder, ByteBuffer } from "flatbuffers";
import { type Fields, type FlatValue, writeTree } from "./flat-tree.ts";

/** Field positions, from TensorFlow Lite's schema.fbs and metadata_schema.fbs. */
const SLOT = {
  model: { version: 0, buffers: 4, metadata: 6, last: 7 },
  buffer: { data: 0 },
  metadata: { name: 0, buffer: 1 },
  modelMetadata: { subgraphs: 3 },
  subgraph: { inputs: 2 },
  tensor: { content: 3, processUnits: 4 },
  content: { kind: 0, properties: 1 },
  image: { colorSpace: 0 },
  processUnit: { kind: 0, options: 1 },
  normalization: { mean: 0, std: 1 },
} as const;
const IMAGE_PROPERTIES = { uint8: 2 };
const RGB = { uint8: 1 };
const NORMALIZATION_OPTIONS = { uint8: 1 };

/** A zip records local time, so a fixed local date gives every machine the same bytes and the same file name. */
const ZIP_DATE = new Date(2020, 0, 1);

/**
 * Packs BlazePose's two networks as the `.task` that MediaPipe Tasks loads: a stored zip, in which each network
 * says what range it wants its pixels in. The published networks do not say, and no npm package has the `.task`.
 */
export function poseTask(detector: Uint8Array, landmarker: Uint8Array): Uint8Array {
  const networks = {
    "pose_detector.tflite": describeInput(detector, pixelsBetween(-1, 1)),
    "pose_landmarks_detector.tflite": describeInput(landmarker, pixelsBetween(0, 1)),
  };
  return zipSync(networks, { level: 0, mtime: ZIP_DATE });
}

function pixelsBetween(black: number, white: number): Uint8Array {
  const std = 255 / (white - black);
  const normalization = {
    [SLOT.normalization.mean]: Float32Array.of(Math.abs(black) * std),
    [SLOT.normalization.std]: Float32Array.of(std),
  };
  const content = {
    [SLOT.content.kind]: IMAGE_PROPERTIES,
    [SLOT.content.properties]: { table: { [SLOT.image.colorSpace]: RGB } },
  };
  const input = {
    [SLOT.tensor.content]: { table: content },
    [SLOT.tensor.processUnits]: [
      {
        table: { [SLOT.processUnit.kind]: NORMALIZATION_OPTIONS, [SLOT.processUnit.options]: { table: normalization } },
      },
    ],
  };
  const subgraph = { table: { [SLOT.subgraph.inputs]: [{ table: input }] } };
  return finish(new Builder(), { [SLOT.modelMetadata.subgraphs]: [subgraph] }, "M001");
}

/** A FlatBuffer has no room to grow. So the network goes in whole, under a new root that shares the old root's parts. */
function describeInput(network: Uint8Array, description: Uint8Array): Uint8Array {
  const builder = new Builder(network.length * 2);
  const firstByte = writeTree(builder, network) - Uint32Array.BYTES_PER_ELEMENT;
  const old = new ByteBuffer(network);
  const oldRoot = old.__indirect(0);
  const shared = (pointerAt: number): FlatValue => ({ written: firstByte - old.__indirect(pointerAt) });
  const positionOf = (slot: number): number | null => {
    const offset = old.__offset(oldRoot, 4 + 2 * slot);
    return offset === 0 ? null : oldRoot + offset;
  };
  const itemsOf = (slot: number): FlatValue[] => {
    const at = positionOf(slot);
    return at ? Array.from({ length: old.__vector_len(at) }, (_, index) => shared(old.__vector(at) + 4 * index)) : [];
  };

  const root: Fields = {};
  for (let slot = 0; slot <= SLOT.model.last; slot++) {
    const at = positionOf(slot);
    if (at) root[slot] = slot === SLOT.model.version ? { uint32: old.readUint32(at) } : shared(at);
  }
  const buffers = itemsOf(SLOT.model.buffers);
  root[SLOT.model.buffers] = [...buffers, { table: { [SLOT.buffer.data]: description } }];
  root[SLOT.model.metadata] = [
    ...itemsOf(SLOT.model.metadata),
    { table: { [SLOT.metadata.name]: "TFLITE_METADATA", [SLOT.metadata.buffer]: { uint32: buffers.length } } },
  ];
  return finish(builder, root, "TFL3");
}

function finish(builder: Builder, root: Fields, fileIdentifier: string): Uint8Array {
  builder.finish(writeTree(builder, { table: root }), fileIdentifier);
  return builder.asUint8Array();
}
