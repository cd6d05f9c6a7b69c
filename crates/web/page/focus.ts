// Keeps the keyboard's place when the button that has it goes away, as "Restore my code" does once pressed.

let focused: Element | undefined;
/** The parts of the page around it, the innermost first. */
let around: HTMLElement[] = [];

addEventListener("focusin", ({ target }) => {
  if (!(target instanceof Element)) return;
  focused = target;
  around = [target.closest("section"), target.closest("main")].flatMap((part) => part ?? []);
});

new MutationObserver(() => {
  if (!focused || focused.isConnected || document.activeElement !== document.body) return;
  const part = around.find(({ isConnected }) => isConnected);
  part?.setAttribute("tabindex", "-1");
  part?.focus({ preventScroll: true });
}).observe(document.body, { childList: true, subtree: true });
