import dialogPolyfill from "dialog-polyfill";

/** A browser's own styles for a modal dialog. They go first, so that the page's rules win. */
const STYLES = `
dialog { position: fixed; inset: 0; display: block; width: fit-content; height: fit-content; margin: auto; overflow: auto }
dialog:not([open]) { display: none }
dialog + .backdrop, ._dialog_overlay { position: fixed; inset: 0 }
dialog + .backdrop { background: #120c2999 }`;

/** For Safari before 15.4. The library upgrades one element at a time, so each is upgraded when it is first used. */
export function addDialogs(): void {
  document.head.prepend(Object.assign(document.createElement("style"), { textContent: STYLES }));
  const upgrade = (element: HTMLDialogElement): HTMLDialogElement => {
    dialogPolyfill.forceRegisterDialog(element);
    return element;
  };
  Object.assign(HTMLUnknownElement.prototype, {
    showModal(this: HTMLDialogElement): void {
      upgrade(this).showModal();
      // The library throws when asked to close a closed dialog, where a browser does nothing.
      const close = this.close;
      this.close = (value) => void (this.open && close(value));
    },
    close(): void {},
  });
}
