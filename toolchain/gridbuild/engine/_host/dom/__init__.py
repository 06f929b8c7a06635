"""The part of the host that is Python over `gridbuild.dom`: one module for each kind of device.

A `watch_` function adds the same listeners however often it is called, so each event is posted once.
"""
