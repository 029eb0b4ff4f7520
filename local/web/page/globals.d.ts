// As much as the page uses of two things that come without types.

/** apl-viewhost-web, which /apl.js loads. */
declare namespace AplRenderer {
  export interface Component {
    readonly container: HTMLElement;
    readonly component: {
      getType(): number;
      getId(): string;
      getCalculatedByKey(key: number): unknown;
      pressed(): void;
    };
  }

  export interface Renderer {
    lastPointerEventTimestamp: number;
    readonly componentMap: Readonly<Record<string, Component>>;
    getScreenCoords(pointer: MouseEvent | Touch): { x: number; y: number };
    init(): Promise<void>;
    stopUpdate(): Promise<void>;
    destroy(): void;
  }

  export interface Options {
    readonly content: unknown;
    readonly view: HTMLElement;
    readonly viewport: { width: number; height: number; dpi: number; shape: 'RECTANGLE' | 'ROUND' };
    readonly theme: 'dark';
    readonly environment: { animationQuality: number };
    readonly utcTime: number;
    readonly localTimeAdjustment: number;
    readonly notLoadFonts: boolean;
    onSendEvent(event: { arguments: (string | number)[] }): void;
  }

  const wasmRenderer: { create(options: Options): Renderer };

  export { wasmRenderer as default };
  export const Content: { create(document: string): { addData(name: string, json: string): void } };
  export const AnimationQuality: Record<'kAnimationQualityNone' | 'kAnimationQualityNormal', number>;
  export const ComponentType: Record<`kComponentType${'Text' | 'TouchWrapper' | 'VectorGraphic'}`, number>;
  export const PropertyKey: Record<'kPropertyAccessibilityLabel', number>;
  export function initEngine(): Promise<void>;
}

interface SpeechRecogniser {
  lang: string;
  onresult: ((event: { results: SpeechRecognitionResultList }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  abort(): void;
}

interface Window {
  readonly SpeechRecognition?: new () => SpeechRecogniser;
  readonly webkitSpeechRecognition?: new () => SpeechRecogniser;
}
