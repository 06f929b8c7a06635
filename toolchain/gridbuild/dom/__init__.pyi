# Generated from lib.dom of TypeScript 5.9.3 by `python -m gridbuild.stubgen`. Do not edit.
# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
import builtins
from collections import abc
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Literal, Protocol, Self, overload

from gridbuild.dom._language import ArrayBuffer as ArrayBuffer
from gridbuild.dom._language import Date as Date
from gridbuild.dom._language import ElementList as ElementList
from gridbuild.dom._language import Float32Array as Float32Array
from gridbuild.dom._language import Float64Array as Float64Array
from gridbuild.dom._language import Int8Array as Int8Array
from gridbuild.dom._language import Int16Array as Int16Array
from gridbuild.dom._language import Int32Array as Int32Array
from gridbuild.dom._language import Promise as Promise
from gridbuild.dom._language import Record as Record
from gridbuild.dom._language import TypedArray as TypedArray
from gridbuild.dom._language import Uint8Array as Uint8Array
from gridbuild.dom._language import Uint8ClampedArray as Uint8ClampedArray
from gridbuild.dom._language import Uint16Array as Uint16Array
from gridbuild.dom._language import Uint32Array as Uint32Array

__js_module__: Literal["globalThis"]

__all__ = [
    "Animation",
    "ArrayBuffer",
    "AudioBuffer",
    "AudioBufferSourceNode",
    "AudioContext",
    "AudioNode",
    "AudioParam",
    "AudioScheduledSourceNode",
    "BaseAudioContext",
    "CSSStyleDeclaration",
    "CanvasGradient",
    "CanvasRenderingContext2D",
    "Console",
    "DOMRectReadOnly",
    "DOMTokenList",
    "Date",
    "Document",
    "DocumentFragment",
    "Element",
    "ElementList",
    "Event",
    "EventTarget",
    "Float32Array",
    "Float64Array",
    "GainNode",
    "Gamepad",
    "GamepadButton",
    "HTMLButtonElement",
    "HTMLCanvasElement",
    "HTMLDialogElement",
    "HTMLElement",
    "HTMLImageElement",
    "HTMLInputElement",
    "HTMLProgressElement",
    "HTMLSelectElement",
    "HTMLTemplateElement",
    "HTMLTextAreaElement",
    "ImageData",
    "Int8Array",
    "Int16Array",
    "Int32Array",
    "KeyboardEvent",
    "Location",
    "MediaQueryList",
    "MouseEvent",
    "Navigator",
    "OfflineAudioContext",
    "OscillatorNode",
    "Performance",
    "PointerEvent",
    "ProgressEvent",
    "Promise",
    "Record",
    "ResizeObserver",
    "ResizeObserverEntry",
    "Response",
    "TextMetrics",
    "TypedArray",
    "URLSearchParams",
    "Uint8Array",
    "Uint8ClampedArray",
    "Uint16Array",
    "Uint32Array",
    "WheelEvent",
    "Window",
    "console",
    "document",
    "navigator",
    "performance",
    "window",
]

class AbortController:
    def __init__(self) -> None: ...
    @property
    def signal(self) -> AbortSignal: ...
    def abort(self, reason: Any = ..., /) -> None: ...

class AbortSignal(EventTarget):
    def __init__(self) -> None: ...
    @staticmethod
    def abort(reason: Any = ..., /) -> AbortSignal: ...
    @staticmethod
    def any(signals: Sequence[AbortSignal], /) -> AbortSignal: ...
    @staticmethod
    def timeout(milliseconds: float, /) -> AbortSignal: ...
    @property
    def aborted(self) -> bool: ...
    onabort: Callable[[Event], object] | None
    @property
    def reason(self) -> Any: ...
    def throwIfAborted(self) -> None: ...

class AnalyserNode(AudioNode):
    @overload
    def __init__(self, context: BaseAudioContext, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        context: BaseAudioContext,
        /,
        *,
        fftSize: float = ...,
        maxDecibels: float = ...,
        minDecibels: float = ...,
        smoothingTimeConstant: float = ...,
        channelCount: float = ...,
        channelCountMode: Literal["clamped-max", "explicit", "max"] = ...,
        channelInterpretation: Literal["discrete", "speakers"] = ...,
    ) -> None: ...
    @property
    def fftSize(self) -> int: ...
    @fftSize.setter
    def fftSize(self, value: float) -> None: ...
    @property
    def frequencyBinCount(self) -> int: ...
    maxDecibels: float
    minDecibels: float
    smoothingTimeConstant: float
    def getByteFrequencyData(self, array: Uint8Array, /) -> None: ...
    def getByteTimeDomainData(self, array: Uint8Array, /) -> None: ...
    def getFloatFrequencyData(self, array: Float32Array, /) -> None: ...
    def getFloatTimeDomainData(self, array: Float32Array, /) -> None: ...

class Animation(EventTarget):
    def __init__(self, effect: Any = ..., timeline: Any = ..., /) -> None: ...
    currentTime: Any
    effect: Any
    @property
    def finished(self) -> Promise[Animation]: ...
    id: str
    oncancel: Callable[[Any], object] | None
    onfinish: Callable[[Any], object] | None
    onremove: Callable[[Any], object] | None
    @property
    def pending(self) -> bool: ...
    @property
    def playState(self) -> Literal["finished", "idle", "paused", "running"]: ...
    playbackRate: float
    @property
    def ready(self) -> Promise[Animation]: ...
    @property
    def replaceState(self) -> Literal["active", "persisted", "removed"]: ...
    startTime: Any
    timeline: Any
    def cancel(self) -> None: ...
    def commitStyles(self) -> None: ...
    def finish(self) -> None: ...
    def pause(self) -> None: ...
    def persist(self) -> None: ...
    def play(self) -> None: ...
    def reverse(self) -> None: ...
    def updatePlaybackRate(self, playbackRate: float, /) -> None: ...

class AnimationEvent(Event):
    @overload
    def __init__(self, type: str, animationEventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        animationName: str = ...,
        elapsedTime: float = ...,
        pseudoElement: str = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def animationName(self) -> str: ...
    @property
    def elapsedTime(self) -> float: ...
    @property
    def pseudoElement(self) -> str: ...

class Audio(HTMLAudioElement):
    def __init__(self, src: str = ..., /) -> None: ...

class AudioBuffer:
    @overload
    def __init__(self, options: Any, /) -> None: ...
    @overload
    def __init__(self, *, length: float, numberOfChannels: float = ..., sampleRate: float) -> None: ...
    @property
    def duration(self) -> float: ...
    @property
    def length(self) -> int: ...
    @property
    def numberOfChannels(self) -> int: ...
    @property
    def sampleRate(self) -> float: ...
    def copyFromChannel(
        self, destination: Float32Array, channelNumber: float, bufferOffset: float = ..., /
    ) -> None: ...
    def copyToChannel(self, source: Float32Array, channelNumber: float, bufferOffset: float = ..., /) -> None: ...
    def getChannelData(self, channel: float, /) -> Float32Array: ...

class AudioBufferSourceNode(AudioScheduledSourceNode):
    @overload
    def __init__(self, context: BaseAudioContext, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        context: BaseAudioContext,
        /,
        *,
        buffer: AudioBuffer | None = ...,
        detune: float = ...,
        loop: bool = ...,
        loopEnd: float = ...,
        loopStart: float = ...,
        playbackRate: float = ...,
    ) -> None: ...
    buffer: AudioBuffer | None
    @property
    def detune(self) -> AudioParam: ...
    loop: bool
    loopEnd: float
    loopStart: float
    @property
    def playbackRate(self) -> AudioParam: ...
    def start(self, when: float = ..., offset: float = ..., duration: float = ..., /) -> None: ...

class AudioContext(BaseAudioContext):
    @overload
    def __init__(self, contextOptions: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self, *, latencyHint: float | Literal["balanced", "interactive", "playback"] = ..., sampleRate: float = ...
    ) -> None: ...
    @property
    def baseLatency(self) -> float: ...
    @property
    def outputLatency(self) -> float: ...
    def close(self) -> Promise[None]: ...
    def createMediaElementSource(self, mediaElement: HTMLMediaElement, /) -> Any: ...
    def createMediaStreamDestination(self) -> Any: ...
    def createMediaStreamSource(self, mediaStream: MediaStream, /) -> Any: ...
    def getOutputTimestamp(self) -> AudioTimestamp: ...
    def resume(self) -> Promise[None]: ...
    def suspend(self) -> Promise[None]: ...

class AudioDestinationNode(AudioNode):
    def __init__(self) -> None: ...
    @property
    def maxChannelCount(self) -> int: ...

class AudioListener:
    def __init__(self) -> None: ...
    @property
    def forwardX(self) -> AudioParam: ...
    @property
    def forwardY(self) -> AudioParam: ...
    @property
    def forwardZ(self) -> AudioParam: ...
    @property
    def positionX(self) -> AudioParam: ...
    @property
    def positionY(self) -> AudioParam: ...
    @property
    def positionZ(self) -> AudioParam: ...
    @property
    def upX(self) -> AudioParam: ...
    @property
    def upY(self) -> AudioParam: ...
    @property
    def upZ(self) -> AudioParam: ...

class AudioNode(EventTarget):
    def __init__(self) -> None: ...
    @property
    def channelCount(self) -> int: ...
    @channelCount.setter
    def channelCount(self, value: float) -> None: ...
    channelCountMode: Literal["clamped-max", "explicit", "max"]
    channelInterpretation: Literal["discrete", "speakers"]
    @property
    def context(self) -> BaseAudioContext: ...
    @property
    def numberOfInputs(self) -> int: ...
    @property
    def numberOfOutputs(self) -> int: ...
    @overload
    def connect(self, destinationNode: AudioNode, output: float = ..., input: float = ..., /) -> AudioNode: ...
    @overload
    def connect(self, destinationParam: AudioParam, output: float = ..., /) -> None: ...
    @overload
    def disconnect(self) -> None: ...
    @overload
    def disconnect(self, output: float, /) -> None: ...
    @overload
    def disconnect(self, destinationNode: AudioNode, /) -> None: ...
    @overload
    def disconnect(self, destinationNode: AudioNode, output: float, /) -> None: ...
    @overload
    def disconnect(self, destinationNode: AudioNode, output: float, input: float, /) -> None: ...
    @overload
    def disconnect(self, destinationParam: AudioParam, /) -> None: ...
    @overload
    def disconnect(self, destinationParam: AudioParam, output: float, /) -> None: ...

class AudioParam:
    def __init__(self) -> None: ...
    automationRate: Literal["a-rate", "k-rate"]
    @property
    def defaultValue(self) -> float: ...
    @property
    def maxValue(self) -> float: ...
    @property
    def minValue(self) -> float: ...
    value: float
    def cancelAndHoldAtTime(self, cancelTime: float, /) -> AudioParam: ...
    def cancelScheduledValues(self, cancelTime: float, /) -> AudioParam: ...
    def exponentialRampToValueAtTime(self, value: float, endTime: float, /) -> AudioParam: ...
    def linearRampToValueAtTime(self, value: float, endTime: float, /) -> AudioParam: ...
    def setTargetAtTime(self, target: float, startTime: float, timeConstant: float, /) -> AudioParam: ...
    def setValueAtTime(self, value: float, startTime: float, /) -> AudioParam: ...
    def setValueCurveAtTime(
        self, values: Float32Array | Sequence[float], startTime: float, duration: float, /
    ) -> AudioParam: ...

class AudioScheduledSourceNode(AudioNode):
    def __init__(self) -> None: ...
    onended: Callable[[Event], object] | None
    def start(self, when: float = ..., /) -> None: ...
    def stop(self, when: float = ..., /) -> None: ...

class AudioTimestamp(Protocol):
    contextTime: float | None
    performanceTime: float | None

class BaseAudioContext(EventTarget):
    def __init__(self) -> None: ...
    @property
    def audioWorklet(self) -> Any: ...
    @property
    def currentTime(self) -> float: ...
    @property
    def destination(self) -> AudioDestinationNode: ...
    @property
    def listener(self) -> AudioListener: ...
    onstatechange: Callable[[Event], object] | None
    @property
    def sampleRate(self) -> float: ...
    @property
    def state(self) -> Literal["closed", "interrupted", "running", "suspended"]: ...
    def createAnalyser(self) -> AnalyserNode: ...
    def createBiquadFilter(self) -> BiquadFilterNode: ...
    def createBuffer(self, numberOfChannels: float, length: float, sampleRate: float, /) -> AudioBuffer: ...
    def createBufferSource(self) -> AudioBufferSourceNode: ...
    def createChannelMerger(self, numberOfInputs: float = ..., /) -> Any: ...
    def createChannelSplitter(self, numberOfOutputs: float = ..., /) -> Any: ...
    def createConstantSource(self) -> ConstantSourceNode: ...
    def createConvolver(self) -> ConvolverNode: ...
    def createDelay(self, maxDelayTime: float = ..., /) -> DelayNode: ...
    def createDynamicsCompressor(self) -> DynamicsCompressorNode: ...
    def createGain(self) -> GainNode: ...
    def createIIRFilter(self, feedforward: Sequence[float], feedback: Sequence[float], /) -> Any: ...
    def createOscillator(self) -> OscillatorNode: ...
    def createPanner(self) -> PannerNode: ...
    @overload
    def createPeriodicWave(
        self, real: Float32Array | Sequence[float], imag: Float32Array | Sequence[float], constraints: Any = ..., /
    ) -> PeriodicWave: ...
    @overload
    def createPeriodicWave(
        self,
        real: Float32Array | Sequence[float],
        imag: Float32Array | Sequence[float],
        /,
        *,
        disableNormalization: bool = ...,
    ) -> PeriodicWave: ...
    def createStereoPanner(self) -> StereoPannerNode: ...
    def createWaveShaper(self) -> WaveShaperNode: ...
    def decodeAudioData(
        self,
        audioData: ArrayBuffer,
        successCallback: Callable[[AudioBuffer], Any] | Callable[[], Any] | None = ...,
        errorCallback: Callable[[DOMException], Any] | Callable[[], Any] | None = ...,
        /,
    ) -> Promise[AudioBuffer]: ...

class BiquadFilterNode(AudioNode):
    @overload
    def __init__(self, context: BaseAudioContext, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        context: BaseAudioContext,
        /,
        *,
        Q: float = ...,
        detune: float = ...,
        frequency: float = ...,
        gain: float = ...,
        type: Literal["allpass", "bandpass", "highpass", "highshelf", "lowpass", "lowshelf", "notch", "peaking"] = ...,
        channelCount: float = ...,
        channelCountMode: Literal["clamped-max", "explicit", "max"] = ...,
        channelInterpretation: Literal["discrete", "speakers"] = ...,
    ) -> None: ...
    @property
    def Q(self) -> AudioParam: ...
    @property
    def detune(self) -> AudioParam: ...
    @property
    def frequency(self) -> AudioParam: ...
    @property
    def gain(self) -> AudioParam: ...
    type: Literal["allpass", "bandpass", "highpass", "highshelf", "lowpass", "lowshelf", "notch", "peaking"]
    def getFrequencyResponse(
        self, frequencyHz: Float32Array, magResponse: Float32Array, phaseResponse: Float32Array, /
    ) -> None: ...

class Blob:
    @overload
    def __init__(self, blobParts: Sequence[Any] = ..., options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self, blobParts: Sequence[Any] = ..., /, *, endings: Literal["native", "transparent"] = ..., type: str = ...
    ) -> None: ...
    @property
    def size(self) -> int: ...
    @property
    def type(self) -> str: ...
    def arrayBuffer(self) -> Promise[ArrayBuffer]: ...
    def bytes(self) -> Promise[Uint8Array]: ...
    def slice(self, start: float = ..., end: float = ..., contentType: str = ..., /) -> Blob: ...
    def stream(self) -> Any: ...
    def text(self) -> Promise[str]: ...

class BlobEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any, /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        data: Blob,
        timecode: float = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def data(self) -> Blob: ...
    @property
    def timecode(self) -> float: ...

class BroadcastChannel(EventTarget):
    def __init__(self, name: str, /) -> None: ...
    @property
    def name(self) -> str: ...
    onmessage: Callable[[MessageEvent], object] | None
    onmessageerror: Callable[[MessageEvent], object] | None
    def close(self) -> None: ...
    def postMessage(self, message: Any, /) -> None: ...

class CSSStyleDeclaration:
    def __init__(self) -> None: ...
    accentColor: str
    alignContent: str
    alignItems: str
    alignSelf: str
    alignmentBaseline: str
    all: str
    animation: str
    animationComposition: str
    animationDelay: str
    animationDirection: str
    animationDuration: str
    animationFillMode: str
    animationIterationCount: str
    animationName: str
    animationPlayState: str
    animationTimingFunction: str
    appearance: str
    aspectRatio: str
    backdropFilter: str
    backfaceVisibility: str
    background: str
    backgroundAttachment: str
    backgroundBlendMode: str
    backgroundClip: str
    backgroundColor: str
    backgroundImage: str
    backgroundOrigin: str
    backgroundPosition: str
    backgroundPositionX: str
    backgroundPositionY: str
    backgroundRepeat: str
    backgroundSize: str
    baselineShift: str
    baselineSource: str
    blockSize: str
    border: str
    borderBlock: str
    borderBlockColor: str
    borderBlockEnd: str
    borderBlockEndColor: str
    borderBlockEndStyle: str
    borderBlockEndWidth: str
    borderBlockStart: str
    borderBlockStartColor: str
    borderBlockStartStyle: str
    borderBlockStartWidth: str
    borderBlockStyle: str
    borderBlockWidth: str
    borderBottom: str
    borderBottomColor: str
    borderBottomLeftRadius: str
    borderBottomRightRadius: str
    borderBottomStyle: str
    borderBottomWidth: str
    borderCollapse: str
    borderColor: str
    borderEndEndRadius: str
    borderEndStartRadius: str
    borderImage: str
    borderImageOutset: str
    borderImageRepeat: str
    borderImageSlice: str
    borderImageSource: str
    borderImageWidth: str
    borderInline: str
    borderInlineColor: str
    borderInlineEnd: str
    borderInlineEndColor: str
    borderInlineEndStyle: str
    borderInlineEndWidth: str
    borderInlineStart: str
    borderInlineStartColor: str
    borderInlineStartStyle: str
    borderInlineStartWidth: str
    borderInlineStyle: str
    borderInlineWidth: str
    borderLeft: str
    borderLeftColor: str
    borderLeftStyle: str
    borderLeftWidth: str
    borderRadius: str
    borderRight: str
    borderRightColor: str
    borderRightStyle: str
    borderRightWidth: str
    borderSpacing: str
    borderStartEndRadius: str
    borderStartStartRadius: str
    borderStyle: str
    borderTop: str
    borderTopColor: str
    borderTopLeftRadius: str
    borderTopRightRadius: str
    borderTopStyle: str
    borderTopWidth: str
    borderWidth: str
    bottom: str
    boxDecorationBreak: str
    boxShadow: str
    boxSizing: str
    breakAfter: str
    breakBefore: str
    breakInside: str
    captionSide: str
    caretColor: str
    clear: str
    clipPath: str
    clipRule: str
    color: str
    colorInterpolation: str
    colorInterpolationFilters: str
    colorScheme: str
    columnCount: str
    columnFill: str
    columnGap: str
    columnRule: str
    columnRuleColor: str
    columnRuleStyle: str
    columnRuleWidth: str
    columnSpan: str
    columnWidth: str
    columns: str
    contain: str
    containIntrinsicBlockSize: str
    containIntrinsicHeight: str
    containIntrinsicInlineSize: str
    containIntrinsicSize: str
    containIntrinsicWidth: str
    container: str
    containerName: str
    containerType: str
    content: str
    contentVisibility: str
    counterIncrement: str
    counterReset: str
    counterSet: str
    cssFloat: str
    cssText: str
    cursor: str
    cx: str
    cy: str
    d: str
    direction: str
    display: str
    dominantBaseline: str
    emptyCells: str
    fill: str
    fillOpacity: str
    fillRule: str
    filter: str
    flex: str
    flexBasis: str
    flexDirection: str
    flexFlow: str
    flexGrow: str
    flexShrink: str
    flexWrap: str
    float: str
    floodColor: str
    floodOpacity: str
    font: str
    fontFamily: str
    fontFeatureSettings: str
    fontKerning: str
    fontOpticalSizing: str
    fontPalette: str
    fontSize: str
    fontSizeAdjust: str
    fontStyle: str
    fontSynthesis: str
    fontSynthesisSmallCaps: str
    fontSynthesisStyle: str
    fontSynthesisWeight: str
    fontVariant: str
    fontVariantAlternates: str
    fontVariantCaps: str
    fontVariantEastAsian: str
    fontVariantLigatures: str
    fontVariantNumeric: str
    fontVariantPosition: str
    fontVariationSettings: str
    fontWeight: str
    forcedColorAdjust: str
    gap: str
    grid: str
    gridArea: str
    gridAutoColumns: str
    gridAutoFlow: str
    gridAutoRows: str
    gridColumn: str
    gridColumnEnd: str
    gridColumnStart: str
    gridRow: str
    gridRowEnd: str
    gridRowStart: str
    gridTemplate: str
    gridTemplateAreas: str
    gridTemplateColumns: str
    gridTemplateRows: str
    height: str
    hyphenateCharacter: str
    hyphenateLimitChars: str
    hyphens: str
    imageRendering: str
    inlineSize: str
    inset: str
    insetBlock: str
    insetBlockEnd: str
    insetBlockStart: str
    insetInline: str
    insetInlineEnd: str
    insetInlineStart: str
    isolation: str
    justifyContent: str
    justifyItems: str
    justifySelf: str
    left: str
    @property
    def length(self) -> int: ...
    letterSpacing: str
    lightingColor: str
    lineBreak: str
    lineHeight: str
    listStyle: str
    listStyleImage: str
    listStylePosition: str
    listStyleType: str
    margin: str
    marginBlock: str
    marginBlockEnd: str
    marginBlockStart: str
    marginBottom: str
    marginInline: str
    marginInlineEnd: str
    marginInlineStart: str
    marginLeft: str
    marginRight: str
    marginTop: str
    marker: str
    markerEnd: str
    markerMid: str
    markerStart: str
    mask: str
    maskClip: str
    maskComposite: str
    maskImage: str
    maskMode: str
    maskOrigin: str
    maskPosition: str
    maskRepeat: str
    maskSize: str
    maskType: str
    mathDepth: str
    mathStyle: str
    maxBlockSize: str
    maxHeight: str
    maxInlineSize: str
    maxWidth: str
    minBlockSize: str
    minHeight: str
    minInlineSize: str
    minWidth: str
    mixBlendMode: str
    objectFit: str
    objectPosition: str
    offset: str
    offsetAnchor: str
    offsetDistance: str
    offsetPath: str
    offsetPosition: str
    offsetRotate: str
    opacity: str
    order: str
    orphans: str
    outline: str
    outlineColor: str
    outlineOffset: str
    outlineStyle: str
    outlineWidth: str
    overflow: str
    overflowAnchor: str
    overflowBlock: str
    overflowClipMargin: str
    overflowInline: str
    overflowWrap: str
    overflowX: str
    overflowY: str
    overscrollBehavior: str
    overscrollBehaviorBlock: str
    overscrollBehaviorInline: str
    overscrollBehaviorX: str
    overscrollBehaviorY: str
    padding: str
    paddingBlock: str
    paddingBlockEnd: str
    paddingBlockStart: str
    paddingBottom: str
    paddingInline: str
    paddingInlineEnd: str
    paddingInlineStart: str
    paddingLeft: str
    paddingRight: str
    paddingTop: str
    page: str
    paintOrder: str
    @property
    def parentRule(self) -> Any: ...
    perspective: str
    perspectiveOrigin: str
    placeContent: str
    placeItems: str
    placeSelf: str
    pointerEvents: str
    position: str
    printColorAdjust: str
    quotes: str
    r: str
    resize: str
    right: str
    rotate: str
    rowGap: str
    rubyAlign: str
    rubyPosition: str
    rx: str
    ry: str
    scale: str
    scrollBehavior: str
    scrollMargin: str
    scrollMarginBlock: str
    scrollMarginBlockEnd: str
    scrollMarginBlockStart: str
    scrollMarginBottom: str
    scrollMarginInline: str
    scrollMarginInlineEnd: str
    scrollMarginInlineStart: str
    scrollMarginLeft: str
    scrollMarginRight: str
    scrollMarginTop: str
    scrollPadding: str
    scrollPaddingBlock: str
    scrollPaddingBlockEnd: str
    scrollPaddingBlockStart: str
    scrollPaddingBottom: str
    scrollPaddingInline: str
    scrollPaddingInlineEnd: str
    scrollPaddingInlineStart: str
    scrollPaddingLeft: str
    scrollPaddingRight: str
    scrollPaddingTop: str
    scrollSnapAlign: str
    scrollSnapStop: str
    scrollSnapType: str
    scrollbarColor: str
    scrollbarGutter: str
    scrollbarWidth: str
    shapeImageThreshold: str
    shapeMargin: str
    shapeOutside: str
    shapeRendering: str
    stopColor: str
    stopOpacity: str
    stroke: str
    strokeDasharray: str
    strokeDashoffset: str
    strokeLinecap: str
    strokeLinejoin: str
    strokeMiterlimit: str
    strokeOpacity: str
    strokeWidth: str
    tabSize: str
    tableLayout: str
    textAlign: str
    textAlignLast: str
    textAnchor: str
    textBox: str
    textBoxEdge: str
    textBoxTrim: str
    textCombineUpright: str
    textDecoration: str
    textDecorationColor: str
    textDecorationLine: str
    textDecorationSkipInk: str
    textDecorationStyle: str
    textDecorationThickness: str
    textEmphasis: str
    textEmphasisColor: str
    textEmphasisPosition: str
    textEmphasisStyle: str
    textIndent: str
    textOrientation: str
    textOverflow: str
    textRendering: str
    textShadow: str
    textTransform: str
    textUnderlineOffset: str
    textUnderlinePosition: str
    textWrap: str
    textWrapMode: str
    textWrapStyle: str
    top: str
    touchAction: str
    transform: str
    transformBox: str
    transformOrigin: str
    transformStyle: str
    transition: str
    transitionBehavior: str
    transitionDelay: str
    transitionDuration: str
    transitionProperty: str
    transitionTimingFunction: str
    translate: str
    unicodeBidi: str
    userSelect: str
    vectorEffect: str
    verticalAlign: str
    viewTransitionClass: str
    viewTransitionName: str
    visibility: str
    whiteSpace: str
    whiteSpaceCollapse: str
    widows: str
    width: str
    willChange: str
    wordBreak: str
    wordSpacing: str
    writingMode: str
    x: str
    y: str
    zIndex: str
    zoom: str
    def getPropertyPriority(self, property: str, /) -> str: ...
    def getPropertyValue(self, property: str, /) -> str: ...
    def item(self, index: builtins.float, /) -> str: ...
    def removeProperty(self, property: str, /) -> str: ...
    def setProperty(self, name: str, value: str | builtins.float | None, priority: str = ..., /) -> None: ...
    def __iter__(self) -> Iterator[str]: ...

class CanvasGradient:
    def __init__(self) -> None: ...
    def addColorStop(self, offset: float, color: str, /) -> None: ...

class CanvasPattern:
    def __init__(self) -> None: ...
    @overload
    def setTransform(self, transform: Any = ..., /) -> None: ...
    @overload
    def setTransform(
        self,
        *,
        a: float = ...,
        b: float = ...,
        c: float = ...,
        d: float = ...,
        e: float = ...,
        f: float = ...,
        m11: float = ...,
        m12: float = ...,
        m21: float = ...,
        m22: float = ...,
        m41: float = ...,
        m42: float = ...,
    ) -> None: ...

class CanvasRenderingContext2D:
    def __init__(self) -> None: ...
    @property
    def canvas(self) -> HTMLCanvasElement: ...
    globalAlpha: float
    globalCompositeOperation: str
    @overload
    def drawImage(self, image: Any, dx: float, dy: float, /) -> None: ...
    @overload
    def drawImage(self, image: Any, dx: float, dy: float, dw: float, dh: float, /) -> None: ...
    @overload
    def drawImage(
        self, image: Any, sx: float, sy: float, sw: float, sh: float, dx: float, dy: float, dw: float, dh: float, /
    ) -> None: ...
    def beginPath(self) -> None: ...
    @overload
    def clip(self, fillRule: Literal["evenodd", "nonzero"] = ..., /) -> None: ...
    @overload
    def clip(self, path: Path2D, fillRule: Literal["evenodd", "nonzero"] = ..., /) -> None: ...
    @overload
    def fill(self, fillRule: Literal["evenodd", "nonzero"] = ..., /) -> None: ...
    @overload
    def fill(self, path: Path2D, fillRule: Literal["evenodd", "nonzero"] = ..., /) -> None: ...
    @overload
    def isPointInPath(self, x: float, y: float, fillRule: Literal["evenodd", "nonzero"] = ..., /) -> bool: ...
    @overload
    def isPointInPath(
        self, path: Path2D, x: float, y: float, fillRule: Literal["evenodd", "nonzero"] = ..., /
    ) -> bool: ...
    @overload
    def isPointInStroke(self, x: float, y: float, /) -> bool: ...
    @overload
    def isPointInStroke(self, path: Path2D, x: float, y: float, /) -> bool: ...
    @overload
    def stroke(self) -> None: ...
    @overload
    def stroke(self, path: Path2D, /) -> None: ...
    fillStyle: CanvasGradient | CanvasPattern | str
    strokeStyle: CanvasGradient | CanvasPattern | str
    def createConicGradient(self, startAngle: float, x: float, y: float, /) -> CanvasGradient: ...
    def createLinearGradient(self, x0: float, y0: float, x1: float, y1: float, /) -> CanvasGradient: ...
    def createPattern(self, image: Any, repetition: str | None, /) -> CanvasPattern | None: ...
    def createRadialGradient(
        self, x0: float, y0: float, r0: float, x1: float, y1: float, r1: float, /
    ) -> CanvasGradient: ...
    filter: str
    @overload
    def createImageData(self, sw: float, sh: float, settings: Any = ..., /) -> ImageData: ...
    @overload
    def createImageData(
        self, sw: float, sh: float, /, *, colorSpace: Literal["display-p3", "srgb"] = ...
    ) -> ImageData: ...
    @overload
    def createImageData(self, imageData: ImageData, /) -> ImageData: ...
    @overload
    def getImageData(self, sx: float, sy: float, sw: float, sh: float, settings: Any = ..., /) -> ImageData: ...
    @overload
    def getImageData(
        self, sx: float, sy: float, sw: float, sh: float, /, *, colorSpace: Literal["display-p3", "srgb"] = ...
    ) -> ImageData: ...
    @overload
    def putImageData(self, imageData: ImageData, dx: float, dy: float, /) -> None: ...
    @overload
    def putImageData(
        self,
        imageData: ImageData,
        dx: float,
        dy: float,
        dirtyX: float,
        dirtyY: float,
        dirtyWidth: float,
        dirtyHeight: float,
        /,
    ) -> None: ...
    imageSmoothingEnabled: bool
    imageSmoothingQuality: Literal["high", "low", "medium"]
    def arc(
        self, x: float, y: float, radius: float, startAngle: float, endAngle: float, counterclockwise: bool = ..., /
    ) -> None: ...
    def arcTo(self, x1: float, y1: float, x2: float, y2: float, radius: float, /) -> None: ...
    def bezierCurveTo(self, cp1x: float, cp1y: float, cp2x: float, cp2y: float, x: float, y: float, /) -> None: ...
    def closePath(self) -> None: ...
    def ellipse(
        self,
        x: float,
        y: float,
        radiusX: float,
        radiusY: float,
        rotation: float,
        startAngle: float,
        endAngle: float,
        counterclockwise: bool = ...,
        /,
    ) -> None: ...
    def lineTo(self, x: float, y: float, /) -> None: ...
    def moveTo(self, x: float, y: float, /) -> None: ...
    def quadraticCurveTo(self, cpx: float, cpy: float, x: float, y: float, /) -> None: ...
    def rect(self, x: float, y: float, w: float, h: float, /) -> None: ...
    def roundRect(self, x: float, y: float, w: float, h: float, radii: Any = ..., /) -> None: ...
    lineCap: Literal["butt", "round", "square"]
    lineDashOffset: float
    lineJoin: Literal["bevel", "miter", "round"]
    lineWidth: float
    miterLimit: float
    def getLineDash(self) -> list[float]: ...
    def setLineDash(self, segments: Sequence[float], /) -> None: ...
    def clearRect(self, x: float, y: float, w: float, h: float, /) -> None: ...
    def fillRect(self, x: float, y: float, w: float, h: float, /) -> None: ...
    def strokeRect(self, x: float, y: float, w: float, h: float, /) -> None: ...
    def getContextAttributes(self) -> CanvasRenderingContext2DSettings: ...
    shadowBlur: float
    shadowColor: str
    shadowOffsetX: float
    shadowOffsetY: float
    def isContextLost(self) -> bool: ...
    def reset(self) -> None: ...
    def restore(self) -> None: ...
    def save(self) -> None: ...
    def fillText(self, text: str, x: float, y: float, maxWidth: float = ..., /) -> None: ...
    def measureText(self, text: str, /) -> TextMetrics: ...
    def strokeText(self, text: str, x: float, y: float, maxWidth: float = ..., /) -> None: ...
    direction: Literal["inherit", "ltr", "rtl"]
    font: str
    fontKerning: Literal["auto", "none", "normal"]
    fontStretch: Literal[
        "condensed",
        "expanded",
        "extra-condensed",
        "extra-expanded",
        "normal",
        "semi-condensed",
        "semi-expanded",
        "ultra-condensed",
        "ultra-expanded",
    ]
    fontVariantCaps: Literal[
        "all-petite-caps", "all-small-caps", "normal", "petite-caps", "small-caps", "titling-caps", "unicase"
    ]
    letterSpacing: str
    textAlign: Literal["center", "end", "left", "right", "start"]
    textBaseline: Literal["alphabetic", "bottom", "hanging", "ideographic", "middle", "top"]
    textRendering: Literal["auto", "geometricPrecision", "optimizeLegibility", "optimizeSpeed"]
    wordSpacing: str
    def getTransform(self) -> Any: ...
    def resetTransform(self) -> None: ...
    def rotate(self, angle: float, /) -> None: ...
    def scale(self, x: float, y: float, /) -> None: ...
    @overload
    def setTransform(self, a: float, b: float, c: float, d: float, e: float, f: float, /) -> None: ...
    @overload
    def setTransform(self, transform: Any = ..., /) -> None: ...
    @overload
    def setTransform(
        self,
        *,
        a: float = ...,
        b: float = ...,
        c: float = ...,
        d: float = ...,
        e: float = ...,
        f: float = ...,
        m11: float = ...,
        m12: float = ...,
        m21: float = ...,
        m22: float = ...,
        m41: float = ...,
        m42: float = ...,
    ) -> None: ...
    def transform(self, a: float, b: float, c: float, d: float, e: float, f: float, /) -> None: ...
    def translate(self, x: float, y: float, /) -> None: ...
    @overload
    def drawFocusIfNeeded(self, element: Element, /) -> None: ...
    @overload
    def drawFocusIfNeeded(self, path: Path2D, element: Element, /) -> None: ...

class CanvasRenderingContext2DSettings(Protocol):
    alpha: bool | None
    colorSpace: Literal["display-p3", "srgb"] | None
    desynchronized: bool | None
    willReadFrequently: bool | None

class Clipboard(EventTarget):
    def __init__(self) -> None: ...
    def read(self) -> Promise[list[ClipboardItem]]: ...
    def readText(self) -> Promise[str]: ...
    def write(self, data: Sequence[ClipboardItem], /) -> Promise[None]: ...
    def writeText(self, data: str, /) -> Promise[None]: ...

class ClipboardEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        clipboardData: DataTransfer | None = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def clipboardData(self) -> DataTransfer | None: ...

class ClipboardItem:
    @overload
    def __init__(self, items: Record[Any] | abc.Mapping[str, Any], options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        items: Record[Any] | abc.Mapping[str, Any],
        /,
        *,
        presentationStyle: Literal["attachment", "inline", "unspecified"] = ...,
    ) -> None: ...
    @staticmethod
    def supports(type: str, /) -> bool: ...
    @property
    def presentationStyle(self) -> Literal["attachment", "inline", "unspecified"]: ...
    @property
    def types(self) -> list[str]: ...
    def getType(self, type: str, /) -> Promise[Blob]: ...

class CloseEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        code: float = ...,
        reason: str = ...,
        wasClean: bool = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def code(self) -> int: ...
    @property
    def reason(self) -> str: ...
    @property
    def wasClean(self) -> bool: ...

class Console(Protocol):
    def assert_(self, condition: bool = ..., /, *data: Any) -> None: ...
    def clear(self) -> None: ...
    def count(self, label: str = ..., /) -> None: ...
    def countReset(self, label: str = ..., /) -> None: ...
    def debug(self, *data: Any) -> None: ...
    def dir(self, item: Any = ..., options: Any = ..., /) -> None: ...
    def dirxml(self, *data: Any) -> None: ...
    def error(self, *data: Any) -> None: ...
    def group(self, *data: Any) -> None: ...
    def groupCollapsed(self, *data: Any) -> None: ...
    def groupEnd(self) -> None: ...
    def info(self, *data: Any) -> None: ...
    def log(self, *data: Any) -> None: ...
    def table(self, tabularData: Any = ..., properties: Sequence[str] = ..., /) -> None: ...
    def time(self, label: str = ..., /) -> None: ...
    def timeEnd(self, label: str = ..., /) -> None: ...
    def timeLog(self, label: str = ..., /, *data: Any) -> None: ...
    def timeStamp(self, label: str = ..., /) -> None: ...
    def trace(self, *data: Any) -> None: ...
    def warn(self, *data: Any) -> None: ...

class ConstantSourceNode(AudioScheduledSourceNode):
    @overload
    def __init__(self, context: BaseAudioContext, options: Any = ..., /) -> None: ...
    @overload
    def __init__(self, context: BaseAudioContext, /, *, offset: float = ...) -> None: ...
    @property
    def offset(self) -> AudioParam: ...

class ConvolverNode(AudioNode):
    @overload
    def __init__(self, context: BaseAudioContext, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        context: BaseAudioContext,
        /,
        *,
        buffer: AudioBuffer | None = ...,
        disableNormalization: bool = ...,
        channelCount: float = ...,
        channelCountMode: Literal["clamped-max", "explicit", "max"] = ...,
        channelInterpretation: Literal["discrete", "speakers"] = ...,
    ) -> None: ...
    buffer: AudioBuffer | None
    normalize: bool

class Crypto:
    def __init__(self) -> None: ...
    @property
    def subtle(self) -> Any: ...
    def getRandomValues(self, array: Any, /) -> Any: ...
    def randomUUID(self) -> str: ...

class CustomEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self, type: str, /, *, detail: Any = ..., bubbles: bool = ..., cancelable: bool = ..., composed: bool = ...
    ) -> None: ...
    @property
    def detail(self) -> Any: ...

class DOMException:
    def __init__(self, message: str = ..., name: str = ..., /) -> None: ...
    INDEX_SIZE_ERR: ClassVar[Literal[1]]
    DOMSTRING_SIZE_ERR: ClassVar[Literal[2]]
    HIERARCHY_REQUEST_ERR: ClassVar[Literal[3]]
    WRONG_DOCUMENT_ERR: ClassVar[Literal[4]]
    INVALID_CHARACTER_ERR: ClassVar[Literal[5]]
    NO_DATA_ALLOWED_ERR: ClassVar[Literal[6]]
    NO_MODIFICATION_ALLOWED_ERR: ClassVar[Literal[7]]
    NOT_FOUND_ERR: ClassVar[Literal[8]]
    NOT_SUPPORTED_ERR: ClassVar[Literal[9]]
    INUSE_ATTRIBUTE_ERR: ClassVar[Literal[10]]
    INVALID_STATE_ERR: ClassVar[Literal[11]]
    SYNTAX_ERR: ClassVar[Literal[12]]
    INVALID_MODIFICATION_ERR: ClassVar[Literal[13]]
    NAMESPACE_ERR: ClassVar[Literal[14]]
    INVALID_ACCESS_ERR: ClassVar[Literal[15]]
    VALIDATION_ERR: ClassVar[Literal[16]]
    TYPE_MISMATCH_ERR: ClassVar[Literal[17]]
    SECURITY_ERR: ClassVar[Literal[18]]
    NETWORK_ERR: ClassVar[Literal[19]]
    ABORT_ERR: ClassVar[Literal[20]]
    URL_MISMATCH_ERR: ClassVar[Literal[21]]
    QUOTA_EXCEEDED_ERR: ClassVar[Literal[22]]
    TIMEOUT_ERR: ClassVar[Literal[23]]
    INVALID_NODE_TYPE_ERR: ClassVar[Literal[24]]
    DATA_CLONE_ERR: ClassVar[Literal[25]]
    @property
    def message(self) -> str: ...
    @property
    def name(self) -> str: ...
    stack: str | None
    cause: Any

class DOMParser:
    def __init__(self) -> None: ...
    def parseFromString(
        self,
        string: str,
        type: Literal["application/xhtml+xml", "application/xml", "image/svg+xml", "text/html", "text/xml"],
        /,
    ) -> Document: ...

class DOMRect(DOMRectReadOnly):
    def __init__(self, x: float = ..., y: float = ..., width: float = ..., height: float = ..., /) -> None: ...
    @overload
    @staticmethod
    def fromRect(other: Any = ..., /) -> DOMRect: ...
    @overload
    @staticmethod
    def fromRect(*, height: float = ..., width: float = ..., x: float = ..., y: float = ...) -> DOMRect: ...
    height: float
    width: float
    x: float
    y: float

class DOMRectReadOnly:
    def __init__(self, x: float = ..., y: float = ..., width: float = ..., height: float = ..., /) -> None: ...
    @overload
    @staticmethod
    def fromRect(other: Any = ..., /) -> DOMRectReadOnly: ...
    @overload
    @staticmethod
    def fromRect(*, height: float = ..., width: float = ..., x: float = ..., y: float = ...) -> DOMRectReadOnly: ...
    @property
    def bottom(self) -> float: ...
    @property
    def height(self) -> float: ...
    @property
    def left(self) -> float: ...
    @property
    def right(self) -> float: ...
    @property
    def top(self) -> float: ...
    @property
    def width(self) -> float: ...
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    def toJSON(self) -> Any: ...

class DOMTokenList:
    def __init__(self) -> None: ...
    @property
    def length(self) -> int: ...
    value: str
    def toString(self) -> str: ...
    def add(self, *tokens: str) -> None: ...
    def contains(self, token: str, /) -> bool: ...
    def item(self, index: float, /) -> str | None: ...
    def remove(self, *tokens: str) -> None: ...
    def replace(self, token: str, newToken: str, /) -> bool: ...
    def supports(self, token: str, /) -> bool: ...
    def toggle(self, token: str, force: bool = ..., /) -> bool: ...
    def forEach(
        self,
        callbackfn: Callable[[str, float, DOMTokenList], Any]
        | Callable[[str, float], Any]
        | Callable[[str], Any]
        | Callable[[], Any],
        thisArg: Any = ...,
        /,
    ) -> None: ...
    def entries(self) -> Any: ...
    def keys(self) -> Any: ...
    def values(self) -> Any: ...
    def __iter__(self) -> Iterator[str]: ...
    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> str: ...

class DataTransfer:
    def __init__(self) -> None: ...
    dropEffect: Literal["copy", "link", "move", "none"]
    effectAllowed: Literal["all", "copy", "copyLink", "copyMove", "link", "linkMove", "move", "none", "uninitialized"]
    @property
    def files(self) -> FileList: ...
    @property
    def items(self) -> Any: ...
    @property
    def types(self) -> list[str]: ...
    def clearData(self, format: str = ..., /) -> None: ...
    def getData(self, format: str, /) -> str: ...
    def setData(self, format: str, data: str, /) -> None: ...
    def setDragImage(self, image: Element, x: float, y: float, /) -> None: ...

class DataView:
    def __init__(self, buffer: Any, byteOffset: float = ..., byteLength: float = ..., /) -> None: ...
    @property
    def buffer(self) -> Any: ...
    @property
    def byteLength(self) -> int: ...
    @property
    def byteOffset(self) -> int: ...
    def getFloat32(self, byteOffset: float, littleEndian: bool = ..., /) -> float: ...
    def getFloat64(self, byteOffset: float, littleEndian: bool = ..., /) -> float: ...
    def getInt8(self, byteOffset: float, /) -> int: ...
    def getInt16(self, byteOffset: float, littleEndian: bool = ..., /) -> int: ...
    def getInt32(self, byteOffset: float, littleEndian: bool = ..., /) -> int: ...
    def getUint8(self, byteOffset: float, /) -> int: ...
    def getUint16(self, byteOffset: float, littleEndian: bool = ..., /) -> int: ...
    def getUint32(self, byteOffset: float, littleEndian: bool = ..., /) -> int: ...
    def setFloat32(self, byteOffset: float, value: float, littleEndian: bool = ..., /) -> None: ...
    def setFloat64(self, byteOffset: float, value: float, littleEndian: bool = ..., /) -> None: ...
    def setInt8(self, byteOffset: float, value: float, /) -> None: ...
    def setInt16(self, byteOffset: float, value: float, littleEndian: bool = ..., /) -> None: ...
    def setInt32(self, byteOffset: float, value: float, littleEndian: bool = ..., /) -> None: ...
    def setUint8(self, byteOffset: float, value: float, /) -> None: ...
    def setUint16(self, byteOffset: float, value: float, littleEndian: bool = ..., /) -> None: ...
    def setUint32(self, byteOffset: float, value: float, littleEndian: bool = ..., /) -> None: ...
    def getBigInt64(self, byteOffset: float, littleEndian: bool = ..., /) -> Any: ...
    def getBigUint64(self, byteOffset: float, littleEndian: bool = ..., /) -> Any: ...
    def setBigInt64(self, byteOffset: float, value: Any, littleEndian: bool = ..., /) -> None: ...
    def setBigUint64(self, byteOffset: float, value: Any, littleEndian: bool = ..., /) -> None: ...

class DelayNode(AudioNode):
    @overload
    def __init__(self, context: BaseAudioContext, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        context: BaseAudioContext,
        /,
        *,
        delayTime: float = ...,
        maxDelayTime: float = ...,
        channelCount: float = ...,
        channelCountMode: Literal["clamped-max", "explicit", "max"] = ...,
        channelInterpretation: Literal["discrete", "speakers"] = ...,
    ) -> None: ...
    @property
    def delayTime(self) -> AudioParam: ...

class DeviceMotionEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        acceleration: Any = ...,
        accelerationIncludingGravity: Any = ...,
        interval: float = ...,
        rotationRate: Any = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def acceleration(self) -> DeviceMotionEventAcceleration | None: ...
    @property
    def accelerationIncludingGravity(self) -> DeviceMotionEventAcceleration | None: ...
    @property
    def interval(self) -> float: ...
    @property
    def rotationRate(self) -> DeviceMotionEventRotationRate | None: ...

class DeviceMotionEventAcceleration(Protocol):
    @property
    def x(self) -> float | None: ...
    @property
    def y(self) -> float | None: ...
    @property
    def z(self) -> float | None: ...

class DeviceMotionEventRotationRate(Protocol):
    @property
    def alpha(self) -> float | None: ...
    @property
    def beta(self) -> float | None: ...
    @property
    def gamma(self) -> float | None: ...

class DeviceOrientationEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        absolute: bool = ...,
        alpha: float | None = ...,
        beta: float | None = ...,
        gamma: float | None = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def absolute(self) -> bool: ...
    @property
    def alpha(self) -> float | None: ...
    @property
    def beta(self) -> float | None: ...
    @property
    def gamma(self) -> float | None: ...

class Document(Node):
    def __init__(self) -> None: ...
    @staticmethod
    def parseHTMLUnsafe(html: str, /) -> Document: ...
    @property
    def URL(self) -> str: ...
    body: HTMLElement
    @property
    def characterSet(self) -> str: ...
    @property
    def compatMode(self) -> str: ...
    @property
    def contentType(self) -> str: ...
    cookie: str
    @property
    def currentScript(self) -> Any: ...
    @property
    def defaultView(self) -> Window | None: ...
    designMode: str
    dir: str
    @property
    def doctype(self) -> Any: ...
    @property
    def documentElement(self) -> HTMLElement: ...
    @property
    def documentURI(self) -> str: ...
    @property
    def embeds(self) -> ElementList[Any]: ...
    @property
    def forms(self) -> ElementList[HTMLFormElement]: ...
    @property
    def fragmentDirective(self) -> Any: ...
    @property
    def fullscreenEnabled(self) -> bool: ...
    @property
    def head(self) -> Any: ...
    @property
    def hidden(self) -> bool: ...
    @property
    def images(self) -> ElementList[HTMLImageElement]: ...
    @property
    def implementation(self) -> Any: ...
    @property
    def lastModified(self) -> str: ...
    @property
    def links(self) -> ElementList[Any]: ...
    @property
    def location(self) -> Location: ...
    @location.setter
    def location(self, value: str) -> None: ...
    onfullscreenchange: Callable[[Event], object] | None
    onfullscreenerror: Callable[[Event], object] | None
    onpointerlockchange: Callable[[Event], object] | None
    onpointerlockerror: Callable[[Event], object] | None
    onreadystatechange: Callable[[Event], object] | None
    onvisibilitychange: Callable[[Event], object] | None
    @property
    def ownerDocument(self) -> None: ...
    @property
    def pictureInPictureEnabled(self) -> bool: ...
    @property
    def plugins(self) -> ElementList[Any]: ...
    @property
    def readyState(self) -> Literal["complete", "interactive", "loading"]: ...
    @property
    def referrer(self) -> str: ...
    @property
    def scripts(self) -> ElementList[Any]: ...
    @property
    def scrollingElement(self) -> HTMLElement | None: ...
    @property
    def timeline(self) -> Any: ...
    title: str
    @property
    def visibilityState(self) -> Literal["hidden", "visible"]: ...
    def adoptNode(self, node: Any, /) -> Any: ...
    @overload
    def caretPositionFromPoint(self, x: float, y: float, options: Any = ..., /) -> Any: ...
    @overload
    def caretPositionFromPoint(self, x: float, y: float, /, *, shadowRoots: Sequence[ShadowRoot] = ...) -> Any: ...
    def close(self) -> None: ...
    def createAttribute(self, localName: str, /) -> Any: ...
    def createAttributeNS(self, namespace: str | None, qualifiedName: str, /) -> Any: ...
    def createCDATASection(self, data: str, /) -> Any: ...
    def createComment(self, data: str, /) -> Any: ...
    def createDocumentFragment(self) -> DocumentFragment: ...
    @overload
    def createElement(self, tag: Literal["a"], /) -> HTMLAnchorElement: ...
    @overload
    def createElement(self, tag: Literal["audio"], /) -> HTMLAudioElement: ...
    @overload
    def createElement(self, tag: Literal["button"], /) -> HTMLButtonElement: ...
    @overload
    def createElement(self, tag: Literal["canvas"], /) -> HTMLCanvasElement: ...
    @overload
    def createElement(self, tag: Literal["dialog"], /) -> HTMLDialogElement: ...
    @overload
    def createElement(self, tag: Literal["form"], /) -> HTMLFormElement: ...
    @overload
    def createElement(self, tag: Literal["img"], /) -> HTMLImageElement: ...
    @overload
    def createElement(self, tag: Literal["input"], /) -> HTMLInputElement: ...
    @overload
    def createElement(self, tag: Literal["option"], /) -> HTMLOptionElement: ...
    @overload
    def createElement(self, tag: Literal["progress"], /) -> HTMLProgressElement: ...
    @overload
    def createElement(self, tag: Literal["select"], /) -> HTMLSelectElement: ...
    @overload
    def createElement(self, tag: Literal["template"], /) -> HTMLTemplateElement: ...
    @overload
    def createElement(self, tag: Literal["textarea"], /) -> HTMLTextAreaElement: ...
    @overload
    def createElement(self, tag: Literal["video"], /) -> HTMLVideoElement: ...
    @overload
    def createElement(self, tag: str, /) -> HTMLElement: ...
    @overload
    def createElementNS(
        self, namespaceURI: Literal["http://www.w3.org/1999/xhtml"], qualifiedName: str, /
    ) -> HTMLElement: ...
    @overload
    def createElementNS(self, namespaceURI: Literal["http://www.w3.org/2000/svg"], qualifiedName: str, /) -> Any: ...
    @overload
    def createElementNS(
        self, namespaceURI: Literal["http://www.w3.org/1998/Math/MathML"], qualifiedName: str, /
    ) -> Any: ...
    @overload
    def createElementNS(self, namespaceURI: str | None, qualifiedName: str, options: Any = ..., /) -> HTMLElement: ...
    @overload
    def createElementNS(
        self, namespaceURI: str | None, qualifiedName: str, /, *, customElementRegistry: Any = ..., is_: str = ...
    ) -> HTMLElement: ...
    @overload
    def createElementNS(self, namespace: str | None, qualifiedName: str, options: Any = ..., /) -> HTMLElement: ...
    @overload
    def createElementNS(
        self, namespace: str | None, qualifiedName: str, /, *, customElementRegistry: Any = ..., is_: str = ...
    ) -> HTMLElement: ...
    def createProcessingInstruction(self, target: str, data: str, /) -> Any: ...
    def createRange(self) -> Any: ...
    def createTextNode(self, data: str, /) -> Text: ...
    def exitFullscreen(self) -> Promise[None]: ...
    def exitPictureInPicture(self) -> Promise[None]: ...
    def exitPointerLock(self) -> None: ...
    def getElementById(self, elementId: str, /) -> HTMLElement | None: ...
    def getElementsByClassName(self, classNames: str, /) -> ElementList[HTMLElement]: ...
    def getElementsByName(self, elementName: str, /) -> ElementList[HTMLElement]: ...
    def getElementsByTagName(self, qualifiedName: str, /) -> ElementList[HTMLElement]: ...
    @overload
    def getElementsByTagNameNS(
        self, namespaceURI: Literal["http://www.w3.org/1999/xhtml"], localName: str, /
    ) -> ElementList[HTMLElement]: ...
    @overload
    def getElementsByTagNameNS(
        self, namespaceURI: Literal["http://www.w3.org/2000/svg"], localName: str, /
    ) -> ElementList[Any]: ...
    @overload
    def getElementsByTagNameNS(
        self, namespaceURI: Literal["http://www.w3.org/1998/Math/MathML"], localName: str, /
    ) -> ElementList[Any]: ...
    @overload
    def getElementsByTagNameNS(self, namespace: str | None, localName: str, /) -> ElementList[HTMLElement]: ...
    def getSelection(self) -> Any: ...
    def hasFocus(self) -> bool: ...
    def hasStorageAccess(self) -> Promise[bool]: ...
    @overload
    def importNode(self, node: Any, options: Any = ..., /) -> Any: ...
    @overload
    def importNode(self, node: Any, /, *, customElementRegistry: Any = ..., selfOnly: bool = ...) -> Any: ...
    @overload
    def open(self, unused1: str = ..., unused2: str = ..., /) -> Document: ...
    @overload
    def open(self, url: _the_URL | str, name: str, features: str, /) -> Window | None: ...
    def requestStorageAccess(self) -> Promise[None]: ...
    @overload
    def startViewTransition(self, callbackOptions: Any = ..., /) -> Any: ...
    @overload
    def startViewTransition(
        self, *, types: Sequence[str] | None = ..., update: Callable[[], Any] | None = ...
    ) -> Any: ...
    def writeln(self, *text: str) -> None: ...
    @property
    def textContent(self) -> None: ...
    @property
    def activeElement(self) -> HTMLElement | None: ...
    @property
    def adoptedStyleSheets(self) -> list[Any]: ...
    @adoptedStyleSheets.setter
    def adoptedStyleSheets(self, value: Sequence[Any]) -> None: ...
    @property
    def fullscreenElement(self) -> HTMLElement | None: ...
    @property
    def pictureInPictureElement(self) -> HTMLElement | None: ...
    @property
    def pointerLockElement(self) -> HTMLElement | None: ...
    @property
    def styleSheets(self) -> Any: ...
    def elementFromPoint(self, x: float, y: float, /) -> HTMLElement | None: ...
    def elementsFromPoint(self, x: float, y: float, /) -> list[HTMLElement]: ...
    def getAnimations(self) -> list[Animation]: ...
    @property
    def fonts(self) -> FontFaceSet: ...
    onabort: Callable[[UIEvent], object] | None
    onanimationcancel: Callable[[AnimationEvent], object] | None
    onanimationend: Callable[[AnimationEvent], object] | None
    onanimationiteration: Callable[[AnimationEvent], object] | None
    onanimationstart: Callable[[AnimationEvent], object] | None
    onauxclick: Callable[[PointerEvent], object] | None
    onbeforeinput: Callable[[InputEvent], object] | None
    onbeforematch: Callable[[Event], object] | None
    onbeforetoggle: Callable[[Any], object] | None
    onblur: Callable[[FocusEvent], object] | None
    oncancel: Callable[[Event], object] | None
    oncanplay: Callable[[Event], object] | None
    oncanplaythrough: Callable[[Event], object] | None
    onchange: Callable[[Event], object] | None
    onclick: Callable[[PointerEvent], object] | None
    onclose: Callable[[Event], object] | None
    oncontextlost: Callable[[Event], object] | None
    oncontextmenu: Callable[[PointerEvent], object] | None
    oncontextrestored: Callable[[Event], object] | None
    oncopy: Callable[[ClipboardEvent], object] | None
    oncuechange: Callable[[Event], object] | None
    oncut: Callable[[ClipboardEvent], object] | None
    ondblclick: Callable[[MouseEvent], object] | None
    ondrag: Callable[[DragEvent], object] | None
    ondragend: Callable[[DragEvent], object] | None
    ondragenter: Callable[[DragEvent], object] | None
    ondragleave: Callable[[DragEvent], object] | None
    ondragover: Callable[[DragEvent], object] | None
    ondragstart: Callable[[DragEvent], object] | None
    ondrop: Callable[[DragEvent], object] | None
    ondurationchange: Callable[[Event], object] | None
    onemptied: Callable[[Event], object] | None
    onended: Callable[[Event], object] | None
    onerror: Callable[[Event | str], object] | None
    onfocus: Callable[[FocusEvent], object] | None
    onformdata: Callable[[Any], object] | None
    ongotpointercapture: Callable[[PointerEvent], object] | None
    oninput: Callable[[Event], object] | None
    oninvalid: Callable[[Event], object] | None
    onkeydown: Callable[[KeyboardEvent], object] | None
    onkeyup: Callable[[KeyboardEvent], object] | None
    onload: Callable[[Event], object] | None
    onloadeddata: Callable[[Event], object] | None
    onloadedmetadata: Callable[[Event], object] | None
    onloadstart: Callable[[Event], object] | None
    onlostpointercapture: Callable[[PointerEvent], object] | None
    onmousedown: Callable[[MouseEvent], object] | None
    onmouseenter: Callable[[MouseEvent], object] | None
    onmouseleave: Callable[[MouseEvent], object] | None
    onmousemove: Callable[[MouseEvent], object] | None
    onmouseout: Callable[[MouseEvent], object] | None
    onmouseover: Callable[[MouseEvent], object] | None
    onmouseup: Callable[[MouseEvent], object] | None
    onpaste: Callable[[ClipboardEvent], object] | None
    onpause: Callable[[Event], object] | None
    onplay: Callable[[Event], object] | None
    onplaying: Callable[[Event], object] | None
    onpointercancel: Callable[[PointerEvent], object] | None
    onpointerdown: Callable[[PointerEvent], object] | None
    onpointerenter: Callable[[PointerEvent], object] | None
    onpointerleave: Callable[[PointerEvent], object] | None
    onpointermove: Callable[[PointerEvent], object] | None
    onpointerout: Callable[[PointerEvent], object] | None
    onpointerover: Callable[[PointerEvent], object] | None
    onpointerrawupdate: Callable[[Event], object] | None
    onpointerup: Callable[[PointerEvent], object] | None
    onprogress: Callable[[ProgressEvent], object] | None
    onratechange: Callable[[Event], object] | None
    onreset: Callable[[Event], object] | None
    onresize: Callable[[UIEvent], object] | None
    onscroll: Callable[[Event], object] | None
    onscrollend: Callable[[Event], object] | None
    onsecuritypolicyviolation: Callable[[Any], object] | None
    onseeked: Callable[[Event], object] | None
    onseeking: Callable[[Event], object] | None
    onselect: Callable[[Event], object] | None
    onselectionchange: Callable[[Event], object] | None
    onselectstart: Callable[[Event], object] | None
    onslotchange: Callable[[Event], object] | None
    onstalled: Callable[[Event], object] | None
    onsubmit: Callable[[SubmitEvent], object] | None
    onsuspend: Callable[[Event], object] | None
    ontimeupdate: Callable[[Event], object] | None
    ontoggle: Callable[[Any], object] | None
    ontouchcancel: Callable[[TouchEvent], object] | None
    ontouchend: Callable[[TouchEvent], object] | None
    ontouchmove: Callable[[TouchEvent], object] | None
    ontouchstart: Callable[[TouchEvent], object] | None
    ontransitioncancel: Callable[[TransitionEvent], object] | None
    ontransitionend: Callable[[TransitionEvent], object] | None
    ontransitionrun: Callable[[TransitionEvent], object] | None
    ontransitionstart: Callable[[TransitionEvent], object] | None
    onvolumechange: Callable[[Event], object] | None
    onwaiting: Callable[[Event], object] | None
    onwheel: Callable[[WheelEvent], object] | None
    @property
    def childElementCount(self) -> int: ...
    @property
    def children(self) -> ElementList[HTMLElement]: ...
    @property
    def firstElementChild(self) -> HTMLElement | None: ...
    @property
    def lastElementChild(self) -> HTMLElement | None: ...
    def append(self, *nodes: Node | str) -> None: ...
    def prepend(self, *nodes: Node | str) -> None: ...
    def querySelector(self, selectors: str, /) -> HTMLElement | None: ...
    def querySelectorAll(self, selectors: str, /) -> ElementList[HTMLElement]: ...
    def replaceChildren(self, *nodes: Node | str) -> None: ...
    @overload
    def createExpression(self, expression: str, resolver: Any = ..., /) -> Any: ...
    @overload
    def createExpression(
        self, expression: str, /, *, lookupNamespaceURI: Callable[[str | None], Any] | Callable[[], Any] = ...
    ) -> Any: ...
    @overload
    def evaluate(
        self, expression: str, contextNode: Node, resolver: Any = ..., type: float = ..., result: Any = ..., /
    ) -> Any: ...
    @overload
    def evaluate(
        self,
        expression: str,
        contextNode: Node,
        /,
        *,
        lookupNamespaceURI: Callable[[str | None], Any] | Callable[[], Any] = ...,
    ) -> Any: ...

class DocumentFragment(Node):
    def __init__(self) -> None: ...
    @property
    def ownerDocument(self) -> Document: ...
    def getElementById(self, elementId: str, /) -> HTMLElement | None: ...
    @property
    def textContent(self) -> str: ...
    @textContent.setter
    def textContent(self, value: str | None) -> None: ...
    @property
    def childElementCount(self) -> int: ...
    @property
    def children(self) -> ElementList[HTMLElement]: ...
    @property
    def firstElementChild(self) -> HTMLElement | None: ...
    @property
    def lastElementChild(self) -> HTMLElement | None: ...
    def append(self, *nodes: Node | str) -> None: ...
    def prepend(self, *nodes: Node | str) -> None: ...
    def querySelector(self, selectors: str, /) -> HTMLElement | None: ...
    def querySelectorAll(self, selectors: str, /) -> ElementList[HTMLElement]: ...
    def replaceChildren(self, *nodes: Node | str) -> None: ...

class DragEvent(MouseEvent):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        dataTransfer: DataTransfer | None = ...,
        button: float = ...,
        buttons: float = ...,
        clientX: float = ...,
        clientY: float = ...,
        movementX: float = ...,
        movementY: float = ...,
        relatedTarget: EventTarget | None = ...,
        screenX: float = ...,
        screenY: float = ...,
        altKey: bool = ...,
        ctrlKey: bool = ...,
        metaKey: bool = ...,
        modifierAltGraph: bool = ...,
        modifierCapsLock: bool = ...,
        modifierFn: bool = ...,
        modifierFnLock: bool = ...,
        modifierHyper: bool = ...,
        modifierNumLock: bool = ...,
        modifierScrollLock: bool = ...,
        modifierSuper: bool = ...,
        modifierSymbol: bool = ...,
        modifierSymbolLock: bool = ...,
        shiftKey: bool = ...,
        detail: float = ...,
        view: Window | None = ...,
        which: float = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def dataTransfer(self) -> DataTransfer | None: ...

class DynamicsCompressorNode(AudioNode):
    @overload
    def __init__(self, context: BaseAudioContext, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        context: BaseAudioContext,
        /,
        *,
        attack: float = ...,
        knee: float = ...,
        ratio: float = ...,
        release: float = ...,
        threshold: float = ...,
        channelCount: float = ...,
        channelCountMode: Literal["clamped-max", "explicit", "max"] = ...,
        channelInterpretation: Literal["discrete", "speakers"] = ...,
    ) -> None: ...
    @property
    def attack(self) -> AudioParam: ...
    @property
    def knee(self) -> AudioParam: ...
    @property
    def ratio(self) -> AudioParam: ...
    @property
    def reduction(self) -> float: ...
    @property
    def release(self) -> AudioParam: ...
    @property
    def threshold(self) -> AudioParam: ...

class Element(Node):
    def __init__(self) -> None: ...
    @property
    def attributes(self) -> Any: ...
    @property
    def classList(self) -> DOMTokenList: ...
    @classList.setter
    def classList(self, value: str) -> None: ...
    className: str
    @property
    def clientHeight(self) -> int: ...
    @property
    def clientLeft(self) -> float: ...
    @property
    def clientTop(self) -> float: ...
    @property
    def clientWidth(self) -> int: ...
    @property
    def currentCSSZoom(self) -> float: ...
    id: str
    innerHTML: str
    @property
    def localName(self) -> str: ...
    @property
    def namespaceURI(self) -> str | None: ...
    onfullscreenchange: Callable[[Event], object] | None
    onfullscreenerror: Callable[[Event], object] | None
    outerHTML: str
    @property
    def ownerDocument(self) -> Document: ...
    @property
    def part(self) -> DOMTokenList: ...
    @part.setter
    def part(self, value: str) -> None: ...
    @property
    def prefix(self) -> str | None: ...
    @property
    def scrollHeight(self) -> int: ...
    scrollLeft: float
    scrollTop: float
    @property
    def scrollWidth(self) -> int: ...
    @property
    def shadowRoot(self) -> ShadowRoot | None: ...
    slot: str
    @property
    def tagName(self) -> str: ...
    @overload
    def attachShadow(self, init: Any, /) -> ShadowRoot: ...
    @overload
    def attachShadow(
        self,
        *,
        clonable: bool = ...,
        customElementRegistry: Any = ...,
        delegatesFocus: bool = ...,
        mode: Literal["closed", "open"],
        serializable: bool = ...,
        slotAssignment: Literal["manual", "named"] = ...,
    ) -> ShadowRoot: ...
    @overload
    def checkVisibility(self, options: Any = ..., /) -> bool: ...
    @overload
    def checkVisibility(
        self,
        *,
        checkOpacity: bool = ...,
        checkVisibilityCSS: bool = ...,
        contentVisibilityAuto: bool = ...,
        opacityProperty: bool = ...,
        visibilityProperty: bool = ...,
    ) -> bool: ...
    def closest(self, selectors: str, /) -> HTMLElement | None: ...
    def computedStyleMap(self) -> Any: ...
    def getAttribute(self, qualifiedName: str, /) -> str | None: ...
    def getAttributeNS(self, namespace: str | None, localName: str, /) -> str | None: ...
    def getAttributeNames(self) -> list[str]: ...
    def getAttributeNode(self, qualifiedName: str, /) -> Any: ...
    def getAttributeNodeNS(self, namespace: str | None, localName: str, /) -> Any: ...
    def getBoundingClientRect(self) -> DOMRect: ...
    def getClientRects(self) -> Any: ...
    def getElementsByClassName(self, classNames: str, /) -> ElementList[HTMLElement]: ...
    def getElementsByTagName(self, qualifiedName: str, /) -> ElementList[HTMLElement]: ...
    @overload
    def getElementsByTagNameNS(
        self, namespaceURI: Literal["http://www.w3.org/1999/xhtml"], localName: str, /
    ) -> ElementList[HTMLElement]: ...
    @overload
    def getElementsByTagNameNS(
        self, namespaceURI: Literal["http://www.w3.org/2000/svg"], localName: str, /
    ) -> ElementList[Any]: ...
    @overload
    def getElementsByTagNameNS(
        self, namespaceURI: Literal["http://www.w3.org/1998/Math/MathML"], localName: str, /
    ) -> ElementList[Any]: ...
    @overload
    def getElementsByTagNameNS(self, namespace: str | None, localName: str, /) -> ElementList[HTMLElement]: ...
    @overload
    def getHTML(self, options: Any = ..., /) -> str: ...
    @overload
    def getHTML(self, *, serializableShadowRoots: bool = ..., shadowRoots: Sequence[ShadowRoot] = ...) -> str: ...
    def hasAttribute(self, qualifiedName: str, /) -> bool: ...
    def hasAttributeNS(self, namespace: str | None, localName: str, /) -> bool: ...
    def hasAttributes(self) -> bool: ...
    def hasPointerCapture(self, pointerId: float, /) -> bool: ...
    def insertAdjacentElement(
        self, where: Literal["afterbegin", "afterend", "beforebegin", "beforeend"], element: Element, /
    ) -> HTMLElement | None: ...
    def insertAdjacentHTML(
        self, position: Literal["afterbegin", "afterend", "beforebegin", "beforeend"], string: str, /
    ) -> None: ...
    def insertAdjacentText(
        self, where: Literal["afterbegin", "afterend", "beforebegin", "beforeend"], data: str, /
    ) -> None: ...
    def matches(self, selectors: str, /) -> bool: ...
    def releasePointerCapture(self, pointerId: float, /) -> None: ...
    def removeAttribute(self, qualifiedName: str, /) -> None: ...
    def removeAttributeNS(self, namespace: str | None, localName: str, /) -> None: ...
    def removeAttributeNode(self, attr: Any, /) -> Any: ...
    @overload
    def requestFullscreen(self, options: Any = ..., /) -> Promise[None]: ...
    @overload
    def requestFullscreen(self, *, navigationUI: Literal["auto", "hide", "show"] = ...) -> Promise[None]: ...
    def requestPointerLock(self, *, unadjustedMovement: bool = ...) -> Promise[None] | None: ...
    @overload
    def scroll(self, options: Any = ..., /) -> None: ...
    @overload
    def scroll(
        self, *, left: float = ..., top: float = ..., behavior: Literal["auto", "instant", "smooth"] = ...
    ) -> None: ...
    @overload
    def scroll(self, x: float, y: float, /) -> None: ...
    @overload
    def scrollBy(self, options: Any = ..., /) -> None: ...
    @overload
    def scrollBy(
        self, *, left: float = ..., top: float = ..., behavior: Literal["auto", "instant", "smooth"] = ...
    ) -> None: ...
    @overload
    def scrollBy(self, x: float, y: float, /) -> None: ...
    @overload
    def scrollIntoView(self, arg: Any = ..., /) -> None: ...
    @overload
    def scrollIntoView(
        self,
        *,
        block: Literal["center", "end", "nearest", "start"] = ...,
        inline: Literal["center", "end", "nearest", "start"] = ...,
        behavior: Literal["auto", "instant", "smooth"] = ...,
    ) -> None: ...
    @overload
    def scrollTo(self, options: Any = ..., /) -> None: ...
    @overload
    def scrollTo(
        self, *, left: float = ..., top: float = ..., behavior: Literal["auto", "instant", "smooth"] = ...
    ) -> None: ...
    @overload
    def scrollTo(self, x: float, y: float, /) -> None: ...
    def setAttribute(self, qualifiedName: str, value: str, /) -> None: ...
    def setAttributeNS(self, namespace: str | None, qualifiedName: str, value: str, /) -> None: ...
    def setAttributeNode(self, attr: Any, /) -> Any: ...
    def setAttributeNodeNS(self, attr: Any, /) -> Any: ...
    def setHTMLUnsafe(self, html: str, /) -> None: ...
    def setPointerCapture(self, pointerId: float, /) -> None: ...
    def toggleAttribute(self, qualifiedName: str, force: bool = ..., /) -> bool: ...
    @property
    def textContent(self) -> str: ...
    @textContent.setter
    def textContent(self, value: str | None) -> None: ...
    ariaAtomic: str | None
    ariaAutoComplete: str | None
    ariaBrailleLabel: str | None
    ariaBrailleRoleDescription: str | None
    ariaBusy: str | None
    ariaChecked: str | None
    ariaColCount: str | None
    ariaColIndex: str | None
    ariaColIndexText: str | None
    ariaColSpan: str | None
    ariaCurrent: str | None
    ariaDescription: str | None
    ariaDisabled: str | None
    ariaExpanded: str | None
    ariaHasPopup: str | None
    ariaHidden: str | None
    ariaInvalid: str | None
    ariaKeyShortcuts: str | None
    ariaLabel: str | None
    ariaLevel: str | None
    ariaLive: str | None
    ariaModal: str | None
    ariaMultiLine: str | None
    ariaMultiSelectable: str | None
    ariaOrientation: str | None
    ariaPlaceholder: str | None
    ariaPosInSet: str | None
    ariaPressed: str | None
    ariaReadOnly: str | None
    ariaRelevant: str | None
    ariaRequired: str | None
    ariaRoleDescription: str | None
    ariaRowCount: str | None
    ariaRowIndex: str | None
    ariaRowIndexText: str | None
    ariaRowSpan: str | None
    ariaSelected: str | None
    ariaSetSize: str | None
    ariaSort: str | None
    ariaValueMax: str | None
    ariaValueMin: str | None
    ariaValueNow: str | None
    ariaValueText: str | None
    role: str | None
    @overload
    def animate(self, keyframes: Any, options: Any = ..., /) -> Animation: ...
    @overload
    def animate(
        self,
        *,
        composite: Sequence[Literal["accumulate", "add", "auto", "replace"]]
        | Literal["accumulate", "add", "auto", "replace"] = ...,
        easing: Sequence[str] | str = ...,
        offset: Sequence[float | None] | float = ...,
        **_more: Any,
    ) -> Animation: ...
    @overload
    def animate(
        self,
        keyframes: Any,
        /,
        *,
        id: str = ...,
        timeline: Any = ...,
        composite: Literal["accumulate", "add", "replace"] = ...,
        iterationComposite: Literal["accumulate", "replace"] = ...,
        pseudoElement: str | None = ...,
        delay: float = ...,
        direction: Literal["alternate-reverse", "alternate", "normal", "reverse"] = ...,
        duration: Any = ...,
        easing: str = ...,
        endDelay: float = ...,
        fill: Literal["auto", "backwards", "both", "forwards", "none"] = ...,
        iterationStart: float = ...,
        iterations: float = ...,
        playbackRate: float = ...,
    ) -> Animation: ...
    @overload
    def getAnimations(self, options: Any = ..., /) -> list[Animation]: ...
    @overload
    def getAnimations(self, *, subtree: bool = ...) -> list[Animation]: ...
    def after(self, *nodes: Node | str) -> None: ...
    def before(self, *nodes: Node | str) -> None: ...
    def remove(self) -> None: ...
    def replaceWith(self, *nodes: Node | str) -> None: ...
    @property
    def nextElementSibling(self) -> HTMLElement | None: ...
    @property
    def previousElementSibling(self) -> HTMLElement | None: ...
    @property
    def childElementCount(self) -> int: ...
    @property
    def children(self) -> ElementList[HTMLElement]: ...
    @property
    def firstElementChild(self) -> HTMLElement | None: ...
    @property
    def lastElementChild(self) -> HTMLElement | None: ...
    def append(self, *nodes: Node | str) -> None: ...
    def prepend(self, *nodes: Node | str) -> None: ...
    def querySelector(self, selectors: str, /) -> HTMLElement | None: ...
    def querySelectorAll(self, selectors: str, /) -> ElementList[HTMLElement]: ...
    def replaceChildren(self, *nodes: Node | str) -> None: ...
    @property
    def assignedSlot(self) -> Any: ...
    @property
    def style(self) -> CSSStyleDeclaration: ...
    @property
    def dataset(self) -> Record[str]: ...
    def cloneNode(self, deep: bool = ..., /) -> HTMLElement: ...

class ErrorEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        colno: float = ...,
        error: Any = ...,
        filename: str = ...,
        lineno: float = ...,
        message: str = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def colno(self) -> int: ...
    @property
    def error(self) -> Any: ...
    @property
    def filename(self) -> str: ...
    @property
    def lineno(self) -> int: ...
    @property
    def message(self) -> str: ...

class Event:
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(self, type: str, /, *, bubbles: bool = ..., cancelable: bool = ..., composed: bool = ...) -> None: ...
    NONE: ClassVar[Literal[0]]
    CAPTURING_PHASE: ClassVar[Literal[1]]
    AT_TARGET: ClassVar[Literal[2]]
    BUBBLING_PHASE: ClassVar[Literal[3]]
    @property
    def bubbles(self) -> bool: ...
    @property
    def cancelable(self) -> bool: ...
    @property
    def composed(self) -> bool: ...
    @property
    def currentTarget(self) -> EventTarget: ...
    @property
    def defaultPrevented(self) -> bool: ...
    @property
    def eventPhase(self) -> float: ...
    @property
    def isTrusted(self) -> bool: ...
    @property
    def target(self) -> EventTarget: ...
    @property
    def timeStamp(self) -> float: ...
    @property
    def type(self) -> str: ...
    def composedPath(self) -> list[EventTarget]: ...
    def preventDefault(self) -> None: ...
    def stopImmediatePropagation(self) -> None: ...
    def stopPropagation(self) -> None: ...

class EventSource(EventTarget):
    @overload
    def __init__(self, url: URL | str, eventSourceInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(self, url: URL | str, /, *, withCredentials: bool = ...) -> None: ...
    CONNECTING: ClassVar[Literal[0]]
    OPEN: ClassVar[Literal[1]]
    CLOSED: ClassVar[Literal[2]]
    onerror: Callable[[Event], object] | None
    onmessage: Callable[[MessageEvent], object] | None
    onopen: Callable[[Event], object] | None
    @property
    def readyState(self) -> int: ...
    @property
    def url(self) -> str: ...
    @property
    def withCredentials(self) -> bool: ...
    def close(self) -> None: ...

class EventTarget:
    def __init__(self) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal[
            "DOMContentLoaded",
            "afterprint",
            "beforematch",
            "beforeprint",
            "bufferedamountlow",
            "canplay",
            "canplaythrough",
            "closing",
            "connectionstatechange",
            "contextlost",
            "contextrestored",
            "cuechange",
            "devicechange",
            "durationchange",
            "emptied",
            "ended",
            "fullscreenchange",
            "fullscreenerror",
            "iceconnectionstatechange",
            "icegatheringstatechange",
            "input",
            "invalid",
            "languagechange",
            "loadeddata",
            "loadedmetadata",
            "mute",
            "negotiationneeded",
            "offline",
            "online",
            "open",
            "orientationchange",
            "play",
            "playing",
            "pointerlockchange",
            "pointerlockerror",
            "pointerrawupdate",
            "ratechange",
            "readystatechange",
            "release",
            "reset",
            "resourcetimingbufferfull",
            "scroll",
            "scrollend",
            "seeked",
            "seeking",
            "select",
            "selectionchange",
            "selectstart",
            "show",
            "signalingstatechange",
            "slotchange",
            "stalled",
            "statechange",
            "stop",
            "suspend",
            "timeupdate",
            "unload",
            "unmute",
            "visibilitychange",
            "voiceschanged",
            "volumechange",
            "waiting",
            "waitingforkey",
            "webglcontextlost",
            "webglcontextrestored",
        ],
        listener: Callable[[Event], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["devicemotion"],
        listener: Callable[[DeviceMotionEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["deviceorientation", "deviceorientationabsolute"],
        listener: Callable[[DeviceOrientationEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["gamepadconnected", "gamepaddisconnected"],
        listener: Callable[[GamepadEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal[
            "abort",
            "addtrack",
            "beforetoggle",
            "beforeunload",
            "boundary",
            "cancel",
            "change",
            "click",
            "close",
            "complete",
            "compositionend",
            "compositionstart",
            "compositionupdate",
            "encrypted",
            "end",
            "enterpictureinpicture",
            "error",
            "finish",
            "formdata",
            "hashchange",
            "icecandidateerror",
            "leavepictureinpicture",
            "load",
            "loading",
            "loadingdone",
            "loadingerror",
            "loadstart",
            "mark",
            "pagehide",
            "pagereveal",
            "pageshow",
            "pageswap",
            "pause",
            "popstate",
            "rejectionhandled",
            "remove",
            "removetrack",
            "resize",
            "resume",
            "securitypolicyviolation",
            "start",
            "toggle",
            "track",
            "unhandledrejection",
        ],
        listener: Callable[[Any], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["animationcancel", "animationend", "animationiteration", "animationstart"],
        listener: Callable[[AnimationEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal[
            "auxclick",
            "contextmenu",
            "gotpointercapture",
            "lostpointercapture",
            "pointercancel",
            "pointerdown",
            "pointerenter",
            "pointerleave",
            "pointermove",
            "pointerout",
            "pointerover",
            "pointerup",
        ],
        listener: Callable[[PointerEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["beforeinput"],
        listener: Callable[[InputEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["blur", "focus", "focusin", "focusout"],
        listener: Callable[[FocusEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["copy", "cut", "paste"],
        listener: Callable[[ClipboardEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal[
            "dblclick", "mousedown", "mouseenter", "mouseleave", "mousemove", "mouseout", "mouseover", "mouseup"
        ],
        listener: Callable[[MouseEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["drag", "dragend", "dragenter", "dragleave", "dragover", "dragstart", "drop"],
        listener: Callable[[DragEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["keydown", "keypress", "keyup"],
        listener: Callable[[KeyboardEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["loadend", "progress"],
        listener: Callable[[ProgressEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["submit"],
        listener: Callable[[SubmitEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["touchcancel", "touchend", "touchmove", "touchstart"],
        listener: Callable[[TouchEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["transitioncancel", "transitionend", "transitionrun", "transitionstart"],
        listener: Callable[[TransitionEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["wheel"],
        listener: Callable[[WheelEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["message", "messageerror"],
        listener: Callable[[MessageEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["storage"],
        listener: Callable[[StorageEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["dataavailable"],
        listener: Callable[[BlobEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["datachannel"],
        listener: Callable[[RTCDataChannelEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    @overload
    def addEventListener(
        self,
        type: Literal["icecandidate"],
        listener: Callable[[RTCPeerConnectionIceEvent], object],
        /,
        *,
        capture: bool = ...,
        once: bool = ...,
        passive: bool = ...,
        signal: AbortSignal = ...,
    ) -> None: ...
    def dispatchEvent(self, event: Event, /) -> bool: ...
    def removeEventListener(self, type: str, listener: Callable[[Any], object], /, *, capture: bool = ...) -> None: ...

class File(Blob):
    @overload
    def __init__(self, fileBits: Sequence[Any], fileName: str, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        fileBits: Sequence[Any],
        fileName: str,
        /,
        *,
        lastModified: float = ...,
        endings: Literal["native", "transparent"] = ...,
        type: str = ...,
    ) -> None: ...
    @property
    def lastModified(self) -> float: ...
    @property
    def name(self) -> str: ...

class FileList:
    def __init__(self) -> None: ...
    @property
    def length(self) -> int: ...
    def item(self, index: float, /) -> File | None: ...
    def __iter__(self) -> Iterator[File]: ...
    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> File: ...

class FileReader(EventTarget):
    def __init__(self) -> None: ...
    EMPTY: ClassVar[Literal[0]]
    LOADING: ClassVar[Literal[1]]
    DONE: ClassVar[Literal[2]]
    @property
    def error(self) -> DOMException | None: ...
    onabort: Callable[[ProgressEvent], object] | None
    onerror: Callable[[ProgressEvent], object] | None
    onload: Callable[[ProgressEvent], object] | None
    onloadend: Callable[[ProgressEvent], object] | None
    onloadstart: Callable[[ProgressEvent], object] | None
    onprogress: Callable[[ProgressEvent], object] | None
    @property
    def readyState(self) -> Literal[0, 1, 2]: ...
    @property
    def result(self) -> ArrayBuffer | str | None: ...
    def abort(self) -> None: ...
    def readAsArrayBuffer(self, blob: Blob, /) -> None: ...
    def readAsDataURL(self, blob: Blob, /) -> None: ...
    def readAsText(self, blob: Blob, encoding: str = ..., /) -> None: ...

class FocusEvent(UIEvent):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        relatedTarget: EventTarget | None = ...,
        detail: float = ...,
        view: Window | None = ...,
        which: float = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def relatedTarget(self) -> EventTarget | None: ...

class FontFace:
    @overload
    def __init__(self, family: str, source: Any, descriptors: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        family: str,
        source: Any,
        /,
        *,
        ascentOverride: str = ...,
        descentOverride: str = ...,
        display: Literal["auto", "block", "fallback", "optional", "swap"] = ...,
        featureSettings: str = ...,
        lineGapOverride: str = ...,
        stretch: str = ...,
        style: str = ...,
        unicodeRange: str = ...,
        weight: str = ...,
    ) -> None: ...
    ascentOverride: str
    descentOverride: str
    display: Literal["auto", "block", "fallback", "optional", "swap"]
    family: str
    featureSettings: str
    lineGapOverride: str
    @property
    def loaded(self) -> Promise[FontFace]: ...
    @property
    def status(self) -> Literal["error", "loaded", "loading", "unloaded"]: ...
    stretch: str
    style: str
    unicodeRange: str
    weight: str
    def load(self) -> Promise[FontFace]: ...

class FontFaceSet(EventTarget):
    def __init__(self) -> None: ...
    onloading: Callable[[Any], object] | None
    onloadingdone: Callable[[Any], object] | None
    onloadingerror: Callable[[Any], object] | None
    @property
    def ready(self) -> Promise[FontFaceSet]: ...
    @property
    def status(self) -> Literal["loaded", "loading"]: ...
    def check(self, font: str, text: str = ..., /) -> bool: ...
    def load(self, font: str, text: str = ..., /) -> Promise[list[FontFace]]: ...
    def forEach(
        self,
        callbackfn: Callable[[FontFace, FontFace, FontFaceSet], Any]
        | Callable[[FontFace, FontFace], Any]
        | Callable[[FontFace], Any]
        | Callable[[], Any],
        thisArg: Any = ...,
        /,
    ) -> None: ...
    def add(self, value: FontFace, /) -> Self: ...
    def clear(self) -> None: ...
    def delete(self, value: FontFace, /) -> bool: ...
    def has(self, value: FontFace, /) -> bool: ...
    @property
    def size(self) -> int: ...
    def entries(self) -> Any: ...
    def keys(self) -> Any: ...
    def values(self) -> Any: ...
    def __iter__(self) -> Iterator[FontFace]: ...

class FormData:
    def __init__(self, form: HTMLFormElement = ..., submitter: HTMLElement | None = ..., /) -> None: ...
    @overload
    def append(self, name: str, value: Blob | str, /) -> None: ...
    @overload
    def append(self, name: str, value: str, /) -> None: ...
    @overload
    def append(self, name: str, blobValue: Blob, filename: str = ..., /) -> None: ...
    def delete(self, name: str, /) -> None: ...
    def get(self, name: str, /) -> File | str | None: ...
    def getAll(self, name: str, /) -> list[File | str]: ...
    def has(self, name: str, /) -> bool: ...
    @overload
    def set(self, name: str, value: Blob | str, /) -> None: ...
    @overload
    def set(self, name: str, value: str, /) -> None: ...
    @overload
    def set(self, name: str, blobValue: Blob, filename: str = ..., /) -> None: ...
    def forEach(
        self,
        callbackfn: Callable[[File | str, str, FormData], Any]
        | Callable[[File | str, str], Any]
        | Callable[[File | str], Any]
        | Callable[[], Any],
        thisArg: Any = ...,
        /,
    ) -> None: ...
    def entries(self) -> Any: ...
    def keys(self) -> Any: ...
    def values(self) -> Any: ...
    def __iter__(self) -> Iterator[list[Any]]: ...

class GainNode(AudioNode):
    @overload
    def __init__(self, context: BaseAudioContext, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        context: BaseAudioContext,
        /,
        *,
        gain: float = ...,
        channelCount: float = ...,
        channelCountMode: Literal["clamped-max", "explicit", "max"] = ...,
        channelInterpretation: Literal["discrete", "speakers"] = ...,
    ) -> None: ...
    @property
    def gain(self) -> AudioParam: ...

class Gamepad:
    def __init__(self) -> None: ...
    @property
    def axes(self) -> list[float]: ...
    @property
    def buttons(self) -> list[GamepadButton]: ...
    @property
    def connected(self) -> bool: ...
    @property
    def id(self) -> str: ...
    @property
    def index(self) -> int: ...
    @property
    def mapping(self) -> Literal["", "standard", "xr-standard"]: ...
    @property
    def timestamp(self) -> float: ...
    @property
    def vibrationActuator(self) -> GamepadHapticActuator: ...

class GamepadButton:
    def __init__(self) -> None: ...
    @property
    def pressed(self) -> bool: ...
    @property
    def touched(self) -> bool: ...
    @property
    def value(self) -> float: ...

class GamepadEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any, /) -> None: ...
    @overload
    def __init__(
        self, type: str, /, *, gamepad: Gamepad, bubbles: bool = ..., cancelable: bool = ..., composed: bool = ...
    ) -> None: ...
    @property
    def gamepad(self) -> Gamepad: ...

class GamepadHapticActuator:
    def __init__(self) -> None: ...
    @overload
    def playEffect(
        self, type: Literal["dual-rumble", "trigger-rumble"], params: Any = ..., /
    ) -> Promise[Literal["complete", "preempted"]]: ...
    @overload
    def playEffect(
        self,
        type: Literal["dual-rumble", "trigger-rumble"],
        /,
        *,
        duration: float = ...,
        leftTrigger: float = ...,
        rightTrigger: float = ...,
        startDelay: float = ...,
        strongMagnitude: float = ...,
        weakMagnitude: float = ...,
    ) -> Promise[Literal["complete", "preempted"]]: ...
    def reset(self) -> Promise[Literal["complete", "preempted"]]: ...

class Geolocation:
    def __init__(self) -> None: ...
    def clearWatch(self, watchId: float, /) -> None: ...
    @overload
    def getCurrentPosition(
        self,
        successCallback: Callable[[GeolocationPosition], Any] | Callable[[], Any],
        errorCallback: Callable[[Any], Any] | Callable[[], Any] | None = ...,
        options: Any = ...,
        /,
    ) -> None: ...
    @overload
    def getCurrentPosition(
        self,
        successCallback: Callable[[GeolocationPosition], Any] | Callable[[], Any],
        errorCallback: Callable[[Any], Any] | Callable[[], Any] | None = ...,
        /,
        *,
        enableHighAccuracy: bool = ...,
        maximumAge: float = ...,
        timeout: float = ...,
    ) -> None: ...
    @overload
    def watchPosition(
        self,
        successCallback: Callable[[GeolocationPosition], Any] | Callable[[], Any],
        errorCallback: Callable[[Any], Any] | Callable[[], Any] | None = ...,
        options: Any = ...,
        /,
    ) -> float: ...
    @overload
    def watchPosition(
        self,
        successCallback: Callable[[GeolocationPosition], Any] | Callable[[], Any],
        errorCallback: Callable[[Any], Any] | Callable[[], Any] | None = ...,
        /,
        *,
        enableHighAccuracy: bool = ...,
        maximumAge: float = ...,
        timeout: float = ...,
    ) -> float: ...

class GeolocationCoordinates:
    def __init__(self) -> None: ...
    @property
    def accuracy(self) -> float: ...
    @property
    def altitude(self) -> float | None: ...
    @property
    def altitudeAccuracy(self) -> float | None: ...
    @property
    def heading(self) -> float | None: ...
    @property
    def latitude(self) -> float: ...
    @property
    def longitude(self) -> float: ...
    @property
    def speed(self) -> float | None: ...
    def toJSON(self) -> Any: ...

class GeolocationPosition:
    def __init__(self) -> None: ...
    @property
    def coords(self) -> GeolocationCoordinates: ...
    @property
    def timestamp(self) -> float: ...
    def toJSON(self) -> Any: ...

class HTMLAnchorElement(HTMLElement):
    def __init__(self) -> None: ...
    download: str
    hreflang: str
    ping: str
    referrerPolicy: str
    rel: str
    @property
    def relList(self) -> DOMTokenList: ...
    @relList.setter
    def relList(self, value: str) -> None: ...
    target: str
    text: str
    type: str
    hash: str
    host: str
    hostname: str
    href: str
    @property
    def origin(self) -> str: ...
    password: str
    pathname: str
    port: str
    protocol: str
    search: str
    username: str

class HTMLAudioElement(HTMLMediaElement):
    def __init__(self) -> None: ...

class HTMLButtonElement(HTMLElement):
    def __init__(self) -> None: ...
    disabled: bool
    @property
    def form(self) -> HTMLFormElement | None: ...
    formAction: str
    formEnctype: str
    formMethod: str
    formNoValidate: bool
    formTarget: str
    @property
    def labels(self) -> ElementList[HTMLLabelElement]: ...
    name: str
    type: Literal["button", "reset", "submit"]
    @property
    def validationMessage(self) -> str: ...
    @property
    def validity(self) -> Any: ...
    value: str
    @property
    def willValidate(self) -> bool: ...
    def checkValidity(self) -> bool: ...
    def reportValidity(self) -> bool: ...
    def setCustomValidity(self, error: str, /) -> None: ...
    popoverTargetAction: str
    @property
    def popoverTargetElement(self) -> HTMLElement | None: ...
    @popoverTargetElement.setter
    def popoverTargetElement(self, value: Element | None) -> None: ...

class HTMLCanvasElement(HTMLElement):
    def __init__(self) -> None: ...
    @property
    def height(self) -> int: ...
    @height.setter
    def height(self, value: float) -> None: ...
    @property
    def width(self) -> int: ...
    @width.setter
    def width(self, value: float) -> None: ...
    def captureStream(self, frameRequestRate: float = ..., /) -> MediaStream: ...
    @overload
    def getContext(
        self, kind: Literal["2d"], /, *, alpha: bool = ..., willReadFrequently: bool = ...
    ) -> CanvasRenderingContext2D: ...
    @overload
    def getContext(self, kind: str, options: Any = ..., /) -> Any: ...
    def toBlob(
        self, callback: Callable[[Blob | None], Any] | Callable[[], Any], type: str = ..., quality: float = ..., /
    ) -> None: ...
    def toDataURL(self, type: str = ..., quality: float = ..., /) -> str: ...
    def transferControlToOffscreen(self) -> OffscreenCanvas: ...

class HTMLDetailsElement(HTMLElement):
    def __init__(self) -> None: ...
    name: str
    open: bool

class HTMLDialogElement(HTMLElement):
    def __init__(self) -> None: ...
    open: bool
    returnValue: str
    def close(self, returnValue: str = ..., /) -> None: ...
    def requestClose(self, returnValue: str = ..., /) -> None: ...
    def show(self) -> None: ...
    def showModal(self) -> None: ...

class HTMLDivElement(HTMLElement):
    def __init__(self) -> None: ...

class HTMLElement(Element):
    def __init__(self) -> None: ...
    accessKey: str
    @property
    def accessKeyLabel(self) -> str: ...
    autocapitalize: str
    autocorrect: bool
    dir: str
    draggable: bool
    hidden: bool
    inert: bool
    innerText: str
    lang: str
    @property
    def offsetHeight(self) -> int: ...
    @property
    def offsetLeft(self) -> float: ...
    @property
    def offsetParent(self) -> HTMLElement | None: ...
    @property
    def offsetTop(self) -> float: ...
    @property
    def offsetWidth(self) -> int: ...
    outerText: str
    popover: str | None
    spellcheck: bool
    title: str
    translate: bool
    writingSuggestions: str
    def attachInternals(self) -> Any: ...
    def click(self) -> None: ...
    def hidePopover(self) -> None: ...
    def showPopover(self) -> None: ...
    def togglePopover(self, options: bool = ..., /) -> bool: ...
    @property
    def attributeStyleMap(self) -> Any: ...
    contentEditable: str
    enterKeyHint: str
    inputMode: str
    @property
    def isContentEditable(self) -> bool: ...
    onabort: Callable[[UIEvent], object] | None
    onanimationcancel: Callable[[AnimationEvent], object] | None
    onanimationend: Callable[[AnimationEvent], object] | None
    onanimationiteration: Callable[[AnimationEvent], object] | None
    onanimationstart: Callable[[AnimationEvent], object] | None
    onauxclick: Callable[[PointerEvent], object] | None
    onbeforeinput: Callable[[InputEvent], object] | None
    onbeforematch: Callable[[Event], object] | None
    onbeforetoggle: Callable[[Any], object] | None
    onblur: Callable[[FocusEvent], object] | None
    oncancel: Callable[[Event], object] | None
    oncanplay: Callable[[Event], object] | None
    oncanplaythrough: Callable[[Event], object] | None
    onchange: Callable[[Event], object] | None
    onclick: Callable[[PointerEvent], object] | None
    onclose: Callable[[Event], object] | None
    oncontextlost: Callable[[Event], object] | None
    oncontextmenu: Callable[[PointerEvent], object] | None
    oncontextrestored: Callable[[Event], object] | None
    oncopy: Callable[[ClipboardEvent], object] | None
    oncuechange: Callable[[Event], object] | None
    oncut: Callable[[ClipboardEvent], object] | None
    ondblclick: Callable[[MouseEvent], object] | None
    ondrag: Callable[[DragEvent], object] | None
    ondragend: Callable[[DragEvent], object] | None
    ondragenter: Callable[[DragEvent], object] | None
    ondragleave: Callable[[DragEvent], object] | None
    ondragover: Callable[[DragEvent], object] | None
    ondragstart: Callable[[DragEvent], object] | None
    ondrop: Callable[[DragEvent], object] | None
    ondurationchange: Callable[[Event], object] | None
    onemptied: Callable[[Event], object] | None
    onended: Callable[[Event], object] | None
    onerror: Callable[[Event | str], object] | None
    onfocus: Callable[[FocusEvent], object] | None
    onformdata: Callable[[Any], object] | None
    ongotpointercapture: Callable[[PointerEvent], object] | None
    oninput: Callable[[Event], object] | None
    oninvalid: Callable[[Event], object] | None
    onkeydown: Callable[[KeyboardEvent], object] | None
    onkeyup: Callable[[KeyboardEvent], object] | None
    onload: Callable[[Event], object] | None
    onloadeddata: Callable[[Event], object] | None
    onloadedmetadata: Callable[[Event], object] | None
    onloadstart: Callable[[Event], object] | None
    onlostpointercapture: Callable[[PointerEvent], object] | None
    onmousedown: Callable[[MouseEvent], object] | None
    onmouseenter: Callable[[MouseEvent], object] | None
    onmouseleave: Callable[[MouseEvent], object] | None
    onmousemove: Callable[[MouseEvent], object] | None
    onmouseout: Callable[[MouseEvent], object] | None
    onmouseover: Callable[[MouseEvent], object] | None
    onmouseup: Callable[[MouseEvent], object] | None
    onpaste: Callable[[ClipboardEvent], object] | None
    onpause: Callable[[Event], object] | None
    onplay: Callable[[Event], object] | None
    onplaying: Callable[[Event], object] | None
    onpointercancel: Callable[[PointerEvent], object] | None
    onpointerdown: Callable[[PointerEvent], object] | None
    onpointerenter: Callable[[PointerEvent], object] | None
    onpointerleave: Callable[[PointerEvent], object] | None
    onpointermove: Callable[[PointerEvent], object] | None
    onpointerout: Callable[[PointerEvent], object] | None
    onpointerover: Callable[[PointerEvent], object] | None
    onpointerrawupdate: Callable[[Event], object] | None
    onpointerup: Callable[[PointerEvent], object] | None
    onprogress: Callable[[ProgressEvent], object] | None
    onratechange: Callable[[Event], object] | None
    onreset: Callable[[Event], object] | None
    onresize: Callable[[UIEvent], object] | None
    onscroll: Callable[[Event], object] | None
    onscrollend: Callable[[Event], object] | None
    onsecuritypolicyviolation: Callable[[Any], object] | None
    onseeked: Callable[[Event], object] | None
    onseeking: Callable[[Event], object] | None
    onselect: Callable[[Event], object] | None
    onselectionchange: Callable[[Event], object] | None
    onselectstart: Callable[[Event], object] | None
    onslotchange: Callable[[Event], object] | None
    onstalled: Callable[[Event], object] | None
    onsubmit: Callable[[SubmitEvent], object] | None
    onsuspend: Callable[[Event], object] | None
    ontimeupdate: Callable[[Event], object] | None
    ontoggle: Callable[[Any], object] | None
    ontouchcancel: Callable[[TouchEvent], object] | None
    ontouchend: Callable[[TouchEvent], object] | None
    ontouchmove: Callable[[TouchEvent], object] | None
    ontouchstart: Callable[[TouchEvent], object] | None
    ontransitioncancel: Callable[[TransitionEvent], object] | None
    ontransitionend: Callable[[TransitionEvent], object] | None
    ontransitionrun: Callable[[TransitionEvent], object] | None
    ontransitionstart: Callable[[TransitionEvent], object] | None
    onvolumechange: Callable[[Event], object] | None
    onwaiting: Callable[[Event], object] | None
    onwheel: Callable[[WheelEvent], object] | None
    autofocus: bool
    nonce: str | None
    @property
    def tabIndex(self) -> int: ...
    @tabIndex.setter
    def tabIndex(self, value: float) -> None: ...
    def blur(self) -> None: ...
    @overload
    def focus(self, options: Any = ..., /) -> None: ...
    @overload
    def focus(self, *, preventScroll: bool = ...) -> None: ...

class HTMLFormElement(HTMLElement):
    def __init__(self) -> None: ...
    acceptCharset: str
    action: str
    autocomplete: Literal["", "off", "on"]
    @property
    def elements(self) -> Any: ...
    encoding: str
    enctype: str
    @property
    def length(self) -> int: ...
    method: str
    name: str
    noValidate: bool
    rel: str
    @property
    def relList(self) -> DOMTokenList: ...
    @relList.setter
    def relList(self, value: str) -> None: ...
    target: str
    def checkValidity(self) -> bool: ...
    def reportValidity(self) -> bool: ...
    def requestSubmit(self, submitter: HTMLElement | None = ..., /) -> None: ...
    def reset(self) -> None: ...
    def submit(self) -> None: ...
    def __iter__(self) -> Iterator[HTMLElement]: ...
    def __getattr__(self, name: str, /) -> Any: ...
    def __setattr__(self, name: str, value: Any, /) -> None: ...

class HTMLIFrameElement(HTMLElement):
    def __init__(self) -> None: ...
    allow: str
    allowFullscreen: bool
    @property
    def contentDocument(self) -> Document | None: ...
    @property
    def contentWindow(self) -> Window | None: ...
    height: str
    loading: Literal["eager", "lazy"]
    name: str
    referrerPolicy: Literal[
        "",
        "no-referrer-when-downgrade",
        "no-referrer",
        "origin-when-cross-origin",
        "origin",
        "same-origin",
        "strict-origin-when-cross-origin",
        "strict-origin",
        "unsafe-url",
    ]
    @property
    def sandbox(self) -> DOMTokenList: ...
    @sandbox.setter
    def sandbox(self, value: str) -> None: ...
    src: str
    srcdoc: str
    width: str
    def getSVGDocument(self) -> Document | None: ...

class HTMLImageElement(HTMLElement):
    def __init__(self) -> None: ...
    alt: str
    @property
    def complete(self) -> bool: ...
    crossOrigin: str | None
    @property
    def currentSrc(self) -> str: ...
    decoding: Literal["async", "auto", "sync"]
    fetchPriority: Literal["auto", "high", "low"]
    @property
    def height(self) -> int: ...
    @height.setter
    def height(self, value: float) -> None: ...
    isMap: bool
    loading: Literal["eager", "lazy"]
    @property
    def naturalHeight(self) -> int: ...
    @property
    def naturalWidth(self) -> int: ...
    referrerPolicy: str
    sizes: str
    src: str
    srcset: str
    useMap: str
    @property
    def width(self) -> int: ...
    @width.setter
    def width(self, value: float) -> None: ...
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    def decode(self) -> Promise[None]: ...

class HTMLInputElement(HTMLElement):
    def __init__(self) -> None: ...
    accept: str
    alt: str
    autocomplete: str
    capture: str
    checked: bool
    defaultChecked: bool
    defaultValue: str
    dirName: str
    disabled: bool
    files: FileList | None
    @property
    def form(self) -> HTMLFormElement | None: ...
    formAction: str
    formEnctype: str
    formMethod: str
    formNoValidate: bool
    formTarget: str
    @property
    def height(self) -> int: ...
    @height.setter
    def height(self, value: float) -> None: ...
    indeterminate: bool
    @property
    def labels(self) -> ElementList[HTMLLabelElement] | None: ...
    @property
    def list(self) -> Any: ...
    max: str
    @property
    def maxLength(self) -> int: ...
    @maxLength.setter
    def maxLength(self, value: float) -> None: ...
    min: str
    @property
    def minLength(self) -> int: ...
    @minLength.setter
    def minLength(self, value: float) -> None: ...
    multiple: bool
    name: str
    pattern: str
    placeholder: str
    readOnly: bool
    required: bool
    selectionDirection: Literal["backward", "forward", "none"] | None
    @property
    def selectionEnd(self) -> int | None: ...
    @selectionEnd.setter
    def selectionEnd(self, value: float | None) -> None: ...
    @property
    def selectionStart(self) -> int | None: ...
    @selectionStart.setter
    def selectionStart(self, value: float | None) -> None: ...
    @property
    def size(self) -> int: ...
    @size.setter
    def size(self, value: float) -> None: ...
    src: str
    step: str
    type: str
    @property
    def validationMessage(self) -> str: ...
    @property
    def validity(self) -> Any: ...
    value: str
    valueAsDate: Date | None
    valueAsNumber: float
    @property
    def width(self) -> int: ...
    @width.setter
    def width(self, value: float) -> None: ...
    @property
    def willValidate(self) -> bool: ...
    def checkValidity(self) -> bool: ...
    def reportValidity(self) -> bool: ...
    def select(self) -> None: ...
    def setCustomValidity(self, error: str, /) -> None: ...
    @overload
    def setRangeText(self, replacement: str, /) -> None: ...
    @overload
    def setRangeText(
        self,
        replacement: str,
        start: float,
        end: float,
        selectionMode: Literal["end", "preserve", "select", "start"] = ...,
        /,
    ) -> None: ...
    def setSelectionRange(
        self, start: float | None, end: float | None, direction: Literal["backward", "forward", "none"] = ..., /
    ) -> None: ...
    def showPicker(self) -> None: ...
    def stepDown(self, n: float = ..., /) -> None: ...
    def stepUp(self, n: float = ..., /) -> None: ...
    popoverTargetAction: str
    @property
    def popoverTargetElement(self) -> HTMLElement | None: ...
    @popoverTargetElement.setter
    def popoverTargetElement(self, value: Element | None) -> None: ...

class HTMLLabelElement(HTMLElement):
    def __init__(self) -> None: ...
    @property
    def control(self) -> HTMLElement | None: ...
    @property
    def form(self) -> HTMLFormElement | None: ...
    htmlFor: str

class HTMLMediaElement(HTMLElement):
    def __init__(self) -> None: ...
    NETWORK_EMPTY: ClassVar[Literal[0]]
    NETWORK_IDLE: ClassVar[Literal[1]]
    NETWORK_LOADING: ClassVar[Literal[2]]
    NETWORK_NO_SOURCE: ClassVar[Literal[3]]
    HAVE_NOTHING: ClassVar[Literal[0]]
    HAVE_METADATA: ClassVar[Literal[1]]
    HAVE_CURRENT_DATA: ClassVar[Literal[2]]
    HAVE_FUTURE_DATA: ClassVar[Literal[3]]
    HAVE_ENOUGH_DATA: ClassVar[Literal[4]]
    autoplay: bool
    @property
    def buffered(self) -> Any: ...
    controls: bool
    crossOrigin: str | None
    @property
    def currentSrc(self) -> str: ...
    currentTime: float
    defaultMuted: bool
    defaultPlaybackRate: float
    disableRemotePlayback: bool
    @property
    def duration(self) -> float: ...
    @property
    def ended(self) -> bool: ...
    @property
    def error(self) -> Any: ...
    loop: bool
    @property
    def mediaKeys(self) -> Any: ...
    muted: bool
    @property
    def networkState(self) -> float: ...
    onencrypted: Callable[[Any], object] | None
    onwaitingforkey: Callable[[Event], object] | None
    @property
    def paused(self) -> bool: ...
    playbackRate: float
    @property
    def played(self) -> Any: ...
    preload: Literal["", "auto", "metadata", "none"]
    preservesPitch: bool
    @property
    def readyState(self) -> int: ...
    @property
    def remote(self) -> Any: ...
    @property
    def seekable(self) -> Any: ...
    @property
    def seeking(self) -> bool: ...
    @property
    def sinkId(self) -> str: ...
    src: str
    srcObject: Any
    @property
    def textTracks(self) -> Any: ...
    volume: float
    def addTextTrack(
        self,
        kind: Literal["captions", "chapters", "descriptions", "metadata", "subtitles"],
        label: str = ...,
        language: str = ...,
        /,
    ) -> Any: ...
    def canPlayType(self, type: str, /) -> Literal["", "maybe", "probably"]: ...
    def fastSeek(self, time: float, /) -> None: ...
    def load(self) -> None: ...
    def pause(self) -> None: ...
    def play(self) -> Promise[None]: ...
    def setMediaKeys(self, mediaKeys: Any, /) -> Promise[None]: ...
    def setSinkId(self, sinkId: str, /) -> Promise[None]: ...

class HTMLMeterElement(HTMLElement):
    def __init__(self) -> None: ...
    high: float
    @property
    def labels(self) -> ElementList[HTMLLabelElement]: ...
    low: float
    max: float
    min: float
    optimum: float
    value: float

class HTMLOptionElement(HTMLElement):
    def __init__(self) -> None: ...
    defaultSelected: bool
    disabled: bool
    @property
    def form(self) -> HTMLFormElement | None: ...
    @property
    def index(self) -> int: ...
    label: str
    selected: bool
    text: str
    value: str

class HTMLProgressElement(HTMLElement):
    def __init__(self) -> None: ...
    @property
    def labels(self) -> ElementList[HTMLLabelElement]: ...
    max: float
    @property
    def position(self) -> float: ...
    value: float

class HTMLSelectElement(HTMLElement):
    def __init__(self) -> None: ...
    autocomplete: str
    disabled: bool
    @property
    def form(self) -> HTMLFormElement | None: ...
    @property
    def labels(self) -> ElementList[HTMLLabelElement]: ...
    @property
    def length(self) -> int: ...
    @length.setter
    def length(self, value: float) -> None: ...
    multiple: bool
    name: str
    @property
    def options(self) -> Any: ...
    required: bool
    @property
    def selectedIndex(self) -> int: ...
    @selectedIndex.setter
    def selectedIndex(self, value: float) -> None: ...
    @property
    def selectedOptions(self) -> ElementList[HTMLOptionElement]: ...
    @property
    def size(self) -> int: ...
    @size.setter
    def size(self, value: float) -> None: ...
    @property
    def type(self) -> Literal["select-multiple", "select-one"]: ...
    @property
    def validationMessage(self) -> str: ...
    @property
    def validity(self) -> Any: ...
    value: str
    @property
    def willValidate(self) -> bool: ...
    def add(self, element: Any, before: HTMLElement | float | None = ..., /) -> None: ...
    def checkValidity(self) -> bool: ...
    def item(self, index: float, /) -> HTMLOptionElement | None: ...
    def namedItem(self, name: str, /) -> HTMLOptionElement | None: ...
    @overload
    def remove(self) -> None: ...
    @overload
    def remove(self, index: float, /) -> None: ...
    def reportValidity(self) -> bool: ...
    def setCustomValidity(self, error: str, /) -> None: ...
    def showPicker(self) -> None: ...
    def __iter__(self) -> Iterator[HTMLOptionElement]: ...

class HTMLSpanElement(HTMLElement):
    def __init__(self) -> None: ...

class HTMLTemplateElement(HTMLElement):
    def __init__(self) -> None: ...
    @property
    def content(self) -> DocumentFragment: ...
    shadowRootClonable: bool
    shadowRootDelegatesFocus: bool
    shadowRootMode: str
    shadowRootSerializable: bool

class HTMLTextAreaElement(HTMLElement):
    def __init__(self) -> None: ...
    autocomplete: str
    cols: float
    defaultValue: str
    dirName: str
    disabled: bool
    @property
    def form(self) -> HTMLFormElement | None: ...
    @property
    def labels(self) -> ElementList[HTMLLabelElement]: ...
    @property
    def maxLength(self) -> int: ...
    @maxLength.setter
    def maxLength(self, value: float) -> None: ...
    @property
    def minLength(self) -> int: ...
    @minLength.setter
    def minLength(self, value: float) -> None: ...
    name: str
    placeholder: str
    readOnly: bool
    required: bool
    rows: float
    selectionDirection: Literal["backward", "forward", "none"]
    @property
    def selectionEnd(self) -> int: ...
    @selectionEnd.setter
    def selectionEnd(self, value: float) -> None: ...
    @property
    def selectionStart(self) -> int: ...
    @selectionStart.setter
    def selectionStart(self, value: float) -> None: ...
    @property
    def textLength(self) -> float: ...
    @property
    def type(self) -> str: ...
    @property
    def validationMessage(self) -> str: ...
    @property
    def validity(self) -> Any: ...
    value: str
    @property
    def willValidate(self) -> bool: ...
    wrap: str
    def checkValidity(self) -> bool: ...
    def reportValidity(self) -> bool: ...
    def select(self) -> None: ...
    def setCustomValidity(self, error: str, /) -> None: ...
    @overload
    def setRangeText(self, replacement: str, /) -> None: ...
    @overload
    def setRangeText(
        self,
        replacement: str,
        start: float,
        end: float,
        selectionMode: Literal["end", "preserve", "select", "start"] = ...,
        /,
    ) -> None: ...
    def setSelectionRange(
        self, start: float | None, end: float | None, direction: Literal["backward", "forward", "none"] = ..., /
    ) -> None: ...

class HTMLVideoElement(HTMLMediaElement):
    def __init__(self) -> None: ...
    disablePictureInPicture: bool
    @property
    def height(self) -> int: ...
    @height.setter
    def height(self, value: float) -> None: ...
    onenterpictureinpicture: Callable[[Any], object] | None
    onleavepictureinpicture: Callable[[Any], object] | None
    playsInline: bool
    poster: str
    @property
    def videoHeight(self) -> int: ...
    @property
    def videoWidth(self) -> int: ...
    @property
    def width(self) -> int: ...
    @width.setter
    def width(self, value: float) -> None: ...
    def cancelVideoFrameCallback(self, handle: float, /) -> None: ...
    def getVideoPlaybackQuality(self) -> Any: ...
    def requestPictureInPicture(self) -> Promise[Any]: ...
    def requestVideoFrameCallback(
        self,
        callback: Callable[[float, VideoFrameCallbackMetadata], Any] | Callable[[float], Any] | Callable[[], Any],
        /,
    ) -> float: ...

class Headers:
    def __init__(
        self, init: Headers | Record[str] | Sequence[Sequence[str]] | abc.Mapping[str, str] = ..., /
    ) -> None: ...
    def append(self, name: str, value: str, /) -> None: ...
    def delete(self, name: str, /) -> None: ...
    def get(self, name: str, /) -> str | None: ...
    def getSetCookie(self) -> list[str]: ...
    def has(self, name: str, /) -> bool: ...
    def set(self, name: str, value: str, /) -> None: ...
    def forEach(
        self,
        callbackfn: Callable[[str, str, Headers], Any]
        | Callable[[str, str], Any]
        | Callable[[str], Any]
        | Callable[[], Any],
        thisArg: Any = ...,
        /,
    ) -> None: ...
    def entries(self) -> Any: ...
    def keys(self) -> Any: ...
    def values(self) -> Any: ...
    def __iter__(self) -> Iterator[list[Any]]: ...

class History:
    def __init__(self) -> None: ...
    @property
    def length(self) -> int: ...
    scrollRestoration: Literal["auto", "manual"]
    @property
    def state(self) -> Any: ...
    def back(self) -> None: ...
    def forward(self) -> None: ...
    def go(self, delta: float = ..., /) -> None: ...
    def pushState(self, data: Any, unused: str, url: URL | str | None = ..., /) -> None: ...
    def replaceState(self, data: Any, unused: str, url: URL | str | None = ..., /) -> None: ...

class Image(HTMLImageElement):
    def __init__(self, width: float = ..., height: float = ..., /) -> None: ...

class ImageBitmap:
    def __init__(self) -> None: ...
    @property
    def height(self) -> int: ...
    @property
    def width(self) -> int: ...
    def close(self) -> None: ...

class ImageData:
    @overload
    def __init__(self, sw: float, sh: float, settings: Any = ..., /) -> None: ...
    @overload
    def __init__(self, sw: float, sh: float, /, *, colorSpace: Literal["display-p3", "srgb"] = ...) -> None: ...
    @overload
    def __init__(self, data: Uint8ClampedArray, sw: float, sh: float = ..., settings: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self, data: Uint8ClampedArray, sw: float, sh: float = ..., /, *, colorSpace: Literal["display-p3", "srgb"] = ...
    ) -> None: ...
    @property
    def colorSpace(self) -> Literal["display-p3", "srgb"]: ...
    @property
    def data(self) -> Uint8ClampedArray: ...
    @property
    def height(self) -> int: ...
    @property
    def width(self) -> int: ...

class InputEvent(UIEvent):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        data: str | None = ...,
        dataTransfer: DataTransfer | None = ...,
        inputType: str = ...,
        isComposing: bool = ...,
        targetRanges: Sequence[Any] = ...,
        detail: float = ...,
        view: Window | None = ...,
        which: float = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def data(self) -> str | None: ...
    @property
    def dataTransfer(self) -> DataTransfer | None: ...
    @property
    def inputType(self) -> str: ...
    @property
    def isComposing(self) -> bool: ...
    def getTargetRanges(self) -> list[Any]: ...

class IntersectionObserver:
    @overload
    def __init__(
        self,
        callback: Callable[[list[IntersectionObserverEntry], IntersectionObserver], Any]
        | Callable[[list[IntersectionObserverEntry]], Any]
        | Callable[[], Any],
        options: Any = ...,
        /,
    ) -> None: ...
    @overload
    def __init__(
        self,
        callback: Callable[[list[IntersectionObserverEntry], IntersectionObserver], Any]
        | Callable[[list[IntersectionObserverEntry]], Any]
        | Callable[[], Any],
        /,
        *,
        root: Document | Element | None = ...,
        rootMargin: str = ...,
        threshold: Sequence[float] | float = ...,
    ) -> None: ...
    @property
    def root(self) -> Document | HTMLElement | None: ...
    @property
    def rootMargin(self) -> str: ...
    @property
    def thresholds(self) -> list[float]: ...
    def disconnect(self) -> None: ...
    def observe(self, target: Element, /) -> None: ...
    def takeRecords(self) -> list[IntersectionObserverEntry]: ...
    def unobserve(self, target: Element, /) -> None: ...

class IntersectionObserverEntry:
    def __init__(self) -> None: ...
    @property
    def boundingClientRect(self) -> DOMRectReadOnly: ...
    @property
    def intersectionRatio(self) -> float: ...
    @property
    def intersectionRect(self) -> DOMRectReadOnly: ...
    @property
    def isIntersecting(self) -> bool: ...
    @property
    def rootBounds(self) -> DOMRectReadOnly | None: ...
    @property
    def target(self) -> HTMLElement: ...
    @property
    def time(self) -> float: ...

class KeyboardEvent(UIEvent):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        charCode: float = ...,
        code: str = ...,
        isComposing: bool = ...,
        key: str = ...,
        keyCode: float = ...,
        location: float = ...,
        repeat: bool = ...,
        altKey: bool = ...,
        ctrlKey: bool = ...,
        metaKey: bool = ...,
        modifierAltGraph: bool = ...,
        modifierCapsLock: bool = ...,
        modifierFn: bool = ...,
        modifierFnLock: bool = ...,
        modifierHyper: bool = ...,
        modifierNumLock: bool = ...,
        modifierScrollLock: bool = ...,
        modifierSuper: bool = ...,
        modifierSymbol: bool = ...,
        modifierSymbolLock: bool = ...,
        shiftKey: bool = ...,
        detail: float = ...,
        view: Window | None = ...,
        which: float = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    DOM_KEY_LOCATION_STANDARD: ClassVar[Literal[0]]
    DOM_KEY_LOCATION_LEFT: ClassVar[Literal[1]]
    DOM_KEY_LOCATION_RIGHT: ClassVar[Literal[2]]
    DOM_KEY_LOCATION_NUMPAD: ClassVar[Literal[3]]
    @property
    def altKey(self) -> bool: ...
    @property
    def code(self) -> str: ...
    @property
    def ctrlKey(self) -> bool: ...
    @property
    def isComposing(self) -> bool: ...
    @property
    def key(self) -> str: ...
    @property
    def keyCode(self) -> int: ...
    @property
    def location(self) -> int: ...
    @property
    def metaKey(self) -> bool: ...
    @property
    def repeat(self) -> bool: ...
    @property
    def shiftKey(self) -> bool: ...
    def getModifierState(self, keyArg: str, /) -> bool: ...

class Location:
    def __init__(self) -> None: ...
    @property
    def ancestorOrigins(self) -> Any: ...
    hash: str
    host: str
    hostname: str
    href: str
    def toString(self) -> str: ...
    @property
    def origin(self) -> str: ...
    pathname: str
    port: str
    protocol: str
    search: str
    def assign(self, url: URL | str, /) -> None: ...
    def reload(self) -> None: ...
    def replace(self, url: URL | str, /) -> None: ...

class MediaDevices(EventTarget):
    def __init__(self) -> None: ...
    ondevicechange: Callable[[Event], object] | None
    def enumerateDevices(self) -> Promise[list[Any]]: ...
    @overload
    def getDisplayMedia(self, options: Any = ..., /) -> Promise[MediaStream]: ...
    @overload
    def getDisplayMedia(self, *, audio: Any = ..., video: Any = ...) -> Promise[MediaStream]: ...
    def getSupportedConstraints(self) -> Any: ...
    @overload
    def getUserMedia(self, constraints: Any = ..., /) -> Promise[MediaStream]: ...
    @overload
    def getUserMedia(
        self, *, audio: Any = ..., peerIdentity: str = ..., preferCurrentTab: bool = ..., video: Any = ...
    ) -> Promise[MediaStream]: ...

class MediaQueryList(EventTarget):
    def __init__(self) -> None: ...
    @property
    def matches(self) -> bool: ...
    @property
    def media(self) -> str: ...
    onchange: Callable[[MediaQueryListEvent], object] | None

class MediaQueryListEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        matches: bool = ...,
        media: str = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def matches(self) -> bool: ...
    @property
    def media(self) -> str: ...

class MediaRecorder(EventTarget):
    @overload
    def __init__(self, stream: MediaStream, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        stream: MediaStream,
        /,
        *,
        audioBitsPerSecond: float = ...,
        bitsPerSecond: float = ...,
        mimeType: str = ...,
        videoBitsPerSecond: float = ...,
    ) -> None: ...
    @staticmethod
    def isTypeSupported(type: str, /) -> bool: ...
    @property
    def audioBitsPerSecond(self) -> float: ...
    @property
    def mimeType(self) -> str: ...
    ondataavailable: Callable[[BlobEvent], object] | None
    onerror: Callable[[ErrorEvent], object] | None
    onpause: Callable[[Event], object] | None
    onresume: Callable[[Event], object] | None
    onstart: Callable[[Event], object] | None
    onstop: Callable[[Event], object] | None
    @property
    def state(self) -> Literal["inactive", "paused", "recording"]: ...
    @property
    def stream(self) -> MediaStream: ...
    @property
    def videoBitsPerSecond(self) -> float: ...
    def pause(self) -> None: ...
    def requestData(self) -> None: ...
    def resume(self) -> None: ...
    def start(self, timeslice: float = ..., /) -> None: ...
    def stop(self) -> None: ...

class MediaStream(EventTarget):
    @overload
    def __init__(self) -> None: ...
    @overload
    def __init__(self, stream: MediaStream, /) -> None: ...
    @overload
    def __init__(self, tracks: Sequence[MediaStreamTrack], /) -> None: ...
    @property
    def active(self) -> bool: ...
    @property
    def id(self) -> str: ...
    onaddtrack: Callable[[Any], object] | None
    onremovetrack: Callable[[Any], object] | None
    def addTrack(self, track: MediaStreamTrack, /) -> None: ...
    def clone(self) -> MediaStream: ...
    def getAudioTracks(self) -> list[MediaStreamTrack]: ...
    def getTrackById(self, trackId: str, /) -> MediaStreamTrack | None: ...
    def getTracks(self) -> list[MediaStreamTrack]: ...
    def getVideoTracks(self) -> list[MediaStreamTrack]: ...
    def removeTrack(self, track: MediaStreamTrack, /) -> None: ...

class MediaStreamTrack(EventTarget):
    def __init__(self) -> None: ...
    contentHint: str
    enabled: bool
    @property
    def id(self) -> str: ...
    @property
    def kind(self) -> str: ...
    @property
    def label(self) -> str: ...
    @property
    def muted(self) -> bool: ...
    onended: Callable[[Event], object] | None
    onmute: Callable[[Event], object] | None
    onunmute: Callable[[Event], object] | None
    @property
    def readyState(self) -> Literal["ended", "live"]: ...
    @overload
    def applyConstraints(self, constraints: Any = ..., /) -> Promise[None]: ...
    @overload
    def applyConstraints(
        self,
        *,
        advanced: Sequence[Any] = ...,
        aspectRatio: Any = ...,
        autoGainControl: Any = ...,
        backgroundBlur: Any = ...,
        channelCount: Any = ...,
        deviceId: Any = ...,
        displaySurface: Any = ...,
        echoCancellation: Any = ...,
        facingMode: Any = ...,
        frameRate: Any = ...,
        groupId: Any = ...,
        height: Any = ...,
        noiseSuppression: Any = ...,
        sampleRate: Any = ...,
        sampleSize: Any = ...,
        width: Any = ...,
    ) -> Promise[None]: ...
    def clone(self) -> MediaStreamTrack: ...
    def getCapabilities(self) -> Any: ...
    def getConstraints(self) -> Any: ...
    def getSettings(self) -> Any: ...
    def stop(self) -> None: ...

class MessageChannel:
    def __init__(self) -> None: ...
    @property
    def port1(self) -> MessagePort: ...
    @property
    def port2(self) -> MessagePort: ...

class MessageEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        data: Any = ...,
        lastEventId: str = ...,
        origin: str = ...,
        ports: Sequence[MessagePort] = ...,
        source: Any = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def data(self) -> Any: ...
    @property
    def lastEventId(self) -> str: ...
    @property
    def origin(self) -> str: ...
    @property
    def ports(self) -> list[MessagePort]: ...
    @property
    def source(self) -> Any: ...

class MessagePort(EventTarget):
    def __init__(self) -> None: ...
    def close(self) -> None: ...
    @overload
    def postMessage(self, message: Any, transfer: Sequence[Any], /) -> None: ...
    @overload
    def postMessage(self, message: Any, options: Any = ..., /) -> None: ...
    @overload
    def postMessage(self, message: Any, /, *, transfer: Sequence[Any] = ...) -> None: ...
    def start(self) -> None: ...
    onmessage: Callable[[MessageEvent], object] | None
    onmessageerror: Callable[[MessageEvent], object] | None

class MouseEvent(UIEvent):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        button: float = ...,
        buttons: float = ...,
        clientX: float = ...,
        clientY: float = ...,
        movementX: float = ...,
        movementY: float = ...,
        relatedTarget: EventTarget | None = ...,
        screenX: float = ...,
        screenY: float = ...,
        altKey: bool = ...,
        ctrlKey: bool = ...,
        metaKey: bool = ...,
        modifierAltGraph: bool = ...,
        modifierCapsLock: bool = ...,
        modifierFn: bool = ...,
        modifierFnLock: bool = ...,
        modifierHyper: bool = ...,
        modifierNumLock: bool = ...,
        modifierScrollLock: bool = ...,
        modifierSuper: bool = ...,
        modifierSymbol: bool = ...,
        modifierSymbolLock: bool = ...,
        shiftKey: bool = ...,
        detail: float = ...,
        view: Window | None = ...,
        which: float = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def altKey(self) -> bool: ...
    @property
    def button(self) -> int: ...
    @property
    def buttons(self) -> int: ...
    @property
    def clientX(self) -> float: ...
    @property
    def clientY(self) -> float: ...
    @property
    def ctrlKey(self) -> bool: ...
    @property
    def layerX(self) -> float: ...
    @property
    def layerY(self) -> float: ...
    @property
    def metaKey(self) -> bool: ...
    @property
    def movementX(self) -> float: ...
    @property
    def movementY(self) -> float: ...
    @property
    def offsetX(self) -> float: ...
    @property
    def offsetY(self) -> float: ...
    @property
    def pageX(self) -> float: ...
    @property
    def pageY(self) -> float: ...
    @property
    def relatedTarget(self) -> EventTarget | None: ...
    @property
    def screenX(self) -> float: ...
    @property
    def screenY(self) -> float: ...
    @property
    def shiftKey(self) -> bool: ...
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    def getModifierState(self, keyArg: str, /) -> bool: ...

class MutationObserver:
    def __init__(
        self,
        callback: Callable[[list[MutationRecord], MutationObserver], Any]
        | Callable[[list[MutationRecord]], Any]
        | Callable[[], Any],
        /,
    ) -> None: ...
    def disconnect(self) -> None: ...
    @overload
    def observe(self, target: Node, options: Any = ..., /) -> None: ...
    @overload
    def observe(
        self,
        target: Node,
        /,
        *,
        attributeFilter: Sequence[str] = ...,
        attributeOldValue: bool = ...,
        attributes: bool = ...,
        characterData: bool = ...,
        characterDataOldValue: bool = ...,
        childList: bool = ...,
        subtree: bool = ...,
    ) -> None: ...
    def takeRecords(self) -> list[MutationRecord]: ...

class MutationRecord:
    def __init__(self) -> None: ...
    @property
    def addedNodes(self) -> ElementList[Node]: ...
    @property
    def attributeName(self) -> str | None: ...
    @property
    def attributeNamespace(self) -> str | None: ...
    @property
    def nextSibling(self) -> Node | None: ...
    @property
    def oldValue(self) -> str | None: ...
    @property
    def previousSibling(self) -> Node | None: ...
    @property
    def removedNodes(self) -> ElementList[Node]: ...
    @property
    def target(self) -> Node: ...
    @property
    def type(self) -> Literal["attributes", "characterData", "childList"]: ...

class Navigator:
    def __init__(self) -> None: ...
    @property
    def clipboard(self) -> Clipboard: ...
    @property
    def credentials(self) -> Any: ...
    @property
    def doNotTrack(self) -> str | None: ...
    @property
    def geolocation(self) -> Geolocation: ...
    @property
    def login(self) -> Any: ...
    @property
    def maxTouchPoints(self) -> int: ...
    @property
    def mediaCapabilities(self) -> Any: ...
    @property
    def mediaDevices(self) -> MediaDevices: ...
    @property
    def mediaSession(self) -> Any: ...
    @property
    def permissions(self) -> Permissions: ...
    @property
    def serviceWorker(self) -> Any: ...
    @property
    def userActivation(self) -> Any: ...
    @property
    def wakeLock(self) -> WakeLock: ...
    @overload
    def canShare(self, data: Any = ..., /) -> bool: ...
    @overload
    def canShare(self, *, files: Sequence[File] = ..., text: str = ..., title: str = ..., url: str = ...) -> bool: ...
    def getGamepads(self) -> list[Gamepad | None]: ...
    @overload
    def requestMIDIAccess(self, options: Any = ..., /) -> Promise[Any]: ...
    @overload
    def requestMIDIAccess(self, *, software: bool = ..., sysex: bool = ...) -> Promise[Any]: ...
    def requestMediaKeySystemAccess(
        self, keySystem: str, supportedConfigurations: Sequence[Any], /
    ) -> Promise[Any]: ...
    def sendBeacon(self, url: URL | str, data: Any = ..., /) -> bool: ...
    @overload
    def share(self, data: Any = ..., /) -> Promise[None]: ...
    @overload
    def share(
        self, *, files: Sequence[File] = ..., text: str = ..., title: str = ..., url: str = ...
    ) -> Promise[None]: ...
    def vibrate(self, pattern: Sequence[float] | float, /) -> bool: ...
    @property
    def webdriver(self) -> bool: ...
    def clearAppBadge(self) -> Promise[None]: ...
    def setAppBadge(self, contents: float = ..., /) -> Promise[None]: ...
    @property
    def hardwareConcurrency(self) -> int: ...
    def registerProtocolHandler(self, scheme: str, url: URL | str, /) -> None: ...
    @property
    def cookieEnabled(self) -> bool: ...
    @property
    def platform(self) -> str: ...
    @property
    def userAgent(self) -> str: ...
    @property
    def language(self) -> str: ...
    @property
    def languages(self) -> list[str]: ...
    @property
    def locks(self) -> Any: ...
    @property
    def onLine(self) -> bool: ...
    @property
    def pdfViewerEnabled(self) -> bool: ...
    @property
    def storage(self) -> StorageManager: ...

class Node(EventTarget):
    def __init__(self) -> None: ...
    ELEMENT_NODE: ClassVar[Literal[1]]
    ATTRIBUTE_NODE: ClassVar[Literal[2]]
    TEXT_NODE: ClassVar[Literal[3]]
    CDATA_SECTION_NODE: ClassVar[Literal[4]]
    ENTITY_REFERENCE_NODE: ClassVar[Literal[5]]
    ENTITY_NODE: ClassVar[Literal[6]]
    PROCESSING_INSTRUCTION_NODE: ClassVar[Literal[7]]
    COMMENT_NODE: ClassVar[Literal[8]]
    DOCUMENT_NODE: ClassVar[Literal[9]]
    DOCUMENT_TYPE_NODE: ClassVar[Literal[10]]
    DOCUMENT_FRAGMENT_NODE: ClassVar[Literal[11]]
    NOTATION_NODE: ClassVar[Literal[12]]
    DOCUMENT_POSITION_DISCONNECTED: ClassVar[Literal[1]]
    DOCUMENT_POSITION_PRECEDING: ClassVar[Literal[2]]
    DOCUMENT_POSITION_FOLLOWING: ClassVar[Literal[4]]
    DOCUMENT_POSITION_CONTAINS: ClassVar[Literal[8]]
    DOCUMENT_POSITION_CONTAINED_BY: ClassVar[Literal[16]]
    DOCUMENT_POSITION_IMPLEMENTATION_SPECIFIC: ClassVar[Literal[32]]
    @property
    def baseURI(self) -> str: ...
    @property
    def childNodes(self) -> ElementList[Node]: ...
    @property
    def firstChild(self) -> Node | None: ...
    @property
    def isConnected(self) -> bool: ...
    @property
    def lastChild(self) -> Node | None: ...
    @property
    def nextSibling(self) -> Node | None: ...
    @property
    def nodeName(self) -> str: ...
    @property
    def nodeType(self) -> int: ...
    nodeValue: str | None
    @property
    def ownerDocument(self) -> Document | None: ...
    @property
    def parentElement(self) -> HTMLElement | None: ...
    @property
    def parentNode(self) -> Node | None: ...
    @property
    def previousSibling(self) -> Node | None: ...
    textContent: str | None
    def appendChild(self, child: Node, /) -> HTMLElement: ...
    def cloneNode(self, deep: bool = ..., /) -> Self: ...
    def compareDocumentPosition(self, other: Node, /) -> float: ...
    def contains(self, other: Node | None, /) -> bool: ...
    @overload
    def getRootNode(self, options: Any = ..., /) -> Node: ...
    @overload
    def getRootNode(self, *, composed: bool = ...) -> Node: ...
    def hasChildNodes(self) -> bool: ...
    def insertBefore(self, node: Any, child: Node | None, /) -> Any: ...
    def isDefaultNamespace(self, namespace: str | None, /) -> bool: ...
    def isEqualNode(self, otherNode: Node | None, /) -> bool: ...
    def isSameNode(self, otherNode: Node | None, /) -> bool: ...
    def lookupNamespaceURI(self, prefix: str | None, /) -> str | None: ...
    def lookupPrefix(self, namespace: str | None, /) -> str | None: ...
    def normalize(self) -> None: ...
    def removeChild(self, child: Any, /) -> Any: ...
    def replaceChild(self, node: Node, child: Any, /) -> Any: ...

class Notification(EventTarget):
    @overload
    def __init__(self, title: str, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        title: str,
        /,
        *,
        badge: str = ...,
        body: str = ...,
        data: Any = ...,
        dir: Literal["auto", "ltr", "rtl"] = ...,
        icon: str = ...,
        lang: str = ...,
        requireInteraction: bool = ...,
        silent: bool | None = ...,
        tag: str = ...,
    ) -> None: ...
    permission: ClassVar[Literal["default", "denied", "granted"]]
    @staticmethod
    def requestPermission(
        deprecatedCallback: Callable[[Literal["default", "denied", "granted"]], Any] | Callable[[], Any] = ..., /
    ) -> Promise[Literal["default", "denied", "granted"]]: ...
    @property
    def badge(self) -> str: ...
    @property
    def body(self) -> str: ...
    @property
    def data(self) -> Any: ...
    @property
    def dir(self) -> Literal["auto", "ltr", "rtl"]: ...
    @property
    def icon(self) -> str: ...
    @property
    def lang(self) -> str: ...
    onclick: Callable[[Event], object] | None
    onclose: Callable[[Event], object] | None
    onerror: Callable[[Event], object] | None
    onshow: Callable[[Event], object] | None
    @property
    def requireInteraction(self) -> bool: ...
    @property
    def silent(self) -> bool | None: ...
    @property
    def tag(self) -> str: ...
    @property
    def title(self) -> str: ...
    def close(self) -> None: ...

class OfflineAudioContext(BaseAudioContext):
    @overload
    def __init__(self, contextOptions: Any, /) -> None: ...
    @overload
    def __init__(self, *, length: float, numberOfChannels: float = ..., sampleRate: float) -> None: ...
    @overload
    def __init__(self, numberOfChannels: float, length: float, sampleRate: float, /) -> None: ...
    @property
    def length(self) -> int: ...
    oncomplete: Callable[[Any], object] | None
    def resume(self) -> Promise[None]: ...
    def startRendering(self) -> Promise[AudioBuffer]: ...
    def suspend(self, suspendTime: float, /) -> Promise[None]: ...

class OffscreenCanvas(EventTarget):
    def __init__(self, width: float, height: float, /) -> None: ...
    @property
    def height(self) -> int: ...
    @height.setter
    def height(self, value: float) -> None: ...
    oncontextlost: Callable[[Event], object] | None
    oncontextrestored: Callable[[Event], object] | None
    @property
    def width(self) -> int: ...
    @width.setter
    def width(self, value: float) -> None: ...
    @overload
    def convertToBlob(self, options: Any = ..., /) -> Promise[Blob]: ...
    @overload
    def convertToBlob(self, *, quality: float = ..., type: str = ...) -> Promise[Blob]: ...
    @overload
    def getContext(self, contextId: Literal["2d"], options: Any = ..., /) -> Any: ...
    @overload
    def getContext(self, contextId: Literal["bitmaprenderer"], options: Any = ..., /) -> Any: ...
    @overload
    def getContext(self, contextId: Literal["webgl"], options: Any = ..., /) -> Any: ...
    @overload
    def getContext(self, contextId: Literal["webgl2"], options: Any = ..., /) -> Any: ...
    @overload
    def getContext(
        self, contextId: Literal["2d", "bitmaprenderer", "webgl", "webgl2", "webgpu"], options: Any = ..., /
    ) -> Any: ...
    def transferToImageBitmap(self) -> ImageBitmap: ...

class OscillatorNode(AudioScheduledSourceNode):
    @overload
    def __init__(self, context: BaseAudioContext, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        context: BaseAudioContext,
        /,
        *,
        detune: float = ...,
        frequency: float = ...,
        periodicWave: PeriodicWave = ...,
        type: Literal["custom", "sawtooth", "sine", "square", "triangle"] = ...,
        channelCount: float = ...,
        channelCountMode: Literal["clamped-max", "explicit", "max"] = ...,
        channelInterpretation: Literal["discrete", "speakers"] = ...,
    ) -> None: ...
    @property
    def detune(self) -> AudioParam: ...
    @property
    def frequency(self) -> AudioParam: ...
    type: Literal["custom", "sawtooth", "sine", "square", "triangle"]
    def setPeriodicWave(self, periodicWave: PeriodicWave, /) -> None: ...

class PannerNode(AudioNode):
    @overload
    def __init__(self, context: BaseAudioContext, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        context: BaseAudioContext,
        /,
        *,
        coneInnerAngle: float = ...,
        coneOuterAngle: float = ...,
        coneOuterGain: float = ...,
        distanceModel: Literal["exponential", "inverse", "linear"] = ...,
        maxDistance: float = ...,
        orientationX: float = ...,
        orientationY: float = ...,
        orientationZ: float = ...,
        panningModel: Literal["equalpower", "HRTF"] = ...,
        positionX: float = ...,
        positionY: float = ...,
        positionZ: float = ...,
        refDistance: float = ...,
        rolloffFactor: float = ...,
        channelCount: float = ...,
        channelCountMode: Literal["clamped-max", "explicit", "max"] = ...,
        channelInterpretation: Literal["discrete", "speakers"] = ...,
    ) -> None: ...
    coneInnerAngle: float
    coneOuterAngle: float
    coneOuterGain: float
    distanceModel: Literal["exponential", "inverse", "linear"]
    maxDistance: float
    @property
    def orientationX(self) -> AudioParam: ...
    @property
    def orientationY(self) -> AudioParam: ...
    @property
    def orientationZ(self) -> AudioParam: ...
    panningModel: Literal["equalpower", "HRTF"]
    @property
    def positionX(self) -> AudioParam: ...
    @property
    def positionY(self) -> AudioParam: ...
    @property
    def positionZ(self) -> AudioParam: ...
    refDistance: float
    rolloffFactor: float

class Path2D:
    def __init__(self, path: Path2D | str = ..., /) -> None: ...
    @overload
    def addPath(self, path: Path2D, transform: Any = ..., /) -> None: ...
    @overload
    def addPath(
        self,
        path: Path2D,
        /,
        *,
        a: float = ...,
        b: float = ...,
        c: float = ...,
        d: float = ...,
        e: float = ...,
        f: float = ...,
        m11: float = ...,
        m12: float = ...,
        m21: float = ...,
        m22: float = ...,
        m41: float = ...,
        m42: float = ...,
    ) -> None: ...
    def arc(
        self, x: float, y: float, radius: float, startAngle: float, endAngle: float, counterclockwise: bool = ..., /
    ) -> None: ...
    def arcTo(self, x1: float, y1: float, x2: float, y2: float, radius: float, /) -> None: ...
    def bezierCurveTo(self, cp1x: float, cp1y: float, cp2x: float, cp2y: float, x: float, y: float, /) -> None: ...
    def closePath(self) -> None: ...
    def ellipse(
        self,
        x: float,
        y: float,
        radiusX: float,
        radiusY: float,
        rotation: float,
        startAngle: float,
        endAngle: float,
        counterclockwise: bool = ...,
        /,
    ) -> None: ...
    def lineTo(self, x: float, y: float, /) -> None: ...
    def moveTo(self, x: float, y: float, /) -> None: ...
    def quadraticCurveTo(self, cpx: float, cpy: float, x: float, y: float, /) -> None: ...
    def rect(self, x: float, y: float, w: float, h: float, /) -> None: ...
    def roundRect(self, x: float, y: float, w: float, h: float, radii: Any = ..., /) -> None: ...

class Performance(EventTarget):
    def __init__(self) -> None: ...
    @property
    def eventCounts(self) -> Any: ...
    onresourcetimingbufferfull: Callable[[Event], object] | None
    @property
    def timeOrigin(self) -> float: ...
    def clearMarks(self, markName: str = ..., /) -> None: ...
    def clearMeasures(self, measureName: str = ..., /) -> None: ...
    def clearResourceTimings(self) -> None: ...
    def getEntries(self) -> list[Any]: ...
    def getEntriesByName(self, name: str, type: str = ..., /) -> list[Any]: ...
    def getEntriesByType(self, type: str, /) -> list[Any]: ...
    @overload
    def mark(self, markName: str, markOptions: Any = ..., /) -> Any: ...
    @overload
    def mark(self, markName: str, /, *, detail: Any = ..., startTime: float = ...) -> Any: ...
    @overload
    def measure(self, measureName: str, startOrMeasureOptions: Any = ..., endMark: str = ..., /) -> Any: ...
    @overload
    def measure(
        self,
        measureName: str,
        /,
        *,
        detail: Any = ...,
        duration: float = ...,
        end: float | str = ...,
        start: float | str = ...,
    ) -> Any: ...
    def now(self) -> float: ...
    def setResourceTimingBufferSize(self, maxSize: float, /) -> None: ...
    def toJSON(self) -> Any: ...

class PeriodicWave:
    @overload
    def __init__(self, context: BaseAudioContext, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        context: BaseAudioContext,
        /,
        *,
        imag: Float32Array | Sequence[float] = ...,
        real: Float32Array | Sequence[float] = ...,
        disableNormalization: bool = ...,
    ) -> None: ...

class PermissionStatus(EventTarget):
    def __init__(self) -> None: ...
    @property
    def name(self) -> str: ...
    onchange: Callable[[Event], object] | None
    @property
    def state(self) -> Literal["denied", "granted", "prompt"]: ...

class Permissions:
    def __init__(self) -> None: ...
    def query(self, permissionDesc: Any, /) -> Promise[PermissionStatus]: ...

class PointerEvent(MouseEvent):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        altitudeAngle: float = ...,
        azimuthAngle: float = ...,
        coalescedEvents: Sequence[PointerEvent] = ...,
        height: float = ...,
        isPrimary: bool = ...,
        pointerId: float = ...,
        pointerType: str = ...,
        predictedEvents: Sequence[PointerEvent] = ...,
        pressure: float = ...,
        tangentialPressure: float = ...,
        tiltX: float = ...,
        tiltY: float = ...,
        twist: float = ...,
        width: float = ...,
        button: float = ...,
        buttons: float = ...,
        clientX: float = ...,
        clientY: float = ...,
        movementX: float = ...,
        movementY: float = ...,
        relatedTarget: EventTarget | None = ...,
        screenX: float = ...,
        screenY: float = ...,
        altKey: bool = ...,
        ctrlKey: bool = ...,
        metaKey: bool = ...,
        modifierAltGraph: bool = ...,
        modifierCapsLock: bool = ...,
        modifierFn: bool = ...,
        modifierFnLock: bool = ...,
        modifierHyper: bool = ...,
        modifierNumLock: bool = ...,
        modifierScrollLock: bool = ...,
        modifierSuper: bool = ...,
        modifierSymbol: bool = ...,
        modifierSymbolLock: bool = ...,
        shiftKey: bool = ...,
        detail: float = ...,
        view: Window | None = ...,
        which: float = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def altitudeAngle(self) -> float: ...
    @property
    def azimuthAngle(self) -> float: ...
    @property
    def height(self) -> float: ...
    @property
    def isPrimary(self) -> bool: ...
    @property
    def pointerId(self) -> int: ...
    @property
    def pointerType(self) -> str: ...
    @property
    def pressure(self) -> float: ...
    @property
    def tangentialPressure(self) -> float: ...
    @property
    def tiltX(self) -> float: ...
    @property
    def tiltY(self) -> float: ...
    @property
    def twist(self) -> float: ...
    @property
    def width(self) -> float: ...
    def getCoalescedEvents(self) -> list[PointerEvent]: ...
    def getPredictedEvents(self) -> list[PointerEvent]: ...

class ProgressEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        lengthComputable: bool = ...,
        loaded: float = ...,
        total: float = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def lengthComputable(self) -> bool: ...
    @property
    def loaded(self) -> int: ...
    @property
    def target(self) -> Any: ...
    @property
    def total(self) -> int: ...

class RTCDataChannel(EventTarget):
    def __init__(self) -> None: ...
    binaryType: Literal["arraybuffer", "blob"]
    @property
    def bufferedAmount(self) -> int: ...
    bufferedAmountLowThreshold: float
    @property
    def id(self) -> float | None: ...
    @property
    def label(self) -> str: ...
    @property
    def maxPacketLifeTime(self) -> float | None: ...
    @property
    def maxRetransmits(self) -> float | None: ...
    @property
    def negotiated(self) -> bool: ...
    onbufferedamountlow: Callable[[Event], object] | None
    onclose: Callable[[Event], object] | None
    onclosing: Callable[[Event], object] | None
    onerror: Callable[[Any], object] | None
    onmessage: Callable[[MessageEvent], object] | None
    onopen: Callable[[Event], object] | None
    @property
    def ordered(self) -> bool: ...
    @property
    def protocol(self) -> str: ...
    @property
    def readyState(self) -> Literal["closed", "closing", "connecting", "open"]: ...
    def close(self) -> None: ...
    @overload
    def send(self, data: str, /) -> None: ...
    @overload
    def send(self, data: Blob, /) -> None: ...
    @overload
    def send(self, data: ArrayBuffer, /) -> None: ...
    @overload
    def send(self, data: Any, /) -> None: ...

class RTCDataChannelEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any, /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        channel: RTCDataChannel,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def channel(self) -> RTCDataChannel: ...

class RTCIceCandidate:
    @overload
    def __init__(self, candidateInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        *,
        candidate: str = ...,
        sdpMLineIndex: float | None = ...,
        sdpMid: str | None = ...,
        usernameFragment: str | None = ...,
    ) -> None: ...
    @property
    def address(self) -> str | None: ...
    @property
    def candidate(self) -> str: ...
    @property
    def component(self) -> Literal["rtcp", "rtp"] | None: ...
    @property
    def foundation(self) -> str | None: ...
    @property
    def port(self) -> float | None: ...
    @property
    def priority(self) -> float | None: ...
    @property
    def protocol(self) -> Literal["tcp", "udp"] | None: ...
    @property
    def relatedAddress(self) -> str | None: ...
    @property
    def relatedPort(self) -> float | None: ...
    @property
    def sdpMLineIndex(self) -> int | None: ...
    @property
    def sdpMid(self) -> str | None: ...
    @property
    def tcpType(self) -> Literal["active", "passive", "so"] | None: ...
    @property
    def type(self) -> Literal["host", "prflx", "relay", "srflx"] | None: ...
    @property
    def usernameFragment(self) -> str | None: ...
    def toJSON(self) -> RTCIceCandidateInit: ...

class RTCIceCandidateInit(Protocol):
    candidate: str | None
    @property
    def sdpMLineIndex(self) -> int | None: ...
    @sdpMLineIndex.setter
    def sdpMLineIndex(self, value: float | None) -> None: ...
    sdpMid: str | None
    usernameFragment: str | None

class RTCPeerConnection(EventTarget):
    @overload
    def __init__(self, configuration: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        *,
        bundlePolicy: Literal["balanced", "max-bundle", "max-compat"] = ...,
        certificates: Sequence[Any] = ...,
        iceCandidatePoolSize: float = ...,
        iceServers: Sequence[Any] = ...,
        iceTransportPolicy: Literal["all", "relay"] = ...,
        rtcpMuxPolicy: Literal["require"] = ...,
    ) -> None: ...
    @staticmethod
    def generateCertificate(keygenAlgorithm: Any, /) -> Promise[Any]: ...
    @property
    def canTrickleIceCandidates(self) -> bool | None: ...
    @property
    def connectionState(self) -> Literal["closed", "connected", "connecting", "disconnected", "failed", "new"]: ...
    @property
    def currentLocalDescription(self) -> RTCSessionDescription | None: ...
    @property
    def currentRemoteDescription(self) -> RTCSessionDescription | None: ...
    @property
    def iceConnectionState(
        self,
    ) -> Literal["checking", "closed", "completed", "connected", "disconnected", "failed", "new"]: ...
    @property
    def iceGatheringState(self) -> Literal["complete", "gathering", "new"]: ...
    @property
    def localDescription(self) -> RTCSessionDescription | None: ...
    onconnectionstatechange: Callable[[Event], object] | None
    ondatachannel: Callable[[RTCDataChannelEvent], object] | None
    onicecandidate: Callable[[RTCPeerConnectionIceEvent], object] | None
    onicecandidateerror: Callable[[Any], object] | None
    oniceconnectionstatechange: Callable[[Event], object] | None
    onicegatheringstatechange: Callable[[Event], object] | None
    onnegotiationneeded: Callable[[Event], object] | None
    onsignalingstatechange: Callable[[Event], object] | None
    ontrack: Callable[[Any], object] | None
    @property
    def pendingLocalDescription(self) -> RTCSessionDescription | None: ...
    @property
    def pendingRemoteDescription(self) -> RTCSessionDescription | None: ...
    @property
    def remoteDescription(self) -> RTCSessionDescription | None: ...
    @property
    def sctp(self) -> Any: ...
    @property
    def signalingState(
        self,
    ) -> Literal[
        "closed", "have-local-offer", "have-local-pranswer", "have-remote-offer", "have-remote-pranswer", "stable"
    ]: ...
    @overload
    def addIceCandidate(self, candidate: Any = ..., /) -> Promise[None]: ...
    @overload
    def addIceCandidate(
        self,
        *,
        candidate: str = ...,
        sdpMLineIndex: float | None = ...,
        sdpMid: str | None = ...,
        usernameFragment: str | None = ...,
    ) -> Promise[None]: ...
    @overload
    def addIceCandidate(
        self,
        candidate: Any,
        successCallback: Callable[[], Any],
        failureCallback: Callable[[DOMException], Any] | Callable[[], Any],
        /,
    ) -> Promise[None]: ...
    def addTrack(self, track: MediaStreamTrack, /, *streams: MediaStream) -> Any: ...
    @overload
    def addTransceiver(self, trackOrKind: MediaStreamTrack | str, init: Any = ..., /) -> Any: ...
    @overload
    def addTransceiver(
        self,
        trackOrKind: MediaStreamTrack | str,
        /,
        *,
        direction: Literal["inactive", "recvonly", "sendonly", "sendrecv", "stopped"] = ...,
        sendEncodings: Sequence[Any] = ...,
        streams: Sequence[MediaStream] = ...,
    ) -> Any: ...
    def close(self) -> None: ...
    @overload
    def createAnswer(self, options: Any = ..., /) -> Promise[RTCSessionDescriptionInit]: ...
    @overload
    def createAnswer(
        self,
        successCallback: Callable[[RTCSessionDescriptionInit], Any] | Callable[[], Any],
        failureCallback: Callable[[DOMException], Any] | Callable[[], Any],
        /,
    ) -> Promise[None]: ...
    @overload
    def createDataChannel(self, label: str, dataChannelDict: Any = ..., /) -> RTCDataChannel: ...
    @overload
    def createDataChannel(
        self,
        label: str,
        /,
        *,
        id: float = ...,
        maxPacketLifeTime: float = ...,
        maxRetransmits: float = ...,
        negotiated: bool = ...,
        ordered: bool = ...,
        protocol: str = ...,
    ) -> RTCDataChannel: ...
    @overload
    def createOffer(self, options: Any = ..., /) -> Promise[RTCSessionDescriptionInit]: ...
    @overload
    def createOffer(
        self, *, iceRestart: bool = ..., offerToReceiveAudio: bool = ..., offerToReceiveVideo: bool = ...
    ) -> Promise[RTCSessionDescriptionInit]: ...
    @overload
    def createOffer(
        self,
        successCallback: Callable[[RTCSessionDescriptionInit], Any] | Callable[[], Any],
        failureCallback: Callable[[DOMException], Any] | Callable[[], Any],
        options: Any = ...,
        /,
    ) -> Promise[None]: ...
    @overload
    def createOffer(
        self,
        successCallback: Callable[[RTCSessionDescriptionInit], Any] | Callable[[], Any],
        failureCallback: Callable[[DOMException], Any] | Callable[[], Any],
        /,
        *,
        iceRestart: bool = ...,
        offerToReceiveAudio: bool = ...,
        offerToReceiveVideo: bool = ...,
    ) -> Promise[None]: ...
    def getConfiguration(self) -> Any: ...
    def getReceivers(self) -> list[Any]: ...
    def getSenders(self) -> list[Any]: ...
    def getStats(self, selector: MediaStreamTrack | None = ..., /) -> Promise[Any]: ...
    def getTransceivers(self) -> list[Any]: ...
    def removeTrack(self, sender: Any, /) -> None: ...
    def restartIce(self) -> None: ...
    @overload
    def setConfiguration(self, configuration: Any = ..., /) -> None: ...
    @overload
    def setConfiguration(
        self,
        *,
        bundlePolicy: Literal["balanced", "max-bundle", "max-compat"] = ...,
        certificates: Sequence[Any] = ...,
        iceCandidatePoolSize: float = ...,
        iceServers: Sequence[Any] = ...,
        iceTransportPolicy: Literal["all", "relay"] = ...,
        rtcpMuxPolicy: Literal["require"] = ...,
    ) -> None: ...
    @overload
    def setLocalDescription(self, description: Any = ..., /) -> Promise[None]: ...
    @overload
    def setLocalDescription(
        self, *, sdp: str = ..., type: Literal["answer", "offer", "pranswer", "rollback"] = ...
    ) -> Promise[None]: ...
    @overload
    def setLocalDescription(
        self,
        description: Any,
        successCallback: Callable[[], Any],
        failureCallback: Callable[[DOMException], Any] | Callable[[], Any],
        /,
    ) -> Promise[None]: ...
    @overload
    def setRemoteDescription(self, description: Any, /) -> Promise[None]: ...
    @overload
    def setRemoteDescription(
        self, *, sdp: str = ..., type: Literal["answer", "offer", "pranswer", "rollback"]
    ) -> Promise[None]: ...
    @overload
    def setRemoteDescription(
        self,
        description: Any,
        successCallback: Callable[[], Any],
        failureCallback: Callable[[DOMException], Any] | Callable[[], Any],
        /,
    ) -> Promise[None]: ...

class RTCPeerConnectionIceEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        candidate: RTCIceCandidate | None = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def candidate(self) -> RTCIceCandidate | None: ...

class RTCSessionDescription:
    @overload
    def __init__(self, descriptionInitDict: Any, /) -> None: ...
    @overload
    def __init__(self, *, sdp: str = ..., type: Literal["answer", "offer", "pranswer", "rollback"]) -> None: ...
    @property
    def sdp(self) -> str: ...
    @property
    def type(self) -> Literal["answer", "offer", "pranswer", "rollback"]: ...
    def toJSON(self) -> RTCSessionDescriptionInit: ...

class RTCSessionDescriptionInit(Protocol):
    sdp: str | None
    type: Literal["answer", "offer", "pranswer", "rollback"]

class Request:
    @overload
    def __init__(self, input: Request | URL | str, init: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        input: Request | URL | str,
        /,
        *,
        body: Any = ...,
        cache: Literal["default", "force-cache", "no-cache", "no-store", "only-if-cached", "reload"] = ...,
        credentials: Literal["include", "omit", "same-origin"] = ...,
        headers: Headers | Record[str] | Sequence[Sequence[str]] | abc.Mapping[str, str] = ...,
        integrity: str = ...,
        keepalive: bool = ...,
        method: str = ...,
        mode: Literal["cors", "navigate", "no-cors", "same-origin"] = ...,
        priority: Literal["auto", "high", "low"] = ...,
        redirect: Literal["error", "follow", "manual"] = ...,
        referrer: str = ...,
        referrerPolicy: Literal[
            "",
            "no-referrer-when-downgrade",
            "no-referrer",
            "origin-when-cross-origin",
            "origin",
            "same-origin",
            "strict-origin-when-cross-origin",
            "strict-origin",
            "unsafe-url",
        ] = ...,
        signal: AbortSignal | None = ...,
        window: Any = ...,
    ) -> None: ...
    @property
    def cache(self) -> Literal["default", "force-cache", "no-cache", "no-store", "only-if-cached", "reload"]: ...
    @property
    def credentials(self) -> Literal["include", "omit", "same-origin"]: ...
    @property
    def destination(
        self,
    ) -> Literal[
        "",
        "audio",
        "audioworklet",
        "document",
        "embed",
        "font",
        "frame",
        "iframe",
        "image",
        "manifest",
        "object",
        "paintworklet",
        "report",
        "script",
        "sharedworker",
        "style",
        "track",
        "video",
        "worker",
        "xslt",
    ]: ...
    @property
    def headers(self) -> Headers: ...
    @property
    def integrity(self) -> str: ...
    @property
    def keepalive(self) -> bool: ...
    @property
    def method(self) -> str: ...
    @property
    def mode(self) -> Literal["cors", "navigate", "no-cors", "same-origin"]: ...
    @property
    def redirect(self) -> Literal["error", "follow", "manual"]: ...
    @property
    def referrer(self) -> str: ...
    @property
    def referrerPolicy(
        self,
    ) -> Literal[
        "",
        "no-referrer-when-downgrade",
        "no-referrer",
        "origin-when-cross-origin",
        "origin",
        "same-origin",
        "strict-origin-when-cross-origin",
        "strict-origin",
        "unsafe-url",
    ]: ...
    @property
    def signal(self) -> AbortSignal: ...
    @property
    def url(self) -> str: ...
    def clone(self) -> Request: ...
    @property
    def body(self) -> Any: ...
    @property
    def bodyUsed(self) -> bool: ...
    def arrayBuffer(self) -> Promise[ArrayBuffer]: ...
    def blob(self) -> Promise[Blob]: ...
    def bytes(self) -> Promise[Uint8Array]: ...
    def formData(self) -> Promise[FormData]: ...
    def json(self) -> Promise[Any]: ...
    def text(self) -> Promise[str]: ...

class ResizeObserver:
    def __init__(
        self,
        callback: Callable[[list[ResizeObserverEntry], ResizeObserver], Any]
        | Callable[[list[ResizeObserverEntry]], Any]
        | Callable[[], Any],
        /,
    ) -> None: ...
    def disconnect(self) -> None: ...
    @overload
    def observe(self, target: Element, options: Any = ..., /) -> None: ...
    @overload
    def observe(
        self, target: Element, /, *, box: Literal["border-box", "content-box", "device-pixel-content-box"] = ...
    ) -> None: ...
    def unobserve(self, target: Element, /) -> None: ...

class ResizeObserverEntry:
    def __init__(self) -> None: ...
    @property
    def borderBoxSize(self) -> list[Any]: ...
    @property
    def contentBoxSize(self) -> list[Any]: ...
    @property
    def contentRect(self) -> DOMRectReadOnly: ...
    @property
    def devicePixelContentBoxSize(self) -> list[Any]: ...
    @property
    def target(self) -> HTMLElement: ...

class Response:
    @overload
    def __init__(self, body: Any = ..., init: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        body: Any = ...,
        /,
        *,
        headers: Headers | Record[str] | Sequence[Sequence[str]] | abc.Mapping[str, str] = ...,
        status: float = ...,
        statusText: str = ...,
    ) -> None: ...
    @staticmethod
    def error() -> Response: ...
    @staticmethod
    def redirect(url: URL | str, status: float = ..., /) -> Response: ...
    @property
    def headers(self) -> Headers: ...
    @property
    def ok(self) -> bool: ...
    @property
    def redirected(self) -> bool: ...
    @property
    def status(self) -> int: ...
    @property
    def statusText(self) -> str: ...
    @property
    def type(self) -> Literal["basic", "cors", "default", "error", "opaque", "opaqueredirect"]: ...
    @property
    def url(self) -> str: ...
    def clone(self) -> Response: ...
    @property
    def body(self) -> Any: ...
    @property
    def bodyUsed(self) -> bool: ...
    def arrayBuffer(self) -> Promise[ArrayBuffer]: ...
    def blob(self) -> Promise[Blob]: ...
    def bytes(self) -> Promise[Uint8Array]: ...
    def formData(self) -> Promise[FormData]: ...
    def json(self) -> Promise[Any]: ...
    def text(self) -> Promise[str]: ...

class Screen:
    def __init__(self) -> None: ...
    @property
    def availHeight(self) -> int: ...
    @property
    def availWidth(self) -> int: ...
    @property
    def colorDepth(self) -> float: ...
    @property
    def height(self) -> int: ...
    @property
    def orientation(self) -> ScreenOrientation: ...
    @property
    def pixelDepth(self) -> float: ...
    @property
    def width(self) -> int: ...

class ScreenOrientation(EventTarget):
    def __init__(self) -> None: ...
    @property
    def angle(self) -> float: ...
    onchange: Callable[[Event], object] | None
    @property
    def type(self) -> Literal["landscape-primary", "landscape-secondary", "portrait-primary", "portrait-secondary"]: ...
    def unlock(self) -> None: ...

class ShadowRoot(DocumentFragment):
    def __init__(self) -> None: ...
    @property
    def clonable(self) -> bool: ...
    @property
    def delegatesFocus(self) -> bool: ...
    @property
    def host(self) -> HTMLElement: ...
    innerHTML: str
    @property
    def mode(self) -> Literal["closed", "open"]: ...
    onslotchange: Callable[[Event], object] | None
    @property
    def serializable(self) -> bool: ...
    @property
    def slotAssignment(self) -> Literal["manual", "named"]: ...
    @overload
    def getHTML(self, options: Any = ..., /) -> str: ...
    @overload
    def getHTML(self, *, serializableShadowRoots: bool = ..., shadowRoots: Sequence[ShadowRoot] = ...) -> str: ...
    def setHTMLUnsafe(self, html: str, /) -> None: ...
    @property
    def activeElement(self) -> HTMLElement | None: ...
    @property
    def adoptedStyleSheets(self) -> list[Any]: ...
    @adoptedStyleSheets.setter
    def adoptedStyleSheets(self, value: Sequence[Any]) -> None: ...
    @property
    def fullscreenElement(self) -> HTMLElement | None: ...
    @property
    def pictureInPictureElement(self) -> HTMLElement | None: ...
    @property
    def pointerLockElement(self) -> HTMLElement | None: ...
    @property
    def styleSheets(self) -> Any: ...
    def elementFromPoint(self, x: float, y: float, /) -> HTMLElement | None: ...
    def elementsFromPoint(self, x: float, y: float, /) -> list[HTMLElement]: ...
    def getAnimations(self) -> list[Animation]: ...

class SpeechSynthesis(EventTarget):
    def __init__(self) -> None: ...
    onvoiceschanged: Callable[[Event], object] | None
    @property
    def paused(self) -> bool: ...
    @property
    def pending(self) -> bool: ...
    @property
    def speaking(self) -> bool: ...
    def cancel(self) -> None: ...
    def getVoices(self) -> list[SpeechSynthesisVoice]: ...
    def pause(self) -> None: ...
    def resume(self) -> None: ...
    def speak(self, utterance: SpeechSynthesisUtterance, /) -> None: ...

class SpeechSynthesisUtterance(EventTarget):
    def __init__(self, text: str = ..., /) -> None: ...
    lang: str
    onboundary: Callable[[Any], object] | None
    onend: Callable[[Any], object] | None
    onerror: Callable[[Any], object] | None
    onmark: Callable[[Any], object] | None
    onpause: Callable[[Any], object] | None
    onresume: Callable[[Any], object] | None
    onstart: Callable[[Any], object] | None
    pitch: float
    rate: float
    text: str
    voice: SpeechSynthesisVoice | None
    volume: float

class SpeechSynthesisVoice:
    def __init__(self) -> None: ...
    @property
    def default(self) -> bool: ...
    @property
    def lang(self) -> str: ...
    @property
    def localService(self) -> bool: ...
    @property
    def name(self) -> str: ...
    @property
    def voiceURI(self) -> str: ...

class StereoPannerNode(AudioNode):
    @overload
    def __init__(self, context: BaseAudioContext, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        context: BaseAudioContext,
        /,
        *,
        pan: float = ...,
        channelCount: float = ...,
        channelCountMode: Literal["clamped-max", "explicit", "max"] = ...,
        channelInterpretation: Literal["discrete", "speakers"] = ...,
    ) -> None: ...
    @property
    def pan(self) -> AudioParam: ...

class Storage:
    def __init__(self) -> None: ...
    @property
    def length(self) -> int: ...
    def clear(self) -> None: ...
    def getItem(self, key: str, /) -> str | None: ...
    def key(self, index: float, /) -> str | None: ...
    def removeItem(self, key: str, /) -> None: ...
    def setItem(self, key: str, value: str, /) -> None: ...
    def __getattr__(self, name: str, /) -> Any: ...
    def __setattr__(self, name: str, value: Any, /) -> None: ...

class StorageEstimate(Protocol):
    quota: float | None
    usage: float | None

class StorageEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        key: str | None = ...,
        newValue: str | None = ...,
        oldValue: str | None = ...,
        storageArea: Storage | None = ...,
        url: str = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def key(self) -> str | None: ...
    @property
    def newValue(self) -> str | None: ...
    @property
    def oldValue(self) -> str | None: ...
    @property
    def storageArea(self) -> Storage | None: ...
    @property
    def url(self) -> str: ...

class StorageManager:
    def __init__(self) -> None: ...
    def estimate(self) -> Promise[StorageEstimate]: ...
    def getDirectory(self) -> Promise[Any]: ...
    def persist(self) -> Promise[bool]: ...
    def persisted(self) -> Promise[bool]: ...

class SubmitEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        submitter: HTMLElement | None = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def submitter(self) -> HTMLElement | None: ...

class Text(Node):
    def __init__(self, data: str = ..., /) -> None: ...
    @property
    def wholeText(self) -> str: ...
    def splitText(self, offset: float, /) -> Text: ...
    data: str
    @property
    def length(self) -> int: ...
    @property
    def ownerDocument(self) -> Document: ...
    def appendData(self, data: str, /) -> None: ...
    def deleteData(self, offset: float, count: float, /) -> None: ...
    def insertData(self, offset: float, data: str, /) -> None: ...
    def replaceData(self, offset: float, count: float, data: str, /) -> None: ...
    def substringData(self, offset: float, count: float, /) -> str: ...
    @property
    def textContent(self) -> str: ...
    @textContent.setter
    def textContent(self, value: str | None) -> None: ...
    def after(self, *nodes: Node | str) -> None: ...
    def before(self, *nodes: Node | str) -> None: ...
    def remove(self) -> None: ...
    def replaceWith(self, *nodes: Node | str) -> None: ...
    @property
    def nextElementSibling(self) -> HTMLElement | None: ...
    @property
    def previousElementSibling(self) -> HTMLElement | None: ...
    @property
    def assignedSlot(self) -> Any: ...

class TextDecoder:
    @overload
    def __init__(self, label: str = ..., options: Any = ..., /) -> None: ...
    @overload
    def __init__(self, label: str = ..., /, *, fatal: bool = ..., ignoreBOM: bool = ...) -> None: ...
    @overload
    def decode(self, input: Any = ..., options: Any = ..., /) -> str: ...
    @overload
    def decode(self, input: Any = ..., /, *, stream: bool = ...) -> str: ...
    @property
    def encoding(self) -> str: ...
    @property
    def fatal(self) -> bool: ...
    @property
    def ignoreBOM(self) -> bool: ...

class TextEncoder:
    def __init__(self) -> None: ...
    def encode(self, input: str = ..., /) -> Uint8Array: ...
    def encodeInto(self, source: str, destination: Uint8Array, /) -> TextEncoderEncodeIntoResult: ...
    @property
    def encoding(self) -> str: ...

class TextEncoderEncodeIntoResult(Protocol):
    read: float
    written: float

class TextMetrics:
    def __init__(self) -> None: ...
    @property
    def actualBoundingBoxAscent(self) -> float: ...
    @property
    def actualBoundingBoxDescent(self) -> float: ...
    @property
    def actualBoundingBoxLeft(self) -> float: ...
    @property
    def actualBoundingBoxRight(self) -> float: ...
    @property
    def alphabeticBaseline(self) -> float: ...
    @property
    def emHeightAscent(self) -> float: ...
    @property
    def emHeightDescent(self) -> float: ...
    @property
    def fontBoundingBoxAscent(self) -> float: ...
    @property
    def fontBoundingBoxDescent(self) -> float: ...
    @property
    def hangingBaseline(self) -> float: ...
    @property
    def ideographicBaseline(self) -> float: ...
    @property
    def width(self) -> float: ...

class Touch:
    @overload
    def __init__(self, touchInitDict: Any, /) -> None: ...
    @overload
    def __init__(
        self,
        *,
        altitudeAngle: float = ...,
        azimuthAngle: float = ...,
        clientX: float = ...,
        clientY: float = ...,
        force: float = ...,
        identifier: float,
        pageX: float = ...,
        pageY: float = ...,
        radiusX: float = ...,
        radiusY: float = ...,
        rotationAngle: float = ...,
        screenX: float = ...,
        screenY: float = ...,
        target: EventTarget,
        touchType: Literal["direct", "stylus"] = ...,
    ) -> None: ...
    @property
    def clientX(self) -> float: ...
    @property
    def clientY(self) -> float: ...
    @property
    def force(self) -> float: ...
    @property
    def identifier(self) -> int: ...
    @property
    def pageX(self) -> float: ...
    @property
    def pageY(self) -> float: ...
    @property
    def radiusX(self) -> float: ...
    @property
    def radiusY(self) -> float: ...
    @property
    def rotationAngle(self) -> float: ...
    @property
    def screenX(self) -> float: ...
    @property
    def screenY(self) -> float: ...
    @property
    def target(self) -> EventTarget: ...

class TouchEvent(UIEvent):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        changedTouches: Sequence[Touch] = ...,
        targetTouches: Sequence[Touch] = ...,
        touches: Sequence[Touch] = ...,
        altKey: bool = ...,
        ctrlKey: bool = ...,
        metaKey: bool = ...,
        modifierAltGraph: bool = ...,
        modifierCapsLock: bool = ...,
        modifierFn: bool = ...,
        modifierFnLock: bool = ...,
        modifierHyper: bool = ...,
        modifierNumLock: bool = ...,
        modifierScrollLock: bool = ...,
        modifierSuper: bool = ...,
        modifierSymbol: bool = ...,
        modifierSymbolLock: bool = ...,
        shiftKey: bool = ...,
        detail: float = ...,
        view: Window | None = ...,
        which: float = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def altKey(self) -> bool: ...
    @property
    def changedTouches(self) -> TouchList: ...
    @property
    def ctrlKey(self) -> bool: ...
    @property
    def metaKey(self) -> bool: ...
    @property
    def shiftKey(self) -> bool: ...
    @property
    def targetTouches(self) -> TouchList: ...
    @property
    def touches(self) -> TouchList: ...

class TouchList:
    def __init__(self) -> None: ...
    @property
    def length(self) -> int: ...
    def item(self, index: float, /) -> Touch | None: ...
    def __iter__(self) -> Iterator[Touch]: ...
    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> Touch: ...

class TransitionEvent(Event):
    @overload
    def __init__(self, type: str, transitionEventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        elapsedTime: float = ...,
        propertyName: str = ...,
        pseudoElement: str = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def elapsedTime(self) -> float: ...
    @property
    def propertyName(self) -> str: ...
    @property
    def pseudoElement(self) -> str: ...

class UIEvent(Event):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        detail: float = ...,
        view: Window | None = ...,
        which: float = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    @property
    def detail(self) -> int: ...
    @property
    def view(self) -> Window | None: ...
    @property
    def which(self) -> int: ...

class URL:
    def __init__(self, url: URL | str, base: URL | str = ..., /) -> None: ...
    @staticmethod
    def canParse(url: URL | str, base: URL | str = ..., /) -> bool: ...
    @staticmethod
    def createObjectURL(obj: Any, /) -> str: ...
    @staticmethod
    def parse(url: URL | str, base: URL | str = ..., /) -> URL | None: ...
    @staticmethod
    def revokeObjectURL(url: str, /) -> None: ...
    hash: str
    host: str
    hostname: str
    href: str
    def toString(self) -> str: ...
    @property
    def origin(self) -> str: ...
    password: str
    pathname: str
    port: str
    protocol: str
    search: str
    @property
    def searchParams(self) -> URLSearchParams: ...
    username: str
    def toJSON(self) -> str: ...

class URLSearchParams:
    def __init__(
        self, init: Record[str] | Sequence[Sequence[str]] | URLSearchParams | abc.Mapping[str, str] | str = ..., /
    ) -> None: ...
    @property
    def size(self) -> int: ...
    def append(self, name: str, value: str, /) -> None: ...
    def delete(self, name: str, value: str = ..., /) -> None: ...
    def get(self, name: str, /) -> str | None: ...
    def getAll(self, name: str, /) -> list[str]: ...
    def has(self, name: str, value: str = ..., /) -> bool: ...
    def set(self, name: str, value: str, /) -> None: ...
    def sort(self) -> None: ...
    def toString(self) -> str: ...
    def forEach(
        self,
        callbackfn: Callable[[str, str, URLSearchParams], Any]
        | Callable[[str, str], Any]
        | Callable[[str], Any]
        | Callable[[], Any],
        thisArg: Any = ...,
        /,
    ) -> None: ...
    def entries(self) -> Any: ...
    def keys(self) -> Any: ...
    def values(self) -> Any: ...
    def __iter__(self) -> Iterator[list[Any]]: ...

class VideoFrameCallbackMetadata(Protocol):
    captureTime: float | None
    expectedDisplayTime: float
    height: float
    mediaTime: float
    presentationTime: float
    presentedFrames: float
    processingDuration: float | None
    receiveTime: float | None
    rtpTimestamp: float | None
    width: float

class VisualViewport(EventTarget):
    def __init__(self) -> None: ...
    @property
    def height(self) -> float: ...
    @property
    def offsetLeft(self) -> float: ...
    @property
    def offsetTop(self) -> float: ...
    onresize: Callable[[Event], object] | None
    onscroll: Callable[[Event], object] | None
    @property
    def pageLeft(self) -> float: ...
    @property
    def pageTop(self) -> float: ...
    @property
    def scale(self) -> float: ...
    @property
    def width(self) -> float: ...

class WakeLock:
    def __init__(self) -> None: ...
    def request(self, type: Literal["screen"] = ..., /) -> Promise[WakeLockSentinel]: ...

class WakeLockSentinel(EventTarget):
    def __init__(self) -> None: ...
    onrelease: Callable[[Event], object] | None
    @property
    def released(self) -> bool: ...
    @property
    def type(self) -> Literal["screen"]: ...
    def release(self) -> Promise[None]: ...

class WaveShaperNode(AudioNode):
    @overload
    def __init__(self, context: BaseAudioContext, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        context: BaseAudioContext,
        /,
        *,
        curve: Float32Array | Sequence[float] = ...,
        oversample: Literal["2x", "4x", "none"] = ...,
        channelCount: float = ...,
        channelCountMode: Literal["clamped-max", "explicit", "max"] = ...,
        channelInterpretation: Literal["discrete", "speakers"] = ...,
    ) -> None: ...
    curve: Float32Array | None
    oversample: Literal["2x", "4x", "none"]

class WebSocket(EventTarget):
    def __init__(self, url: URL | str, protocols: Sequence[str] | str = ..., /) -> None: ...
    CONNECTING: ClassVar[Literal[0]]
    OPEN: ClassVar[Literal[1]]
    CLOSING: ClassVar[Literal[2]]
    CLOSED: ClassVar[Literal[3]]
    binaryType: Literal["arraybuffer", "blob"]
    @property
    def bufferedAmount(self) -> int: ...
    @property
    def extensions(self) -> str: ...
    onclose: Callable[[CloseEvent], object] | None
    onerror: Callable[[Event], object] | None
    onmessage: Callable[[MessageEvent], object] | None
    onopen: Callable[[Event], object] | None
    @property
    def protocol(self) -> str: ...
    @property
    def readyState(self) -> int: ...
    @property
    def url(self) -> str: ...
    def close(self, code: float = ..., reason: str = ..., /) -> None: ...
    def send(self, data: Any, /) -> None: ...

class WheelEvent(MouseEvent):
    @overload
    def __init__(self, type: str, eventInitDict: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        type: str,
        /,
        *,
        deltaMode: float = ...,
        deltaX: float = ...,
        deltaY: float = ...,
        deltaZ: float = ...,
        button: float = ...,
        buttons: float = ...,
        clientX: float = ...,
        clientY: float = ...,
        movementX: float = ...,
        movementY: float = ...,
        relatedTarget: EventTarget | None = ...,
        screenX: float = ...,
        screenY: float = ...,
        altKey: bool = ...,
        ctrlKey: bool = ...,
        metaKey: bool = ...,
        modifierAltGraph: bool = ...,
        modifierCapsLock: bool = ...,
        modifierFn: bool = ...,
        modifierFnLock: bool = ...,
        modifierHyper: bool = ...,
        modifierNumLock: bool = ...,
        modifierScrollLock: bool = ...,
        modifierSuper: bool = ...,
        modifierSymbol: bool = ...,
        modifierSymbolLock: bool = ...,
        shiftKey: bool = ...,
        detail: float = ...,
        view: Window | None = ...,
        which: float = ...,
        bubbles: bool = ...,
        cancelable: bool = ...,
        composed: bool = ...,
    ) -> None: ...
    DOM_DELTA_PIXEL: ClassVar[Literal[0]]
    DOM_DELTA_LINE: ClassVar[Literal[1]]
    DOM_DELTA_PAGE: ClassVar[Literal[2]]
    @property
    def deltaMode(self) -> int: ...
    @property
    def deltaX(self) -> float: ...
    @property
    def deltaY(self) -> float: ...
    @property
    def deltaZ(self) -> float: ...

class Window(EventTarget):
    def __init__(self) -> None: ...
    @property
    def closed(self) -> bool: ...
    @property
    def cookieStore(self) -> Any: ...
    @property
    def customElements(self) -> Any: ...
    @property
    def devicePixelRatio(self) -> float: ...
    @property
    def document(self) -> Document: ...
    @property
    def frameElement(self) -> HTMLElement | None: ...
    @property
    def frames(self) -> Window: ...
    @property
    def history(self) -> History: ...
    @property
    def innerHeight(self) -> int: ...
    @property
    def innerWidth(self) -> int: ...
    @property
    def length(self) -> int: ...
    @property
    def location(self) -> Location: ...
    @location.setter
    def location(self, value: str) -> None: ...
    @property
    def locationbar(self) -> Any: ...
    @property
    def menubar(self) -> Any: ...
    name: str
    @property
    def navigator(self) -> Navigator: ...
    ondevicemotion: Callable[[DeviceMotionEvent], object] | None
    ondeviceorientation: Callable[[DeviceOrientationEvent], object] | None
    ondeviceorientationabsolute: Callable[[DeviceOrientationEvent], object] | None
    opener: Any
    @property
    def originAgentCluster(self) -> bool: ...
    @property
    def outerHeight(self) -> int: ...
    @property
    def outerWidth(self) -> int: ...
    @property
    def pageXOffset(self) -> float: ...
    @property
    def pageYOffset(self) -> float: ...
    @property
    def parent(self) -> Window: ...
    @property
    def personalbar(self) -> Any: ...
    @property
    def screen(self) -> Screen: ...
    @property
    def screenLeft(self) -> float: ...
    @property
    def screenTop(self) -> float: ...
    @property
    def screenX(self) -> float: ...
    @property
    def screenY(self) -> float: ...
    @property
    def scrollX(self) -> float: ...
    @property
    def scrollY(self) -> float: ...
    @property
    def scrollbars(self) -> Any: ...
    @property
    def speechSynthesis(self) -> SpeechSynthesis: ...
    @property
    def statusbar(self) -> Any: ...
    @property
    def toolbar(self) -> Any: ...
    @property
    def top(self) -> Window | None: ...
    @property
    def visualViewport(self) -> VisualViewport | None: ...
    @property
    def window(self) -> Window: ...
    def alert(self, message: Any = ..., /) -> None: ...
    def cancelIdleCallback(self, handle: float, /) -> None: ...
    def close(self) -> None: ...
    def confirm(self, message: str = ..., /) -> bool: ...
    def focus(self) -> None: ...
    def getComputedStyle(self, elt: Element, pseudoElt: str | None = ..., /) -> CSSStyleDeclaration: ...
    def getSelection(self) -> Any: ...
    def matchMedia(self, query: str, /) -> MediaQueryList: ...
    def moveBy(self, x: float, y: float, /) -> None: ...
    def moveTo(self, x: float, y: float, /) -> None: ...
    def open(self, url: URL | str = ..., target: str = ..., features: str = ..., /) -> Window | None: ...
    @overload
    def postMessage(self, message: Any, targetOrigin: str, transfer: Sequence[Any] = ..., /) -> None: ...
    @overload
    def postMessage(self, message: Any, options: Any = ..., /) -> None: ...
    @overload
    def postMessage(self, message: Any, /, *, targetOrigin: str = ..., transfer: Sequence[Any] = ...) -> None: ...
    def print(self) -> None: ...
    def prompt(self, message: str = ..., _default: str = ..., /) -> str | None: ...
    @overload
    def requestIdleCallback(
        self, callback: Callable[[Any], Any] | Callable[[], Any], options: Any = ..., /
    ) -> float: ...
    @overload
    def requestIdleCallback(
        self, callback: Callable[[Any], Any] | Callable[[], Any], /, *, timeout: float = ...
    ) -> float: ...
    def resizeBy(self, x: float, y: float, /) -> None: ...
    def resizeTo(self, width: float, height: float, /) -> None: ...
    @overload
    def scroll(self, options: Any = ..., /) -> None: ...
    @overload
    def scroll(
        self, *, left: float = ..., top: float = ..., behavior: Literal["auto", "instant", "smooth"] = ...
    ) -> None: ...
    @overload
    def scroll(self, x: float, y: float, /) -> None: ...
    @overload
    def scrollBy(self, options: Any = ..., /) -> None: ...
    @overload
    def scrollBy(
        self, *, left: float = ..., top: float = ..., behavior: Literal["auto", "instant", "smooth"] = ...
    ) -> None: ...
    @overload
    def scrollBy(self, x: float, y: float, /) -> None: ...
    @overload
    def scrollTo(self, options: Any = ..., /) -> None: ...
    @overload
    def scrollTo(
        self, *, left: float = ..., top: float = ..., behavior: Literal["auto", "instant", "smooth"] = ...
    ) -> None: ...
    @overload
    def scrollTo(self, x: float, y: float, /) -> None: ...
    def stop(self) -> None: ...
    def cancelAnimationFrame(self, handle: float, /) -> None: ...
    def requestAnimationFrame(self, callback: Callable[[float], Any] | Callable[[], Any], /) -> int: ...
    onabort: Callable[[UIEvent], object] | None
    onanimationcancel: Callable[[AnimationEvent], object] | None
    onanimationend: Callable[[AnimationEvent], object] | None
    onanimationiteration: Callable[[AnimationEvent], object] | None
    onanimationstart: Callable[[AnimationEvent], object] | None
    onauxclick: Callable[[PointerEvent], object] | None
    onbeforeinput: Callable[[InputEvent], object] | None
    onbeforematch: Callable[[Event], object] | None
    onbeforetoggle: Callable[[Any], object] | None
    onblur: Callable[[FocusEvent], object] | None
    oncancel: Callable[[Event], object] | None
    oncanplay: Callable[[Event], object] | None
    oncanplaythrough: Callable[[Event], object] | None
    onchange: Callable[[Event], object] | None
    onclick: Callable[[PointerEvent], object] | None
    onclose: Callable[[Event], object] | None
    oncontextlost: Callable[[Event], object] | None
    oncontextmenu: Callable[[PointerEvent], object] | None
    oncontextrestored: Callable[[Event], object] | None
    oncopy: Callable[[ClipboardEvent], object] | None
    oncuechange: Callable[[Event], object] | None
    oncut: Callable[[ClipboardEvent], object] | None
    ondblclick: Callable[[MouseEvent], object] | None
    ondrag: Callable[[DragEvent], object] | None
    ondragend: Callable[[DragEvent], object] | None
    ondragenter: Callable[[DragEvent], object] | None
    ondragleave: Callable[[DragEvent], object] | None
    ondragover: Callable[[DragEvent], object] | None
    ondragstart: Callable[[DragEvent], object] | None
    ondrop: Callable[[DragEvent], object] | None
    ondurationchange: Callable[[Event], object] | None
    onemptied: Callable[[Event], object] | None
    onended: Callable[[Event], object] | None
    onerror: Callable[[Event | str], object] | None
    onfocus: Callable[[FocusEvent], object] | None
    onformdata: Callable[[Any], object] | None
    ongotpointercapture: Callable[[PointerEvent], object] | None
    oninput: Callable[[Event], object] | None
    oninvalid: Callable[[Event], object] | None
    onkeydown: Callable[[KeyboardEvent], object] | None
    onkeyup: Callable[[KeyboardEvent], object] | None
    onload: Callable[[Event], object] | None
    onloadeddata: Callable[[Event], object] | None
    onloadedmetadata: Callable[[Event], object] | None
    onloadstart: Callable[[Event], object] | None
    onlostpointercapture: Callable[[PointerEvent], object] | None
    onmousedown: Callable[[MouseEvent], object] | None
    onmouseenter: Callable[[MouseEvent], object] | None
    onmouseleave: Callable[[MouseEvent], object] | None
    onmousemove: Callable[[MouseEvent], object] | None
    onmouseout: Callable[[MouseEvent], object] | None
    onmouseover: Callable[[MouseEvent], object] | None
    onmouseup: Callable[[MouseEvent], object] | None
    onpaste: Callable[[ClipboardEvent], object] | None
    onpause: Callable[[Event], object] | None
    onplay: Callable[[Event], object] | None
    onplaying: Callable[[Event], object] | None
    onpointercancel: Callable[[PointerEvent], object] | None
    onpointerdown: Callable[[PointerEvent], object] | None
    onpointerenter: Callable[[PointerEvent], object] | None
    onpointerleave: Callable[[PointerEvent], object] | None
    onpointermove: Callable[[PointerEvent], object] | None
    onpointerout: Callable[[PointerEvent], object] | None
    onpointerover: Callable[[PointerEvent], object] | None
    onpointerrawupdate: Callable[[Event], object] | None
    onpointerup: Callable[[PointerEvent], object] | None
    onprogress: Callable[[ProgressEvent], object] | None
    onratechange: Callable[[Event], object] | None
    onreset: Callable[[Event], object] | None
    onresize: Callable[[UIEvent], object] | None
    onscroll: Callable[[Event], object] | None
    onscrollend: Callable[[Event], object] | None
    onsecuritypolicyviolation: Callable[[Any], object] | None
    onseeked: Callable[[Event], object] | None
    onseeking: Callable[[Event], object] | None
    onselect: Callable[[Event], object] | None
    onselectionchange: Callable[[Event], object] | None
    onselectstart: Callable[[Event], object] | None
    onslotchange: Callable[[Event], object] | None
    onstalled: Callable[[Event], object] | None
    onsubmit: Callable[[SubmitEvent], object] | None
    onsuspend: Callable[[Event], object] | None
    ontimeupdate: Callable[[Event], object] | None
    ontoggle: Callable[[Any], object] | None
    ontouchcancel: Callable[[TouchEvent], object] | None
    ontouchend: Callable[[TouchEvent], object] | None
    ontouchmove: Callable[[TouchEvent], object] | None
    ontouchstart: Callable[[TouchEvent], object] | None
    ontransitioncancel: Callable[[TransitionEvent], object] | None
    ontransitionend: Callable[[TransitionEvent], object] | None
    ontransitionrun: Callable[[TransitionEvent], object] | None
    ontransitionstart: Callable[[TransitionEvent], object] | None
    onvolumechange: Callable[[Event], object] | None
    onwaiting: Callable[[Event], object] | None
    onwheel: Callable[[WheelEvent], object] | None
    onafterprint: Callable[[Event], object] | None
    onbeforeprint: Callable[[Event], object] | None
    onbeforeunload: Callable[[Any], object] | None
    ongamepadconnected: Callable[[GamepadEvent], object] | None
    ongamepaddisconnected: Callable[[GamepadEvent], object] | None
    onhashchange: Callable[[Any], object] | None
    onlanguagechange: Callable[[Event], object] | None
    onmessage: Callable[[MessageEvent], object] | None
    onmessageerror: Callable[[MessageEvent], object] | None
    onoffline: Callable[[Event], object] | None
    ononline: Callable[[Event], object] | None
    onpagehide: Callable[[Any], object] | None
    onpagereveal: Callable[[Any], object] | None
    onpageshow: Callable[[Any], object] | None
    onpageswap: Callable[[Any], object] | None
    onpopstate: Callable[[Any], object] | None
    onrejectionhandled: Callable[[Any], object] | None
    onstorage: Callable[[StorageEvent], object] | None
    onunhandledrejection: Callable[[Any], object] | None
    @property
    def localStorage(self) -> Storage: ...
    @property
    def caches(self) -> Any: ...
    @property
    def crossOriginIsolated(self) -> bool: ...
    @property
    def crypto(self) -> Crypto: ...
    @property
    def indexedDB(self) -> Any: ...
    @property
    def isSecureContext(self) -> bool: ...
    @property
    def origin(self) -> str: ...
    @property
    def performance(self) -> Performance: ...
    def atob(self, data: str, /) -> str: ...
    def btoa(self, data: str, /) -> str: ...
    def clearInterval(self, id: float, /) -> None: ...
    def clearTimeout(self, id: float, /) -> None: ...
    @overload
    def createImageBitmap(self, image: Any, options: Any = ..., /) -> Promise[ImageBitmap]: ...
    @overload
    def createImageBitmap(
        self,
        image: Any,
        /,
        *,
        colorSpaceConversion: Literal["default", "none"] = ...,
        imageOrientation: Literal["flipY", "from-image", "none"] = ...,
        premultiplyAlpha: Literal["default", "none", "premultiply"] = ...,
        resizeHeight: float = ...,
        resizeQuality: Literal["high", "low", "medium", "pixelated"] = ...,
        resizeWidth: float = ...,
    ) -> Promise[ImageBitmap]: ...
    @overload
    def createImageBitmap(
        self, image: Any, sx: float, sy: float, sw: float, sh: float, options: Any = ..., /
    ) -> Promise[ImageBitmap]: ...
    @overload
    def createImageBitmap(
        self,
        image: Any,
        sx: float,
        sy: float,
        sw: float,
        sh: float,
        /,
        *,
        colorSpaceConversion: Literal["default", "none"] = ...,
        imageOrientation: Literal["flipY", "from-image", "none"] = ...,
        premultiplyAlpha: Literal["default", "none", "premultiply"] = ...,
        resizeHeight: float = ...,
        resizeQuality: Literal["high", "low", "medium", "pixelated"] = ...,
        resizeWidth: float = ...,
    ) -> Promise[ImageBitmap]: ...
    @overload
    def fetch(self, input: Request | URL | str, init: Any = ..., /) -> Promise[Response]: ...
    @overload
    def fetch(
        self,
        input: Request | URL | str,
        /,
        *,
        body: Any = ...,
        cache: Literal["default", "force-cache", "no-cache", "no-store", "only-if-cached", "reload"] = ...,
        credentials: Literal["include", "omit", "same-origin"] = ...,
        headers: Headers | Record[str] | Sequence[Sequence[str]] | abc.Mapping[str, str] = ...,
        integrity: str = ...,
        keepalive: bool = ...,
        method: str = ...,
        mode: Literal["cors", "navigate", "no-cors", "same-origin"] = ...,
        priority: Literal["auto", "high", "low"] = ...,
        redirect: Literal["error", "follow", "manual"] = ...,
        referrer: str = ...,
        referrerPolicy: Literal[
            "",
            "no-referrer-when-downgrade",
            "no-referrer",
            "origin-when-cross-origin",
            "origin",
            "same-origin",
            "strict-origin-when-cross-origin",
            "strict-origin",
            "unsafe-url",
        ] = ...,
        signal: AbortSignal | None = ...,
        window: Any = ...,
    ) -> Promise[Response]: ...
    def queueMicrotask(self, callback: Callable[[], Any], /) -> None: ...
    def reportError(self, e: Any, /) -> None: ...
    def setInterval(self, handler: Callable[[], object], timeout: float = ..., /, *arguments: Any) -> int: ...
    def setTimeout(self, handler: Callable[[], object], timeout: float = ..., /, *arguments: Any) -> int: ...
    @overload
    def structuredClone(self, value: Any, options: Any = ..., /) -> Any: ...
    @overload
    def structuredClone(self, value: Any, /, *, transfer: Sequence[Any] = ...) -> Any: ...
    @property
    def sessionStorage(self) -> Storage: ...

class Worker(EventTarget):
    @overload
    def __init__(self, scriptURL: URL | str, options: Any = ..., /) -> None: ...
    @overload
    def __init__(
        self,
        scriptURL: URL | str,
        /,
        *,
        credentials: Literal["include", "omit", "same-origin"] = ...,
        name: str = ...,
        type: Literal["classic", "module"] = ...,
    ) -> None: ...
    @overload
    def postMessage(self, message: Any, transfer: Sequence[Any], /) -> None: ...
    @overload
    def postMessage(self, message: Any, options: Any = ..., /) -> None: ...
    @overload
    def postMessage(self, message: Any, /, *, transfer: Sequence[Any] = ...) -> None: ...
    def terminate(self) -> None: ...
    onerror: Callable[[ErrorEvent], object] | None
    onmessage: Callable[[MessageEvent], object] | None
    onmessageerror: Callable[[MessageEvent], object] | None

_the_URL = URL

def alert(message: Any = ..., /) -> None: ...
def atob(data: str, /) -> str: ...
def btoa(data: str, /) -> str: ...
def cancelAnimationFrame(handle: float, /) -> None: ...
def clearInterval(id: float, /) -> None: ...
def clearTimeout(id: float, /) -> None: ...
def confirm(message: str = ..., /) -> bool: ...

console: Console

@overload
def createImageBitmap(image: Any, options: Any = ..., /) -> Promise[ImageBitmap]: ...
@overload
def createImageBitmap(
    image: Any,
    /,
    *,
    colorSpaceConversion: Literal["default", "none"] = ...,
    imageOrientation: Literal["flipY", "from-image", "none"] = ...,
    premultiplyAlpha: Literal["default", "none", "premultiply"] = ...,
    resizeHeight: float = ...,
    resizeQuality: Literal["high", "low", "medium", "pixelated"] = ...,
    resizeWidth: float = ...,
) -> Promise[ImageBitmap]: ...
@overload
def createImageBitmap(
    image: Any, sx: float, sy: float, sw: float, sh: float, options: Any = ..., /
) -> Promise[ImageBitmap]: ...
@overload
def createImageBitmap(
    image: Any,
    sx: float,
    sy: float,
    sw: float,
    sh: float,
    /,
    *,
    colorSpaceConversion: Literal["default", "none"] = ...,
    imageOrientation: Literal["flipY", "from-image", "none"] = ...,
    premultiplyAlpha: Literal["default", "none", "premultiply"] = ...,
    resizeHeight: float = ...,
    resizeQuality: Literal["high", "low", "medium", "pixelated"] = ...,
    resizeWidth: float = ...,
) -> Promise[ImageBitmap]: ...

crypto: Crypto
document: Document

@overload
def fetch(input: Request | URL | str, init: Any = ..., /) -> Promise[Response]: ...
@overload
def fetch(
    input: Request | URL | str,
    /,
    *,
    body: Any = ...,
    cache: Literal["default", "force-cache", "no-cache", "no-store", "only-if-cached", "reload"] = ...,
    credentials: Literal["include", "omit", "same-origin"] = ...,
    headers: Headers | Record[str] | Sequence[Sequence[str]] | abc.Mapping[str, str] = ...,
    integrity: str = ...,
    keepalive: bool = ...,
    method: str = ...,
    mode: Literal["cors", "navigate", "no-cors", "same-origin"] = ...,
    priority: Literal["auto", "high", "low"] = ...,
    redirect: Literal["error", "follow", "manual"] = ...,
    referrer: str = ...,
    referrerPolicy: Literal[
        "",
        "no-referrer-when-downgrade",
        "no-referrer",
        "origin-when-cross-origin",
        "origin",
        "same-origin",
        "strict-origin-when-cross-origin",
        "strict-origin",
        "unsafe-url",
    ] = ...,
    signal: AbortSignal | None = ...,
    window: Any = ...,
) -> Promise[Response]: ...
def getComputedStyle(elt: Element, pseudoElt: str | None = ..., /) -> CSSStyleDeclaration: ...

history: History
localStorage: Storage
location: Location

def matchMedia(query: str, /) -> MediaQueryList: ...

navigator: Navigator
performance: Performance

def prompt(message: str = ..., _default: str = ..., /) -> str | None: ...
def requestAnimationFrame(callback: Callable[[float], Any] | Callable[[], Any], /) -> int: ...

screen: Screen
sessionStorage: Storage

def setInterval(handler: Callable[[], object], timeout: float = ..., /, *arguments: Any) -> int: ...
def setTimeout(handler: Callable[[], object], timeout: float = ..., /, *arguments: Any) -> int: ...

speechSynthesis: SpeechSynthesis
window: Window
