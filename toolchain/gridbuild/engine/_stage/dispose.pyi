from gridbuild.three import Object3D

def dispose(thing: Object3D, /) -> None:
    """Remove `thing` from its parent, and free the geometries, materials and textures of it and its children."""
