// The decisions that lib.dom cannot make for us.

const words = (text) => text.trim().split(/\s+/);

/** Every build reads the stub, so it has the part of the browser that a game may want. Any other class is `Any`. */
export const CLASSES = words(`
  Window Navigator Location History Screen ScreenOrientation VisualViewport Performance MediaQueryList Storage Crypto
  Clipboard ClipboardItem Notification WakeLock WakeLockSentinel Permissions PermissionStatus StorageManager
  Geolocation GeolocationPosition GeolocationCoordinates Gamepad GamepadButton GamepadHapticActuator

  Node Text Document DocumentFragment ShadowRoot Element HTMLElement HTMLAnchorElement HTMLButtonElement
  HTMLCanvasElement HTMLDetailsElement HTMLDialogElement HTMLDivElement HTMLFormElement HTMLIFrameElement
  HTMLImageElement HTMLInputElement HTMLLabelElement HTMLMeterElement HTMLOptionElement HTMLProgressElement
  HTMLSelectElement HTMLSpanElement HTMLTemplateElement HTMLTextAreaElement HTMLMediaElement HTMLAudioElement
  HTMLVideoElement CSSStyleDeclaration DOMTokenList DOMRectReadOnly DOMRect DOMParser Animation FontFace FontFaceSet
  ResizeObserver ResizeObserverEntry MutationObserver MutationRecord IntersectionObserver IntersectionObserverEntry

  EventTarget Event CustomEvent UIEvent KeyboardEvent MouseEvent PointerEvent WheelEvent TouchEvent Touch TouchList
  DragEvent DataTransfer ClipboardEvent FocusEvent InputEvent SubmitEvent AnimationEvent TransitionEvent GamepadEvent
  DeviceMotionEvent DeviceOrientationEvent ErrorEvent ProgressEvent MessageEvent CloseEvent StorageEvent
  MediaQueryListEvent AbortController AbortSignal DOMException

  CanvasRenderingContext2D CanvasGradient CanvasPattern Path2D TextMetrics ImageData ImageBitmap OffscreenCanvas

  BaseAudioContext AudioContext OfflineAudioContext AudioNode AudioParam AudioBuffer AudioListener
  AudioDestinationNode AudioScheduledSourceNode AudioBufferSourceNode OscillatorNode ConstantSourceNode GainNode
  AnalyserNode BiquadFilterNode ConvolverNode DelayNode DynamicsCompressorNode PannerNode StereoPannerNode
  WaveShaperNode PeriodicWave SpeechSynthesis SpeechSynthesisUtterance SpeechSynthesisVoice
  MediaDevices MediaStream MediaStreamTrack MediaRecorder BlobEvent

  WebSocket EventSource Request Response Headers FormData URL URLSearchParams BroadcastChannel MessageChannel
  MessagePort Worker RTCPeerConnection RTCDataChannel RTCDataChannelEvent RTCIceCandidate RTCPeerConnectionIceEvent
  RTCSessionDescription Blob File FileList FileReader TextDecoder TextEncoder DataView
`);

export const GLOBALS = words(`
  window document navigator console performance location history screen localStorage sessionStorage crypto
  speechSynthesis Audio Image fetch alert confirm prompt matchMedia getComputedStyle atob btoa createImageBitmap
  setTimeout clearTimeout setInterval clearInterval requestAnimationFrame cancelAnimationFrame
`);

/** These are written by hand, as they have Python's manners. */
export const OF_THE_LANGUAGE = words(`
  ArrayBuffer Date ElementList Float32Array Float64Array Int8Array Int16Array Int32Array Promise Record TypedArray
  Uint8Array Uint8ClampedArray Uint16Array Uint32Array
`);

/** What `import *` binds stays as it was released, so that it hides no name of a program's. */
export const STAR_NAMES = words(`
  Animation ArrayBuffer AudioBuffer AudioBufferSourceNode AudioContext AudioNode AudioParam
  AudioScheduledSourceNode BaseAudioContext CSSStyleDeclaration CanvasGradient CanvasRenderingContext2D
  Console DOMRectReadOnly DOMTokenList Date Document DocumentFragment Element ElementList Event EventTarget
  Float32Array Float64Array GainNode Gamepad GamepadButton HTMLButtonElement HTMLCanvasElement
  HTMLDialogElement HTMLElement HTMLImageElement HTMLInputElement HTMLProgressElement HTMLSelectElement
  HTMLTemplateElement HTMLTextAreaElement ImageData Int8Array Int16Array Int32Array KeyboardEvent Location
  MediaQueryList MouseEvent Navigator OfflineAudioContext OscillatorNode Performance PointerEvent
  ProgressEvent Promise Record ResizeObserver ResizeObserverEntry Response TextMetrics TypedArray
  URLSearchParams Uint8Array Uint8ClampedArray Uint16Array Uint32Array WheelEvent Window console document
  navigator performance window
`);

/** Interfaces that would add many lines and say little. */
export const UNTYPED = /Iterator|^PromiseLike|^MediaTrack|Range$|^RTC(Configuration|AnswerOptions)/;

/** Events that lib.dom does not list. */
export const MORE_EVENTS = ["webglcontextlost", "webglcontextrestored"];

/** Members that are old, rare or for one browser. The listener methods are EventTarget's alone. */
export const LEFT_OUT =
  /\.(on)?webkit|\.create(Event|NodeIterator|TreeWalker)$|\.aria[A-Z]\w*Elements?$|^(?!EventTarget)\w+\.(add|remove)EventListener$/;

/** Deprecated members that every browser keeps. */
export const STILL_USED = /\.(keyCode|which|platform)$/;

/** By `Class.member`. TypeScript has one type for all numbers. */
export const WHOLE_NUMBERS = new RegExp(
  [
    /\.((byte|max|min)?[lL]ength|size|byteOffset|\w*(Count|Index)|index|status|readyState|nodeType|bufferedAmount)/,
    /\.(buttons?|detail|pointerId|deltaMode|identifier|keyCode|which|code|location|loaded|total|lineno|colno)/,
    /\.((client|offset|scroll|inner|outer|avail|natural|video)(Width|Height)|selection(Start|End))/,
    /\.(maxTouchPoints|hardwareConcurrency|fftSize|numberOf\w+|get(Int|Uint)\d+)/,
    /(HTML\w+|OffscreenCanvas|ImageData|ImageBitmap|Screen)\.(width|height)/,
    /(^|\.)(setTimeout|setInterval|requestAnimationFrame)/,
  ]
    .map(({ source }) => `${source}$`)
    .join("|"),
);

const readOnly = (name, type) => ["@property", `def ${name}(self) -> ${type}: ...`];

/** Members that are simpler or more exact than lib.dom has them. */
export const REPLACED = {
  // They are null only outside a listener.
  "Event.target": readOnly("target", "EventTarget"),
  "Event.currentTarget": readOnly("currentTarget", "EventTarget"),
  "Node.appendChild": ["def appendChild(self, child: Node, /) -> HTMLElement: ..."],
  "Node.cloneNode": ["def cloneNode(self, deep: bool = ..., /) -> Self: ..."],
  // Some browsers return no promise.
  "Element.requestPointerLock": [
    "def requestPointerLock(self, *, unadjustedMovement: bool = ...) -> Promise[None] | None: ...",
  ],
  "HTMLElement.style": [],
  "HTMLElement.dataset": [],
  "CSSStyleDeclaration.setProperty": [
    "def setProperty(self, name: str, value: str | float | None, priority: str = ..., /) -> None: ...",
  ],
  "HTMLCanvasElement.getContext": [
    "@overload",
    'def getContext(self, kind: Literal["2d"], /, *, alpha: bool = ..., willReadFrequently: bool = ...) -> CanvasRenderingContext2D: ...',
    "@overload",
    "def getContext(self, kind: str, options: Any = ..., /) -> Any: ...",
  ],
  "CanvasRenderingContext2D.globalCompositeOperation": ["globalCompositeOperation: str"],
  "EventTarget.removeEventListener": [
    "def removeEventListener(self, type: str, listener: Callable[[Any], object], /, *, capture: bool = ...) -> None: ...",
  ],
};

/** Every element of a page has a style and a dataset, whether of HTML or of SVG. */
export const ADDED = {
  Element: [
    ...readOnly("style", "CSSStyleDeclaration"),
    ...readOnly("dataset", "Record[str]"),
    "def cloneNode(self, deep: bool = ..., /) -> HTMLElement: ...",
  ],
};
