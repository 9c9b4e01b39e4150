/** Runs in the page: each text under `root` that reaches outside the coloured box which it is laid out in. */
export function spilledText(root: Element): string[] {
  const SLACK_PX = 1.5;
  const boxOf = (element: HTMLElement | null): HTMLElement | null => {
    if (!element || element === document.body) return null;
    const { backgroundColor, overflowY, position, textOverflow } = getComputedStyle(element);
    // These scroll, or are cut short on purpose.
    if (/auto|scroll/.test(overflowY) || textOverflow === "ellipsis") return null;
    if (backgroundColor !== "rgba(0, 0, 0, 0)") return element;
    return /absolute|fixed/.test(position) ? null : boxOf(element.parentElement);
  };
  const spills = (text: Node): boolean => {
    const parent = text.parentElement as HTMLElement;
    const holder = boxOf(parent);
    if (!holder || !text.textContent?.trim() || !parent.checkVisibility({ visibilityProperty: true })) return false;
    const box = holder.getBoundingClientRect();
    const range = document.createRange();
    range.selectNode(text);
    return [...range.getClientRects()].some(({ left, right, top, bottom, height }) => {
      // A line's box has room above and below its letters.
      const room = 0.15 * height;
      return (
        Math.max(box.left - left, right - box.right, box.top - top - room, bottom - room - box.bottom) +
          holder.clientTop >
        SLACK_PX
      );
    });
  };
  return [root, ...root.querySelectorAll("*")]
    .flatMap(({ childNodes }) => [...childNodes])
    .filter((node) => node instanceof Text && spills(node))
    .map(({ textContent }) => String(textContent));
}
