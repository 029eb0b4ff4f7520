/** A press this soon after the last, and this near it in pixels, is the second half of a double tap. */
const DOUBLE = { ms: 400, reach: 24 } as const;
const PRESS_EVENTS = ['mousedown', 'mouseup', 'touchstart', 'touchend', 'click'];

/**
 * Keeps the second half of a double tap from the renderer. The document does that itself on an Echo, but here
 * the next table may be up in time to take it.
 */
export function guardDoubleTaps(stage: HTMLElement): void {
  let last: PointerEvent | undefined;
  let isSecond = false;
  const repeats = ({ target }: Event): boolean => (target as Element).closest('[data-id=repeats]') !== null;
  stage.addEventListener('pointerdown', (press) => {
    isSecond =
      last !== undefined &&
      press.timeStamp - last.timeStamp < DOUBLE.ms &&
      Math.hypot(press.x - last.x, press.y - last.y) < DOUBLE.reach;
    if (!isSecond) last = repeats(press) ? undefined : press;
  });
  for (const type of PRESS_EVENTS) {
    stage.addEventListener(
      type,
      (event) => {
        // The mouse events that a browser makes up after a touch would tap the next table as well.
        if (type === 'touchend') event.preventDefault();
        if (isSecond) event.stopPropagation();
        if (type === 'click' || type === 'touchend') isSecond = false;
      },
      { capture: true },
    );
  }
}
