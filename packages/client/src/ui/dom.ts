export type Child = Node | string | false | null | undefined;

type Props<Tag extends keyof HTMLElementTagNameMap> = Partial<
  Omit<HTMLElementTagNameMap[Tag], "style" | "dataset" | "attributes">
> & {
  dataset?: Record<string, string>;
  /** By CSS name, so that custom properties such as `--hero` work. */
  style?: Record<string, string>;
  /** For the few with no property, such as `aria-describedby`. */
  attributes?: Record<string, string>;
};

/** Builds an element from DOM properties. A string child becomes a text node, so players' text is never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  { dataset, style = {}, attributes = {}, ...properties }: Props<Tag> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  Object.assign(element.dataset, dataset);
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  if (children.length > 0) fill(element, ...children);
  return element;
}

/** Where to put what must be seen: nothing outside a modal dialog can be drawn over it. */
export function frontmost(): Element {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

/** Replaces an element's children, skipping those that a condition left out. */
export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/**
 * Container queries for browsers that have none. Keeps `--cqw` and `--cqh` at a hundredth of the element's width and
 * height, and tells `onResize` of both. The element's size must not depend on what is in it.
 */
export function measure(element: HTMLElement, onResize?: (widthPx: number, heightPx: number) => void): void {
  new ResizeObserver((entries) => {
    for (const { contentRect } of entries) {
      element.style.setProperty("--cqw", `${contentRect.width / 100}px`);
      element.style.setProperty("--cqh", `${contentRect.height / 100}px`);
      onResize?.(contentRect.width, contentRect.height);
    }
  }).observe(element);
}
