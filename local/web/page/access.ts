const DIRECTIONS: Readonly<Record<string, { x: number; y: number }>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * What it costs for a target to lie off to the side, against further along. Across the table the next pile is
 * wanted, however short it is; up and down, the same pile.
 */
const ASIDE = { across: 0.25, down: 40 } as const;

/**
 * The renderer draws a document, but gives neither a screen reader nor a keyboard any way in. This carries the
 * document's own labels over to the page, and makes the table one tab stop that the arrow keys move about.
 */
export class Access {
  readonly #stage: HTMLElement;
  #presses = new Map<HTMLElement, () => void>();
  #stop: HTMLElement | undefined;
  /** Where the tab stop was last seen. It outlives the document, so a new table keeps the player's place. */
  #place: { box: DOMRect; group: string } | undefined;
  /** What opened the sheet that is showing. */
  #opener: HTMLElement | undefined;
  #hasFocus = false;
  #mouseIsDown = false;

  constructor(stage: HTMLElement) {
    this.#stage = stage;
    stage.addEventListener('keydown', (event) => this.#onKey(event), { capture: true });
    // The focus is drawn only for a player who is using the keys.
    for (const type of ['keydown', 'pointerdown']) {
      document.addEventListener(type, () => stage.classList.toggle('keyed', type === 'keydown'), {
        capture: true,
      });
    }
    for (const type of ['focusin', 'pointerdown']) {
      document.addEventListener(type, ({ target }) => this.#onArrival(target as HTMLElement));
    }
    stage.addEventListener('mousedown', () => {
      this.#mouseIsDown = true;
    });
    // The renderer listens only to the mouse going down and up, which assistive software may leave out.
    stage.addEventListener('click', ({ target, detail }) => {
      if (detail === 0 && !this.#mouseIsDown) this.#presses.get(target as HTMLElement)?.();
      this.#mouseIsDown = false;
    });
    // The document opens and closes its sheets by itself, and this is the only sign of it.
    new MutationObserver(() => this.#keepStopInSight()).observe(stage, {
      subtree: true,
      attributeFilter: ['style'],
    });
  }

  /** Takes over a document that has just been drawn. */
  adopt(view: HTMLElement, { componentMap }: AplRenderer.Renderer): void {
    const { kComponentTypeText, kComponentTypeTouchWrapper, kComponentTypeVectorGraphic } =
      AplRenderer.ComponentType;
    view.removeAttribute('tabindex');
    this.#presses = new Map();
    for (const { container, component } of Object.values(componentMap)) {
      const type = component.getType();
      const label = component.getCalculatedByKey(AplRenderer.PropertyKey.kPropertyAccessibilityLabel);
      if (label) {
        container.role = 'img';
        container.ariaLabel = String(label);
      } else if (type === kComponentTypeText || type === kComponentTypeVectorGraphic) {
        container.ariaHidden = String(!container.closest('[aria-live]'));
      }
      if (type === kComponentTypeTouchWrapper) {
        container.role = 'button';
        // A button with no label is named by its text, which changes when it is pressed.
        if (!label) container.ariaLive = 'polite';
        container.tabIndex = -1;
        container.dataset.id = component.getId();
        this.#presses.set(container, () => component.pressed());
      }
    }
    this.#opener = undefined;
    const targets = this.#targets();
    const place = this.#place;
    // A card that has gone leaves the focus to its neighbour, and never to the caption, which repeats the reply.
    const cards = targets.filter(({ dataset }) => dataset.id !== 'caption');
    const neighbours = cards.filter((target) => groupOf(target) === place?.group);
    this.#moveTo(
      place ? least(neighbours.length > 0 ? neighbours : cards, (box) => distance(place.box, box)) : cards[0],
    );
  }

  #targets(): HTMLElement[] {
    return [...this.#presses.keys()].filter(isShown);
  }

  #moveTo(target: HTMLElement | undefined): void {
    if (!target) return;
    this.#stop?.setAttribute('tabindex', '-1');
    this.#stop = target;
    // A sheet's buttons say nothing of where the player was on the table.
    if (!this.#opener) this.#place = { box: target.getBoundingClientRect(), group: groupOf(target) };
    target.tabIndex = 0;
    if (this.#hasFocus) target.focus({ preventScroll: true });
  }

  #onArrival(target: HTMLElement): void {
    // The button that opens a closed table lies beside it, and hands the focus back.
    this.#hasFocus = Boolean(this.#stage.parentElement?.contains(target));
    if (this.#presses.has(target)) this.#moveTo(target);
  }

  #keepStopInSight(): void {
    const stop = this.#stop;
    if (!stop || isShown(stop)) return;
    // One sheet may lead to another before the table is back.
    const opener = this.#opener ?? stop;
    this.#opener = isShown(opener) ? undefined : opener;
    this.#moveTo(isShown(opener) ? opener : this.#targets()[0]);
  }

  #onKey(event: KeyboardEvent): void {
    const from = event.target as HTMLElement;
    const direction = DIRECTIONS[event.key];
    const isPress = event.key === 'Enter' || event.key === ' ';
    if (event.altKey || event.ctrlKey || event.metaKey || !(direction || isPress)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!direction) {
      if (!event.repeat) this.#presses.get(from)?.();
      return;
    }
    const origin = from.getBoundingClientRect();
    this.#moveTo(least(this.#targets(), (box) => costOfStep(origin, box, direction)));
  }
}

/** The first word of its label: Hand, Column, Build. */
function groupOf({ ariaLabel }: HTMLElement): string {
  return ariaLabel?.split(/\W/)[0] ?? '';
}

function isShown(element: HTMLElement): boolean {
  return element.offsetParent !== null;
}

/** The element whose box costs least, if any has a finite cost. */
function least(elements: readonly HTMLElement[], cost: (box: DOMRect) => number): HTMLElement | undefined {
  const costs = elements.map((element) => cost(element.getBoundingClientRect()));
  const lowest = Math.min(...costs);
  return Number.isFinite(lowest) ? elements[costs.indexOf(lowest)] : undefined;
}

function between(from: DOMRect, to: DOMRect): { x: number; y: number } {
  return {
    x: (to.left + to.right - from.left - from.right) / 2,
    y: (to.top + to.bottom - from.top - from.bottom) / 2,
  };
}

function distance(from: DOMRect, to: DOMRect): number {
  const { x, y } = between(from, to);
  return Math.abs(x) * ASIDE.down + Math.abs(y);
}

function costOfStep(from: DOMRect, to: DOMRect, direction: { x: number; y: number }): number {
  const { x, y } = between(from, to);
  const gapAcross = Math.max(to.left - from.right, from.left - to.right);
  const gapDown = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [gapAhead, gapAside] = direction.x ? [gapAcross, gapDown] : [gapDown, gapAcross];
  // Edges that touch may overlap by a pixel of rounding.
  if (x * direction.x + y * direction.y <= 0 || gapAhead < -2) return Number.POSITIVE_INFINITY;
  const aside = Math.max(0, gapAside) * (direction.x ? ASIDE.across : ASIDE.down);
  return gapAhead + aside + Math.hypot(x, y) / 100;
}
