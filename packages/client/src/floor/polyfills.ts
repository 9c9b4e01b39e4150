/** What the oldest browsers lack. tools/floor/allowed.ts lists the same for the check. */
// Not all of core-js, which would replace `push`, `JSON.parse` and more with slower ones on the slowest devices.
import "core-js/es/array/at";
import "core-js/es/array/find-last";
import "core-js/es/array/find-last-index";
import "core-js/es/array/to-reversed";
import "core-js/es/array/to-sorted";
import "core-js/es/array/to-spliced";
import "core-js/es/array/with";
import "core-js/modules/es.map.group-by";
import "core-js/modules/es.object.group-by";
import "core-js/modules/es.object.has-own";
import "core-js/modules/es.promise.with-resolvers";
import "core-js/modules/es.string.at-alternative";
import "core-js/modules/es.typed-array.at";
import "core-js/modules/web.structured-clone";
import { roundRect } from "path2d";
import { Segmenter } from "unicode-segmenter/intl-adapter";
import { addDialogs } from "./dialogs.ts";

const ARIA =
  "Atomic Busy Checked Current Description Disabled Expanded HasPopup Hidden Invalid Label Live Modal Pressed Selected ValueMax ValueMin ValueNow ValueText";

/** Makes `element.ariaLabel = …` set the attribute. */
function reflect(property: string, attribute: string): void {
  if (property in Element.prototype) return;
  Object.defineProperty(Element.prototype, property, {
    get(this: Element): string | null {
      return this.getAttribute(attribute);
    },
    set(this: Element, value?: string | null): void {
      if (value === null || value === undefined) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}

function listenersHeedSignals(): boolean {
  let isRead = false;
  new EventTarget().addEventListener("probe", null, {
    get signal(): undefined {
      isRead = true;
      return undefined;
    },
  });
  return isRead;
}

function addListenerSignals(): void {
  const add = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, type, listener, options): void {
    // A bare `addEventListener(…)` has no `this`.
    const target = this ?? window;
    const signal = typeof options === "object" ? options?.signal : undefined;
    if (signal?.aborted) return;
    add.call(target, type, listener, options);
    if (signal) add.call(signal, "abort", () => target.removeEventListener(type, listener, options));
  };
}

reflect("role", "role");
for (const name of ARIA.split(" ")) reflect(`aria${name}`, `aria-${name.toLowerCase()}`);
if (!listenersHeedSignals()) addListenerSignals();
if (!window.HTMLDialogElement) addDialogs();
for (const { prototype } of [CanvasRenderingContext2D, Path2D]) {
  if (!("roundRect" in prototype)) Object.assign(prototype, { roundRect });
}
if (!Intl.Segmenter) Object.assign(Intl, { Segmenter });

window.reportError ??= (error): void =>
  void setTimeout(() => {
    throw error;
  });

AbortSignal.prototype.throwIfAborted ??= function (this: AbortSignal): void {
  if (this.aborted) throw new DOMException("The operation was aborted.", "AbortError");
};

// Where `vh` is all there is, it counts the part of a phone's screen that the browser's bars cover.
if (!CSS.supports("height", "1dvh")) {
  const follow = (): void => document.documentElement.style.setProperty("--dvh", `${innerHeight / 100}px`);
  addEventListener("resize", follow);
  follow();
}
