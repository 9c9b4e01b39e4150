/** Finds text for people that is written into the pages' source, where no translation can reach it. */
import { type ESTree, parseSync, Visitor } from "vite";

/** The functions that show text, and the first of their arguments that is shown. */
const SHOWN_FROM: Record<string, number> = {
  el: 2,
  fill: 1,
  toast: 0,
  append: 0,
  prepend: 0,
  replaceChildren: 0,
  toggle: 0,
};
/** These show only their first argument. */
const SHOWS_FIRST = /^(button|choice|openSheet|fillText|strokeText|setText)$/;
const SHOWN_PROPERTY = /^(aria-?[lL]abel|ariaValueText|ariaDescription|title|alt|placeholder|textContent|innerText)$/;
/** Errors and logs are for whoever reads the console. */
const FOR_DEVELOPERS = /^(\w*Error|DOMException|GameMistake|catalogue|warn|error|info|debug)$/;
const SENTENCE = /^\p{Lu}[\p{Ll}'’]+[,.:!?]? \p{Ll}{2}/u;

function nameOf(node: ESTree.Node): string {
  if (node.type === "MemberExpression") return nameOf(node.property);
  if (node.type === "Literal") return String(node.value);
  return node.type === "Identifier" ? node.name : "";
}

/** The literal texts that an expression can come to. */
function textsOf(node: ESTree.Node | null): string[] {
  switch (node?.type) {
    case "Literal":
      return typeof node.value === "string" ? [node.value] : [];
    case "TemplateLiteral":
      return [node.quasis.map(({ value }) => value.raw).join("…"), ...node.expressions.flatMap(textsOf)];
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(textsOf);
    case "LogicalExpression":
      return textsOf(node.right);
    case "BinaryExpression":
      return node.operator === "+" ? [node.left, node.right].flatMap(textsOf) : [];
    case "SpreadElement":
      return textsOf(node.argument);
    case "ArrayExpression":
      return node.elements.flatMap(textsOf);
    default:
      return [];
  }
}

/** The product's name is the same in every language. */
const hasWord = (text: string): boolean => /\p{L}{2}/u.test(text) && text !== "Romp";

/** Any word that is handed straight to the page, and any sentence at all, since one can get there by other ways. */
export function literalTextInScript(source: string): string[] {
  const shown: (ESTree.Node | null)[] = [];
  const literals: ESTree.Node[] = [];
  const excused: ESTree.Node[] = [];
  const onCall = (call: ESTree.CallExpression | ESTree.NewExpression): void => {
    const name = nameOf(call.callee);
    if (FOR_DEVELOPERS.test(name)) excused.push(call);
    else if (SHOWS_FIRST.test(name)) shown.push(call.arguments[0] ?? null);
    // As a method, `toggle` is a class list's, and `fill` a canvas's or an array's.
    else if (/^(toggle|fill)$/.test(name) && call.callee.type !== "Identifier") return;
    else if (Object.hasOwn(SHOWN_FROM, name)) shown.push(...call.arguments.slice(SHOWN_FROM[name]));
  };
  new Visitor({
    CallExpression: onCall,
    NewExpression: onCall,
    AssignmentExpression: ({ left, right }) => void (SHOWN_PROPERTY.test(nameOf(left)) && shown.push(right)),
    Property: ({ key, value }) => void (SHOWN_PROPERTY.test(nameOf(key)) && shown.push(value)),
    Literal: (node) => void literals.push(node),
    TemplateLiteral: (node) => void literals.push(node),
  }).visit(parseSync("source.ts", source).program);

  const counts = (node: ESTree.Node | null): boolean =>
    node !== null && !excused.some(({ start, end }) => start <= node.start && node.end <= end);
  const words = shown.filter(counts).flatMap(textsOf).filter(hasWord);
  const sentences = literals
    .filter(counts)
    .flatMap(textsOf)
    .filter((text) => SENTENCE.test(text));
  return [...new Set([...words, ...sentences])];
}

export function literalTextInStyle(source: string): string[] {
  return Array.from(source.matchAll(/\bcontent:[^;"]*"([^"]*)"/g), ([, text = ""]) => text).filter(hasWord);
}
