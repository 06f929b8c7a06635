"""When effects are played and when they are dropped, in Chromium. test_recipes.py plays the rest of the mixer."""

SPY = """
window.tones = [];
const { start, stop } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function () { tones.push(this); start.call(this); };
OscillatorNode.prototype.stop = function (when) { this.isCut = when === undefined; stop.call(this, when); };
"""
# As in a phone call: the context does not run, whatever the page asks.
INTERRUPT = """
window.interruption = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "state");
Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "interrupted", configurable: true });
"""
GO_ON = "void Object.defineProperty(BaseAudioContext.prototype, 'state', interruption)"


def test_effects_are_dropped_while_the_context_does_not_run(gadgets):
    page = gadgets.page
    page.evaluate(f"() => {{ {SPY} {INTERRUPT} }}")
    gadgets.press("b")
    page.wait_for_function("() => tones[0].isCut")
    gadgets.press("b")
    assert page.evaluate("tones.length") == 1
    page.evaluate(GO_ON)
    page.wait_for_function("() => tones[0].context.state === 'running'")
    gadgets.press("b")
    page.evaluate(f"() => {{ {INTERRUPT} }}")
    gadgets.press("b")
    assert page.evaluate("tones.map((tone) => tone.isCut)") == [True, False]


def test_a_gamepad_alone_starts_the_sound(gadgets):
    pad = {"mapping": "standard", "axes": [], "buttons": [{"value": 1}]}
    gadgets.page.evaluate(f"(pad) => {{ {SPY} navigator.getGamepads = () => [pad]; }}", pad)
    gadgets.advance(0.1)
    assert gadgets.page.evaluate("tones.length") == 1
