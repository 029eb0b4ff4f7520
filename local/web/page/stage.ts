import { type Drawing, SCREENS, type ScreenName } from '../protocol.ts';
import { Access } from './access.ts';

/** At this density one of APL's units is one CSS pixel. */
const DPI = 160;

type OnTouch = (args: readonly (string | number)[]) => void;

/** The device's screen: it draws the skill's APL document with Amazon's renderer, as large as there is room for. */
export class Stage {
  readonly #element: HTMLElement;
  readonly #onTouch: OnTouch;
  readonly #access: Access;
  #latest: { drawing: Drawing; screen: ScreenName } | null = null;
  #shown: { drawing: Drawing; width: number; view: HTMLElement; renderer: AplRenderer.Renderer } | null =
    null;
  #queue: Promise<unknown>;

  constructor(element: HTMLElement, onTouch: OnTouch) {
    this.#element = element;
    this.#onTouch = onTouch;
    this.#access = new Access(element);
    this.#queue = AplRenderer.initEngine();
    new ResizeObserver(() => this.#redraw()).observe(element);
    // The mouse events that a browser makes up after a touch would tap the next table as well.
    element.addEventListener('touchend', (event) => event.preventDefault());
  }

  show(drawing: Drawing, screen: ScreenName): Promise<void> {
    this.#latest = { drawing, screen };
    return this.#redraw();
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
    // A window that is being resized asks for many more drawings than it needs.
    if (this.#shown?.drawing === drawing && this.#shown.width === viewport.width) return;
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
    this.#element.append(view);
    await renderer.init();
    this.#access.adopt(view, renderer);

    const old = this.#shown;
    this.#shown = { drawing, width: viewport.width, view, renderer };
    old?.view.remove();
    await old?.renderer.stopUpdate();
    old?.renderer.destroy();
  }

  #viewportFor(screen: ScreenName): AplRenderer.Options['viewport'] {
    const device = SCREENS[screen];
    const { clientWidth, clientHeight } = this.#element;
    const scale = Math.min(clientWidth / device.width, clientHeight / device.height);
    const [width, height] = [device.width, device.height].map((side) =>
      Math.max(1, Math.floor(side * scale)),
    );
    return { width, height, dpi: DPI, shape: 'shape' in device ? device.shape : 'RECTANGLE' };
  }
}
