import { type ESTree, parseSync, Visitor } from "vite";
import { objectionTo } from "./support.ts";

const GLOBAL_OBJECTS = ["window", "self", "globalThis"];
/** Methods whose name alone gives them away, whatever they are called on. */
const TELLTALE_METHODS = {
  Set: ["symmetricDifference", "isSubsetOf", "isSupersetOf", "isDisjointFrom"],
  String: ["isWellFormed", "toWellFormed"],
  Map: ["getOrInsert", "getOrInsertComputed"],
  ArrayBuffer: ["transferToFixedLength"],
};

const featuresOfGlobal = (name: string): string[] => [`api.${name}`, `javascript.builtins.${name}`];

function featuresOfCallee(callee: ESTree.Node): string[] {
  if (callee.type === "Identifier") return featuresOfGlobal(callee.name);
  if (callee.type !== "MemberExpression" || callee.computed) return [];
  const { name } = callee.property;
  const owner = callee.object.type === "Identifier" ? callee.object.name : "";
  if (GLOBAL_OBJECTS.includes(owner)) return featuresOfGlobal(name);
  const instance = { navigator: "Navigator", document: "Document", crypto: "Crypto" }[owner];
  return [
    ...(instance
      ? [`api.${instance}.${name}`]
      : [`api.${owner}.${name}_static`, `javascript.builtins.${owner}.${name}`]),
    ...Object.entries(TELLTALE_METHODS).flatMap(([type, names]) =>
      names.includes(name) ? `javascript.builtins.${type}.${name}` : [],
    ),
  ];
}

function featuresOfRegExp(pattern: string, flags: string): string[] {
  return [
    ...(/\(\?<[=!]/.test(pattern) ? ["javascript.regular_expressions.lookbehind_assertion"] : []),
    ...(flags.includes("v") ? ["javascript.builtins.RegExp.unicodeSets"] : []),
    ...(flags.includes("d") ? ["javascript.builtins.RegExp.hasIndices"] : []),
  ];
}

/**
 * What in a built script is too new: the parts of ES2022 that the floor lacks, and calls. Dependencies have no types
 * to go by, so of calls this sees only globals, their members and a few methods.
 */
export function checkBundle(code: string): string[] {
  const features: string[] = [];
  const faults: string[] = [];
  /** The functions and class fields that the walk is inside, innermost last. */
  const within: string[] = [];
  const enter = ({ type }: ESTree.Node): void => void within.push(type);
  const exit = (): void => void within.pop();
  const literalOf = (node?: ESTree.Node): string =>
    node && /Literal$/.test(node.type) ? code.slice(node.start, node.end) : "";
  const onCall = ({ callee, arguments: [pattern, flags] }: ESTree.CallExpression | ESTree.NewExpression): void => {
    features.push(...featuresOfCallee(callee));
    if (callee.type === "Identifier" && callee.name === "RegExp") {
      features.push(...featuresOfRegExp(literalOf(pattern), literalOf(flags)));
    }
  };
  new Visitor({
    FunctionDeclaration: enter,
    "FunctionDeclaration:exit": exit,
    FunctionExpression: enter,
    "FunctionExpression:exit": exit,
    ArrowFunctionExpression: enter,
    "ArrowFunctionExpression:exit": exit,
    PropertyDefinition: enter,
    "PropertyDefinition:exit": exit,
    CallExpression: onCall,
    NewExpression: onCall,
    Literal(node): void {
      if ("regex" in node) features.push(...featuresOfRegExp(node.regex.pattern, node.regex.flags));
    },
    StaticBlock: () => void features.push("javascript.classes.static.initialization_blocks"),
    BinaryExpression({ left }): void {
      if (code[left.start] === "#") features.push("javascript.classes.private_class_fields_in");
    },
    AwaitExpression(): void {
      if (within.length === 0) features.push("javascript.operators.await.top_level");
    },
    ParenthesizedExpression({ start, end }): void {
      if (within.at(-1) !== "PropertyDefinition") return;
      faults.push(`safari 15 can lose the variables of a class field that has brackets: ${code.slice(start, end)}`);
    },
  }).visit(parseSync("built.js", code).program);
  return [...faults, ...[...new Set(features)].flatMap((feature) => objectionTo(feature) ?? [])];
}
