"""Light collision: solids, rays, characters and triggers.

The geometry is JavaScript, next to three-mesh-bvh. Under CPython a move is then one call, not one for each triangle.
"""
