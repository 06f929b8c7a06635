"""Every handler can be cancelled, also from inside a handler."""

import inspect

from gridbuild import engine
from gridbuild.engine import Actions, Handle, Loop


def test_every_method_that_takes_a_handler_returns_a_handle():
    classes = [each for each in vars(engine).values() if inspect.isclass(each)]
    methods = [method for each in classes for name, method in vars(each).items() if name.startswith("on_")]
    assert len(methods) > 10
    assert {inspect.signature(method).return_annotation for method in methods} == {Handle}


def test_a_handler_that_is_cancelled_or_added_during_a_step_is_not_called_in_it():
    loop, calls = Loop(), []

    def first(dt):
        calls.append("first")
        for handle in handles:
            handle.cancel()
        loop.on_step(lambda dt: calls.append("new"))

    handles = [loop.on_step(first), loop.on_step(lambda dt: calls.append("second"))]
    loop.on_step(lambda dt: calls.append("third"))
    loop.advance(2 / 60)
    assert calls == ["first", "third", "third", "new"]


def test_a_handle_frees_its_thing_once():
    actions, calls = Actions({"jump": []}), []
    pressing = actions.on_press("jump", lambda: calls.append("jump"))
    own = Handle(lambda: calls.append("freed"))
    for handle in (pressing, own, own):
        handle.cancel()
    actions.press("jump")
    assert (calls, pressing.done, own.done) == (["freed"], True, True)
