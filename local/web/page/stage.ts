import { type Drawing, SCREENS, type ScreenName, type Size } from '../protocol.ts';
import { Access } from './access.ts';

/** At this density one of APL's units is one CSS pixel. */
const DPI = 160;

type OnTouch = (args: readonly (string | number)[]) => void;

/** The device's screen: it draws the skill's APL document with Amazon's renderer, as large as there is room for. */
export class Stage {
  readonly #element: HTMLElement;
  readonly #onTouch: OnTouch;
  readonly #access: Access;
  #latest: { drawing: Drawing; screen: ScreenName | null } | null = null;
  #shown: { drawing: Drawing; size: string; view: HTMLElement; renderer: AplRenderer.Renderer } | null = null;
  #queue: Promise<unknown>;
  /** Set from a press until the frame in which the renderer reports it. */
  #press: Promise<void> | undefined;

  constructor(element: HTMLElement, onTouch: OnTouch) {
    this.#element = element;
    this.#onTouch = onTouch;
    this.#access = new Access(element);
    this.#queue = AplRenderer.initEngine();
    new ResizeObserver(() => this.#redraw()).observe(element);
    guardDoubleTaps(element);
    element.addEventListener('pointerdown', () => this.#awaitRelease());
  }

  get size(): Size {
    return { width: Math.max(1, this.#element.clientWidth), height: Math.max(1, this.#element.clientHeight) };
  }

  /** The revision of the table on show. */
  get stamp(): number | undefined {
    return this.#latest?.drawing.datasources.table?.stamp;
  }

  /** In the shape of a screen, or with none, filling the stage. */
  show(drawing: Drawing, screen: ScreenName | null): Promise<void> {
    this.#latest = { drawing, screen };
    return this.#redraw();
  }

  #awaitRelease(): void {
    const press = new Promise<void>((resolve) => {
      const listening = new AbortController();
      const release = (): void => {
        listening.abort();
        requestAnimationFrame(() => {
          if (this.#press === press) this.#press = undefined;
          resolve();
        });
      };
      for (const type of ['pointerup', 'pointercancel', 'contextmenu', 'blur'])
        addEventListener(type, release, { signal: listening.signal });
    });
    this.#press = press;
  }

  #redraw(): Promise<void> {
    const drawn = this.#queue.then(() => this.#draw());
    this.#queue = drawn.catch(() => undefined);
    return drawn;
  }

  async #draw(): Promise<void> {
    if (!this.#latest) return;
    const { drawing, screen } = this.#latest;
    const viewport = this.#viewportFor(screen);
    const size = `${viewport.width} ${viewport.height}`;
    // A window that is being resized asks for many more drawings than it needs.
    if (this.#shown?.drawing === drawing && this.#shown.size === size) return;
    const content = AplRenderer.Content.create(JSON.stringify(drawing.document));
    content.addData('payload', JSON.stringify(drawing.datasources));
    const view = document.createElement('div');
    view.className = 'view';
    const { kAnimationQualityNone, kAnimationQualityNormal } = AplRenderer.AnimationQuality;
    const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const renderer = AplRenderer.default.create({
      content,
      view,
      viewport,
      theme: 'dark',
      environment: { animationQuality: isStill ? kAnimationQualityNone : kAnimationQualityNormal },
      utcTime: Date.now(),
      localTimeAdjustment: 0,
      notLoadFonts: true,
      onSendEvent: (event) => this.#onTouch(event.arguments),
    });
    // The renderer ignores the mouse for half a second after a touch, and counts its own creation as one.
    renderer.lastPointerEventTimestamp = 0;
    // It also forgets that a page may be scrolled.
    renderer.getScreenCoords = ({ clientX, clientY }) => ({ x: clientX, y: clientY });
    view.inert = true;
    this.#element.prepend(view);
    await renderer.init();
    // A tap that began on the old table would be lost if it ended on the new.
    while (this.#press) await this.#press;
    view.inert = false;
    this.#access.adopt(view, renderer);

    const old = this.#shown;
    this.#shown = { drawing, size, view, renderer };
    old?.view.remove();
    await old?.renderer.stopUpdate();
    old?.renderer.destroy();
  }

  #viewportFor(screen: ScreenName | null): AplRenderer.Options['viewport'] {
    const room = this.size;
    const device = screen ? SCREENS[screen] : room;
    const scale = Math.min(room.width / device.width, room.height / device.height);
    const [width, height] = [device.width, device.height].map((side) =>
      Math.max(1, Math.floor(side * scale)),
    );
    return { width, height, dpi: DPI, shape: screen === 'round' ? 'ROUND' : 'RECTANGLE' };
  }
}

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
